// Round probes as gates. They only time and select the core's own wires.
import { groups, max } from 'd3-array';
import type { Cipher } from '../../../../ciphers/cipher';
import { adapterScope } from '../../../../designs/design';
import { at, range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import type { Circuit, FlipFlop } from '../../../../netlist/circuit';
import { type Bits, Graph, high, type Literal, low, not } from '../../../../netlist/graph';
import type { Wire } from '../../../../netlist/wire';
import { add, lookUp, muxWords, resized } from '../../../../netlist/words';
import { roundKeyBits } from '../../../check/model/tracks';
import type { Round, Tap } from './schedule';

/** The rounds of one direction. */
export interface Course {
  decrypt: boolean;
  rounds: Round[];
  /** A block may go in before the one before it is through. */
  overlaps: boolean;
}

/** Follows the blocks through a core by their age. */
interface Clockwork {
  /** Whether a block has one of these ages. */
  during: (ages: number[]) => Literal;
  /** The number of the block that has. */
  blockDuring: (ages: number[]) => Bits;
}

const countBits = 8;
/** A value that is wanted later than this is held, and not passed down a line of registers. */
const longestDelay = 4;

class Prober {
  readonly logic: Graph;
  readonly flipFlops: FlipFlop[] = [];
  readonly wires: Wire[] = [];
  private readonly delays = new Map<string, Bits>();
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
    const once = this.delays.get(name) ?? this.register(bits.length, () => bits);
    this.delays.set(name, once);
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

  /** A tap's word at a later age. */
  wordAt({ during }: Clockwork, { bits, age }: Tap, wanted: number, overlaps: boolean): Bits {
    if (overlaps || wanted - age <= longestDelay) return this.delayed(bits, wanted - age);
    return this.register(bits.length, (now) => muxWords(this.logic, during([age]), bits, now));
  }
}

/** The circuit with a probe for each wire on which rounds end. */
export function withProbeGates(circuit: Circuit, cipher: Cipher, courses: Course[]): Circuit {
  const prober = new Prober(circuit);
  const { logic, wires } = prober;
  const pin = (name: string): Literal =>
    (circuit.inputs[name] ?? circuit.outputs[name])?.[0] ?? low;
  const taken = logic.and(pin('data_valid_i'), pin('data_ready_o'));
  const words = cipher.blockBits / (circuit.inputs.data_i?.length ?? cipher.blockBits);
  // A block has gone in with its last word.
  const wordBits = Math.ceil(Math.log2(words));
  const isLast = (count: Bits): Literal =>
    lookUp(logic, count, (each) => Number(each === words - 1));
  const wordCount = prober.register(wordBits, (now) =>
    muxWords(
      logic,
      logic.and(taken, isLast(now)),
      resized([], wordBits),
      add(logic, now, resized([], wordBits), taken),
    ),
  );
  const whole = logic.and(taken, isLast(wordCount));
  const number = prober.register(countBits, (now) =>
    add(logic, now, resized([], countBits), whole),
  );

  let units = 0;
  for (const { decrypt, rounds, overlaps } of courses) {
    const start =
      courses.length > 1 || circuit.inputs.decrypt_i
        ? logic.and(whole, pin('decrypt_i') ^ Number(!decrypt))
        : whole;
    const clockwork = overlaps
      ? prober.line(start, number)
      : prober.counter(start, number, max(rounds, ({ age }) => age) ?? 0);
    const { during, blockDuring } = clockwork;
    /** A round lasts from the end of the one before, and the first as long as the second. */
    function agesOf({ step, age }: Round): number[] {
      const [first = age, second = age] = rounds.map((each) => each.age);
      const ended = rounds[step - 1]?.age ?? Math.max(0, 2 * first - second);
      return range(Math.max(1, age - ended)).map((back) => age - back);
    }
    const placeOf = ({ after, age }: Round): string =>
      after.map((tap) => [tap.bits, age - tap.age]).join() + (age ? '' : ' at once');

    for (const [, own] of groups(rounds, placeOf)) {
      function valueOf(side: 'before' | 'after' | 'key', width: number): Bits {
        const values = own.map((round) => ({
          age: round.age,
          bits: (round[side] ?? []).flatMap((tap) =>
            prober.wordAt(clockwork, tap, round.age, overlaps),
          ),
        }));
        const sources = groups(values, ({ bits }) => bits.join()).map(
          ([, same]): [Literal, Bits] => [during(same.map(({ age }) => age)), at(same, 0).bits],
        );
        return sources.length > 1
          ? prober.select(width, sources)
          : resized(at(sources, 0)[1], width);
      }
      const ports = {
        busy: [during(own.flatMap(agesOf))],
        done: [during(own.map(({ age }) => age))],
        block: blockDuring(own.flatMap(agesOf)),
        round: range(countBits).map((bit) =>
          during(own.filter(({ step }) => bitOf(BigInt(step), bit)).flatMap(agesOf)),
        ),
        before: valueOf('before', cipher.blockBits),
        after: valueOf('after', cipher.blockBits),
        ...(at(own, 0).key && { key: valueOf('key', roundKeyBits(cipher)) }),
      };
      const scope = `${adapterScope}g_unit[${units++}].u_round_probe`;
      for (const [port, bits] of Object.entries(ports))
        wires.push({ name: `${scope}.${port}_i`, kind: 'wire', teaching: true, bits });
    }
  }
  return {
    ...circuit,
    logic,
    flipFlops: [...circuit.flipFlops, ...prober.flipFlops],
    wires: [...circuit.wires, ...wires],
  };
}
