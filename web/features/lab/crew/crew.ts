// Shares out an experiment's work. Parts come back in the order of their orders, so a result never
// depends on the number of workers.
import { minIndex } from 'd3-array';
import type { Design } from '../../../designs/design';
import type { Step } from '../experiments/experiment';
import type { Desk } from './desk';
import type { JobName, OrderOf, PartOf, SettingsOf } from './jobs';

/** An experiment, as the page and the command line both run it. To cancel it is to stop asking. */
export type Study<Settings, Result> = (
  crew: Crew,
  design: Design,
  settings: Settings,
) => AsyncGenerator<Step<Result>, void>;

/** Each takes WebAssembly memories, of which a tab has about 100. */
export const mostWorkers = 16;

/** A job with its settings. A worker gets ready for it on its first order. Close it in a `finally`. */
export interface Task<N extends JobName> {
  /** Orders for one `seat` go to one worker, which may keep something from one to the next. */
  run(order: OrderOf<N>, seat?: number): Promise<PartOf<N>>;
  /** On all workers. */
  each(orders: Iterable<OrderOf<N>>): AsyncGenerator<PartOf<N>, void>;
  close(): void;
}

export class Crew {
  /** How many tasks have each worker as their first. */
  private readonly homes: number[];
  private tasks = 0;

  /** `deskAt` starts a worker when it is first needed. */
  constructor(
    readonly size: number,
    private readonly deskAt: (index: number) => Desk,
  ) {
    this.homes = new Array<number>(size).fill(0);
  }

  task<N extends JobName>(name: N, settings: SettingsOf<N>): Task<N> {
    const { size, homes } = this;
    const [id, home] = [this.tasks++, minIndex(homes)];
    (homes[home] as number)++;
    const desks = new Map<number, Promise<Desk>>();
    let isOpen = true;

    const run = async (order: OrderOf<N>, seat = 0): Promise<PartOf<N>> => {
      if (!isOpen) throw new Error('The experiment was stopped.');
      const index = (home + seat) % size;
      if (!desks.has(index)) {
        const desk = this.deskAt(index);
        desks.set(
          index,
          desk.open(id, name, settings).then(() => desk),
        );
      }
      return (await (await desks.get(index))?.run(id, order)) as PartOf<N>;
    };

    async function* each(orders: Iterable<OrderOf<N>>): AsyncGenerator<PartOf<N>, void> {
      const waiting = new Array<number>(size).fill(0);
      const parts: Promise<PartOf<N>>[] = [];
      for (const order of orders) {
        const seat = minIndex(waiting);
        (waiting[seat] as number)++;
        const part = run(order, seat).finally(() => (waiting[seat] as number)--);
        // Its failure is raised in its turn.
        part.catch(() => undefined);
        // With two orders each, no worker waits for the next.
        if (parts.push(part) === 2 * size) yield (await parts.shift()) as PartOf<N>;
      }
      for (const part of parts) yield await part;
    }

    const close = (): void => {
      if (isOpen) (homes[home] as number)--;
      isOpen = false;
      for (const desk of desks.values())
        desk.then((ready) => ready.close(id)).catch(() => undefined);
    };
    return { run, each, close };
  }

  /** For a task with one list of orders. */
  async *each<N extends JobName>(
    name: N,
    settings: SettingsOf<N>,
    orders: Iterable<OrderOf<N>>,
  ): AsyncGenerator<PartOf<N>, void> {
    const task = this.task(name, settings);
    try {
      yield* task.each(orders);
    } finally {
      task.close();
    }
  }
}

export async function lastResult<Result>(
  steps: AsyncIterable<Step<Result>>,
  onStep?: (done: number) => void,
): Promise<Result> {
  let last: Result | undefined;
  for await (const { done, result } of steps) {
    last = result ?? last;
    onStep?.(done);
  }
  if (last === undefined) throw new Error('The experiment gave no result.');
  return last;
}
