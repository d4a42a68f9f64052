import type { Design } from '../../../designs/design';
import { bundledSources } from '../../../designs/hdl';
import { figuresOf, loadSynthesis } from '../../../results/synthesised/results';
import type { Hardware } from './bundle';

/** `read` gives the text at a path of the site. */
export const loadHardware = async (
  design: Design,
  read: (path: string) => Promise<string>,
): Promise<Hardware> => ({
  sources: bundledSources(design),
  coreGe: figuresOf(await loadSynthesis(read), 'gates', design.id)?.ge,
});
