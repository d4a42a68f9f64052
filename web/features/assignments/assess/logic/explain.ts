// Says what is wrong with a module, from the inputs for which it fails.
import { at, range } from '../../../../lib/arrays';
import { bitOf, toHex } from '../../../../lib/bits';
import { inWords } from '../../../../lib/text';
import {
  type Bits,
  copyGates,
  copyOf,
  Graph,
  high,
  isConstant,
  nodeOf,
} from '../../../../netlist/graph';
import { evaluate } from '../../../../synthesis/proof/values';
import type { SourcePlace } from '../../../build/problem';
import { placeOfSource } from '../../../build/read/places';
import type { Rtl } from '../../../build/stages';
import { inCode } from '../../../build/verdict/circumstances';
import { bitsText } from '../../../check/signals/wrongBits';
import type { Lane } from '../../waves';
import { type Said, sentences } from '../judged';
import type { PartWord } from '../parts';
import type { LogicCase } from './cases';
import type { Hidden, LogicMiter } from './miter';
import type { Reference } from './reference';

/** A case, worked out. */
interface Worked {
  valueOf: (bits: Bits) => bigint;
  /** What some literals still depend on once the inputs are given. */
  hiddenIn: (bits: Bits) => Hidden | undefined;
  /** In hex, with an x for each digit that the inputs do not decide. */
  textOf: (bits: Bits) => string;
}

function worked({ graph, hidden }: LogicMiter, each: LogicCase): Worked {
  const [rest, copies] = [new Graph(), new Int32Array(graph.size)];
  for (const bit of each.inputs) copies[nodeOf(bit)] = high;
  for (const bit of hidden.flatMap(({ bits }) => bits)) copies[nodeOf(bit)] = rest.variable();
  copyGates(graph, rest, copies);
  const left = (bits: Bits): Bits => bits.map((bit) => copyOf(copies, bit));
  const valueOf = evaluate(graph, [...each.inputs, ...each.hidden]);
  return {
    valueOf,
    hiddenIn(bits) {
      const cone = rest.cone(left(bits));
      return hidden.find((some) => left(some.bits).some((bit) => cone[nodeOf(bit)]));
    },
    textOf: (bits) =>
      range(Math.ceil(bits.length / 4))
        .map((digit) => bits.slice(4 * digit, 4 * digit + 4))
        .map((digit) => (left(digit).every(isConstant) ? toHex(valueOf(digit), 4) : 'x'))
        .reverse()
        .join(''),
  };
}

const mostNamed = 4;

/** A wrong rotation or permutation shows in which bits of the inputs reach a bit of an output. */
function wiringNote(miter: LogicMiter, port: string, bit: number): string | undefined {
  const [own = [], due = []] = [miter.outputs, miter.due].map((ports) => {
    const cone = miter.graph.cone([at(ports[port] ?? [], bit)]);
    return Object.entries(miter.inputs).flatMap(([name, bits]) =>
      bits.flatMap((each, index) =>
        cone[nodeOf(each)] ? (bits.length > 1 ? `${name}[${index}]` : name) : [],
      ),
    );
  });
  const lacking = due.filter((name) => !own.includes(name));
  const needless = own.filter((name) => !due.includes(name));
  if (!lacking.length || Math.max(lacking.length, needless.length) > mostNamed) return undefined;
  const instead = needless.length ? `, and reads ${inCode(needless)} instead` : '';
  return `Counted from 0 at the right, bit ${bit} of \`${port}\` does not read ${inCode(lacking)} as it should${instead}.`;
}

type Cause = Pick<Said, 'headline' | 'advice' | 'place'>;

function hiddenCause({ circuit }: Rtl, { kind, name }: Hidden, port: string): Cause {
  const placeOfFlaw = (wanted: string): SourcePlace | undefined =>
    placeOfSource(circuit.flaws.find((flaw) => flaw.kind === wanted)?.sources[0]);
  if (kind === 'input')
    return {
      headline: `\`${port}\` depends on the input \`${name}\`, which the task does not give.`,
      advice: 'Take that input out.',
    };
  if (kind === 'unknown')
    return {
      headline: `\`${port}\` has bits with no value.`,
      advice:
        'Look for a signal that nothing drives, an index past the end of a vector, an x that is assigned, or a `logic` that gets its value where it is declared.',
      place: placeOfFlaw('undriven'),
    };
  const isLatch = !circuit.clock;
  const where = name && !name.startsWith('$') ? ` in \`${name}\`` : '';
  return {
    headline: `\`${port}\` depends on what a ${isLatch ? 'latch' : 'flip-flop'} has stored${where}, and not on the inputs alone.`,
    advice: isLatch
      ? 'Give the signal a value on every path: add the missing case, `else` or `default`.'
      : 'This module must have no clock. Use `assign` or `always_comb`.',
    place: isLatch ? placeOfFlaw('latch') : undefined,
  };
}

/** `cases` has the smallest first. */
export function explained(
  rtl: Rtl,
  reference: Reference,
  miter: LogicMiter,
  cases: LogicCase[],
): Said {
  const all = cases.map((each) => worked(miter, each));
  const { valueOf, hiddenIn, textOf } = at(all, 0);
  const given = reference.inputs.filter(({ name }) => Object.hasOwn(miter.inputs, name));
  const port = reference.outputs.find(({ name }) => valueOf(miter.wrong[name] ?? []))?.name ?? '';
  const [own = [], due = [], alarms = []] = [miter.outputs, miter.due, miter.wrong].map(
    (ports) => ports[port],
  );
  const wrongBits = range(own.length).filter((bit) => bitOf(valueOf(alarms), bit));
  const first = at(wrongBits, 0);
  const driver = rtl.driverOf(port, first);
  const hidden = hiddenIn(wrongBits.map((bit) => at(own, bit)));
  const cause: Cause = hidden
    ? hiddenCause(rtl, hidden, port)
    : {
        headline: `\`${port}\` is wrong${own.length > 1 ? ` in ${bitsText(wrongBits.toReversed())}` : ''}.`,
        advice: sentences(
          wiringNote(miter, port, first),
          driver &&
            `Line ${driver.line} of ${driver.file} drives it, so the mistake is there or in what that line reads.`,
        ),
      };

  const laneOf = ({ name, bits, role }: PartWord, literals: Bits = []): Lane => ({
    ...{ name, width: bits, role },
    values: all.map((each) => each.textOf(literals)),
  });
  // Where the reference leaves a bit free, the module's own value is as good as any.
  const dueOf = ({ name, bits }: PartWord, each: Worked): string =>
    toHex(each.valueOf(miter.outputs[name] ?? []) ^ each.valueOf(miter.wrong[name] ?? []), bits);
  const lanes = [
    ...given.map((word) => laneOf(word, miter.inputs[word.name])),
    ...reference.outputs.map((word) => ({
      ...laneOf(word, miter.outputs[word.name]),
      due: all.map((each) => dueOf(word, each)),
    })),
  ];
  const inputs = given.map(({ name }) => `\`${name}\` = ${textOf(miter.inputs[name] ?? [])}`);
  const right = toHex(valueOf(own) ^ valueOf(alarms), due.length);
  return {
    ...{ verdict: 'wrong', ...cause, place: cause.place ?? driver },
    failing: {
      statement: `With ${inWords(inputs)} (in hex), \`${port}\` is ${textOf(own)} and should be ${right}.`,
      waves: { columns: all.map((_, index) => `case ${index + 1}`), lanes, firstWrong: 0 },
    },
  };
}
