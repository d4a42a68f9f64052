// Which ports could carry a whole key, block and result, going by their widths.
import type { CipherModel } from '../../../../ciphers/cipher';
import { halfNames, plainName } from '../../../check/signals/names';
import { type Pins, type Place, placeOf, widthOf } from '../language/protocol';
import { isNamed, rankOf } from './names';

/** The narrowest word of any cipher here. */
export const leastPartBits = 16;
const mostWirings = 6;

export interface Wiring {
  block: Place;
  /** Empty if no input is wide enough. It may be wider than the key. */
  key: Place;
  /** The likeliest first. */
  results: Place[];
  ciphers: CipherModel[];
  /** How unlikely its names make it. */
  cost: number;
}

/** Of `a` and `b`, either may be the left one. */
const tellingHalves = halfNames.filter(([left]) => left !== 'a');

function areHalves(
  ports: string[],
  names: readonly (typeof halfNames)[number][] = halfNames,
): boolean {
  const [one = [], other = []] = ports.map((port) => plainName(port).split(' '));
  return (
    ports.length === 2 && names.some(([left, right]) => one.includes(left) && other.includes(right))
  );
}

/** It has several ports, and their names do not say which is the highest: numbers may count from either end. */
export const isReversible = (place: Place): boolean =>
  place.length > 1 &&
  !areHalves(
    place.map(({ port }) => port),
    tellingHalves,
  );

/** Such as x and y, or k3 to k0: the highest first, as far as the names tell. */
function inOrder(ports: string[]): string[] {
  const halves = [ports, ports.toReversed()].find((each) => areHalves(each));
  if (halves) return halves;
  const number = (port: string): number => Number(/(\d+)\D*$/.exec(port)?.[1] ?? 0);
  return ports.toSorted((a, b) => number(b) - number(a));
}

const isNumbered = (place: Place): boolean =>
  isReversible(place) && place.every(({ port }) => /\d/.test(port));

/** If block and result both have numbered ports, they count in the same way, and neither may turn alone. */
export const ordersBeside = (place: Place, other: Place): Place[] =>
  isReversible(place) && ![place, other].every(isNumbered) ? [place, place.toReversed()] : [place];

/** Each wide port alone, and those of one width and kind together. */
function placesAmong(ports: Map<string, number>): Place[] {
  const wide = [...ports].filter(([, width]) => width >= leastPartBits);
  const families = new Map<string, string[]>();
  for (const [port, width] of wide) {
    const stem = plainName(port).replace(/\d+/g, '');
    for (const family of [`${width} ${isNamed(port, 'key')}`, `${width}:${stem}`])
      families.set(family, [...(families.get(family) ?? []), port]);
  }
  const groups = [...families.values()].filter(({ length }) => length > 1);
  const distinct = new Map(groups.map((group) => [String(group), inOrder(group)]));
  return [
    ...wide.map(([port]) => placeOf(port)),
    ...[...distinct.values()].map((group) => placeOf(...group)),
  ];
}

/** The likeliest first. */
export function wiringsOf(pins: Pins, ciphers: CipherModel[]): Wiring[] {
  const width = (place: Place): number => widthOf(place, pins);
  const named = (place: Place, role: 'key' | 'input' | 'output'): boolean =>
    place.every(({ port }) => isNamed(port, role));
  const [inputs, outputs] = [placesAmong(pins.inputs), placesAmong(pins.outputs)];
  const wideBits = [...pins.inputs.values()]
    .filter((bits) => bits >= leastPartBits)
    .reduce((sum, bits) => sum + bits, 0);
  const doubt = (place: Place, role: 'input' | 'output'): number =>
    named(place, 'key') ? 4 : rankOf(named(place, role));

  const wirings = inputs.flatMap((block) => {
    const results = outputs
      .filter((place) => width(place) === width(block))
      .sort((a, b) => doubt(a, 'output') - doubt(b, 'output'))
      .flatMap((place) => ordersBeside(place, block));
    const others = inputs.filter(
      (place) => !place.some(({ port }) => block.some((slice) => slice.port === port)),
    );
    return [...others, []].flatMap((key): Wiring[] => {
      const suited = ciphers.filter(
        ({ blockBits, keyBits }) =>
          blockBits === width(block) && (!key.length || keyBits <= width(key)),
      );
      const unused = wideBits - width(block) - width(key);
      const cost = doubt(block, 'input') + 2 * rankOf(named(key, 'key')) + (unused ? 3 : 0);
      return results.length && suited.length
        ? [{ block, key, results, ciphers: suited, cost }]
        : [];
    });
  });
  // A core that has an input for its key is wrong if it does not hear it.
  const hasKeyInput =
    wirings.some(({ key }) => key.length) ||
    [...pins.inputs.keys()].some((port) => isNamed(port, 'key'));
  return wirings
    .filter(({ key }) => key.length || !hasKeyInput)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, mostWirings);
}
