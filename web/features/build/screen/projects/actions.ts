// What the menu, a drop and a link do, and what they tell the user.
import type { KeyboardEvent } from 'react';
import { errorText } from '../../../../lib/errors';
import { baseName } from '../../../../lib/paths';
import { count, quoted } from '../../../../lib/text';
import { formatAddress } from '../../../../ui/address/address';
import { copyLink } from '../../../../ui/copyLink';
import { download } from '../../../../ui/download';
import type { Project } from '../../project';
import { gather } from '../../projects/gather';
import { limitTexts } from '../../projects/limits';
import { linkParameter, packForLink, unpackFromLink } from '../../projects/link';
import type { Offered } from '../../projects/offered';
import { useShelf } from '../../projects/shelf';
import {
  addProject,
  currentProject,
  deleteProject,
  editProject,
  type OpenProject,
  restoreProject,
} from '../../projects/store';
import { zipOf } from '../../projects/zip';
import { type Notice, tell } from './notice';

const tellOfOpen = (notice: Notice): void => tell({ ...notice, about: currentProject()?.id });

export async function orTell(work: () => Promise<void>, action?: Notice['action']): Promise<void> {
  tell();
  await work().catch((error) => tell({ text: errorText(error), failed: true, action }));
}

export type Offer = Offered[] | Promise<Offered[]>;

export const openFiles = (offer: Offer): Promise<void> =>
  orTell(async () => {
    const { project, notes } = await gather(await offer);
    await addProject(project);
    const opened = `Opened ${count(Object.keys(project.files).length, 'file')} as a project.`;
    if (notes.length) tellOfOpen({ text: [opened, ...notes].join(' ') });
  });

type Edit = (change: (project: Project) => Project) => void;

interface Addition {
  files: Project['files'];
  notes: string[];
  /** Files that give way to these, whatever their names. */
  displaced?: string[];
}

/** A file takes the place of the one with its path, or of the only one with its name. */
export function addGathered(addition: Addition, to: OpenProject, edit: Edit): void {
  const { notes, displaced = [] } = addition;
  const before = to.project.files;
  const added = Object.entries(addition.files).map(([path, text]): [string, string] => {
    const [namesake, another] = Object.keys(before).filter((old) => baseName(old) === path);
    return [another ? path : (namesake ?? path), text];
  });
  const given = new Map(added);
  const gone = Object.entries(before).filter(
    ([path]) => displaced.includes(path) && !given.has(path),
  );
  const staying = Object.entries(before).filter(([path]) => !gone.some(([each]) => each === path));
  const files = Object.fromEntries([...staying, ...added]);
  limitTexts(files);
  edit((open) => ({ ...open, files }));

  const replaced = [...gone, ...added.filter(([path]) => Object.hasOwn(before, path))];
  // A file that was edited since then stays as it is.
  const undo = (open: Project): Project => {
    const undone = Object.entries(open.files).flatMap(([path, text]) => {
      if (given.get(path) !== text) return [[path, text]];
      return Object.hasOwn(before, path) ? [[path, before[path]]] : [];
    });
    return { ...open, files: Object.fromEntries([...gone, ...undone]) };
  };
  const replacing = replaced.length ? `, replacing ${replaced.length}` : '';
  tell({
    about: to.id,
    text: [`Added ${count(added.length, 'file')}${replacing}.`, ...notes].join(' '),
    action: { label: 'Undo', run: () => edit(undo) },
  });
}

export const addFiles = (offer: Offer): Promise<void> =>
  orTell(async () => {
    const { project, notes } = await gather(await offer, { adding: true });
    const open = currentProject();
    if (open) addGathered({ files: project.files, notes }, open, editProject);
  });

export const openLink = (packed: string): Promise<void> =>
  orTell(async () => {
    await addProject(unpackFromLink(packed));
    tellOfOpen({ text: 'This project came from a link. Your other projects are as they were.' });
  });

/** Gives the file's name. */
export function saveZip(project: Project): string {
  const { name, bytes } = zipOf(project);
  download(name, bytes, 'application/zip');
  return name;
}

/** Habit presses this, and the browser would offer to save the page. */
export function onSaveKey(event: KeyboardEvent, current: () => OpenProject | undefined): void {
  const open = current();
  if (!open || event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (useShelf.getState().problem) return void saveZip(open.project);
  tell({
    about: open.id,
    text: 'This browser keeps your project as you type.',
    action: { label: 'Save as ZIP', run: () => saveZip((current() ?? open).project) },
  });
}

export const copyProjectLink = (project: Project): Promise<void> =>
  orTell(
    async () => {
      const query = new URLSearchParams({ [linkParameter]: packForLink(project) });
      const link = new URL(formatAddress({ path: '/build', query }), location.href).href;
      if (await copyLink(link, 'Copy the link to this project:'))
        tellOfOpen({ text: 'Link copied. It holds the whole project, without any later change.' });
    },
    { label: 'Save as ZIP', run: () => saveZip(project) },
  );

export function deleteWithUndo(open: OpenProject): void {
  deleteProject(open);
  tell({
    text: `Deleted ${quoted(open.project.name)}.`,
    action: { label: 'Undo', run: () => restoreProject(open.id) },
  });
}
