// What a t-test is asked, and the bench that this comes to.
import { type Design, keyFor } from '../../../designs/design';
import type { Setup } from '../bench/bench';
import { seededKey } from '../bench/seededKey';
import type { Order } from './statistics';

export interface TtestSettings {
  traces: number;
  order: Order;
  noise: number;
  seed: number;
  /** Drawn from the seed if it is left out. */
  key?: bigint;
  /** The block of the first group. */
  fixed: bigint;
  /** With `fixed`, both groups get the same block, so that every alarm is false. */
  against: 'random' | 'fixed';
  masks: boolean;
}

export function setupOf(design: Design, settings: Omit<TtestSettings, 'traces'>): Setup {
  const { order, noise, seed, key, fixed, against, masks } = settings;
  return {
    ...{ order, noise, seed, unmasked: !masks, powerOnly: true },
    key: key === undefined ? seededKey(design, seed) : keyFor(design, key),
    groups: [fixed, against === 'fixed' ? fixed : undefined],
  };
}
