import type { ReactNode } from 'react';
import { Provenance } from '../../../ui/controls/Provenance';
import shared from '../Compare.module.css';
import type { Entry } from '../entries/entry';
import { formatSi } from '../entries/units';
import styles from './TwinTable.module.css';

/** With more, the table below the chart serves better. */
const mostRows = 12;

const rateOf = ({ values: { throughput }, pending }: Entry): string =>
  throughput && !pending ? formatSi(throughput.value, 'bps') : '…';

/** The throughput of each published point beside that of its twin. */
export function TwinTable({
  entries,
  onOpen,
}: {
  entries: Entry[];
  onOpen: (entry: Entry) => void;
}): ReactNode {
  const twins = entries.filter(({ source }) => source === 'live');
  if (twins.length > mostRows) return null;
  const pairs = twins.flatMap((twin) => {
    const origin = entries.find(({ id }) => id === twin.twin);
    return origin?.values.throughput ? { origin, twin } : [];
  });
  if (!pairs.length) return null;
  const alike = new Set(twins.map(({ variant }) => variant)).size === 1;
  return (
    <section className={shared.panel} aria-label="Published beside live">
      <table className={styles.twins}>
        <thead>
          <tr>
            <th scope="col">Design</th>
            <th scope="col">Paper</th>
            <th scope="col">
              Live <Provenance origin="derived" />
            </th>
          </tr>
        </thead>
        <tbody>
          {pairs.map(({ origin, twin }) => (
            <tr key={twin.id}>
              <th scope="row">
                <button className="link" onClick={() => onOpen(twin)}>
                  {alike ? origin.name : `${origin.variant}, ${origin.name}`}
                </button>
              </th>
              <td className="mono">{rateOf(origin)}</td>
              <td className="mono">{rateOf(twin)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small muted">Choose a design, here or on the chart, to step through it.</p>
    </section>
  );
}
