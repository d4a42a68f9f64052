// Holds the building of a proof's graph to its time and its memory.
import type { Work } from '../../../engine/work';
import type { Literal } from '../../../netlist/graph';
import { SweepingGraph } from '../../../synthesis/proof/sweep';
import { LateError } from '../../../synthesis/tool/memoryBench';

/** About 300 MB. A fully unrolled AES needs a twentieth of it. */
const mostNodes = 8_000_000;

export class TooLargeError extends Error {}

export class Deadline {
  private readonly end: number;
  private lastPause = performance.now();

  constructor(
    seconds: number,
    readonly signal?: AbortSignal,
  ) {
    this.end = performance.now() + 1000 * seconds;
  }

  get secondsLeft(): number {
    return (this.end - performance.now()) / 1000;
  }

  check(): void {
    this.signal?.throwIfAborted();
    if (this.secondsLeft <= 0) throw new LateError();
  }

  /** Pauses now and then, or the thread would never hear that it is to stop. */
  async finish<T>(work: Work<T>): Promise<T> {
    for (;;) {
      if (performance.now() - this.lastPause > 50) {
        await new Promise((resume) => setTimeout(resume));
        this.lastPause = performance.now();
      }
      this.check();
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}

/** One cycle of an unrolled core can outlast the deadline, so this checks it as gates are made. */
export class LimitedGraph extends SweepingGraph {
  constructor(private readonly deadline: Deadline) {
    super();
  }

  protected override standIn(node: number): Literal {
    if (node % 64 === 0) this.deadline.check();
    if (node > mostNodes) throw new TooLargeError();
    return super.standIn(node);
  }
}
