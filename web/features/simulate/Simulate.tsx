import { X } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { cipherTitle } from '../../ciphers/cipher';
import { designTitle } from '../../designs/design';
import { missingCode } from '../../lib/site/download';
import { isStaged, useDisplay } from '../../ui/address/display';
import { Failure } from '../../ui/controls/Failure';
import { LinkProblems } from '../../ui/controls/LinkProblems';
import { onDemand } from '../../ui/onDemand';
import { useLasting } from '../../ui/useLasting';
import { useTitle } from '../../ui/useTitle';
import { commands } from './commands';
import { InputBar } from './inputs/InputBar';
import { Opening } from './inputs/seeded/Opening';
import styles from './Simulate.module.css';
import { simulate, useSimulate } from './store';
import { usePlayback } from './transport/usePlayback';
import { useCommandKeys } from './useCommandKeys';
import { useLink } from './useLink';
import { useRebuiltCores } from './useRebuiltCores';
import { Workbench } from './Workbench';

const Stage = onDemand(() => import('./present/Stage'));

const useStaged = (): boolean => useDisplay(isStaged);

const dialogs = {
  picker: onDemand(() => import('./dialogs/DesignPicker')),
  stream: onDemand(() => import('./dialogs/StreamEditor')),
  program: onDemand(() => import('./dialogs/ProgramDialog')),
  check: onDemand(() => import('./dialogs/CheckTool')),
  export: onDemand(() => import('./dialogs/ExportShown')),
  help: onDemand(() => import('./dialogs/HelpSheet')),
};

function OpenDialog(): ReactNode {
  const name = useSimulate((state) => state.dialog);
  const onClose = (): void => useSimulate.setState({ dialog: undefined });
  return name && createElement(dialogs[name], { onClose });
}

function IgnoredParts(): ReactNode {
  return (
    <LinkProblems problems={useSimulate((state) => state.linkProblems)}>
      <button
        className="icon quiet"
        aria-label="Dismiss"
        onClick={() => useSimulate.setState({ linkProblems: [] })}
      >
        <X />
      </button>
    </LinkProblems>
  );
}

function MissingCode(): ReactNode {
  if (!useSimulate((state) => state.codeMissing)) return null;
  return <Failure slim title="A tool did not load" message={missingCode} onRetry={simulate} />;
}

/** A new run is usually there sooner, and making the old one inert restyles all of it. */
const patienceMs = 350;

/** The run, or the reason why there is none. An earlier run stays, faded, so that typing does not flicker. */
function Outcome(): ReactNode {
  const failure = useSimulate((state) => state.failure);
  const problem = useSimulate((state) => state.reading.problem);
  const idle = useSimulate((state) => state.reading.idle);
  const hasSnapshot = useSimulate((state) => Boolean(state.snapshot));
  const current = useSimulate(
    ({ snapshot, session, unread }) => !unread && Boolean(session) && snapshot?.session === session,
  );
  const designId = useSimulate((state) => state.design.id);
  const staged = useStaged();
  const ready = current && !failure;
  const outdated = useLasting(!ready, patienceMs) || Boolean(failure ?? problem);

  return (
    <div className={styles.outcome} data-ready={ready} data-design={designId}>
      <div className={styles.run} inert={outdated}>
        {hasSnapshot && (staged ? <Stage /> : <Workbench />)}
      </div>
      <div className={styles.cover}>
        {failure && (
          <Failure title="The simulation failed" message={failure} onRetry={() => simulate()} />
        )}
        {problem && (
          <Failure
            title={idle ? 'The core has nothing to do' : 'These inputs cannot run'}
            message={problem}
          />
        )}
        {!ready && !failure && !problem && <Opening className={styles.loading} />}
      </div>
    </div>
  );
}

export default function Simulate(): ReactNode {
  useLink();
  useCommandKeys();
  usePlayback();
  useRebuiltCores();
  const staged = useStaged();
  const design = useSimulate((state) => state.design);
  const unknownDesign = useSimulate((state) => state.unknownDesign);
  const empty = useSimulate(({ unread, snapshot }) => unread && !snapshot);
  useTitle(`${cipherTitle(design.cipher)}, ${designTitle(design)}`);

  if (empty) return <p className={styles.loading}>Loading…</p>;
  return (
    <main className={styles.page}>
      {unknownDesign ? (
        <Failure
          title="No such design"
          message={`The link asks for ${unknownDesign}, which is not in the catalogue.`}
        >
          <button className="primary" onClick={commands.picker.run}>
            Choose a design
          </button>
        </Failure>
      ) : (
        <>
          {!staged && <InputBar />}
          <IgnoredParts />
          <MissingCode />
          <Outcome />
        </>
      )}
      <OpenDialog />
    </main>
  );
}
