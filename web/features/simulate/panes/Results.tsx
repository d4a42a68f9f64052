import { memo, type ReactNode, useEffect, useMemo, useState } from 'react';
import { directionProblem } from '../../../designs/design';
import { unendedNote } from '../../../engine/runs/programRun';
import type { BlockResult } from '../../../engine/runs/seeded';
import { sumToggles, type Toggles, totalOf } from '../../../engine/runs/toggles';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import { FileAgreement } from '../answers/FileAgreement';
import { answersFor, type KnownAnswer, useKnownAnswers } from '../answers/knownAnswers';
import { ByteResults } from '../bytes/ByteResults';
import { spell } from '../form';
import { reversedForm } from '../reversed';
import type { Session, Snapshot } from '../session';
import { edit, failIn, useSimulate } from '../store';
import { useToggles } from '../useToggles';
import { Agreement } from './Agreement';
import { CycleLink } from './CycleLink';
import styles from './panes.module.css';

type Listed = Omit<BlockResult, 'input'>;

const Row = memo(function Row({
  session,
  result: { block, firstIn, lastOut, output, expected },
  current,
  toggles,
  known,
}: {
  session: Session;
  result: Listed;
  current: boolean;
  toggles?: Toggles;
  known?: KnownAnswer;
}): ReactNode {
  const { outcomes } = session.run.facts;
  return (
    <tr aria-current={current}>
      <th scope="row">{block + 1}</th>
      <td>
        {spell(output, session.design.cipher, 'block', session.message.order)}
        {known && known.value !== output && (
          <div>
            <Agreement
              holds={false}
              title={`The file has ${spell(known.value, session.design.cipher, 'block', session.message.order)}`}
            >
              line {known.line}
            </Agreement>
          </div>
        )}
      </td>
      {[firstIn, lastOut].map((cycle, column) => (
        <td key={column}>
          <CycleLink session={session} cycle={cycle} />
        </td>
      ))}
      <td hidden={Boolean(session.message.seeded)}>
        {toggles &&
          totalOf(
            sumToggles(toggles, (outcomes[block - 1]?.lastOut ?? -1) + 1, lastOut + 1),
          ).toLocaleString('en')}
      </td>
      <td>{output !== expected && <Agreement holds={false}>the model</Agreement>}</td>
    </tr>
  );
});

const seededAtOnce = 8;

/** The typed blocks, and of the seeded ones only some round the block in focus. */
function useListed(session: Session, block: number): Listed[] {
  const { run, outputs, expected, message } = session;
  const typed = useMemo(
    () =>
      run.facts.outcomes.map((outcome, index) => ({
        ...outcome,
        block: index,
        output: at(outputs, index),
        expected: at(expected, index),
      })),
    [run, outputs, expected],
  );
  const beyond = Math.max(0, block - typed.length);
  const first = typed.length + beyond - (beyond % seededAtOnce);
  const [seeded, setSeeded] = useState<{ session: Session; results: BlockResult[] }>();
  useEffect(() => {
    if (!message.seeded) return;
    // While the cursor races, only the place where it rests is worth a replay.
    const timer = setTimeout(() => {
      run.results(first, seededAtOnce).then(
        (results) => setSeeded({ session, results }),
        (error: Error) => failIn(session, error),
      );
    }, 60);
    return () => clearTimeout(timer);
  }, [session, run, message, first]);
  return seeded?.session === session ? [...typed, ...seeded.results] : typed;
}

function timeTaken({ design, message, run }: Session): string {
  const { outcomes, cycles, blocks, unended } = run.facts;
  if (unended) return unendedNote(unended, design);
  const spacing = (cycles - 1 - at(outcomes, 0).lastOut) / (blocks - 1);
  const pace = blocks > 1 ? `, with a result every ${Number(spacing.toFixed(2))} on average` : '';
  return `${count(blocks, 'block')} in ${message.mode.toUpperCase()} took ${count(cycles, 'cycle')}${pace}.`;
}

function BlockResults({ session, block }: { session: Session; block: number }): ReactNode {
  const { design, message, outputs } = session;
  const { outcomes, unended } = session.run.facts;
  const toggles = useToggles(session);
  const listed = useListed(session, block);
  const known = answersFor(session, useKnownAnswers().answers);
  const reversed = { ...message, decrypt: !message.decrypt };
  if (!outcomes.length) return <p className={styles.about}>{timeTaken(session)}</p>;

  const reverse = (): void => edit(reversedForm(useSimulate.getState().form, session));

  return (
    <table className={styles.table}>
      <caption>
        {timeTaken(session)} <Provenance origin="simulated" />{' '}
        {message.seeded
          ? 'Only the seeded blocks near the cursor are listed and checked. '
          : outcomes.length > 1 &&
            'Toggles are those of the whole core, from one result to the next. '}
        <Agreement holds={listed.every(({ output, expected }) => output === expected)}>
          the model
        </Agreement>{' '}
        {!message.seeded && !unended && !directionProblem(design, reversed) && (
          <button className="link" onClick={reverse}>
            {reversed.decrypt ? 'Decrypt' : 'Encrypt'}{' '}
            {outputs.length > 1 ? 'these results' : 'this result'}
          </button>
        )}
        <div>
          <FileAgreement session={session} />
        </div>
      </caption>
      <thead>
        <tr>
          <th>Block</th>
          <th>{message.decrypt ? 'Plaintext' : 'Ciphertext'}</th>
          <th>In</th>
          <th>Out</th>
          <th
            hidden={Boolean(message.seeded)}
            title="Nets that change between the result before and this one"
          >
            Toggles
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        {listed.map((result) => (
          <Row
            key={result.block}
            session={session}
            result={result}
            current={result.block === block}
            known={known[result.block]}
            toggles={message.seeded ? undefined : toggles}
          />
        ))}
      </tbody>
    </table>
  );
}

export default function Results({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, block } = snapshot;
  return session.bytes ? (
    <ByteResults session={session} bytes={session.bytes} block={block} />
  ) : (
    <BlockResults session={session} block={block} />
  );
}
