// Pinned designs in key changes and the race: which take part, and at what clock.
import type { Design } from '../../designs/design';
import { givesNoResult } from '../../results/built';
import type { Synthesis } from '../../synthesis/schemas';
import { allAtClock } from './conditions/conditionWords';
import type { InForce } from './conditions/inForce';
import { clocksOf, type Pace, paceOf } from './entries/pace';
import { timedPlatforms } from './entries/platforms';
import { formatHertz } from './entries/units';
import type { View } from './view';
import { lackOf, type Workload } from './workload/workload';

export const timedOptions = timedPlatforms.map(({ id, name }) => ({ value: id, label: name }));

/** What follows its name, if it takes no part. */
export function whySitsOut(
  design: Design,
  workload: Workload,
  changesKey?: boolean,
): string | undefined {
  if (design.component) return 'does not compute the whole cipher, so it sits out.';
  if (givesNoResult(design)) return 'gives no result, so it sits out.';
  const lack = lackOf(design, workload, changesKey);
  const ownMode = design.cipher.aead && lack?.startsWith('run');
  return (
    lack && `cannot ${lack}, so it sits out.${ownMode ? ' Under CTR it runs its own mode.' : ''}`
  );
}

export interface PinnedPace {
  /** Under the clock in force, if that gives it one. */
  untyped?: Pace;
  /** With a typed clock in its place, if there is one. */
  pace?: Pace;
  origin: string;
  /** Why it can neither win nor lose: the common clock is above its own. */
  tooSlow?: string;
}

export function pinnedPace(
  { id }: Design,
  { platform: { flow = 'ihp' }, clock }: InForce,
  typedClocks: View['typedClocks'],
  synthesis: Synthesis,
): PinnedPace {
  const clocks = clocksOf(synthesis, flow, id);
  const untyped = paceOf(clocks, clock);
  const hertz = typedClocks[id];
  if (hertz) return { untyped, pace: { hertz, keyWait: untyped?.keyWait ?? 0 }, origin: 'typed' };
  if (typeof clock === 'number') {
    const tooSlow =
      clocks && clocks.all < clock ? `Reaches only ${formatHertz(clocks.all)}` : undefined;
    return { untyped, pace: untyped, origin: 'common', tooSlow };
  }
  const settled = untyped?.keyWait ? ', with a settled key' : '';
  return { untyped, pace: untyped, origin: `synthesised, ${synthesis[flow][id]?.tool}${settled}` };
}

export function pacesInWords(paces: PinnedPace[], { platform, clock }: InForce): string {
  const typed = paces.filter(({ origin }) => origin === 'typed').length;
  if (typed && typed === paces.length) return 'each at a typed clock';
  return `${allAtClock(clock, platform)}${typed ? `, but ${typed} at a typed clock` : ''}`;
}
