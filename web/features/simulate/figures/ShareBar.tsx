import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import styles from './figures.module.css';

export interface Share {
  label: string;
  value: number;
  text: string;
  /** A design token. */
  colour: string;
}

/** Parts of a whole as one bar, with a list that gives the same in words. */
export function ShareBar({ shares }: { shares: Share[] }): ReactNode {
  const total = sum(shares, ({ value }) => value);
  const present = shares.filter(({ value }) => value > 0);
  return (
    <>
      <div className={styles.bar} aria-hidden>
        {present.map(({ label, value, colour }) => (
          <i key={label} style={{ flexGrow: value / total, background: `var(--${colour})` }} />
        ))}
      </div>
      <table>
        <tbody>
          {present.map(({ label, value, text, colour }) => (
            <tr key={label}>
              <th scope="row">
                <i className={styles.swatch} style={{ background: `var(--${colour})` }} /> {label}
              </th>
              <td>{text}</td>
              <td className={styles.percent}>{Math.round((100 * value) / total)} %</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
