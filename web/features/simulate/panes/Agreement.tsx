import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './panes.module.css';

export function Agreement({
  holds,
  title,
  children,
}: {
  holds: boolean;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.agreement} data-holds={holds} title={title}>
      {holds ? <Check /> : <X />}
      {holds ? 'matches' : 'differs from'} {children}
    </span>
  );
}
