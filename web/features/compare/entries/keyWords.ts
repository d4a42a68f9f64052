// Where a design's key is. One that stays outside, or in ROM, saves area that the others spend.
import type { KeyLifetime } from '../../../designs/design';

export const keyPlaces: Record<KeyLifetime, string> = {
  kept: 'kept inside',
  resent: 'stored outside and resent with each block',
  held: 'held outside',
  fixed: 'fixed in ROM',
};

/** Goes beside a name, wherever a design without a register for its key stands among others. */
export const keyTag = (key?: KeyLifetime): string | undefined =>
  key === 'held' || key === 'fixed' ? `key ${keyPlaces[key]}` : undefined;
