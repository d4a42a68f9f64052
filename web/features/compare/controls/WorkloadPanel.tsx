import { Play } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { hasTag } from '../../../ciphers/bytes/byteMessage';
import { count } from '../../../lib/text';
import shared from '../Compare.module.css';
import { steadyStream, usualMessage } from '../conditions/inForce';
import { change, replaceView, useView } from '../store';
import type { Ours } from '../useOurEntries';
import { workModes } from '../workload/modes';
import { longest, type Workload } from '../workload/workload';
import { Lacks } from './Lacks';
import { LengthFields } from './LengthFields';
import { ModeChoices } from './ModeChoices';
import { PerKeyField } from './PerKeyField';
import { RunStatus } from './RunStatus';

interface Props {
  workload?: Workload;
  ours: Ours;
}

/** Every change takes effect at once, so the form holds nothing but what is in force. */
export function WorkloadPanel({ workload, ours: { runs, lacks } }: Props): ReactNode {
  const { limits } = useView();
  const shown = workload ?? { ...usualMessage, ...steadyStream };

  function run(changes: Partial<Workload>, control?: string): void {
    const { length, unit, perKey, mode, decrypt } = { ...shown, ...changes };
    const message = { length: Math.min(length, longest[unit]), unit };
    change({ message, perKey, mode, decrypt }, control);
  }

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    if (!workload) replaceView({ message: usualMessage });
  }

  return (
    <section className={shared.panel} aria-label="Workload">
      <header>
        <h2>Workload</h2>
        {workload && (
          <button
            className="link"
            onClick={() =>
              replaceView({
                ...steadyStream,
                mode: undefined,
                limits: { ...limits, time: undefined, joules: undefined },
              })
            }
          >
            Back to a steady stream
          </button>
        )}
      </header>
      <form className={shared.row} onSubmit={start}>
        <LengthFields workload={workload} unit={shown.unit} onChange={run} />
        {!hasTag(shown.mode) && <PerKeyField size={5} value={shown.perKey} />}
        <ModeChoices {...shown} offered={workModes} onChange={run} />
        {!workload && (
          <button>
            <Play /> Run {count(usualMessage.length, 'block')}
          </button>
        )}
      </form>
      {runs && <RunStatus runs={runs} />}
      {!workload && (
        <p className="small muted">
          Change anything here, and our cores count their cycles afresh in this browser.
        </p>
      )}
      <Lacks lacks={lacks} />
    </section>
  );
}
