// The text of all RTL, built into whatever imports this. Keep it out of the first screen.
import type { Design } from '../catalog/design';
import { figuresOf, loadSynthesis } from '../catalog/synthesis/results';
import type { Hardware } from './bundle';
import { findSources, type SourceFile } from './sources';

const texts = import.meta.glob<string>('../../hdl/**/*.sv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const toRepository = '../../';

/** Paths start with `hdl/`. */
export const bundledSources = (design: Design): SourceFile[] =>
  findSources(
    design,
    Object.keys(texts).map((path) => path.slice(toRepository.length)),
    (path) => texts[toRepository + path] ?? '',
  );

/** `read` gives the text at a path of the site. */
export const loadHardware = async (
  design: Design,
  read: (path: string) => Promise<string>,
): Promise<Hardware> => ({
  sources: bundledSources(design),
  coreGe: figuresOf(await loadSynthesis(read), 'gates', design.id)?.ge,
});
