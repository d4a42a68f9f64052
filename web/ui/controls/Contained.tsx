import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { errorText } from '../../lib/errors';
import { Failure } from './Failure';

interface Props {
  /** Says what failed. */
  title: string;
  /** A change of this gives the contents another try. */
  resetKey?: string;
  children: ReactNode;
}

/** Keeps a failure to one part of the page. */
export function Contained({ title, resetKey, children }: Props): ReactNode {
  const failed = ({ error }: { error: unknown }): ReactNode => (
    <Failure title={title} message={errorText(error)} onRetry={() => location.reload()} />
  );
  return (
    <ErrorBoundary fallbackRender={failed} resetKeys={[resetKey]}>
      {children}
    </ErrorBoundary>
  );
}
