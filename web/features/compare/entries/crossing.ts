import { at } from '../../../lib/arrays';

/** How two designs compare as one key serves more and more blocks. */
export interface Crossing {
  /** Which of the two is faster at first. Absent if they take the same time throughout. */
  leader?: 0 | 1;
  /** The number of blocks from which the other stays ahead. */
  from?: number;
  /** `from` lies beyond the simulated blocks, where both lines are taken to go straight on. */
  extrapolated?: boolean;
}

/** Far below a cycle, far above the rounding of a sum. */
const tie = 1e-14;

/** A core that delivers in bursts of up to 4, or of 6 or 8, repeats within 24 blocks. */
export function secondsPerBlock(times: number[]): number {
  const span = 24 * Math.floor(times.length / 48);
  return (at(times, times.length - 1) - at(times, times.length - 1 - span)) / span;
}

/** Each list holds the seconds until block 1, 2, 3… is done. They need at least 48 blocks. */
export function findCrossing(first: number[], second: number[]): Crossing {
  const gaps = first.map((time, index) => at(second, index) - time);
  const opening = gaps.find((gap) => Math.abs(gap) > tie);
  if (opening === undefined) return {};
  const leader = opening > 0 ? 0 : 1;
  const leads = gaps.map((gap) => gap * Math.sign(opening));

  const lastLevel = leads.findLastIndex((lead) => lead > -tie);
  if (lastLevel < leads.length - 1) return { leader, from: lastLevel + 2 };
  const closing = (secondsPerBlock(first) - secondsPerBlock(second)) * Math.sign(opening);
  if (closing < tie) return { leader };
  const further = Math.floor(at(leads, lastLevel) / closing) + 1;
  return { leader, from: leads.length + further, extrapolated: true };
}
