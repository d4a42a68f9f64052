import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { count } from '../../../lib/text';
import { glitchShare } from '../../../results/energy';
import { Provenance } from '../../../ui/controls/Provenance';
import { formatPj } from '../entries/energy';
import { type AreaUnit, formatQuantity } from '../entries/quantities';
import { simulateLink } from '../looks';
import type { System } from '../system/parts';
import { type Wear, wearInWords } from '../system/wear';
import styles from './choose.module.css';

interface Props {
  design: Design;
  system: System;
  wear?: Wear;
  unit: AreaUnit;
  open: boolean;
}

/** The area of a core and of each part around it, and the same for energy. */
export function Breakdown({ design, system, wear, unit, open }: Props): ReactNode {
  const { core, parts, energy } = system;
  const inWords = (area: number): string => formatQuantity(area, 'area', unit);
  const around = sum(parts, ({ area }) => area);
  const flipFlops = sum(parts, ({ bits }) => bits);
  if (!parts.length && !energy) return null;
  return (
    <details className={`small ${styles.breakdown}`} open={open}>
      <summary>
        <span className={styles.bar} aria-hidden>
          <i style={{ width: `${(100 * core) / (core + around)}%` }} />
        </span>
        {inWords(core)} of core{parts.length > 0 && ` + ${inWords(around)} around it`}
        {unit === 'luts' && flipFlops > 0 && `, with ${count(flipFlops, 'flip-flop')}`}
      </summary>
      <table aria-label="Parts of the area">
        <tbody>
          <tr>
            <th scope="row">Core</th>
            <td className="mono">{inWords(core)}</td>
            <td>
              <Provenance origin="synthesised" />
            </td>
          </tr>
          {parts.map(({ name, area, bits, reason }) => (
            <tr key={name}>
              <th scope="row">
                {name}
                {bits > 0 && <span className="muted">, {count(bits, 'bit')}</span>}
              </th>
              <td className="mono">{inWords(area)}</td>
              <td>
                <Provenance origin="derived" /> {reason}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {energy && (
        <p className="muted">
          By <a href={`${simulateLink(design)}?tab=figures`}>the energy model</a>, the core spends{' '}
          {formatPj(energy.core.pj)}, {Math.round(100 * glitchShare(energy.core))} % of it in
          glitches{parts.length > 0 && `, and the parts around it ${formatPj(energy.partsPj)}`}.
        </p>
      )}
      {wear && <p className="muted">{wearInWords(wear)}</p>}
    </details>
  );
}
