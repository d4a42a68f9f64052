import { groups } from 'd3-array';
import { bitOf } from '../../../lib/bits';
import { inWords } from '../../../lib/text';
import { type Place, placeText } from '../match/series';
import type { View } from './signals';

/** Where a core first has a wrong value. */
export interface WrongBits {
  signal: string;
  place: Place;
  /** As the signal is declared, from left to right. Missing if the value has unknown bits. */
  bits?: number[];
}

export function differingBits(
  { bits, ends: [left, right] }: Pick<View, 'bits' | 'ends'>,
  difference: bigint,
): number[] {
  const differing: number[] = [];
  for (let bit = bits - 1; bit >= 0; bit--)
    if (bitOf(difference, bit)) differing.push(right + Math.sign(left - right) * bit);
  return differing;
}

/** "bits 31–28, 7 and 3" */
export function bitsText(bits: number[]): string {
  const direction = Math.sign((bits[1] ?? 0) - (bits[0] ?? 0));
  const runs = groups(bits, (bit, index) => bit - direction * index).map(([, run]) =>
    run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String),
  );
  const parts = runs.flat();
  return parts.length > 12
    ? `${bits.length} bits`
    : `${bits.length > 1 ? 'bits' : 'bit'} ${inWords(parts)}`;
}

export const wrongBitsText = ({ signal, place, bits }: WrongBits): string =>
  `It first shows ${placeText(place)}, in ${bits ? bitsText(bits) : 'unknown bits'} of ${signal}.`;
