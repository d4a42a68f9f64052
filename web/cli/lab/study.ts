// Runs a study on all processors, and says how far it is.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Design } from '../../designs/design';
import { Crew, type Study } from '../../features/lab/crew/crew';
import type { Desk } from '../../features/lab/crew/desk';
import { leftInWords, timeLeft } from '../../features/lab/crew/timeLeft';
import type { Step } from '../../features/lab/experiments/experiment';
import { InputError } from '../../lib/errors';

export interface CrewOptions {
  workers?: number;
}

/** The build makes it from thread.ts. */
const script = new URL(/* @vite-ignore */ 'labThread.js', import.meta.url);

/** An error loses its class between threads. */
function rethrow(error: Error): never {
  throw error.name === 'InputError' ? new InputError(error.message) : error;
}

function startDesk(threads: Worker[]): Desk {
  const thread = new Worker(script);
  threads.push(thread);
  const remote = wrap<Desk>(nodeEndpoint(thread));
  const failure = once(thread, 'error').then(([error]) => Promise.reject(error));
  // Not a race for each call, since the losers of a race are kept for as long as the thread lives.
  const waiting = new Set<(error: Error) => void>();
  failure.catch((error: Error) => waiting.forEach((reject) => reject(error)));
  const guard = <T>(call: Promise<T>): Promise<T> =>
    new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      call.then(resolve, reject).finally(() => waiting.delete(reject));
    }).catch(rethrow);
  return {
    open: (...task) => guard(remote.open(...task)),
    run: (...order) => guard(remote.run(...order)),
    close: (task) => remote.close(task),
  };
}

/** A terminal gets one line that changes, and a log one in ten seconds. A short run says nothing. */
function progress(): { show: (done: number) => void; end: () => void } {
  const { stderr } = process;
  const estimate = timeLeft();
  const [pauseMs, clear] = [stderr.isTTY ? 250 : 10_000, '\r\x1b[K'];
  let [toldAt, hasTold] = [performance.now(), false];
  return {
    show(done) {
      const left = leftInWords(estimate(done));
      if (!left || performance.now() - toldAt < pauseMs) return;
      [toldAt, hasTold] = [performance.now(), true];
      const line = `${Math.floor(100 * done)} % done, ${left}`;
      stderr.write(stderr.isTTY ? clear + line : `${line}\n`);
    },
    end: () => void (hasTold && stderr.isTTY && stderr.write(clear)),
  };
}

export async function* runStudy<Settings, Result>(
  study: Study<Settings, Result>,
  design: Design,
  settings: Settings,
  { workers = availableParallelism() }: CrewOptions,
): AsyncGenerator<Step<Result>, void> {
  const [threads, desks]: [Worker[], Desk[]] = [[], []];
  const crew = new Crew(workers, (index) => (desks[index] ??= startDesk(threads)));
  const { show, end } = progress();
  try {
    for await (const step of study(crew, design, settings)) {
      show(step.done);
      yield step;
    }
  } finally {
    end();
    for (const thread of threads) void thread.terminate();
  }
}
