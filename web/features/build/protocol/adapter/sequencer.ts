import { at } from '../../../../lib/arrays';
import { type Bits, type Literal, low, not } from '../../../../netlist/graph';
import { add, resized } from '../../../../netlist/words';
import { isInstant, type Step } from '../language/protocol';
import { bitsToCount, type Parts, type Register } from './parts';

/** Walks through a list of steps, with a flip-flop for each and one counter for their cycles. */
export class Sequencer {
  /** No step is under way as the cycle begins. */
  readonly idle: Literal;
  /** The last step ends in this cycle without using it. */
  readonly leaving: Literal;
  /** Cycles of the current step that have counted. */
  readonly counted: Bits;
  /** The steps that this cycle reaches, once `enter` has been called. */
  reached: Bits = [];
  private readonly place: Register;
  private readonly counter: Register;
  private readonly passes: Bits;

  constructor(
    private readonly parts: Parts,
    name: string,
    readonly steps: Step[],
    private readonly lengths: number[],
    /** Whether the guard of an instant step holds. */
    holds: (step: Step) => Literal,
  ) {
    this.place = parts.register(`${name}_step_q`, steps.length);
    this.counter = parts.register(`${name}_count_q`, bitsToCount(Math.max(1, ...lengths)));
    this.counted = this.counter.bits;
    this.passes = steps.map((step) => (isInstant(step) ? holds(step) : low));
    this.idle = not(parts.logic.any(this.place.bits));
    // Some step takes a cycle, so what enters cannot leave at once.
    this.leaving = this.enter(low);
  }

  get free(): Literal {
    return this.parts.logic.or(this.idle, this.leaving);
  }

  get fresh(): Literal {
    return this.parts.equals(this.counted, 0);
  }

  /** The first step that takes a cycle is where a key or block is taken from the driver. */
  get opening(): number {
    return this.steps.findIndex((step) => !isInstant(step));
  }

  get offering(): Literal {
    return this.parts.logic.and(this.reached[this.opening] ?? low, this.fresh);
  }

  enter(entry: Literal): Literal {
    const { logic } = this.parts;
    let arriving = entry;
    this.reached = this.passes.map((passes, index) => {
      const reached = logic.or(arriving, at(this.place.bits, index));
      arriving = logic.and(reached, passes);
      return reached;
    });
    return arriving;
  }

  /** Closes the loop. Says for each step whether this cycle counts for it, and whether it is its last. */
  advance(holds: (step: Step) => Literal): { counts: Bits; ends: Bits } {
    const { parts, steps, reached, counted } = this;
    const { logic } = parts;
    const counts = steps.map((step, index) =>
      logic.and(at(reached, index), isInstant(step) ? at(this.passes, index) : holds(step)),
    );
    const ends = steps.map((step, index) =>
      isInstant(step)
        ? at(counts, index)
        : logic.and(at(counts, index), parts.equals(counted, at(this.lengths, index) - 1)),
    );
    const timed = (bits: Bits): Bits =>
      bits.map((bit, index) => (isInstant(at(steps, index)) ? low : bit));
    const arrivals = [low, ...timed(ends)];
    this.place.load(
      reached.map((here, index) =>
        logic.or(logic.and(here, not(at(ends, index))), at(arrivals, index)),
      ),
    );
    const sum = add(logic, counted, resized([logic.any(timed(counts))], counted.length));
    const stays = not(logic.any(arrivals));
    this.counter.load(sum.map((bit) => logic.and(bit, stays)));
    return { counts, ends };
  }
}
