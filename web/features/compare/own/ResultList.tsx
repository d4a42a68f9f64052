import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { searchIn } from '../../../lib/search';
import { count } from '../../../lib/text';
import { formatAddress } from '../../../ui/address/address';
import { usePage } from '../controls/usePage';
import { ownMetrics, ownMetricSpecs } from './metrics';
import styles from './own.module.css';
import { type OwnResult, resultKey, technologyOf } from './point';
import { identifyCipher } from './reading/cipher';
import { technologyNamed } from './reading/technology';
import { Removed } from './Removed';
import { removeResults } from './store';

const pageSize = 50;

/** The part number, if it was given, and the block size that a throughput may rest on. */
function detailsOf(result: OwnResult): string {
  const { technology, cipher, metrics } = result;
  const isPart = !technologyNamed(technology) && technology !== technologyOf(result).name;
  const bits = metrics.cyclesPerBlock && identifyCipher(cipher).blockBits;
  return [isPart && technology, bits && `${bits}-bit block`].filter(Boolean).join(' · ');
}

function chartOf(result: OwnResult): string {
  const { metrics } = result;
  const query = new URLSearchParams({ technology: technologyOf(result).id });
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
  const heading = useRef<HTMLHeadingElement>(null);

  const wanted = search.trim();
  const find = useMemo(
    () =>
      searchIn(results.toReversed(), (one) => ({
        names: [one.name],
        details: [technologyOf(one).name, one.technology, one.cipher ?? ''],
      })),
    [results],
  );
  const found = useMemo(() => find(wanted), [find, wanted]);
  const [shown, pager] = usePage('own results', found, pageSize, wanted);

  // The button that had the focus is about to go.
  const focusHeading = (): void => heading.current?.focus({ preventScroll: true });

  function remove(unwanted: OwnResult[]): void {
    // In the order of their adding, which Undo brings back.
    const chosen = new Set(unwanted);
    removeResults(results.filter((one) => chosen.has(one)));
    focusHeading();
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
        <Removed onEmptied={focusHeading} />
      </div>
      <ul aria-label="Results, newest first">
        {shown.map((result) => (
          <li key={resultKey(result)}>
            <strong>{result.name}</strong>
            <span>
              <a href={chartOf(result)} title="Open its chart" onClick={onLeave}>
                {technologyOf(result).name}
              </a>
              {result.cipher && ` · ${result.cipher}`}
              <span className={styles.note}>{detailsOf(result)}</span>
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
      <div data-repeats>{pager}</div>
    </section>
  );
}
