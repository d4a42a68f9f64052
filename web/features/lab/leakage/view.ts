import { designById, findDesign } from '../../../designs/registry';
import { at } from '../../../lib/arrays';
import type { Parameters } from '../../../ui/address/parameters';
import { leakageDesigns } from '../choices';
import { partCount, targetOf } from './targets';
import { limits, usualNoise } from '../limits';
import { idsOf, listed, mostCores, seedOf } from '../views';

export interface LeakageView {
  design: string[];
  traces: number;
  noise: number;
  /** Counted from 0. */
  part: number;
  /** A hypothesis's id, or `clearest`. */
  hypothesis: string;
  seed: number;
}

export function readLeakage(link: Parameters): LeakageView {
  const named = listed(link, 'design', idsOf(leakageDesigns()), mostCores);
  const ids = named.length
    ? named
    : ['simon32_64-serial1', 'simon32_64-iterated', 'simon32_64-nkap'];
  const first = designById(at(ids, 0));
  const design = ids.filter((id) => findDesign(id)?.cipher.name === first.cipher.name);
  if (design.length < ids.length) link.problems.push('Its designs must all be of one cipher.');
  const hypotheses = targetOf(first, 0).hypotheses.map(({ id }) => id);
  return {
    design,
    traces: link.number('traces', limits.manyTraces) ?? 20_000,
    noise: link.number('noise', limits.noise) ?? usualNoise,
    part: link.number('part', { least: 0, most: partCount(first.cipher) - 1 }) ?? 0,
    hypothesis: link.oneOf('hypothesis', ['clearest', ...hypotheses]),
    seed: seedOf(link),
  };
}
