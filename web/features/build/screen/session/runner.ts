import { proxy, type Remote } from 'comlink';
import { WorkerClient } from '../../../../engine/worker/workerClient';
import type { Yosys } from '../../../../synthesis/tool/yosys';

/** An edit is followed up once typing has paused for this long. */
export const typingPauseMs = 200;

/** A worker with a Yosys of its own. It takes one task at a time. */
export class Runner<Stages> {
  private client?: WorkerClient<Stages>;
  private task?: AbortController;

  constructor(
    private readonly yosys: Yosys,
    private readonly start: () => Worker,
  ) {}

  /** Starts the worker, so that it loads while something else does. */
  warm(): WorkerClient<Stages> {
    if (!this.client?.alive) this.client = new WorkerClient<Stages>(this.start());
    return this.client;
  }

  /** Takes the place of any task that is still running, which then rejects. */
  async run<T>(
    seconds: number,
    work: (stages: Remote<Stages>, yosys: Yosys) => Promise<T>,
  ): Promise<T> {
    this.stop();
    const client = this.warm();
    const task = (this.task = new AbortController());
    const yosys: Yosys = (job) => this.yosys({ ...job, signal: task.signal });
    const started = performance.now();
    try {
      return await client.guard(work(client.remote, proxy(yosys)), 1000 * seconds);
    } catch (error) {
      task.abort();
      if (performance.now() - started < 1000 * seconds) throw error;
      throw new Error(`It took more than ${seconds} seconds, and was stopped.`, { cause: error });
    } finally {
      if (this.task === task) this.task = undefined;
    }
  }

  /** Takes Yosys from the task. One that was only waiting for it then ends, and spares its worker. */
  cancel(): void {
    this.task?.abort();
  }

  /** A worker cannot be interrupted, only ended. An idle one is kept, with its code compiled. */
  stop(): void {
    if (this.task) this.end();
  }

  end(): void {
    this.client?.end('It was stopped.');
    this.task?.abort();
    this.task = undefined;
  }
}
