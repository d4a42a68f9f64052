import { Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { ownMetrics, ownMetricSpecs, type OwnResult, resultKey } from '../../../catalog/own/point';
import { identifyTechnology } from '../../../catalog/own/technology';
import { count } from '../../../ui/values';
import { formatAddress } from '../../address';
import { usePage } from '../controls/usePage';
import styles from './own.module.css';
import { addFrom } from './Report';
import { removeResults } from './store';

const pageSize = 50;

const technologyOf = ({ technology }: OwnResult): string => identifyTechnology(technology).name;

function chartOf({ technology, metrics }: OwnResult): string {
  const query = new URLSearchParams({ technology: identifyTechnology(technology).id });
  if (metrics.luts && !metrics.slices) query.set('unit', 'luts');
  return formatAddress({ path: '/compare', query });
}

const figuresOf = ({ metrics }: OwnResult): string =>
  ownMetrics
    .filter((metric) => metric in metrics)
    .map((metric) => {
      const { name, unit } = ownMetricSpecs[metric];
      const words = metric === 'latency' ? 'cycles latency' : unit || name.toLowerCase();
      return `${metrics[metric]} ${words}`.replaceAll(' ', '\u00a0');
    })
    .join(', ');

interface Props {
  results: OwnResult[];
  onExport: () => void;
  onLeave: () => void;
}

export function ResultList({ results, onExport, onLeave }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [removals, setRemovals] = useState<OwnResult[][]>([]);
  const [refusal, setRefusal] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);

  const wanted = search.trim().toLowerCase();
  const found = wanted
    ? results.filter((one) =>
        `${one.name} ${technologyOf(one)} ${one.cipher}`.toLowerCase().includes(wanted),
      )
    : results;
  const [shown, pager] = usePage(found.toReversed(), pageSize, wanted);
  const last = removals.at(-1);

  function remove(unwanted: OwnResult[]): void {
    removeResults(unwanted);
    setRemovals([...removals, unwanted]);
    // The button that had the focus is about to go.
    heading.current?.focus({ preventScroll: true });
  }

  async function undo(removed: OwnResult[]): Promise<void> {
    const outcome = await addFrom(() => ({ results: removed, problems: [], notes: [] }));
    setRefusal('refusal' in outcome ? outcome.refusal : '');
    if ('added' in outcome) setRemovals(removals.slice(0, -1));
    if (removals.length === 1) heading.current?.focus({ preventScroll: true });
  }

  return (
    <section className={styles.list}>
      <div className={styles.listHead}>
        <div className={styles.row}>
          <h3 ref={heading} tabIndex={-1}>
            {results.length ? count(results.length, 'result') : 'No results yet'}
          </h3>
          <input
            type="search"
            aria-label="Find a result"
            placeholder="Find"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <button disabled={!results.length} onClick={onExport}>
            Export CSV
          </button>
          <button disabled={!found.length} onClick={() => remove(found)}>
            {wanted ? `Remove ${found.length.toLocaleString('en')} found` : 'Remove all'}
          </button>
        </div>
        <p role="status">
          {last && (
            <>
              Removed {last.length === 1 ? last[0]?.name : count(last.length, 'result')}.{' '}
              <button className="link" onClick={() => undo(last)}>
                Undo
              </button>{' '}
              <span className={styles.problem}>{refusal}</span>
            </>
          )}
        </p>
      </div>
      <ul aria-label="Results, newest first">
        {shown.map((result) => (
          <li key={resultKey(result)}>
            <strong>{result.name}</strong>
            <span>
              <a href={chartOf(result)} title="Open its chart" onClick={onLeave}>
                {technologyOf(result)}
              </a>
              {result.cipher && ` · ${result.cipher}`}
            </span>
            <span>
              {figuresOf(result)}
              <span className={styles.note}>{result.note}</span>
            </span>
            <button
              className="icon quiet"
              aria-label={`Remove ${result.name}`}
              onClick={() => remove([result])}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}
