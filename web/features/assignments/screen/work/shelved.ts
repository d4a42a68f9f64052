// Work on assignments among the workbench's projects. It needs neither the editor nor Yosys.
import { useEffect } from 'react';
import { quoted } from '../../../../lib/text';
import type { Project } from '../../../build/project';
import {
  keep,
  type Kept,
  keptProjects,
  loadShelf,
  newId,
  useShelf,
} from '../../../build/projects/shelf';
import { freeName } from '../../../build/projects/store';
import { tell } from '../../../build/screen/projects/notice';
import type { Assignment } from '../../assignment';
import { type Chosen, readTeachersFile } from '../choose/teachersFile';
import { isBegun } from './progress';

/** Missing until storage has been read. */
export function useProjects(): Kept[] | undefined {
  useEffect(() => void loadShelf(), []);
  return useShelf(({ loaded, projects }) => (loaded ? projects : undefined));
}

/** There can be several, after a fresh start, a copy or a restored backup. The last changed is first. */
export const versionsIn = (projects: Kept[], id: string): Kept[] =>
  projects.filter(({ deleted, project }) => !deleted && project.assignment?.id === id);

export const starterProject = ({ assignment, file }: Chosen): Project => ({
  name: assignment.title,
  files: assignment.starter,
  parameters: {},
  defines: {},
  assignment: { id: assignment.id, file },
});

export const keepAsVersion = (project: Project, id = newId()): string => {
  keep(id, { ...project, name: freeName(project.name) });
  return id;
};

/** Nothing if this release cannot read the file. The project still opens in Build. */
function teachersFileIn({ assignment: workOn }: Project): Chosen | undefined {
  try {
    return workOn?.file && readTeachersFile(workOn.file);
  } catch {
    return undefined;
  }
}

/** Reading takes milliseconds, and a project changes with each key. */
const read = new WeakMap<object, Chosen | undefined>();

export function keptTeachersFile({ project }: Kept): Chosen | undefined {
  const file = project.assignment?.file;
  if (!file) return undefined;
  if (!read.has(file)) read.set(file, teachersFileIn(project));
  const chosen = read.get(file);
  return chosen?.assignment.id === project.assignment?.id ? chosen : undefined;
}

/** The teachers' assignments that this browser has, each once. */
export function teachersAssignments(projects: Kept[]): Chosen[] {
  const all = projects.flatMap((kept) => (kept.deleted ? [] : (keptTeachersFile(kept) ?? [])));
  const idOf = ({ assignment }: Chosen): string => assignment.id;
  return all.filter((each, index) => all.findIndex((one) => idOf(one) === idOf(each)) === index);
}

const withStarter = (project: Project, before: Assignment, now: Assignment): Project =>
  isBegun(before, project) ? project : { ...project, files: now.starter };

/**
 * A link that now gives another id may be a renamed assignment or next week's. So the earlier one stays,
 * without the link, and the new one begins with a copy of its code if that has the starter's files.
 */
function keepNewFile(chosen: Chosen): void {
  const from = chosen.file?.from;
  const earlier = keptProjects().filter(
    ({ deleted, project }) => from && !deleted && project.assignment?.file?.from === from,
  );
  for (const { id, project } of earlier.toReversed()) {
    const { assignment } = project;
    if (!assignment?.file) continue;
    const file = { ...assignment.file, from: undefined };
    keep(id, { ...project, assignment: { ...assignment, file } });
  }
  const [last] = earlier;
  const before = last && keptTeachersFile(last)?.assignment;
  const fresh = starterProject(chosen);
  const fits = (files: Project['files']): boolean =>
    Object.keys(fresh.files).every((path) => Object.hasOwn(files, path));
  if (!before || !isBegun(before, last.project) || !fits(last.project.files))
    return void keepAsVersion(fresh);
  tell({
    about: keepAsVersion({ ...fresh, files: last.project.files }),
    text: `This link gave ${quoted(before.title)} before. This is a copy of your code for that.`,
  });
}

/** Keeps a teacher's assignment, or brings its task up to date and says so. */
export async function keepTeachersFile(chosen: Chosen): Promise<void> {
  await loadShelf();
  const { assignment, file } = chosen;
  const versions = versionsIn(keptProjects(), assignment.id);
  if (!versions.length) return keepNewFile(chosen);
  const isSame = ({ project }: Kept): boolean =>
    project.assignment?.file?.text === file?.text && project.assignment?.file?.from === file?.from;
  if (versions.every(isSame)) return;
  const earlier = versions[0] && keptTeachersFile(versions[0]);
  // The oldest goes first, so that they keep their order.
  for (const kept of versions.toReversed()) {
    const before = keptTeachersFile(kept)?.assignment ?? assignment;
    keep(kept.id, {
      ...withStarter(kept.project, before, assignment),
      assignment: { ...kept.project.assignment, id: assignment.id, file },
    });
  }
  if (earlier?.assignment.source === assignment.source) return;
  const text = 'Your teacher’s file has changed. This is the new task, and your work is kept.';
  tell({ about: versions[0]?.id, text });
}
