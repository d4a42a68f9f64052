// The link holds a teacher's settings, but never the key.
import { designById } from '../../../designs/registry';
import type { Parameters } from '../../../ui/address/parameters';
import { aims } from '../dfa/campaign';
import { hasDfa, mostFaults } from '../dfa/evidence';
import { limits, usualNoise } from '../limits';
import { oneDesign, seedOf } from '../views';
import { type ChallengeKind, kinds, mostTraces } from './format';

export const challengeLimits = {
  traces: { least: limits.traces.least, most: mostTraces },
  faults: { least: 1, most: mostFaults },
};

export const usualDesign = 'simon64_128-otfk';

export interface ChallengeView {
  task: 'solve' | 'make';
  sample?: ChallengeKind;
  kind: ChallengeKind;
  design: string;
  traces: number;
  noise: number;
  faults: number;
  aim: (typeof aims)[number];
  attack: 'offered' | 'withheld';
  /** No challenge depends on it. It is only kept for the Lab's other screens. */
  seed: number;
}

export function readChallengeView(link: Parameters): ChallengeView {
  const kind = link.oneOf('kind', kinds);
  let design = oneDesign(link) ?? usualDesign;
  if (kind === 'faults' && !hasDfa(designById(design).cipher)) {
    link.refuse('design', design, 'of a cipher for which the Lab has a DFA');
    design = usualDesign;
  }
  return {
    task: link.oneOf('task', ['solve', 'make']),
    sample: link.optional('sample', kinds),
    kind,
    design,
    traces: link.number('traces', challengeLimits.traces) ?? 5000,
    noise: link.number('noise', limits.noise) ?? usualNoise,
    faults: link.number('faults', challengeLimits.faults) ?? 200,
    aim: link.oneOf('aim', aims),
    attack: link.oneOf('attack', ['offered', 'withheld']),
    seed: seedOf(link),
  };
}
