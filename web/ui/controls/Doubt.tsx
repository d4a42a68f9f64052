import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Design, designTitle } from '../../designs/design';
import { doubtAbout } from '../../results/built';
import { useBuiltResults } from '../useBuiltResults';
import styles from './doubt.module.css';
import { EditLink } from './EditLink';

export function Caution({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.caution} role="note">
      <TriangleAlert />
      <span>{children}</span>
    </p>
  );
}

/** Says so if a built design has not been found right. The blocks on screen may not show that. */
export function Doubt({ design, children }: { design: Design; children?: ReactNode }): ReactNode {
  const doubt = doubtAbout(design, useBuiltResults());
  return (
    doubt && (
      <Caution>
        <strong>
          Your core “{designTitle(design)}” is {doubt.title}.
        </strong>{' '}
        {doubt.reason} {children} <EditLink design={design} />
      </Caution>
    )
  );
}
