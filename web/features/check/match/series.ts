// What a source hands to the matcher. A source is whatever shows the values of a user's
// implementation: a log, a dump of waveforms, a live core. It plugs in like this:
//
// 1. It works out the cipher, and the keys and blocks that were run: a `Subject`. To try a guess, it
//    makes a `Reference` of it, and asks `spotsOf` for values that are not `given`.
// 2. It gives each variable or signal as a `Series`. Halves, words and other equal pieces of 16 bits
//    or more are recognised as they are, in any usual order, but a joined value says more. Repeats,
//    zeros, unknown bits before the start and the values between two rounds may all stay in.
// 3. It calls `judge(subject, series)` in blame/judge.ts, and gets a `Verdict`.
//
// `follow` in follow.ts matches a single series, for a source that must choose among many.

/** Where a value was seen. `line` and `column` count from 1. */
export type Place =
  | { line: number; column: number }
  | { time: number; unit?: string; cycle?: number }
  | { cycle: number };

export interface Observation {
  /** Missing if a bit is unknown or a digit unreadable. */
  value?: bigint;
  place: Place;
  /** The number of the round, if the source prints one beside it. It may count from 0 or from 1. */
  round?: number;
}

export const claims = ['output', 'states', 'keys'] as const;
export type Claim = (typeof claims)[number];

export interface Series {
  /** The label or the signal's path. It may be empty. */
  name: string;
  bits: number;
  /** In the order of time. */
  observations: Observation[];
  /** What its label says that it is. That is evidence: a claimed output that is never right is wrong. */
  claim?: Claim;
  /** The user made the claim, and not a label. */
  sworn?: boolean;
  /** It may be anything, as most signals of a dump may, so its unknown values cast no doubt. */
  incidental?: boolean;
}

export function placeText(place: Place): string {
  if ('line' in place) return `on line ${place.line}`;
  if (!('time' in place)) return `in cycle ${place.cycle}`;
  const time = `at time ${place.time}${place.unit ? ` ${place.unit}` : ''}`;
  return place.cycle === undefined ? time : `in cycle ${place.cycle}, ${time}`;
}

/** For a column of a table. */
export function coordinateOf(place: Place): [heading: string, number: number] {
  if ('line' in place) return ['Line', place.line];
  return 'time' in place ? ['Time', place.time] : ['Cycle', place.cycle];
}
