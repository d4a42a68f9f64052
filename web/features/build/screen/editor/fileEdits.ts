// Adding, renaming and deleting a project's files.
import { baseName } from '../../../../lib/paths';
import { quoted } from '../../../../lib/text';
import type { Project } from '../../project';
import { manifestName } from '../../projects/format';
import { plainPath } from '../../projects/paths';

type Files = Project['files'];

export const withFile = (project: Project, path: string, text: string): Project => ({
  ...project,
  files: { ...project.files, [path]: text },
});

export const withoutFile = (project: Project, path: string): Project => ({
  ...project,
  files: Object.fromEntries(Object.entries(project.files).filter(([each]) => each !== path)),
});

export const withRenamed = (project: Project, from: string, to: string): Project => ({
  ...project,
  files: Object.fromEntries(
    Object.entries(project.files).map(([path, text]) => [path === from ? to : path, text]),
  ),
});

/** A name without an ending gets that of SystemVerilog, or it would not be read. */
export function typedPath(typed: string): string {
  const path = plainPath(typed.trim());
  return !path || baseName(path).includes('.') ? path : `${path}.sv`;
}

/** Letter case is ignored, since a saved project may be unpacked on Windows or macOS. */
export function pathProblem(files: Files, path: string, renamed?: string): string | undefined {
  if (!path) return 'Type a name.';
  if (path === manifestName) return 'That name is kept for the project’s settings.';
  const asFolder = (each: string): string => `${each.toLowerCase()}/`;
  const clash = Object.keys(files).find(
    (other) =>
      other !== renamed &&
      (asFolder(other).startsWith(asFolder(path)) || asFolder(path).startsWith(asFolder(other))),
  );
  return clash && `The project already has ${quoted(clash)}.`;
}
