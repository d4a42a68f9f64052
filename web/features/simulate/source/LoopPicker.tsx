import type { ReactNode } from 'react';
import type { Loop } from './instances';
import styles from './source.module.css';
import type { Place } from './usePlace';

export function LoopPicker({ loop, place }: { loop: Loop; place: Place }): ReactNode {
  return (
    <select
      className={styles.pass}
      aria-label={`Pass of ${loop.name}`}
      value={loop.pass}
      onChange={(event) => place.pick(loop, Number(event.target.value))}
    >
      {loop.passes.map((pass) => (
        <option key={pass} value={pass}>
          {loop.name}[{pass}]
        </option>
      ))}
    </select>
  );
}
