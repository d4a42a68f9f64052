import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { currentHash, useHash } from './addressBar';

/**
 * For a button that needs the results of settings which it has only just put in force. Call the
 * returned function, and `action` runs once they are `ready`, unless the view changes again first.
 */
export function useWhenReady(ready: boolean, action: () => void): () => void {
  const hash = useHash();
  const [request, setRequest] = useState<{ hash: string }>();
  const served = useRef(request);
  if (request && request.hash !== hash) setRequest(undefined);
  const act = useEffectEvent(action);
  useEffect(() => {
    if (!ready || !request || served.current === request) return;
    served.current = request;
    act();
  }, [ready, request]);
  return () => setRequest({ hash: currentHash() });
}
