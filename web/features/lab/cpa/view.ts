import type { Design } from '../../../designs/design';
import type { Parameters } from '../../../ui/address/parameters';
import { cipherDesigns } from '../choices';
import { limits, usualNoise } from '../limits';
import { idsOf, listed, seedOf } from '../views';
import { hasAttack } from './attack/attacks';

export interface CpaView {
  design: string;
  /** At most. */
  traces: number;
  noise: number;
  masks: 'on' | 'off';
  seed: number;
}

export const cpaDesigns = (): Design[] => cipherDesigns().filter(({ cipher }) => hasAttack(cipher));

export const readCpa = (link: Parameters): CpaView => ({
  design: listed(link, 'design', idsOf(cpaDesigns()), 1)[0] ?? 'simon64_128-otfk',
  traces: link.number('traces', limits.manyTraces) ?? 1_000_000,
  noise: link.number('noise', limits.noise) ?? usualNoise,
  masks: link.oneOf('masks', ['on', 'off']),
  seed: seedOf(link),
});
