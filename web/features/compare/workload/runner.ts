import { blockCountOf } from '../../../engine/job';
import type { Core, Machine } from '../../../engine/machine';
import { stuckError } from '../../../engine/runs/measure';
import { stepCycles } from '../../../engine/work';
import { at } from '../../../lib/arrays';
import { setUpCycles, workloadJob } from './job';
import type { Workload } from './workload';

export interface Task {
  workload: Workload;
  /** Report when each block is done, not only the last. */
  eachBlock?: boolean;
}

export interface Advance {
  /** From 0 to 1. */
  share: number;
  /** At the end: the cycles from the reset until each block was out, or only those of a message. */
  finishes?: number[];
}

/** The driver counts cycles in 31 bits. */
const mostCycles = 2e9;

/** One core on one workload, a little at a time, so that it can report and be dropped. */
export class Runner {
  private readonly machine: Machine;
  private readonly blocks: number;

  constructor(
    core: Core,
    private readonly task: Task,
  ) {
    const job = { ...workloadJob(core.design, task.workload), digestOnly: !task.eachBlock };
    this.machine = core.start('bulk', job);
    this.blocks = blockCountOf(job);
  }

  advance(milliseconds: number): Advance {
    const { machine, blocks } = this;
    const end = performance.now() + milliseconds;
    do machine.runTo(machine.progress.cycle + stepCycles(machine.core));
    while (!machine.finished && performance.now() < end);

    const { cycle, received } = machine.progress;
    if (machine.finished) {
      if (received < blocks) throw stuckError(machine);
      return { share: 1, finishes: this.task.eachBlock ? this.eachFinish() : [this.perMessage()] };
    }
    if (received && (cycle * blocks) / received > mostCycles) {
      throw new Error(`The core ${machine.core.design.id} would take over 2 billion cycles.`);
    }
    return { share: received / blocks };
  }

  private perMessage(): number {
    const { core, progress } = this.machine;
    const { workload } = this.task;
    const { messages = 1 } = workload;
    const setUp = messages > 1 ? setUpCycles(core, workload) : 0;
    return progress.cycle - setUp + setUp / messages;
  }

  /** For a cipher with its own mode: when a message that ended with each block would have its tag. */
  private eachFinish(): number[] {
    const { core, progress } = this.machine;
    const ends = this.machine.outcomes().map(({ lastOut }) => lastOut + 1);
    if (!core.design.cipher.aead) return ends;
    // Without the nonce, the empty block of padding and the tag.
    const texts = ends.slice(1, -2);
    const ending = progress.cycle - at(texts, texts.length - 1);
    return texts.map((end) => end + ending);
  }
}
