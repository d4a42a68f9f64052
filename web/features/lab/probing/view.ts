import type { Parameters } from '../../../ui/address/parameters';
import { oneDesign, seedOf } from '../views';
import { probingLimits, type ProbingSettings } from './settings';

export type Switch = 'glitches' | 'transitions' | 'masks';

export interface ProbingView
  extends Pick<ProbingSettings, 'traces' | 'against' | 'seed'>, Record<Switch, 'on' | 'off'> {
  design: string;
}

export const readProbing = (link: Parameters): ProbingView => ({
  design: oneDesign(link) ?? 'simon64_128-leaky-glitches',
  traces: link.number('traces', probingLimits.traces) ?? 20_000,
  glitches: link.oneOf('glitches', ['on', 'off']),
  transitions: link.oneOf('transitions', ['on', 'off']),
  masks: link.oneOf('masks', ['on', 'off']),
  against: link.oneOf('against', ['random', 'fixed']),
  seed: seedOf(link),
});

export const probingSettings = (view: ProbingView): ProbingSettings => ({
  ...{ traces: view.traces, against: view.against, seed: view.seed },
  glitches: view.glitches === 'on',
  transitions: view.transitions === 'on',
  masks: view.masks === 'on',
});
