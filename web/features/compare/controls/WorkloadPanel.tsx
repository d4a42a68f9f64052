import { groups } from 'd3-array';
import { Play } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { count } from '../../../lib/text';
import shared from '../Compare.module.css';
import { steadyStream, usualMessage } from '../conditions/inForce';
import { change, replaceView, useView } from '../store';
import type { Ours } from '../useOurEntries';
import { lengthAmounts } from '../view';
import { lengthUnits, longest, type Workload } from '../workload/workload';
import { AmountField } from './AmountField';
import { ModeChoices } from './ModeChoices';
import { PerKeyField } from './PerKeyField';
import { RunStatus } from './RunStatus';
import { Select } from './Select';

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
            onClick={() => replaceView({ ...steadyStream, limits: { ...limits, time: undefined } })}
          >
            Back to a steady stream
          </button>
        )}
      </header>
      <form className={shared.row} onSubmit={start}>
        <AmountField
          label="Length"
          size={7}
          placeholder={workload ? undefined : 'endless'}
          amount={lengthAmounts[shown.unit]}
          value={workload?.length}
          onChange={(length) =>
            length ? run({ length }, 'length') : change({ message: undefined }, 'length')
          }
        />
        <Select
          label="Unit of length"
          hideLabel
          value={shown.unit}
          options={lengthUnits.map((value) => ({ value, label: value }))}
          onChange={(unit) => run({ unit })}
        />
        <PerKeyField size={5} value={shown.perKey} />
        <ModeChoices {...shown} onChange={run} />
        {!workload && (
          <button className="primary">
            <Play /> Run {count(usualMessage.length, 'block')}
          </button>
        )}
      </form>
      {runs && <RunStatus runs={runs} />}
      {!workload && (
        <p className="small muted">
          Our figures are for a steady stream, from cycles counted in simulation beforehand. Change
          anything here, and the cores count afresh in this browser.
        </p>
      )}
      {groups(lacks, (lack) => lack).map(([lack, { length }]) => (
        <p key={lack} className="small muted">
          Left out: {count(length, 'design')} that cannot {lack}.{' '}
          {lack === 'decrypt' && 'CTR would need no decryption.'}
        </p>
      ))}
    </section>
  );
}
