import { Play } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { lengthUnits } from '../../../catalog/compare/workload';
import { count } from '../../../ui/values';
import { readAmount, type Reading } from '../amounts';
import shared from '../Compare.module.css';
import { change, useCompare, useView } from '../store';
import type { Ours } from '../useOurEntries';
import { lengthAmounts, perKeyAmount } from '../view';
import { ModeChoices } from './ModeChoices';
import { RunStatus } from './RunStatus';
import { Select } from './Select';
import { TextField } from './TextField';

const problemOf = (reading?: Reading): string | undefined =>
  reading && !reading.ok ? reading.problem : undefined;

function Form(): ReactNode {
  const { message, perKey, mode, decrypt } = useView();
  const [draft, setDraft] = useState({
    length: String(message?.length ?? 1000),
    unit: message?.unit ?? 'blocks',
    perKey: String(perKey ?? ''),
    mode,
    decrypt,
  });
  const edit = (changes: Partial<typeof draft>): void => setDraft({ ...draft, ...changes });
  const length = readAmount(draft.length, lengthAmounts[draft.unit]);
  const keys = /^\s*(all)?\s*$/i.test(draft.perKey)
    ? undefined
    : readAmount(draft.perKey, perKeyAmount);

  function run(event: SyntheticEvent): void {
    event.preventDefault();
    if (!length.ok || keys?.ok === false) return;
    const { unit, mode, decrypt } = draft;
    change({ message: { length: length.value, unit }, perKey: keys?.value, mode, decrypt });
  }

  return (
    <form className={shared.row} onSubmit={run}>
      <TextField
        label="Length"
        size={7}
        text={draft.length}
        problem={problemOf(length)}
        onType={(length) => edit({ length })}
      />
      <Select
        label="Unit of length"
        hideLabel
        value={draft.unit}
        options={lengthUnits.map((value) => ({ value, label: value }))}
        onChange={(unit) => edit({ unit })}
      />
      <TextField
        label="Blocks per key"
        size={5}
        placeholder="all"
        text={draft.perKey}
        problem={problemOf(keys)}
        onType={(perKey) => edit({ perKey })}
      />
      <ModeChoices {...draft} onChange={edit} />
      <button className="primary">
        <Play /> Run
      </button>
    </form>
  );
}

export function WorkloadPanel({ ours: { runs, unable } }: { ours: Ours }): ReactNode {
  const visit = useCompare((state) => state.visit);
  const { message } = useView();
  return (
    <section className={shared.panel} aria-label="Workload">
      <header>
        <h2>Workload</h2>
        {message && (
          <button className="link" onClick={() => change({ message: undefined })}>
            Back to a steady stream
          </button>
        )}
      </header>
      <Form key={visit} />
      {runs && <RunStatus runs={runs} />}
      {!message && (
        <p className="small muted">
          Our figures are for a steady stream under one key, from cycles counted in simulation
          beforehand. Run a message, and the cores count afresh in this browser.
        </p>
      )}
      {unable > 0 && (
        <p className="small muted">
          Left out: {count(unable, 'design')} that cannot decrypt. CTR would need no decryption.
        </p>
      )}
    </section>
  );
}
