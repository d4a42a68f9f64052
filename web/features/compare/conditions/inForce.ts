// The one place where a link's wishes become a tab's conditions. The tab works out its figures
// under these, and its controls show these.
import { hasTag } from '../../../ciphers/bytes/byteMessage';
import { at } from '../../../lib/arrays';
import type { Point } from '../../../results/published/point';
import type { Conditions } from '../entries/entry';
import { twinnedPoints } from '../entries/liveTwins';
import type { ClockChoice } from '../entries/pace';
import {
  clockOn,
  flowPlatform,
  flowUnits,
  hasEnergy,
  type Platform,
  timedPlatforms,
} from '../entries/platforms';
import { powerClockOf } from '../entries/publishedEntries';
import { powered } from '../entries/quantities';
import { mostBlocks } from '../keys/curves';
import type { Duty } from '../system/parts';
import type { View, Wishes } from '../view';
import { blockModeOf, jobModes, usualJob } from '../workload/modes';
import type { BlockWorkload, Workload } from '../workload/workload';

export interface InForce extends Conditions {
  platform: Platform;
  /** The axes allow no other clock. */
  clockFixed?: boolean;
  /** Without one, the figures are those of `steadyStream`. */
  workload?: Workload;
}

/** Key changes and the race always run something. */
export type PinnedInForce = InForce & { workload: BlockWorkload };

export type ChoiceInForce = InForce & Pick<View, 'limits' | 'best'> & { duty: Duty };

export const usualMessage = { length: 1000, unit: 'blocks' } as const;

/** What the choice opens on. */
export const shortMessage = { length: 32, unit: 'bytes' } as const;
export const usualMessages = 1000;

/** All that the stored cycle counts stand for. */
export const steadyStream = {
  message: undefined,
  perKey: undefined,
  mode: 'ecb',
  decrypt: false,
} satisfies Partial<Wishes>;

/** Whatever departs from the steady stream has to be run, if need be on the usual message. */
function workloadOf(
  { message, perKey, mode = steadyStream.mode, decrypt }: Wishes,
  timed = false,
): Workload | undefined {
  const departs = timed || message || perKey || decrypt || mode !== steadyStream.mode;
  if (!departs) return undefined;
  // A tag is made under one key.
  return { ...(message ?? usualMessage), perKey: hasTag(mode) ? undefined : perKey, mode, decrypt };
}

const on = (platform: Platform, clock: ClockChoice): InForce => ({
  platform,
  unit: platform.units[0],
  clock: clockOn(platform, clock),
});

export function onChart(view: View, platforms: Platform[], points: Point[]): InForce {
  const platform = platforms.find(({ id }) => id === view.technology) ?? at(platforms, 0);
  const unit = platform.units.find((each) => each === view.unit) ?? platform.units[0];
  // Power and energy cannot be brought to another clock, so the other figures come to theirs.
  const measured =
    [view.x, view.y].some((axis) => powered.includes(axis)) &&
    points.find(({ technology, metrics }) => technology === platform.id && metrics.power);
  const runsOurs =
    (platform.flow && flowUnits[platform.flow] === unit) ||
    (!measured && twinnedPoints(points, platform).length > 0);
  return {
    ...on(platform, measured ? powerClockOf(measured) : view.clock),
    unit,
    clockFixed: Boolean(measured),
    workload: runsOurs ? workloadOf(view) : undefined,
  };
}

export function inChoice(view: View): ChoiceInForce {
  const { decrypt, filters, keyElsewhere } = view;
  // Keys that change within a message were asked for under ECB, and rule out a tag.
  const mode = view.mode ?? (view.perKey ? steadyStream.mode : jobModes[usualJob]);
  const platform = flowPlatform(view.technology);
  const limits = hasEnergy(platform) ? view.limits : { ...view.limits, joules: undefined };
  const best = view.best === 'joules' && !hasEnergy(platform) ? 'area' : view.best;
  const bothWays = filters.direction.join() === 'both';
  const duty = { mode, sends: bothWays || !decrypt, receives: bothWays || decrypt, keyElsewhere };
  const timed = Boolean(limits.time ?? limits.joules) || best === 'time' || best === 'joules';
  const workload = workloadOf({ ...view, mode }, timed);
  return {
    ...on(platform, view.clock),
    ...{ limits, best, duty },
    workload: workload && {
      ...workload,
      ...(view.message ?? shortMessage),
      // A message that changes keys on its way shares none with the next.
      messages: workload.perKey ? 1 : view.messages,
    },
  };
}

function forPins(view: View, length: number, perKey?: number): PinnedInForce {
  const { technology, clock, decrypt } = view;
  const mode = blockModeOf(view.mode ?? steadyStream.mode);
  const platform = timedPlatforms.find(({ id }) => id === technology) ?? timedPlatforms[0];
  return { ...on(platform, clock), workload: { length, unit: 'blocks', perKey, mode, decrypt } };
}

export const inKeyChanges = (view: View): PinnedInForce => forPins(view, mostBlocks);

export const inRace = (view: View): PinnedInForce => forPins(view, view.count, view.perKey);
