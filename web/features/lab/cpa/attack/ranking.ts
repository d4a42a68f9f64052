// The order of whole keys, when each has the sum of the scores of its parts.
import { sort, sum } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { lagsOf } from './scores';

const bins = 2048;

/**
 * The logarithm to base 2 of the number of keys that score as well as the right one, or better. It
 * convolves the parts' histograms, so keys that are within a few bins of it may fall either way.
 */
export function rankOf(parts: number[][], right: number[]): number {
  const lags = parts.map(lagsOf);
  const width = sum(lags, (each, part) => each[at(right, part)]) / bins || Number.MIN_VALUE;
  const binned = lags.map((each) => each.map((lag) => Math.round(lag / width)));
  let keys = new Float64Array(1 + sum(binned, (each, part) => each[at(right, part)]));
  keys[0] = 1;
  for (const guesses of binned) {
    const more = new Float64Array(keys.length);
    for (const lag of guesses) {
      for (let bin = lag; bin < keys.length; bin++)
        (more[bin] as number) += keys[bin - lag] as number;
    }
    keys = more;
  }
  return Math.log2(sum(keys));
}

export interface Choice {
  /** For each part. */
  guesses: number[];
  score: number;
}

/** Up to so many choices, best first, that are no further than `reach` behind the best. */
export function bestChoices(parts: number[][], most: number, reach: number): Choice[] {
  return parts.reduce(
    (choices: Choice[], scores) => {
      const floor = at(choices, 0).score + Math.max(...scores) - reach;
      const longer = choices.flatMap(({ guesses, score }) =>
        scores.flatMap((own, guess) =>
          score + own < floor ? [] : [{ guesses: [...guesses, guess], score: score + own }],
        ),
      );
      return sort(longer, ({ score }) => -score).slice(0, most);
    },
    [{ guesses: [], score: 0 }],
  );
}
