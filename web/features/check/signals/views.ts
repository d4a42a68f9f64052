// Where a value of some width may be: in a signal, in a slice of one, or in several.
import { groups, merge, sort } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { naturalOrder } from '../../../lib/naturalOrder';
import { halfNames, plainName } from './names';
import { emptyTrace, extend, type Signal, valueIn, type View } from './signals';

const mostSlices = 128;

/** Equal slices of a packed array, or else the two ends of a somewhat wider signal. */
function slicesOf(signal: Signal, bits: number): View[] {
  const count = signal.bits / bits;
  const isArray = Number.isInteger(count) && count <= mostSlices;
  const ends = count < 3 ? [signal.bits - bits, 0] : [];
  const offsets = isArray ? range(count).map((slice) => slice * bits) : ends;
  const [left, right] = signal.ends;
  const indexOf = (bit: number): number => right + Math.sign(left - right) * bit;
  return offsets.map((offset) => ({
    ...signal,
    kind: 'slice',
    name: `${signal.name}[${indexOf(offset + bits - 1)}:${indexOf(offset)}]`,
    bits,
    ends: [indexOf(offset + bits - 1), indexOf(offset)],
    parts: [{ of: signal, offset, bits }],
    read: (window) => window.bitsOf(signal, offset, bits),
  }));
}

interface Member {
  signal: View;
  scope: string;
  name: string;
}

/** The leftmost comes first. */
export function joined(members: Member[]): View {
  const { signal, scope } = at(members, 0);
  const bits = signal.bits * members.length;
  const names = members.map(({ name }) => name);
  return {
    ...signal,
    kind: 'joined',
    name: `${scope && `${scope}.`}{${(names.length > 4 ? [names[0], '…', names.at(-1)] : names).join(', ')}}`,
    bits,
    ends: [bits - 1, 0],
    parts: members.map(({ signal: of }) => ({ of, offset: 0, bits: of.bits })).reverse(),
    read(window) {
      const traces = members.map((member) => window.trace(member.signal));
      const trace = emptyTrace();
      for (const cycle of sort(new Set(merge<number>(traces.map(({ cycles }) => cycles))))) {
        const value = traces.reduce<bigint | undefined>((all, part) => {
          const word = valueIn(part, cycle);
          return all === undefined || word === undefined
            ? undefined
            : (all << BigInt(signal.bits)) | word;
        }, 0n);
        extend(trace, cycle, value);
      }
      return trace;
    },
  };
}

/** Signals of one scope whose names differ only in a number, or as those of two halves do. */
function joinsOf(signals: Signal[], bits: number): View[] {
  const members = signals
    .filter((signal) => signal.bits >= 4 && signal.bits < bits && bits % signal.bits === 0)
    .flatMap((signal) => signal.aliases.map(({ scope, name }) => ({ signal, scope, name })));
  const alike = (some: Member[], stem: (name: string) => string): Member[][] =>
    groups(some, ({ signal, scope, name }) => `${signal.bits} ${scope} ${stem(name)}`)
      .map(([, group]) => group)
      .filter((group) => group.length * at(group, 0).signal.bits === bits);

  const numbered = alike(members, (name) => name.replace(/\d+/g, '')).flatMap((group) => {
    const rising = group.toSorted((one, other) => naturalOrder(one.name, other.name));
    return [rising, rising.toReversed()];
  });
  const halves = members.filter(({ signal }) => 2 * signal.bits === bits);
  const paired = halfNames.flatMap(([left, right]) => {
    const either = new RegExp(`(?<![a-z])(${left}|${right})(?![a-z])`);
    const isLeft = ({ name }: Member): boolean => either.exec(plainName(name))?.[0] === left;
    return alike(halves, (name) => plainName(name).replace(either, '*')).map((pair) =>
      sort(pair, (member) => !isLeft(member)),
    );
  });
  const netsOf = (group: Member[]): string => group.map(({ signal }) => signal.name).join();
  return groups([...numbered, ...paired], netsOf).map(([, same]) => joined(at(same, 0)));
}

/** Each gives its value in one cycle. */
export const parallelViews = (signals: Signal[], bits: number): View[] => [
  ...signals.filter((signal) => signal.bits === bits),
  ...joinsOf(signals, bits),
  ...signals.flatMap((signal) => (signal.bits > bits ? slicesOf(signal, bits) : [])),
];
