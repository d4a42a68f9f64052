import { type Remote, wrap } from 'comlink';
import { missingCode } from '../../lib/site/download';

/** Longer than the worker's own limit on a download, so that the more exact message wins. */
const answerLimitMs = 15_000;

/**
 * A worker that simulates. Comlink waits for ever on a worker that has died or hangs, so every
 * call goes through guard(). After one failure of that kind the client is dead for good.
 */
export class WorkerClient<Api> {
  readonly remote: Remote<Api>;
  private readonly waiting = new Set<(error: Error) => void>();
  private death?: Error;

  constructor(private readonly worker: Worker) {
    this.remote = wrap(worker);
    worker.addEventListener('error', (event) =>
      this.end(
        event instanceof ErrorEvent && !event.message.includes('SyntaxError')
          ? 'The simulator crashed.'
          : `The simulator failed to start. ${missingCode}`,
      ),
    );
  }

  get alive(): boolean {
    return !this.death;
  }

  end(reason: string): void {
    const death = (this.death ??= new Error(reason));
    this.worker.terminate();
    this.waiting.forEach((reject) => reject(death));
  }

  guard<T>(call: Promise<T>, limitMs = answerLimitMs): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.death) return reject(this.death);
      const timer = setTimeout(() => this.end('The simulator stopped answering.'), limitMs);
      this.waiting.add(reject);
      call.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        this.waiting.delete(reject);
      });
    });
  }
}
