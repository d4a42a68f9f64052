import { type ReactNode, useMemo, useState } from 'react';
import { isOwn, type Signal } from '../../../engine/signals';
import { count } from '../../../lib/text';
import { Dialog } from '../../../ui/controls/Dialog';
import type { Role } from '../../../ui/roles';
import { formatValue } from '../../../ui/values';
import { signalSearch } from '../../../ui/waves/hierarchy';
import { guessRole } from '../../../ui/waves/laneEdits';
import { mostLanes, type Row } from '../../../ui/waves/lanes';
import { SignalTree } from '../../../ui/waves/SignalTree';
import type { Snapshot } from '../session';
import { useSimulate } from '../store';
import { editLanes, startAfresh } from './laneActions';
import { labelsIn } from './signalLabels';
import styles from './tools.module.css';

interface Props {
  snapshot: Snapshot;
  rows: Row[];
  onClose: () => void;
}

/** Adds any signal of the RTL to the waveforms, or takes it out. */
export function SignalDialog({ snapshot, rows, onClose }: Props): ReactNode {
  const { session, moment, unit } = snapshot;
  const [query, setQuery] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const { signals } = session.run.facts;
  const [labels] = useState(() => labelsIn(session.viewOf(unit), moment));
  const search = useMemo(
    () => signalSearch([...signals.values()].filter(isOwn), labels),
    [signals, labels],
  );
  const found = useMemo(() => search(query), [search, query]);
  const chosen = new Set(rows.map(({ signal }) => signal));
  const { waves, registers } = session.viewOf(0);
  const roleOf = (signal: Signal): Role =>
    [...waves, ...registers].find((row) => row.signal === signal.name)?.role ?? guessRole(signal);

  function choose(some: Signal[], on: boolean): void {
    const fresh = some.filter(({ name }) => !chosen.has(name));
    const tooMany = on && rows.length + fresh.length > mostLanes;
    setRefusal(
      tooMany
        ? `That would make ${count(rows.length + fresh.length, 'lane')}; the most is ${mostLanes}.`
        : undefined,
    );
    if (tooMany) return;
    const names = new Set(some.map(({ name }) => name));
    if (!on) return editLanes((lanes) => lanes.filter(({ signal }) => !names.has(signal)));
    const more = fresh.map((signal) => ({ signal: signal.name, role: roleOf(signal) }));
    useSimulate.setState(({ added }) => ({ added: [...added, ...more], signal: some[0]?.name }));
  }

  return (
    <Dialog title="Signals" width="46rem" onClose={onClose}>
      <div className={styles.search}>
        <input
          type="search"
          aria-label="Search the signals"
          placeholder="Search by name, label or state; * stands for anything"
          autoCapitalize="off"
          spellCheck={false}
          data-autofocus
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Enter' && query) choose(found, true);
            if (key === 'ArrowDown')
              currentTarget.closest('dialog')?.querySelector<HTMLElement>('[role=tree]')?.focus();
          }}
        />
        <button disabled={!found.length} onClick={() => choose(found, true)}>
          Add {found.length === 1 ? 'it' : `all ${found.length.toLocaleString('en')}`}
        </button>
      </div>
      {found.length ? (
        <SignalTree
          key={query}
          signals={found}
          startOpen={query.trim() !== ''}
          chosen={chosen}
          labels={labels}
          valueOf={(signal) => formatValue(moment.frame.read(signal), signal, roleOf(signal))}
          onChoose={choose}
        />
      ) : (
        <p className={styles.nothing}>No signal matches.</p>
      )}
      <footer className={styles.search}>
        <button onClick={() => startAfresh()}>Default set</button>
        <button disabled={!rows.length} onClick={() => startAfresh([])}>
          Remove all
        </button>
        <p className="small" role="status" data-problem={Boolean(refusal)}>
          {refusal ?? `${count(rows.length, 'lane')} shown`}
        </p>
        <button
          className="primary"
          onClick={(event) => event.currentTarget.closest('dialog')?.close()}
        >
          Done
        </button>
      </footer>
    </Dialog>
  );
}
