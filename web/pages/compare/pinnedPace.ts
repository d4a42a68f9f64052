import { clocksOf, type Pace, paceOf } from '../../catalog/compare/pace';
import { type Platform, timedPlatforms } from '../../catalog/compare/platforms';
import type { Design } from '../../catalog/design';
import type { Synthesis } from '../../catalog/synthesis/schemas';
import type { View } from './view';

/** The view's technology if it gives clocks, or else the first that does. */
export const timedPlatformOf = ({ technology }: View): Platform =>
  timedPlatforms.find(({ id }) => id === technology) ?? timedPlatforms[0];

export const timedOptions = timedPlatforms.map(({ id, name }) => ({ value: id, label: name }));

export interface PinnedPace {
  /** As synthesised, if the flow has a result. */
  own?: Pace;
  /** With a typed clock in its place, if there is one. */
  pace?: Pace;
  typed: boolean;
}

export function pinnedPace(
  { id }: Design,
  view: View,
  synthesis: Synthesis,
  settled: boolean,
): PinnedPace {
  const clocks = clocksOf(synthesis, timedPlatformOf(view).flow ?? 'ihp', id);
  const own = paceOf(clocks, settled ? 'settled' : 'own');
  const hertz = view.typedClocks[id];
  return { own, pace: hertz ? { hertz, keyWait: own?.keyWait ?? 0 } : own, typed: Boolean(hertz) };
}
