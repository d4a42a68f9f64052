// The text of all RTL, built into whatever imports this. Keep it out of the first screen.
import type { Design } from './design';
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
