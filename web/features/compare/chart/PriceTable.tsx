import type { ReactNode } from 'react';
import { designTitle } from '../../../designs/design';
import { Provenance } from '../../../ui/controls/Provenance';
import shared from '../Compare.module.css';
import type { Entry } from '../entries/entry';
import { pricesOf, randomBitsPerBlock } from '../entries/prices';
import { areaUnits, type Quantity } from '../entries/quantities';
import { formatCount } from '../entries/units';
import { change } from '../store';
import styles from './PriceTable.module.css';
import type { Chart } from './useChart';

const figure = ({ values }: Entry, quantity: Quantity): number => values[quantity]?.value ?? NaN;

function Row({ entry, twin }: { entry: Entry; twin: Entry }): ReactNode {
  const { design } = entry;
  if (!design) return null;
  return (
    <tr className={entry === twin ? styles.twin : undefined}>
      <th scope="row">
        <button
          className={design.protection?.flaw && shared.warning}
          title="Show its details"
          onClick={() => change({ point: entry.id })}
        >
          {designTitle(design)}
        </button>
      </th>
      {(['area', 'cycles'] as const).map((quantity) => (
        <td key={quantity} className="mono">
          {formatCount(Math.round(figure(entry, quantity)))}{' '}
          {figure(entry, quantity) !== figure(twin, quantity) && (
            <small>×{(figure(entry, quantity) / figure(twin, quantity)).toFixed(1)}</small>
          )}
        </td>
      ))}
      <td className="mono">{formatCount(randomBitsPerBlock(design, figure(entry, 'cycles')))}</td>
    </tr>
  );
}

/** The protected cores on the chart, each against the same core without its defence. */
export function PriceTable({ chart: { entries, ours, unit } }: { chart: Chart }): ReactNode {
  const prices = pricesOf(entries, ours.all);
  if (!prices.length) return null;
  return (
    <section className={shared.panel} aria-label="The price of each defence">
      <h2>The price of each defence</h2>
      <table className={styles.prices}>
        <thead>
          <tr>
            <th scope="col">Design</th>
            <th scope="col">Area, {areaUnits[unit].many}</th>
            <th scope="col">Cycles</th>
            <th scope="col">Random bits</th>
          </tr>
        </thead>
        {prices.map(({ twin, defended }) => (
          <tbody key={twin.id}>
            {[twin, ...defended].map((entry) => (
              <Row key={entry.id} entry={entry} twin={twin} />
            ))}
          </tbody>
        ))}
      </table>
      <p className="small muted">
        Each core stands under its plain twin. Areas are <Provenance origin="synthesised" />,
        without the source of random bits. Cycles per block are <Provenance origin="simulated" />.
        Random bits per block are <Provenance origin="derived" />: (shares − 1) × (block + key) +
        fresh bits × cycles.
      </p>
    </section>
  );
}
