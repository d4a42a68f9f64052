// The attacker's work on a number of traces: find a round key, compute that round with it, and repeat.
import { greatest, max, sort, sum } from 'd3-array';
import { at } from '../../../../lib/arrays';
import type { Reader } from '../sums/reader';
import type { Question } from './attacks';
import { type Attack, joined } from './model';
import { bestChoices } from './ranking';
import { doubtOf, type Scores, scoresOf, standsOut } from './scores';

/** The best guess at one round key. */
export interface RoundFound extends Omit<Scores, 'parts'> {
  key: bigint;
  /** In bits. */
  doubt: number;
}

export interface Searched {
  /** As far as it got. */
  rounds: RoundFound[];
  /** The keys to be tried, best first, each with the rounds that led to it. */
  candidates: Map<bigint, RoundFound[]>;
}

/** A close second costs another reading of the traces, but in the last round only an encryption. */
const middle = { most: 6, reach: 4, doubt: 7 };
const last = { most: 256, reach: 9, doubt: 14 };

/** Under a wrong round key the next round correlates less, so scores are summed over the rounds. */
export async function* search(
  attack: Attack,
  reader: Reader<Question>,
  model: number,
  count: number,
): AsyncGenerator<number, Searched> {
  const chosen = at(attack.models, model);
  const keyOf = (guesses: number[]): bigint => {
    const all = joined(guesses, chosen.partBits);
    return chosen.coding?.keyOf(all) ?? all;
  };
  const candidates: Searched['candidates'] = new Map();
  let paths = [{ keys: [] as bigint[], score: 0, rounds: [] as RoundFound[] }];
  for (const round of attack.rounds) {
    const { most, reach, doubt } = round === attack.rounds.at(-1) ? last : middle;
    const sums = yield* reader.read(
      paths.map(({ keys }) => ({ model, keys })),
      count,
    );
    const scored = paths.map((path, index) => {
      const scores = scoresOf(at(sums, index), chosen);
      return {
        path,
        scores,
        doubt: doubtOf(scores),
        best: path.score + sum(scores.parts, (each) => max(each)),
      };
    });
    const leader = greatest(scored, ({ best }) => best) ?? at(scored, 0);
    if (!standsOut(leader.scores)) return { rounds: leader.path.rounds, candidates };
    const isOpen = leader.doubt > doubt;
    const longer = scored.flatMap(({ path, scores: { parts, ...found }, doubt }) =>
      bestChoices(parts, isOpen ? 1 : most, reach).map(({ guesses, score }) => {
        const key = keyOf(guesses);
        return {
          keys: [...path.keys, key],
          score: path.score + score,
          rounds: [...path.rounds, { ...found, key, doubt }],
        };
      }),
    );
    paths = sort(longer, ({ score }) => -score)
      .filter(({ score }) => score >= leader.best - reach)
      .slice(0, most);
    if (isOpen) return { rounds: at(paths, 0).rounds, candidates };
  }
  for (const { keys, rounds } of paths) {
    for (const key of attack.keysWith(keys))
      if (candidates.size < last.most && !candidates.has(key)) candidates.set(key, rounds);
  }
  return { rounds: at(paths, 0).rounds, candidates };
}
