import { useEffect, useRef, useState } from 'react';
import { errorText } from '../../../lib/errors';
import type { Step } from '../experiments/experiment';

export interface Errand {
  /** From 0 to 1, while it runs. */
  done?: number;
  error?: string;
  /** `finish` gets the last result, unless the errand fails or is cancelled. */
  start<Result>(steps: AsyncIterable<Step<Result>>, finish: (result: Result) => void): void;
  cancel(): void;
}

/** Long work that a click starts. It ends with its component. */
export function useErrand(): Errand {
  const [state, setState] = useState<Pick<Errand, 'done' | 'error'>>({});
  const current = useRef<object>(undefined);
  useEffect(() => () => void (current.current = undefined), []);
  return {
    ...state,
    async start(steps, finish) {
      const own = (current.current = {});
      setState({ done: 0 });
      try {
        let last;
        for await (const { done, result } of steps) {
          if (current.current !== own) return;
          last = result ?? last;
          setState({ done });
        }
        if (current.current !== own) return;
        setState({});
        if (last !== undefined) finish(last);
      } catch (error) {
        if (current.current === own) setState({ error: errorText(error) });
      }
    },
    cancel() {
      current.current = undefined;
      setState({});
    },
  };
}
