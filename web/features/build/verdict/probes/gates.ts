// Round probes as gates. They only time and select the core's own wires.
import { groups, max } from 'd3-array';
import { adapterScope, type Design } from '../../../../designs/design';
import { at, range } from '../../../../lib/arrays';
import type { Circuit, PortValues } from '../../../../netlist/circuit';
import { type Bits, type Literal, low } from '../../../../netlist/graph';
import type { Wire } from '../../../../netlist/wire';
import { add, lookUp, muxWords, resized } from '../../../../netlist/words';
import { roundKeyBits } from '../../../check/model/tracks';
import { type Clockwork, countBits, Prober } from './prober';
import type { Round, Tap } from './schedule';

/** The rounds of one direction. */
export interface Course {
  decrypt: boolean;
  rounds: Round[];
  /** A block may go in before the one before it is through. */
  overlaps: boolean;
}

/** A value that is wanted later than this is held, and not passed down a line of registers. */
const longestDelay = 4;

/** Is high as the last word of a block goes in. */
function blockTaken(prober: Prober, taken: Literal, words: number): Literal {
  const { logic } = prober;
  const width = Math.ceil(Math.log2(words));
  const ends = (count: Bits): Literal =>
    logic.and(
      taken,
      lookUp(logic, count, (each) => Number(each === words - 1)),
    );
  const none = resized([], width);
  return ends(
    prober.register(width, (now) => muxWords(logic, ends(now), none, add(logic, now, none, taken))),
  );
}

type Side = 'before' | 'after' | 'key';

/** A register for each word that has left its wires long before its round ends. Rounds take turns in them. */
function holdersOf(prober: Prober, during: Clockwork['during'], rounds: Round[]): Map<Tap, Bits> {
  const turns: { source: string; taps: Tap[]; freeAt: number }[] = [];
  for (const { age, before, after, key = [] } of rounds) {
    for (const tap of [...before, ...after, ...key].filter(
      (each) => age - each.age > longestDelay,
    )) {
      const source = tap.bits.join();
      const free = turns.find((each) => each.source === source && each.freeAt <= tap.age);
      if (free) Object.assign(free, { freeAt: age }).taps.push(tap);
      else turns.push({ source, taps: [tap], freeAt: age });
    }
  }
  return new Map(
    turns.flatMap(({ taps }) => {
      const held = prober.held(at(taps, 0).bits, during(taps.map(({ age }) => age)));
      return taps.map((tap) => [tap, held]);
    }),
  );
}

/** The ports of a probe for each set of wires on which rounds end. */
function probesOf(
  prober: Prober,
  { during, blockDuring }: Clockwork,
  { rounds, overlaps }: Course,
): PortValues[] {
  /** A round lasts from the end of the one before, and the first as long as the second. */
  function agesOf({ step, age }: Round): number[] {
    const [first = age, second = age] = rounds.map((each) => each.age);
    const ended = rounds[step - 1]?.age ?? Math.max(0, 2 * first - second);
    return range(Math.max(1, age - ended)).map((back) => age - back);
  }

  const holders = overlaps ? undefined : holdersOf(prober, during, rounds);

  function valueOf(own: Round[], side: Side): Bits {
    const wordOf = ({ age }: Round, tap: Tap): Bits =>
      holders?.get(tap) ?? prober.delayed(tap.bits, age - tap.age);
    const values = own.map((round) => ({
      age: round.age,
      bits: (round[side] ?? []).flatMap((tap) => wordOf(round, tap)),
    }));
    const sources = groups(values, ({ bits }) => bits.join()).map(([, same]) => same);
    if (sources.length === 1) return at(values, 0).bits;
    const width = max(values, ({ bits }) => bits.length) ?? 0;
    return prober.select(
      width,
      sources.map((same) => [during(same.map(({ age }) => age)), at(same, 0).bits]),
    );
  }

  // A block that goes in can meet the last round of the one before, so it has a unit of its own.
  const placeOf = ({ after, age }: Round): string =>
    [age === 0, after.map((tap) => [tap.bits, age - tap.age])].join();
  return groups(rounds, placeOf).map(([, own]) => {
    const agesWith = (bit: number): number[] =>
      own.filter(({ step }) => (step >> bit) & 1).flatMap(agesOf);
    return {
      busy: [during(own.flatMap(agesOf))],
      done: [during(own.map(({ age }) => age))],
      block: blockDuring(own.flatMap(agesOf)),
      round: range(countBits).map((bit) => during(agesWith(bit))),
      before: valueOf(own, 'before'),
      after: valueOf(own, 'after'),
      ...(at(own, 0).key && { key: valueOf(own, 'key') }),
    };
  });
}

export function withProbeGates(
  circuit: Circuit,
  { cipher, ports }: Design,
  courses: Course[],
): Circuit {
  const { inputs, outputs } = circuit;
  const prober = new Prober(circuit);
  const { logic } = prober;
  const pin = (name: string): Literal | undefined => (inputs[name] ?? outputs[name])?.[0];
  const taken = blockTaken(
    prober,
    logic.and(pin('data_valid_i') ?? low, pin('data_ready_o') ?? low),
    ports.data.offsets.length,
  );
  const number = prober.register(countBits, (now) =>
    add(logic, now, resized([], countBits), taken),
  );

  const probes = courses.flatMap((course) => {
    const direction = pin('decrypt_i');
    const start =
      direction === undefined ? taken : logic.and(taken, direction ^ Number(!course.decrypt));
    const oldest = max(course.rounds, ({ age }) => age) ?? 0;
    const clockwork = course.overlaps
      ? prober.line(start, number)
      : prober.counter(start, number, oldest);
    return probesOf(prober, clockwork, course);
  });
  const wires = probes.flatMap((ports, unit) =>
    Object.entries(ports).map(([port, bits]): Wire => ({
      name: `${adapterScope}g_unit[${unit}].u_round_probe.${port}_i`,
      ...{ kind: 'wire', teaching: true },
      bits: port === 'key' ? resized(bits, roundKeyBits(cipher)) : bits,
    })),
  );
  return {
    ...circuit,
    logic,
    flipFlops: [...circuit.flipFlops, ...prober.flipFlops],
    wires: [...circuit.wires, ...wires],
  };
}
