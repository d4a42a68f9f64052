// Who handed in what. No student's file is read here, so none can hold up the class.
import { group } from 'd3-array';
import { InputError } from '../../../lib/errors';
import { count } from '../../../lib/text';
import { manifestName } from '../../build/projects/format';
import type { Offered } from '../../build/projects/offered';
import { isZip, plainPath, stem } from '../../build/projects/paths';
import { entriesOf, type Entry, isEarlierOutput, listText } from './entries';
import { gradescopeList, gradescopeStudents, type Label, labelsOf, sharedStart } from './platforms';
import type { Row } from './results';

export interface Submission extends Pick<Row, 'name' | 'otherEntries' | 'student' | 'notes'> {
  /** By their paths within it. */
  files: Offered[];
}

const mostInZip = 500_000;

/** No path leads upwards, and so into a classmate's folder. */
async function entriesOfZip(zip: Offered): Promise<Entry[]> {
  const { entriesInZip } = await import('../../build/projects/unzip');
  const files: Offered[] = [];
  for await (const file of entriesInZip(zip)) {
    const path = plainPath(file.path.replace(/(?<=^|\/)\.\.(?=\/|$)/g, '__'));
    if (files.push({ ...file, path: file.path.endsWith('/') ? `${path}/` : path }) > mostInZip) {
      throw new InputError(
        `That ZIP has more than ${count(mostInZip, 'file')}, which is the limit. Unpack it, and give the folder.`,
      );
    }
  }
  return entriesOf(files);
}

/** The entries of the one folder or ZIP that was given, or else the several things themselves. */
async function opened(offered: Offered[]): Promise<{ title: string; entries: Entry[] }> {
  const given = entriesOf(offered);
  const [only, another] = given;
  if (!only || another || (only.file && !isZip(only.name))) return { title: '', entries: given };
  if (!only.file) return { title: only.name, entries: entriesOf(only.inside) };

  const entries = await entriesOfZip(only.file);
  const [wrapper, second] = entries;
  const isWrapped = wrapper && !second && !wrapper.file && !labelsOf([wrapper.name]).size;
  return isWrapped
    ? { title: wrapper.name, entries: entriesOf(wrapper.inside) }
    : { title: stem(only.name), entries };
}

/** GitHub Classroom starts the name of each repository with that of the assignment. */
function classroomPrefix(title: string, entries: Entry[]): string {
  const folders = entries.filter(({ file }) => !file);
  const names = folders.map(({ name }) => name);
  const slug = /^(.+-)submissions$/.exec(title)?.[1];
  if (slug && names.every((name) => name.startsWith(slug))) return slug;
  const areClones = folders.every(({ inside }) => inside.some(({ path }) => /^\.git\//.test(path)));
  return areClones && names.length > 1 ? sharedStart(names, '-') : '';
}

function submissionOf(parts: [Entry, Label][]): Submission {
  const notes = new Set(parts.flatMap(([, { note }]) => note ?? []));
  const files = new Map<string, Offered>();
  const inFolders = parts.flatMap(([{ inside }]) => inside);
  // They are in the order of their names, which is that of their uploads.
  for (const [{ file }, { file: path }] of parts) {
    if (!file) continue;
    if (files.has(path)) notes.add(`Of the versions of ${path}, the last one was graded.`);
    files.set(path, { ...file, path, picked: true });
  }
  const [name = '', ...otherEntries] = parts.map(([entry]) => entry.name);
  return {
    name,
    ...(otherEntries.length > 0 && { otherEntries }),
    student: (parts[0]?.[1].student || name).normalize(),
    notes: [...notes],
    files: [...files.values(), ...inFolders],
  };
}

/**
 * `offered` is one folder, one ZIP, or the submissions themselves. An empty folder counts if it is
 * offered with `/` at its end. Throws an `InputError` if that is no class.
 */
export async function submissionsIn(offered: Offered[]): Promise<Submission[]> {
  const { title, entries: all } = await opened(offered);
  const fileNamed = (wanted: string): Offered | undefined =>
    all.find(({ name }) => name === wanted)?.file;
  if (fileNamed(manifestName)) {
    throw new InputError(
      `That is one piece of work, as it holds ${manifestName}. Give the folder that holds the work of all students.`,
    );
  }

  const labels = labelsOf(all.map(({ name }) => name));
  const isPlatformsList = ({ name }: Entry): boolean =>
    name === gradescopeList || (name === 'index.html' && labels.size > 0);
  const entries: Entry[] = [];
  for (const entry of all) {
    if (!isPlatformsList(entry) && !(await isEarlierOutput(entry))) entries.push(entry);
  }
  if (!entries.length) throw new InputError('There is no submission in that.');

  const list = await listText(fileNamed(gradescopeList));
  const listed = list ? await gradescopeStudents(list) : undefined;
  const prefix = classroomPrefix(title, entries);
  const labelOf = ({ name, file }: Entry): Label =>
    labels.get(name) ?? {
      work: `entry ${name}`,
      student: listed?.get(name) ?? (file ? stem(name) : name.slice(prefix.length)),
      file: name,
    };
  const labelled = entries.map((entry): [Entry, Label] => [entry, labelOf(entry)]);
  return [...group(labelled, ([, { work }]) => work).values()].map(submissionOf);
}
