import { useEffect, useRef, useState } from 'react';
import type { Saver } from './files';

export type Saving =
  | { state: 'idle'; note: string }
  | { state: 'working'; done: number; cancel: () => void }
  | { state: 'failed'; message: string; retry: () => void };

/** One export at a time. Starting another cancels it, and so does closing the dialog. */
export function useSaving(): [Saving, start: (saver: Saver) => void] {
  const [saving, setSaving] = useState<Saving>({ state: 'idle', note: '' });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function start(saver: Saver): void {
    running.current?.abort();
    const control = (running.current = new AbortController());
    const { signal } = control;
    const report = (news: Saving): void => void (signal.aborted || setSaving(news));
    function cancel(): void {
      report({ state: 'idle', note: 'Cancelled. Nothing was saved.' });
      control.abort();
    }
    const onProgress = (done: number): void => report({ state: 'working', done, cancel });

    onProgress(0);
    saver({ signal, onProgress }).then(
      (name) => report({ state: 'idle', note: `Saved ${name}.` }),
      ({ message }: Error) => report({ state: 'failed', message, retry: () => start(saver) }),
    );
  }
  return [saving, start];
}
