import type { Design } from '../../../designs/design';
import { WorkerClient } from '../../../engine/worker/workerClient';
import { range } from '../../../lib/arrays';
import type { Advance, Task } from './runner';
import type { WorkloadApi } from './worker';

const mostWorkers = 6;

/** Designs that one worker has in hand, so that it never waits for the network or for the page. */
const lanes = 4;

/** Every design of a run ends with either `finishes` or an error, unless the run is cancelled. */
export type Report = (design: Design, news: Advance | { error: string }) => void;

class Member extends WorkerClient<WorkloadApi> {
  readonly loaded = new Set<Design>();

  constructor() {
    super(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  }
}

/** Runs one workload at a time on many designs. */
export class WorkloadPool {
  private members: Member[] = [];
  private latest = 0;

  constructor(private readonly siteUrl: string) {}

  cancel(): void {
    this.latest++;
  }

  /** The quick designs go first and the processors last. It cancels the run before it. */
  async run(designs: Design[], task: Task, report: Report): Promise<void> {
    const run = ++this.latest;
    const size = Math.min(designs.length, navigator.hardwareConcurrency, mostWorkers);
    this.members = this.members.filter(({ alive }) => alive);
    while (this.members.length < size) this.members.push(new Member());

    const queue = designs.toSorted((a, b) => a.cycles.atMost - b.cycles.atMost);
    const work = async (member: Member): Promise<void> => {
      while (queue.length && run === this.latest) {
        const [design] = queue.splice(this.nextFor(member, queue), 1);
        if (design) await this.runOne(member, run, design, task, report);
      }
    };
    await Promise.all(range(lanes).flatMap(() => this.members.map(work)));
  }

  /** A worker leaves a core to the one that has compiled it, while it has others to do. */
  private nextFor(member: Member, queue: Design[]): number {
    const free = (design: Design): boolean =>
      member.loaded.has(design) || !this.members.some(({ loaded }) => loaded.has(design));
    const inTurn = (design: Design): boolean => design.programmable === queue[0]?.programmable;
    return Math.max(
      0,
      queue.findIndex((design) => inTurn(design) && free(design)),
    );
  }

  private async runOne(
    member: Member,
    run: number,
    design: Design,
    task: Task,
    report: Report,
  ): Promise<void> {
    member.loaded.add(design);
    for (;;) {
      const news = await member
        .guard(member.remote.advance(this.siteUrl, run, design, task))
        .catch(({ message }: Error) => ({ error: message }));
      if (run !== this.latest) return;
      report(design, news);
      if ('error' in news || news.finishes) return;
    }
  }
}
