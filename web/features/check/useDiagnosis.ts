import { useEffect, useMemo, useRef, useState } from 'react';
import { WorkerClient } from '../../engine/worker/workerClient';
import type { Loaded } from '../../lib/site/loading';
import type { Diagnosis } from './mistakes/diagnose';
import type { ListKind } from './mistakes/series';
import type { Block, Checker } from './worker';

/** Waits for a pause in typing. */
const pauseMs = 150;

/** The answer for exactly this text and block, once it is there. A new `attempt` tries afresh. */
export function useDiagnosis(
  block: Block,
  text: string,
  only: ListKind | undefined,
  attempt: number,
): Loaded<Diagnosis> {
  const question = useMemo(() => ({ block, text, only, attempt }), [block, text, only, attempt]);
  const [answer, setAnswer] = useState<Loaded<Diagnosis> & { to?: typeof question }>({});
  const checker = useRef<{ client: WorkerClient<Checker>; block?: Block }>(undefined);
  useEffect(() => () => checker.current?.client.end('The check was closed.'), []);

  useEffect(() => {
    let wanted = true;
    const report = (loaded: Loaded<Diagnosis>): void =>
      void (wanted && setAnswer({ ...loaded, to: question }));

    async function ask(): Promise<Diagnosis> {
      if (!checker.current?.client.alive) {
        const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
        checker.current = { client: new WorkerClient<Checker>(worker) };
      }
      const { client, block: open } = checker.current;
      checker.current.block = question.block;
      if (open !== question.block) await client.guard(client.remote.open(question.block));
      return client.guard<Diagnosis>(client.remote.diagnose(question.text, question.only));
    }

    const timer = setTimeout(() => {
      if (!question.text.trim()) return;
      ask().then(
        (value) => report({ value }),
        ({ message }: Error) => report({ error: message }),
      );
    }, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  return answer.to === question ? answer : {};
}
