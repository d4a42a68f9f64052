import { useEffect, useMemo, useRef, useState } from 'react';
import { WorkerClient } from '../../engine/worker/workerClient';
import type { Loaded } from '../../lib/site/loading';
import type { AnswersReport } from './answers/report';
import type { Claim } from './match/series';
import type { Verdict } from './verdict';
import type { Asked, Checker } from './worker';

/** Waits for a pause in typing. */
const pauseMs = 150;

/** NIST's files for CMAC have messages of 64 kB, and take some ten seconds. */
const limitMs = 60_000;

/** The answer for exactly this text and these runs, once it is there. A new `attempt` tries afresh. */
export function useVerdict(
  asked: Asked,
  text: string,
  only: Claim | undefined,
  attempt: number,
): Loaded<Verdict | AnswersReport> {
  const question = useMemo(() => ({ asked, text, only, attempt }), [asked, text, only, attempt]);
  const [answer, setAnswer] = useState<Loaded<Verdict> & { to?: typeof question }>({});
  const checker = useRef<WorkerClient<Checker>>(undefined);
  useEffect(() => () => checker.current?.end('The check was closed.'), []);

  useEffect(() => {
    let wanted = true;
    const report = (loaded: Loaded<Verdict>): void =>
      void (wanted && setAnswer({ ...loaded, to: question }));
    // It loads while the user fetches the text.
    if (!checker.current?.alive) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      checker.current = new WorkerClient<Checker>(worker);
    }
    const client = checker.current;

    const timer = setTimeout(() => {
      if (!question.text.trim()) return;
      client
        .guard<Verdict>(
          client.remote.checkText(question.text, question.asked, question.only),
          limitMs,
        )
        .then(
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
