// Which of a submission's files were checked, where that is open to doubt.
import { inWords } from '../../../lib/text';
import type { Project } from '../../build/project';
import { Library } from '../../build/read/library';
import { definesOf } from '../../build/read/settings';
import type { Rtl } from '../../build/stages';

/** A note for each module of the design that a file outside it has too, such as an older copy. */
export function rivalNotes(project: Project, { used }: Rtl): string[] {
  if (used.length === Object.keys(project.files).length) return [];
  const { definitions } = new Library(project.files, definesOf(project));
  return [...definitions].flatMap(([name, all]) => {
    const paths = [...new Set(all.map(({ root }) => root.source.path))];
    const [taken] = paths.filter((path) => used.includes(path));
    const others = paths.filter((path) => !used.includes(path));
    return taken && others.length
      ? `\`${name}\` was taken from ${taken}, and not from ${inWords(others)}.`
      : [];
  });
}
