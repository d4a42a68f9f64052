// Names what wiring does to the bits of a word.
import { modulo } from '../../../../lib/maths';

/** For each bit of the result, the lowest first: its place in the source, or a constant's digit. */
export type Places = (number | string)[];

export const sliceName = (low: number, bits: number): string =>
  bits === 1 ? `[${low}]` : `[${low + bits - 1}:${low}]`;

/** Without the zeros that only widen it. */
export function trimmed<T extends number | string>(bits: T[]): T[] {
  return bits.slice(0, bits.findLastIndex((bit) => bit !== '0' && bit !== 'x') + 1);
}

function rotation(places: Places): string | undefined {
  const [width, right] = [places.length, Number(places[0])];
  if (!places.every((place, bit) => place === (bit + right) % width)) return undefined;
  return right < width / 2 ? `>>> ${right}` : `<<< ${width - right}`;
}

/** A shift within the source's own width, or one that only adds zeros below. */
export function shiftName(places: Places, width: number): string | undefined {
  const first = places.findIndex((place) => typeof place === 'number');
  const by = first - Number(places[first]);
  const expected = (bit: number): number | string =>
    bit - by >= 0 && bit - by < width ? bit - by : '0';
  if (!by || !places.every((place, bit) => place === expected(bit))) return undefined;
  if (by < 0) return places.length === width && -by <= width / 2 ? `>> ${-by}` : undefined;
  return places.length >= width ? `<< ${by}` : undefined;
}

/** For places that use all `width` bits of the source. Nothing if they stay as they are. */
export function rearrangement(places: Places, width: number): string | undefined {
  const all = (place: (bit: number) => number): boolean =>
    places.every((each, bit) => each === place(bit));
  if (places.length === width) {
    if (all((bit) => bit)) return undefined;
    const whole = rotation(places);
    if (whole) return whole;
    if (all((bit) => width - 1 - bit)) return 'reverse';
    if (width % 8 === 0 && all((bit) => width - 8 - (bit & ~7) + (bit & 7))) return 'swap bytes';

    // The same rotation in each of several words.
    for (let size = 4; size < width; size++) {
      const each = width % size ? undefined : rotation(places.slice(0, size));
      const within = (bit: number): number =>
        bit - (bit % size) + modulo(bit + Number(places[0]), size);
      if (each && all(within)) return `${each} in ${size}s`;
    }
    if (new Set(places).size === width) return 'permute';
  }
  if (places.length % width === 0 && all((bit) => bit % width))
    return `repeat ${places.length / width}`;
  return shiftName(places, width) ?? 'wiring';
}

export function constantName(digits: Places): string {
  const value = BigInt(
    `0b0${digits
      .map((digit) => Number(digit === '1'))
      .reverse()
      .join('')}`,
  );
  return value < 256n ? String(value) : `'h${value.toString(16)}`;
}

/** Where `part` lies in `word`, or -1. */
export function offsetIn(word: Places, part: Places): number {
  const low = word.indexOf(part[0] ?? '');
  return part.every((net, bit) => word[low + bit] === net) ? low : -1;
}
