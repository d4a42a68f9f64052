// The study's side of CPA: it shares out ranges of traces, and keeps the running sums.
import { ascending, group, sort } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { fewestTraces } from '../../bench/counts';
import type { Reading, Summed } from './summing';
import { added, type Sums } from './sums';

const samplesInOrder = 2 ** 20;

const keyOf = (name: unknown): string =>
  JSON.stringify(name, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));

export class Reader<Name> {
  firstTrace: number[] = [];
  private totals = new Map<string, Sums>();
  private used = new Set<string>();
  /** The traces in an order: whole runs. The first answer tells how many. */
  private stride: number | undefined;

  constructor(
    private readonly task: { run(order: Reading<Name>, seat?: number): Promise<Summed> },
    private readonly workers: number,
  ) {}

  /** Sums the first traces, going on from where each name was left. It yields how far it has read. */
  async *read(names: Name[], count: number): AsyncGenerator<number, Sums[]> {
    const left = (name: Name): number => this.totals.get(keyOf(name))?.count ?? 0;
    const starts = sort([...group(names, left).keys(), count], ascending);
    const waiting: [Reading<Name>, Promise<Summed>][] = [];
    const startOf = new Map(names.map((name) => [name, left(name)]));
    for (let from = at(starts, 0); from < count || waiting.length;) {
      // With two orders each, no worker waits for the next.
      while (from < count && waiting.length < (this.stride ? 2 * this.workers : 1)) {
        const { stride = fewestTraces } = this;
        // A worker gets the same traces each time, so it may still have them.
        const seat = Math.floor(from / stride);
        const to = Math.min((seat + 1) * stride, starts.find((start) => start > from) ?? count);
        const order = { from, to, names: names.filter((name) => (startOf.get(name) ?? 0) <= from) };
        const part = this.task.run(order, seat);
        // Its failure is raised in its turn.
        part.catch(() => undefined);
        waiting.push([order, part]);
        from = to;
      }
      const [order, part] = at(waiting.splice(0, 1), 0);
      this.keep(order.names, await part);
      yield order.to;
    }
    return names.map((name) => {
      this.used.add(keyOf(name));
      return this.totals.get(keyOf(name)) as Sums;
    });
  }

  private keep(names: Name[], { sums, cycles, run, firstTrace }: Summed): void {
    this.stride = run * Math.max(1, Math.floor(samplesInOrder / cycles / run));
    this.firstTrace = firstTrace ?? this.firstTrace;
    names.forEach((name, index) =>
      this.totals.set(keyOf(name), added(this.totals.get(keyOf(name)), at(sums, index))),
    );
  }

  /** Drops the sums that nothing has asked for since the last call. */
  forget(): void {
    this.totals = new Map([...this.totals].filter(([key]) => this.used.has(key)));
    this.used = new Set();
  }
}

/** Turns what a reading yields into the steps of a study, and passes on what it returns. */
export async function* withProgress<Found>(
  reading: AsyncGenerator<number, Found>,
  doneAt: (read: number) => number,
): AsyncGenerator<{ done: number }, Found> {
  for (;;) {
    const { done, value } = await reading.next();
    if (done) return value;
    yield { done: doneAt(value) };
  }
}
