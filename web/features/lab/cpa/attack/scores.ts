// From correlations to a score for each guess. Scores are log-likelihoods, so those of parts add up.
import { greatest, max, maxIndex, mean, range as stepping, sum } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { correlations, type Sums } from '../sums/sums';
import type { Model } from './model';

export interface Scores {
  /** By part and guess. */
  parts: number[][];
  /** By how much the best guesses beat chance, allowing for all guesses and cycles: a logarithm. */
  evidence: number;
  /** The cycle in which each part was found. */
  cycles: number[];
  /** Of the best guess, as a mean over the parts. */
  correlation: number;
}

/** Of a straight line through the traces, against no line. Power rises with flips, so the sign counts. */
const scoreOf = (correlation: number, count: number): number =>
  (-Math.sign(correlation) *
    Math.max(0, count - 3) *
    Math.log(1 - Math.min(correlation ** 2, 1 - 1e-9))) /
  2;

function bestInEachCycle(byGuess: Float64Array[], count: number): Float64Array {
  const best = at(byGuess, 0).slice();
  for (const row of byGuess) {
    for (let cycle = 0; cycle < best.length; cycle++)
      if ((row[cycle] as number) > (best[cycle] as number)) best[cycle] = row[cycle] as number;
  }
  return best.map((correlation) => scoreOf(correlation, count));
}

/** Of the guesses that agree in their key bits, the best counts. */
function forKeyBits(byGuess: number[], kept: number): number[] {
  const best = byGuess.slice(0, kept);
  byGuess.forEach((each, guess) => (best[guess % kept] = Math.max(at(best, guess % kept), each)));
  return best;
}

/** An earlier cycle with this share of the best score is the leak itself, and the best is its echo. */
const echoShare = 0.65;

/** Parts that leak together are scored in the one cycle that suits them best. */
export function scoresOf(sums: Sums, { together, partBits, echoes }: Model): Scores {
  const { count } = sums;
  const found = correlations(sums);
  const best = found.map((byGuess) => bestInEachCycle(byGuess, count));
  const placings = together.map((size) => {
    const [cycles, step] = [[] as number[], Math.min(size, best.length)];
    let evidence = -sum(found, ({ length }) => Math.log(length));
    for (const first of stepping(0, best.length, step)) {
      const members = best.slice(first, first + step);
      const totals = at(members, 0).map((_, cycle) => sum(members, (each) => each[cycle]));
      const strongest = maxIndex(totals);
      const enough = echoShare * at(totals, strongest);
      const cycle = echoes && enough > 0 ? totals.findIndex((total) => total >= enough) : strongest;
      evidence += at(totals, cycle) - Math.log(totals.length);
      cycles.push(...members.map(() => cycle));
    }
    return { evidence, cycles };
  });
  const { evidence, cycles } = greatest(placings, (each) => each.evidence) ?? at(placings, 0);
  const chosen = found.map((byGuess, part) => byGuess.map((row) => at(row, at(cycles, part))));
  return {
    parts: chosen.map((byGuess) =>
      forKeyBits(byGuess, 2 ** partBits).map((each) => scoreOf(each, count)),
    ),
    evidence,
    cycles,
    correlation: mean(chosen, (byGuess) => max(byGuess)) ?? 0,
  };
}

/** Less evidence than this is taken for chance. */
export const standsOut = ({ evidence }: Pick<Scores, 'evidence'>): boolean => evidence > 10;

/** How far each guess is behind the best. */
export function lagsOf(scores: number[]): number[] {
  const best = Math.max(...scores);
  return scores.map((score) => best - score);
}

/** The entropy of the guesses, in bits: what the attacker can tell is still open. */
export const doubtOf = ({ parts }: Scores): number =>
  sum(parts, (scores) => {
    const weights = lagsOf(scores).map((lag) => Math.exp(-lag));
    const total = sum(weights);
    return sum(
      weights,
      (weight) => weight && (weight / total) * (Math.log2(total) - Math.log2(weight)),
    );
  });
