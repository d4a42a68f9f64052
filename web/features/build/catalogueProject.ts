import type { Design } from '../../designs/design';
import type { SourceFile } from '../../designs/sources';
import type { Project } from './project';

/** The RTL of a catalogue design as a user would bring it. */
export const catalogueProject = (
  { id, top, parameters }: Design,
  sources: SourceFile[],
  macros: readonly string[] = [],
): Project => ({
  name: id,
  files: Object.fromEntries(sources.map(({ name, text }) => [`${name}.sv`, text])),
  top,
  parameters: Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => [name, String(value)]),
  ),
  defines: Object.fromEntries(macros.map((name) => [name, ''])),
});
