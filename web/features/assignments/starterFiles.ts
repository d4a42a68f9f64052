// The files of a starter that a student has left as they were, beside work of their own.
import type { Project } from '../build/project';
import { isVerilog } from '../build/projects/paths';
import { modulesIn } from '../build/read/text/modulesIn';

type Files = Project['files'];

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** Under any name, and with any line endings. */
export const isUntouched = (text: string, starter: Files): boolean =>
  Object.values(starter).map(squeezed).includes(squeezed(text));

export const modulesOf = (files: [path: string, text: string][]): string[] =>
  files.flatMap(([path, text]) => (isVerilog(path) ? modulesIn(text) : []));

export function hasOnly(modules: string[], text: string): boolean {
  const declared = modulesIn(text);
  return declared.length > 0 && declared.every((name) => modules.includes(name));
}

/** Leaves out each untouched file whose modules the student has written elsewhere. */
export function withoutSuperseded(files: Files, starter: Files): Files {
  const all = Object.entries(files);
  const written = all.filter(([, text]) => !isUntouched(text, starter));
  if (written.length === all.length) return files;
  const modules = modulesOf(written);
  return Object.fromEntries(
    all.filter((file) => written.includes(file) || !hasOnly(modules, file[1])),
  );
}
