// The projects of this browser: the page's copy, and how it is kept in step with the database.
import { create } from 'zustand';
import { askToPersist } from '../../../lib/stored';
import type { Project } from '../project';
import {
  type Change,
  eraseRecord,
  type ProjectRecord,
  readRecords,
  sameStamp,
  type Stamp,
  writeChange,
} from './database';
import { fromSaved, toSaved } from './format';
import { readJournals, writeJournal } from './journal';

export interface Kept {
  /** Stays the same while the page lives, so it can be the key of an editor. */
  id: string;
  project: Project;
  deleted: boolean;
  stamp: Stamp;
  /** Its record, which has another id once two tabs have changed it at the same time. */
  record: string;
  /** The stamp of the record as this page last saw it. Missing if it is not stored yet. */
  stored?: Stamp;
}

export interface Shelf {
  loaded: boolean;
  /** The last changed comes first. */
  projects: Kept[];
  /** Why the last changes are only in this tab, if they are. The screen must show it. */
  problem?: string;
  /** How many stored projects are damaged or from a later release. */
  unreadable: number;
  /** The id of the last project that had to be kept as a second version. */
  forked?: string;
}

export const useShelf = create<Shelf>(() => ({ loaded: false, projects: [], unreadable: 0 }));

/** Plain http has no `crypto.randomUUID`. */
export const newId = (): string => Math.random().toString(36).slice(2);

const writer = newId();
const [pauseMs, retryMs] = [300, 10_000];
const otherTabs = new BroadcastChannel('roundscope.projects');

const problems: Record<string, string> = {
  QuotaExceededError: 'The browser’s storage is full, so your last changes are only in this tab.',
  VersionError:
    'A newer release of RoundScope keeps the projects in this browser. They are left as they are, so your changes are only in this tab.',
};
const problemOf = (error: unknown): string =>
  problems[(error as Error | null)?.name ?? ''] ??
  'This browser refuses to store projects, so your changes are only in this tab.';

export const keptProjects = (): Kept[] => useShelf.getState().projects;
export const keptAs = (id?: string): Kept | undefined =>
  keptProjects().find((kept) => kept.id === id);
export const isChangedHere = ({ stamp }: Kept): boolean => stamp.writer === writer;
export const isUnsaved = ({ stamp, stored }: Kept): boolean => !sameStamp(stamp, stored);

const setProjects = (projects: Kept[]): void =>
  useShelf.setState({ projects: projects.toSorted((a, b) => b.stamp.time - a.stamp.time) });
const without = (id: string): Kept[] => keptProjects().filter((kept) => kept.id !== id);

const changeOf = ({ record, stamp, deleted, project, stored }: Kept): Change => ({
  record: { id: record, stamp, deleted, project: toSaved(project) },
  base: stored,
});
const journal = (): boolean => writeJournal(writer, keptProjects().filter(isUnsaved).map(changeOf));

/** Reads and writes take turns, so that none acts on what another is about to change. */
let queue = Promise.resolve();
const inTurn = (work: () => Promise<void>): Promise<void> =>
  (queue = queue.then(work).catch((error) => useShelf.setState({ problem: problemOf(error) })));

const keptOf = ({ id, stamp, deleted, project }: ProjectRecord): Kept => ({
  id: keptAs(id) ? newId() : id,
  project: fromSaved(project),
  deleted,
  stamp,
  record: id,
  stored: stamp,
});

/** Takes over one record or all, except where this page has changes of its own. */
async function refresh(only?: string): Promise<void> {
  const { records, unreadable } = await readRecords(only);
  const fresh = new Map(records.map((record) => [record.id, record]));
  const known = keptProjects().flatMap((kept) => {
    const record = fresh.get(kept.record);
    fresh.delete(kept.record);
    if (isUnsaved(kept) || (only && kept.record !== only)) return [kept];
    // A project whose record was cleared from under the page is stored again.
    if (!record) return kept.deleted ? [] : [{ ...kept, stored: undefined }];
    return [sameStamp(record.stamp, kept.stamp) ? kept : { ...keptOf(record), id: kept.id }];
  });
  setProjects([...known, ...[...fresh.values()].map(keptOf)]);
  if (!only) useShelf.setState({ unreadable });
  if (known.some(isUnsaved)) saveSoon();
}

async function saveOne(kept: Kept): Promise<void> {
  const { id: record, project } = await writeChange(changeOf(kept));
  otherTabs.postMessage(record);
  const now = keptAs(kept.id);
  if (!now) return;
  const forked = record !== kept.record;
  const named = forked ? { ...now.project, name: project.name } : now.project;
  setProjects([...without(kept.id), { ...now, project: named, record, stored: kept.stamp }]);
  if (!forked) return;
  await refresh(kept.record);
  useShelf.setState({ forked: kept.id });
}

let [timer, retry]: (ReturnType<typeof setTimeout> | undefined)[] = [];

export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(async () => {
    const unsaved = keptProjects().filter(isUnsaved);
    if (!unsaved.length) return;
    let problem: string | undefined;
    // One project that does not fit must not hold up the others.
    for (const kept of unsaved) await saveOne(kept).catch((error) => (problem = problemOf(error)));
    useShelf.setState({ problem });
    clearTimeout(retry);
    if (problem) retry = setTimeout(saveNow, retryMs);
    else askToPersist();
    if (!keptProjects().some(isUnsaved)) journal();
  });
}

function saveSoon(): void {
  timer ??= setTimeout(saveNow, pauseMs);
}

let lastTime = 0;

/** Adds a project or changes one. It is stored a moment later. */
export function keep(id: string, project: Project, deleted = false): void {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const stamp = { writer, time: lastTime };
  setProjects([...without(id), { record: id, ...keptAs(id), id, project, deleted, stamp }]);
  saveSoon();
}

export const erase = (id: string): Promise<void> =>
  inTurn(async () => {
    const kept = keptAs(id);
    if (!kept) return;
    setProjects(without(id));
    journal();
    if (!keptProjects().some(isUnsaved)) useShelf.setState({ problem: undefined });
    if (!kept.stored) return;
    await eraseRecord(kept.record, kept.stored);
    await refresh(kept.record);
    otherTabs.postMessage(kept.record);
    // There may be room now.
    void saveNow();
  });

/** What earlier pages left unsaved goes to the database, or failing that becomes this page's. */
async function recover(): Promise<void> {
  for (const [page, changes] of readJournals()) {
    let isSafe = true;
    for (const change of changes) {
      const { record, base } = change;
      await writeChange(change).then(
        ({ id }) => otherTabs.postMessage(id),
        () => {
          isSafe = false;
          const rival = keptProjects().find((kept) => kept.record === record.id);
          const id = rival ? `${record.id}.${page}` : record.id;
          setProjects([...keptProjects(), { ...keptOf({ ...record, id }), stored: base }]);
        },
      );
    }
    writeJournal(page, []);
    if (!isSafe && !journal()) writeJournal(page, changes);
  }
}

function watchPage(): void {
  otherTabs.onmessage = ({ data }: MessageEvent<string>) => inTurn(() => refresh(data));
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return void inTurn(refresh);
    // A phone may end a hidden page with no further event.
    journal();
    void saveNow();
  });
  addEventListener('pagehide', journal);
  addEventListener('beforeunload', (event) => {
    const atRisk = useShelf.getState().problem && keptProjects().some(isUnsaved);
    if (!journal() || atRisk) event.preventDefault();
    void saveNow();
  });
}

let watching = false;

/** Brings the page's copy up to date. It never rejects: a failure becomes the shelf's `problem`. */
export async function loadShelf(): Promise<void> {
  if (!watching) {
    watchPage();
    void inTurn(recover);
  }
  watching = true;
  await inTurn(refresh);
  useShelf.setState({ loaded: true });
}
