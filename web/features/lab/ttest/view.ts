import { readTyped } from '../../../ciphers/hex';
import { designById } from '../../../designs/registry';
import { toHex } from '../../../lib/bits';
import type { Parameters } from '../../../ui/address/parameters';
import { limits, usualNoise } from '../limits';
import { oneDesign, seedOf } from '../views';
import type { TtestSettings } from './setup';
import type { Order } from './statistics';

export interface TtestView extends Omit<TtestSettings, 'key' | 'fixed' | 'masks'> {
  design: string;
  /** In hex. Left out, it is zeros. */
  fixed?: string;
  masks: 'on' | 'off';
  /** The cycle whose registers are shown. Left out, it is that of the highest peak. */
  cycle?: number;
}

function fixedIn(link: Parameters, design: string): string | undefined {
  const [text, { cipher }] = [link.text('fixed'), designById(design)];
  const reading = text === undefined ? undefined : readTyped(text, cipher, 'block');
  if (reading?.ok) return toHex(reading.value, cipher.blockBits);
  if (reading) link.problems.push(`Its fixed block ${reading.problem}.`);
  return undefined;
}

export function readTtest(link: Parameters): TtestView {
  const design = oneDesign(link) ?? 'simon64_128-leaky-transitions';
  return {
    design,
    order: Number(link.oneOf('order', ['1', '2'])) as Order,
    traces: link.number('traces', limits.manyTraces) ?? 100_000,
    noise: link.number('noise', limits.noise) ?? usualNoise,
    fixed: fixedIn(link, design),
    against: link.oneOf('against', ['random', 'fixed']),
    masks: link.oneOf('masks', ['on', 'off']),
    cycle: link.number('cycle', limits.place),
    seed: seedOf(link),
  };
}

export const ttestSettings = (view: TtestView): TtestSettings => ({
  ...{ traces: view.traces, order: view.order, noise: view.noise, seed: view.seed },
  fixed: BigInt(`0x${view.fixed ?? 0}`),
  against: view.against,
  masks: view.masks === 'on',
});
