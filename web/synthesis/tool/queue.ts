// Hands jobs to a thread one by one, and replaces a thread that has to be stopped.
import type { Order } from './run';
import type { Yosys, YosysJob, YosysResult } from './yosys';

export interface Thread {
  /** Rejects if the thread fails. */
  run: (order: Order) => Promise<YosysResult>;
  stop: () => void;
}

/** Most jobs end within this, which is cheaper than a new thread. */
const graceMs = 150;

const late: YosysResult = { end: 'late', log: '', files: {} };

/** Rejects as soon as the signal says so, whatever becomes of the work. */
export function until<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

export function queuedYosys(load: () => Promise<WebAssembly.Module>, start: () => Thread): Yosys {
  let thread: Thread | undefined;
  let last: Promise<unknown> = Promise.resolve();

  async function run({ script, files, seconds, signal }: YosysJob): Promise<YosysResult> {
    signal?.throwIfAborted();
    // The thread starts while the tool loads.
    const current = (thread ??= start());
    const tool = await load();
    signal?.throwIfAborted();

    const timers: ReturnType<typeof setTimeout>[] = [];
    let giveUpIn: (ms: number) => void = () => {};
    const givenUp = new Promise<YosysResult>((resolve) => {
      giveUpIn = (ms) => timers.push(setTimeout(() => resolve(late), ms));
    });
    const abort = (): void => giveUpIn(graceMs);
    giveUpIn(1000 * seconds);
    signal?.addEventListener('abort', abort);
    let result = late;
    try {
      return (result = await Promise.race([current.run({ tool, script, files }), givenUp]));
    } finally {
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', abort);
      // After a crash too, as only that frees its memory at once.
      if (result.end === 'late' || result.end === 'crashed') {
        current.stop();
        thread = undefined;
      }
    }
  }

  return (job) => {
    const result = last.then(() => run(job));
    last = result.catch(() => undefined);
    return until(result, job.signal);
  };
}
