import type { ReactNode } from 'react';
import styles from './ui.module.css';
import { useNewRelease } from './useNewRelease';

interface Props {
  title: string;
  message: string;
  onRetry?: () => void;
  children?: ReactNode;
}

export function Failure({ title, message, onRetry, children }: Props): ReactNode {
  const replaced = useNewRelease(Boolean(onRetry));
  if (replaced) {
    return (
      <Failure
        title="RoundScope has been updated"
        message="This tab belongs to the earlier release. A reload keeps your view."
      >
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Failure>
    );
  }
  return (
    <div className={styles.failure} role="alert">
      <h2>{title}</h2>
      <p>{message}</p>
      {onRetry && !navigator.onLine && (
        <p>You are offline, and this browser has only what it opened or stored before.</p>
      )}
      {children}
      {onRetry && (
        <button className="primary" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
