import type { ReactNode } from 'react';
import { Provenance } from '../../ui/controls/Provenance';
import { Html } from '../../ui/controls/Html';
import type { ShownStep } from './content/resolve';
import styles from './lesson.module.css';

export function StepText({ shown }: { shown: ShownStep }): ReactNode {
  return (
    <>
      <Html html={shown.html} />
      {shown.figures.length > 0 && (
        <details className={styles.sources}>
          <summary>Where these figures come from</summary>
          <ul>
            {shown.figures.map(({ text, origin, source }) => (
              <li key={source}>
                <span className="mono">{text}</span> {origin && <Provenance origin={origin} />}{' '}
                {source}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
