import { type ReactNode, useState } from 'react';
import { missingCode } from '../../lib/site/download';
import { mendCode } from '../../lib/site/mendCode';

interface Props {
  /** What went wrong. */
  message: string;
  onRetry: () => void;
  /** Loads missing code into the running page, which some browsers allow after some faults. */
  loadAgain?: () => Promise<void>;
}

/** Missing code may need a reload, which keeps the view. Without a server that would lose the page. */
export function TryAgain({ message, onRetry, loadAgain }: Props): ReactNode {
  const [state, setState] = useState<'trying' | 'unreachable'>();

  const reload = (): Promise<void> => mendCode().then(() => location.reload());

  function retry(): void {
    if (!message.includes(missingCode)) return onRetry();
    setState('trying');
    (loadAgain?.().catch(reload) ?? reload()).catch(() => setState('unreachable'));
  }

  return (
    <>
      {state === 'unreachable' && <p>The server still does not answer as it should.</p>}
      <button className="primary" disabled={state === 'trying'} onClick={retry}>
        {state === 'trying' ? 'Trying…' : 'Try again'}
      </button>
    </>
  );
}
