import { at } from '../../lib/arrays';
import type { Machine, Progress } from '../machine';
import { limitNote, mostCycles } from '../work';

interface Checkpoint {
  cycle: number;
  offered: number;
  state: Uint8Array;
}

const budgetBytes = 2 ** 25;

/** One move of the cursor asks several questions about the cycles just before it. */
const lookBackCycles = 128;

/**
 * Saved states of a machine, within a fixed budget: when that is full, every other one goes, and
 * they are taken half as often.
 */
export class Checkpoints {
  private saved: Checkpoint[] = [];
  private spare: Uint8Array[] = [];
  private recent: Checkpoint;
  /** Beyond the saved states: brings the machine to some cycle up to this one, faster than by running. */
  leap?: (cycle: number) => void;

  constructor(
    private readonly machine: Machine,
    private spacing: number,
    private readonly budget = budgetBytes,
  ) {
    this.recent = this.take();
  }

  private take(into?: Uint8Array): Checkpoint {
    const { cycle, offered } = this.machine.progress;
    return { cycle, offered, state: this.machine.checkpoint(into) };
  }

  get bytes(): number {
    return (this.saved.length + this.spare.length) * this.recent.state.length;
  }

  /** Saves the machine's state, and tells the cycle in which the next is due. */
  save(): number {
    if (!this.spare.length && this.bytes >= this.budget && this.saved.length % 2 === 0) {
      this.spare = this.saved.filter((_, index) => index % 2).map(({ state }) => state);
      this.saved = this.saved.filter((_, index) => index % 2 === 0);
      this.spacing *= 2;
    }
    this.saved.push(this.take(this.spare.pop()));
    return this.saved.length * this.spacing;
  }

  /** Runs the job from one saved state to the next. `visit` may itself run those cycles. */
  *fill(visit?: (from: Progress, to: number) => void): Generator<Progress> {
    const { machine } = this;
    do {
      const due = this.save();
      visit?.(machine.progress, due);
      const { progress } = machine.runTo(due);
      if (progress.cycle > mostCycles) throw new Error(limitNote);
      yield progress;
    } while (!machine.finished);
  }

  /** Restores the latest state that is early enough, unless the machine's own is better. */
  private rewind(earlyEnough: (place: Omit<Checkpoint, 'state'>) => boolean): void {
    const regular = this.saved.findLast(earlyEnough) ?? at(this.saved, 0);
    const { recent, machine } = this;
    const best = earlyEnough(recent) && recent.cycle > regular.cycle ? recent : regular;
    const now = machine.progress;
    if (!earlyEnough(now) || now.cycle < best.cycle) machine.restore(best.state);
  }

  goTo(cycle: number): void {
    this.rewind((place) => place.cycle <= cycle);
    if (cycle - this.machine.progress.cycle > 2 * lookBackCycles) {
      this.leap?.(cycle - lookBackCycles);
      this.machine.runTo(cycle - lookBackCycles);
      this.recent = this.take(this.recent.state);
    }
    this.machine.runTo(cycle);
  }

  /** To some cycle before the driver offers a block. */
  goBefore(block: number): void {
    this.rewind((place) => place.offered < block);
  }
}
