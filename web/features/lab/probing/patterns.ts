// How the patterns that one probe sees differ between the groups.
import { max, sort, sum } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { countOnes } from '../../../lib/bits';

/** For the first group and for the second. */
export type Pair = [number, number];

export interface Distribution {
  groupSizes: Pair;
  /** All that were seen or, of many, those in which the groups differ most. */
  patterns: { digits: string; counts: Pair }[];
  patternsSeen: number;
  /** The digits whose XOR tells the groups apart best, and the traces in which it is 1. */
  parity: { digits: number[]; ones: Pair };
}

/** Where a digit lies in a pattern's number. */
export interface Digit {
  place: number;
  isInverse: boolean;
}

const mostPatterns = 10;

/** An XOR of fewer bits is easier to understand, so it may fall this far behind the best. */
const nearlyAsGood = 0.7;

/** Walsh and Hadamard's transform: for each choice of bits, the traces with even parity less the others. */
function balancesOf(table: Uint32Array): Float64Array {
  const balances = Float64Array.from(table);
  for (let size = 2; size < table.length; size *= 2) {
    for (let cell = 0; cell < table.length; cell++) {
      if (cell & size) continue;
      const other = balances[cell + size] as number;
      balances[cell + size] = (balances[cell] as number) - other;
      (balances[cell] as number) += other;
    }
  }
  return balances;
}

export function distributionOf(table: Uint32Array, digits: Digit[]): Distribution {
  const balances = balancesOf(table);
  const pairIn = (cells: ArrayLike<number>, index: number): Pair => [
    at(cells, 2 * index),
    at(cells, 2 * index + 1),
  ];
  const groupSizes = pairIn(balances, 0);
  const excess = (cells: ArrayLike<number>, index: number): number =>
    at(cells, 2 * index) / groupSizes[0] - at(cells, 2 * index + 1) / groupSizes[1];
  const all = range(table.length / 2);

  const seen = sort(
    all.filter((pattern) => table[2 * pattern] || table[2 * pattern + 1]),
    (pattern) => excess(table, pattern),
  );
  const half = mostPatterns / 2;
  const patterns = seen
    .filter((_, rank) => rank < half || rank >= seen.length - half)
    .map((pattern) => ({
      digits: digits
        .map(({ place, isInverse }) => ((pattern >> place) & 1) ^ Number(isInverse))
        .join(''),
      counts: pairIn(table, pattern),
    }));

  const contrastOf = (choice: number): number => Math.abs(excess(balances, choice));
  const enough = nearlyAsGood * (max(all, contrastOf) ?? 0);
  const telling = all.filter((each) => each && contrastOf(each) >= enough);
  const digitsOf = (choice: number): number[] =>
    range(digits.length).filter((digit) => (choice >> at(digits, digit).place) & 1);
  // Of those as short, the first digits win, which are of the probe's own cycle.
  const [choice = 0] = sort(telling, countOnes, (each) => sum(digitsOf(each)));
  const chosen = digitsOf(choice);
  const sign = (-1) ** sum(chosen, (digit) => Number(at(digits, digit).isInverse));
  const ones = groupSizes.map(
    (size, group) => (size - sign * at(balances, 2 * choice + group)) / 2,
  );
  return {
    ...{ groupSizes, patternsSeen: seen.length },
    patterns: sort(patterns, ({ digits: text }) => text),
    parity: { digits: chosen, ones: ones as Pair },
  };
}
