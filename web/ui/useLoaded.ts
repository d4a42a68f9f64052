import { useEffect, useEffectEvent, useState } from 'react';
import { latestOnly, type Loaded } from '../lib/site/loading';

/** Loads again whenever `key` changes. What was loaded for another key is never given. */
export function useLoaded<T>(
  key: string,
  load: (signal: AbortSignal) => Promise<T>,
): Loaded<T> & { retry: () => void } {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  const begin = useEffectEvent(load);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const report = (loaded: Loaded<T>): unknown => signal.aborted || setState({ ...loaded, key });
    void latestOnly(() => begin(signal), report)();
    return () => controller.abort();
  }, [key, attempt]);
  return { ...(state.key === key && state), retry: () => setAttempt(attempt + 1) };
}
