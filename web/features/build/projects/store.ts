// Which project this tab has open, and what a user does with projects.
import { useEffect } from 'react';
import { create } from 'zustand';
import { tabKeeper } from '../../../lib/stored';
import type { Project } from '../project';
import { fromSaved, plainName, sameContent, withPlainNames } from './format';
import { keep, keptAs, keptProjects, loadShelf, newId, saveNow, useShelf } from './shelf';

export interface OpenProject {
  /** Changes only when another project is opened. */
  id: string;
  project: Project;
}

/** With `starter`, the open project is not on the shelf. It gets there with its first change. */
const useChoice = create<{ id?: string; starter?: Project }>(() => ({}));

/** The open project's record, for a reload. */
const lastOpen = tabKeeper('roundscope.openProject', '', String);

function remember(): void {
  const record = keptAs(useChoice.getState().id)?.record;
  if (record && record !== lastOpen.current()) lastOpen.update(() => record);
}
useShelf.subscribe(remember);
useChoice.subscribe(remember);

export const openProject = (id: string): void => useChoice.setState({ id, starter: undefined });

export function currentProject(): OpenProject | undefined {
  const { id, starter } = useChoice.getState();
  const project = keptAs(id)?.project ?? starter;
  return id && project ? { id, project } : undefined;
}

/**
 * The open project, once storage has been read. With no project yet it is `starter()`.
 * Its files can also change from outside the editor: by another tab, or by adding files.
 */
export function useOpenProject(starter: () => Project): OpenProject | undefined {
  const { id, starter: unkept } = useChoice();
  const loaded = useShelf((shelf) => shelf.loaded);
  const kept = useShelf(({ projects }) => projects.find((each) => each.id === id));
  const project = kept ? (kept.deleted ? undefined : kept.project) : unkept;
  useEffect(() => void loadShelf(), []);
  useEffect(() => {
    if (!loaded || project || useChoice.getState().id !== id) return;
    const live = keptProjects().filter(({ deleted }) => !deleted);
    const next = live.find(({ record }) => record === lastOpen.current()) ?? live[0];
    if (next) openProject(next.id);
    else useChoice.setState({ id: newId(), starter: starter() });
  }, [loaded, project, id, starter]);
  return id && project ? { id, project } : undefined;
}

/** Changes the open project. It is cheap enough for each key press. */
export function editProject(change: (project: Project) => Project): void {
  const open = currentProject();
  const changed = open && change(open.project);
  if (changed && changed !== open.project) keep(open.id, changed);
}

export function freeName(wanted: string): string {
  const taken = new Set(keptProjects().map(({ project, deleted }) => !deleted && project.name));
  const name = plainName(wanted);
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

function keepAsNew(project: Project): string {
  const id = newId();
  keep(id, { ...project, name: freeName(project.name) });
  return id;
}

/** The id of a kept project with this content, whose name may have got a number. */
const twinOf = (project: Project): string | undefined =>
  keptProjects().find(
    (kept) =>
      !kept.deleted &&
      kept.project.name.startsWith(plainName(project.name)) &&
      sameContent(kept.project, project),
  )?.id;

/** Opens a template, a copy of a core, files or a link as a project of its own. It replaces none. */
export async function addProject(project: Project): Promise<void> {
  if (!useShelf.getState().loaded) await loadShelf();
  openProject(twinOf(project) ?? keepAsNew(project));
}

export const duplicateProject = (project: Project): void =>
  openProject(keepAsNew({ ...project, name: `${project.name} copy` }));

/** It waits among the deleted projects until it is erased. */
export const deleteProject = ({ id, project }: OpenProject): void => keep(id, project, true);

export function restoreProject(id: string): void {
  const project = keptAs(id)?.project;
  if (!project) return;
  if (keptAs(id)?.deleted) keep(id, { ...project, name: freeName(project.name) });
  openProject(id);
}

/** For a backup. */
export async function allProjects(): Promise<Project[]> {
  await loadShelf();
  return keptProjects().flatMap(({ project, deleted }) => (deleted ? [] : [project]));
}

/** From a backup. Says how many were not here yet. */
export async function addProjects(projects: Project[]): Promise<number> {
  await loadShelf();
  const fresh = projects.filter((project) => !twinOf(project));
  for (const project of fresh.toReversed()) keepAsNew(withPlainNames(fromSaved(project)));
  await saveNow();
  return fresh.length;
}
