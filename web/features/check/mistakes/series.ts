// The lists that people print from a run of the cipher, and how a pasted list lines up with one.
import { sum } from 'd3-array';
import { type Cipher, type RoundValues, stepsTitle } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';

export const listKinds = ['output', 'states', 'keys'] as const;
export type ListKind = (typeof listKinds)[number];

export interface Entry {
  value: bigint;
  /** "after round 17" */
  title: string;
  /** The step that uses or makes it. */
  step: number;
}

export type Series = Entry[];

/** As a sentence names a step: "round 3", but "the final key". */
export const stepPhrase = (cipher: Cipher, step: number): string =>
  stepsTitle(cipher, step).replace(/^(?=\w+ key$)/, 'the ');

/** The first list of each kind is the usual one. */
export function seriesOf(
  cipher: Cipher,
  steps: RoundValues[],
  decrypt: boolean,
): Record<ListKind, Series[]> {
  const list = (title: string, value: (round: RoundValues) => bigint): Series =>
    steps.map((round, step) => ({
      value: value(round),
      title: title.replace('#', stepPhrase(cipher, step)).replace('the key of the', 'the'),
      step,
    }));
  const input = { value: at(steps, 0).before, title: 'input', step: 0 };
  const after = list('after #', (round) => round.after);
  const last = at(after, after.length - 1);
  const states = [[input, ...after]];
  let keys = list('#', (round) => round.key);

  // Where a key is added by itself, people print before it, after it, or both.
  if (cipher.stepNames?.at(-1) === 'final key') {
    states.push([input, ...list('after adding the key of #', ({ before, key }) => before ^ key)]);
    states.push([input, ...after.slice(0, -2), last]);
  }
  if (cipher.family === 'LED') {
    const addsKey = (step: number): boolean => step % 5 === 0;
    states.push([input, ...after.filter(({ step }) => !addsKey(step))]);
    states.push([input, ...after.filter(({ step }) => step % 5 !== 4)]);
    keys = keys.filter(({ step }) => addsKey(step));
  }
  return {
    output: [[{ ...last, title: 'output' }]],
    states,
    keys: decrypt ? [keys, keys.toReversed()] : [keys],
  };
}

/** Pasted value i stands for entry `offset + stride * i`. */
export interface Alignment {
  series: Series;
  offset: number;
  stride: number;
  matches: number;
}

/** A core that does several rounds in a cycle shows only every so many. */
const strides = range(8).map((index) => index + 1);
const anchorsTried = 3;

/** By the values themselves, so that it does not matter how the user numbers the rounds. */
export function align(values: (bigint | undefined)[], lists: Series[]): Alignment | undefined {
  let best: Alignment | undefined;
  for (const series of lists) {
    const anchors = range(values.length)
      .filter((index) => series.some(({ value }) => value === values[index]))
      .slice(0, anchorsTried);
    const ties = anchors.flatMap((anchor) =>
      series.flatMap(({ value }, place) => (value === values[anchor] ? { anchor, place } : [])),
    );
    for (const stride of strides) {
      for (const { anchor, place } of ties) {
        const offset = place - stride * anchor;
        const matches = sum(values, (each, i) =>
          Number((series[offset + stride * i]?.value ?? -1n) === each),
        );
        if (matches > (best?.matches ?? 0)) best = { series, offset, stride, matches };
        if (matches === values.length) return best;
      }
    }
  }
  return best;
}

/** Values from before the start, such as those of a core that has not yet loaded, do not count. */
export const explainsAll = ({ offset, stride, matches }: Alignment, count: number): boolean =>
  matches === count - Math.max(0, Math.ceil(-offset / stride));
