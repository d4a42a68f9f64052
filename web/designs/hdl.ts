// The text of all RTL, built into whatever imports this. Keep it out of the first screen.
import type { Design } from './design';
import { findSources, type SourceFile, sourceFile } from './sources';

const texts = import.meta.glob<string>('../../hdl/**/*.sv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const ours = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => [path.replace('../../', ''), text]),
);

/** Paths start with `hdl/`, unless the design brings its own files. */
export function bundledSources(design: Design): SourceFile[] {
  const files = design.files ?? ours;
  // A user's file need not be named after a module.
  if (design.built) return Object.entries(files).map(([path, text]) => sourceFile(path, text));
  return findSources(design, Object.keys(files), (path) => files[path] ?? '');
}
