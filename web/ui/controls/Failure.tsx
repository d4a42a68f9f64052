import type { ReactNode } from 'react';
import styles from '../ui.module.css';
import { useNewRelease } from '../useNewRelease';
import { TryAgain } from './TryAgain';

interface Props {
  title: string;
  message: string;
  onRetry?: () => void;
  loadAgain?: () => Promise<void>;
  /** One line, for a place that may be as low as a toolbar. */
  slim?: boolean;
  children?: ReactNode;
}

export function Failure({ title, message, onRetry, loadAgain, slim, children }: Props): ReactNode {
  const replaced = useNewRelease(Boolean(onRetry));
  if (replaced) {
    return (
      <Failure
        title="RoundScope has been updated"
        message="This tab belongs to the earlier release. A reload keeps your view."
        slim={slim}
      >
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Failure>
    );
  }
  return (
    <div className={styles.failure} role="alert" data-slim={slim}>
      <h2>{title}</h2>
      <p>{message}</p>
      {onRetry && !navigator.onLine && (
        <p>You are offline, and this browser has only what it opened or stored before.</p>
      )}
      {children}
      {onRetry && <TryAgain {...{ message, onRetry, loadAgain }} />}
    </div>
  );
}
