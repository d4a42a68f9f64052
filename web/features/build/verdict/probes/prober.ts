// The registers with which probes follow blocks through a core.
import { at, range } from '../../../../lib/arrays';
import type { Circuit, FlipFlop } from '../../../../netlist/circuit';
import { type Bits, Graph, high, type Literal, low, not } from '../../../../netlist/graph';
import { add, lookUp, muxWords, resized } from '../../../../netlist/words';

/** Follows the blocks through a core by their age. */
export interface Clockwork {
  /** Whether a block has one of these ages. */
  during: (ages: number[]) => Literal;
  /** The number of the block that has. */
  blockDuring: (ages: number[]) => Bits;
}

export const countBits = 8;

export class Prober {
  readonly logic: Graph;
  readonly flipFlops: FlipFlop[] = [];
  private readonly made = new Map<string, Bits>();
  private readonly reset: Literal;

  constructor(circuit: Circuit) {
    this.logic = Graph.from(circuit.logic.toArray());
    this.reset = circuit.inputs.rst_i?.[0] ?? low;
  }

  /** `next` is given the register's own value. */
  register(width: number, next: (value: Bits) => Bits): Bits {
    const values = this.logic.variables(width);
    next(values).forEach((bit, index) => {
      const cleared = this.logic.and(bit, not(this.reset));
      this.flipFlops.push({
        value: at(values, index),
        next: cleared,
        edge: 'rising',
        initial: low,
        names: [],
      });
    });
    return values;
  }

  delayed(bits: Bits, cycles: number): Bits {
    if (!cycles) return bits;
    const name = bits.join();
    const once = this.made.get(name) ?? this.register(bits.length, () => bits);
    this.made.set(name, once);
    return this.delayed(once, cycles - 1);
  }

  /** The word whose condition holds, where at most one does. */
  select(width: number, choices: [when: Literal, word: Bits][]): Bits {
    const { logic } = this;
    return range(width).map((bit) =>
      logic.any(choices.map(([when, word]) => logic.and(when, word[bit] ?? low))),
    );
  }

  /** For a pipeline: a mark and a number travel beside each block. */
  line(taken: Literal, number: Bits): Clockwork {
    const markAt = (age: number): Literal => at(this.delayed([taken], age), 0);
    return {
      during: (ages) => this.logic.any(ages.map(markAt)),
      blockDuring: (ages) =>
        this.select(
          countBits,
          ages.map((age) => [markAt(age), this.delayed(number, age)]),
        ),
    };
  }

  /** For a core with one block at a time, however slow. It stands at 0 between blocks. */
  counter(taken: Literal, number: Bits, oldest: number): Clockwork {
    const { logic } = this;
    const width = Math.max(1, Math.ceil(Math.log2(oldest + 1)));
    const age = this.register(width, (now) => {
      const goesOn = lookUp(logic, now, (each) => Number(each > 0 && each < oldest));
      const later = add(logic, now, resized([], width), high).map((bit) => logic.and(bit, goesOn));
      return muxWords(logic, taken, resized([high], width), later);
    });
    const held = this.register(countBits, (now) => muxWords(logic, taken, number, now));
    const entering = (ages: number[]): Literal => (ages.includes(0) ? taken : low);
    return {
      during(ages) {
        const set = new Set(ages);
        return logic.or(
          entering(ages),
          lookUp(logic, age, (each) => Number(each > 0 && set.has(each))),
        );
      },
      blockDuring: (ages) => muxWords(logic, entering(ages), number, held),
    };
  }

  /** A register that keeps a word from each cycle in which a condition holds. */
  held(bits: Bits, when: Literal): Bits {
    const name = `${bits.join()} ${when}`;
    const kept =
      this.made.get(name) ??
      this.register(bits.length, (now) => muxWords(this.logic, when, bits, now));
    this.made.set(name, kept);
    return kept;
  }
}
