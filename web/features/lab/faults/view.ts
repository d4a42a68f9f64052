import { designById } from '../../../designs/registry';
import { currentSignalName } from '../../../designs/renamedSignals';
import type { Parameters } from '../../../ui/address/parameters';
import { limits } from '../limits';
import { oneDesign, seedOf } from '../views';

/** What is left out of the fault, the experiment chooses. */
export interface FaultsView {
  design: string;
  register?: string;
  bit?: number;
  cycle?: number;
  /** Left out, a long sweep is cut down to a sample. */
  sweep?: 'whole';
  seed: number;
}

export function readFaults(link: Parameters): FaultsView {
  const design = oneDesign(link) ?? 'simon64_128-otfk';
  const register = link.text('register')?.trim();
  return {
    design,
    register: register && currentSignalName(designById(design), register),
    bit: link.number('bit', limits.place),
    cycle: link.number('cycle', limits.place),
    sweep: link.optional('sweep', ['whole']),
    seed: seedOf(link),
  };
}
