// What the correlations of a leakage experiment amount to.
import { greatest, maxIndex, sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { Analysis, Leakage } from './study';

/** In about 2 runs of 100, chance alone gives some guess a higher correlation in some cycle. */
export const chanceLevel = ({ keyBits, firstTrace }: Leakage, traces: number): number =>
  Math.sqrt((2 * Math.log(10 * 2 ** keyBits.length * firstTrace.length)) / traces);

const latest = ({ peaks }: Analysis): number[] => at(peaks, peaks.length - 1);

function leadOf(analysis: Analysis): number {
  const ordered = sort(latest(analysis), (peak) => -peak);
  return at(ordered, 0) - at(ordered, 1);
}

/**
 * The hypothesis under which one guess is furthest ahead. The answer plays no part in this. Those
 * that fit the core go first: while a leak is faint, chance alone would decide.
 */
export function clearest({ analyses }: Leakage): Analysis {
  const fitting = analyses.filter(({ fits }) => fits);
  return greatest(fitting.length ? fitting : analyses, leadOf) ?? at(analyses, 0);
}

export interface Verdict {
  leader: number;
  /** The leading guess is above the chance level. */
  standsOut: boolean;
  /** Of the right guess, from 1. A tie counts against it. */
  rank: number;
  /** From this count of traces on, the right guess stays first and above the chance level. */
  singledOutAt?: number;
}

export function verdictOf(leakage: Leakage, analysis: Analysis): Verdict {
  const { answer, counts } = leakage;
  const rankIn = (peaks: number[]): number =>
    peaks.filter((peak) => peak >= at(peaks, answer) - 1e-9).length;
  const aboveChance = (peaks: number[], index: number): boolean =>
    Math.max(...peaks) > chanceLevel(leakage, at(counts, index));
  const lastFailure = analysis.peaks.findLastIndex(
    (peaks, index) => rankIn(peaks) > 1 || !aboveChance(peaks, index),
  );
  return {
    leader: maxIndex(latest(analysis)),
    standsOut: aboveChance(latest(analysis), counts.length - 1),
    rank: rankIn(latest(analysis)),
    singledOutAt: counts[lastFailure + 1],
  };
}
