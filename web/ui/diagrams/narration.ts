import type { Moment } from './view';
import { inputName, resultOf } from './terms';

/** Whether a word moves on a stream at the end of this cycle. */
export const takes = (stream: 'key' | 'data', { frame }: Moment): boolean =>
  frame.high(`${stream}_valid_i`) && frame.high(`${stream}_ready_o`);

export const simonRoundSentence = (round: number, key = round): string =>
  `Round ${round}: x becomes y ^ f(x) ^ k${key}; y takes the old x.`;

export const speckRoundSentence = (round: number): string =>
  `Round ${round}: x becomes ((x rotated right) + y) ^ k${round}; y becomes (y rotated left) ^ the new x.`;

export const loadBothSentence = (moment: Moment): string =>
  `Load: x and y take the ${inputName(moment)}, and the key registers take the key.`;

/** The rounds that share this cycle: "round 4", "rounds 4 and 5" or "rounds 4 to 7". */
export function roundSpan({ segment: { round, rounds } }: Moment, word = 'Round'): string {
  if (rounds === 1) return `${word} ${round}`;
  return `${word}s ${round} ${rounds === 2 ? 'and' : 'to'} ${round + rounds - 1}`;
}

/** The bits of a word that one digit of a serial core covers. */
export const digitSpan = (digit: number, bits: number): string =>
  bits === 1 ? `bit ${digit}` : `bits ${digit * bits} to ${(digit + 1) * bits - 1}`;

export const resultSentence = (moment: Moment): string =>
  `${resultOf(moment, moment.segment.block).replace(/^the/, 'The')} is on result_o` +
  (takes('data', moment) ? `, while the next ${inputName(moment)} loads.` : '.');

export const waitSentence = 'The core waits: no data is on offer.';
