// What course platforms add to the names of the files that they hand over.
import { group, rollup } from 'd3-array';

/** What the name of an entry says. */
export interface Label {
  /** Entries that share it are one piece of work. It holds the platform's id of the student. */
  work: string;
  student: string;
  /** The name that the student gave the file. */
  file: string;
  note?: string;
}

/** Of those names that are in one platform's form. */
type Form = (names: string[]) => Map<string, Label>;

type Parts = Record<string, string | undefined> & { whole: string };

const matching = (names: string[], form: RegExp): Parts[] =>
  names.flatMap((whole) => {
    const parts = form.exec(whole)?.groups;
    return parts ? { ...parts, whole } : [];
  });

/** What all start with, up to and with a `mark`. */
export function sharedStart(names: string[], mark: string): string {
  const upToMark = (text: string): string => text.slice(0, text.lastIndexOf(mark) + 1);
  let start = upToMark(names[0]?.slice(0, -1) ?? '');
  for (const name of names) {
    while (start && !name.slice(0, -1).startsWith(start)) start = upToMark(start.slice(0, -1));
  }
  return start;
}

/** `Student A_1234_assignsubmission_file_core.v`, or a folder without the file's name. */
const moodle: Form = (names) =>
  new Map(
    matching(
      names,
      /^(?<student>.+)_(?<id>\d+)_assignsubmission_(?:file|onlinetext|comments)(?:_(?<file>.*))?$/,
    ).map(({ whole, student = '', id, file = '' }) => [
      whole,
      { work: `moodle ${id} ${student}`, student, file },
    ]),
  );

/** `Lab 3_student-a_attempt_2026-01-31-23-59-00_core.v`, beside a receipt that ends in `.txt`. */
const blackboard: Form = (names) => {
  const found = matching(
    names,
    /^(?<head>.+_.+)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/,
  );
  const title = sharedStart(
    found.map(({ head = '' }) => head),
    '_',
  );
  return new Map(
    found.map(({ whole, head = '', time, file = 'receipt.txt' }) => [
      whole,
      { work: `blackboard ${head} ${time}`, student: head.slice(title.length), file },
    ]),
  );
};

/** `1234-5678 - Student A - Jan 31, 2026 1159 PM - core.v`, or a folder without the file's name. */
const brightspace: Form = (names) =>
  new Map(
    matching(
      names,
      /^(?<id>\d+-\d+) - (?<student>.+?) ?- (?<time>[^-]*\d{4},? \d{3,4}(?:\s[AP]M)?)(?: - (?<file>.+))?$/,
    ).map(({ whole, id, student = '', time, file = '' }) => [
      whole,
      { work: `brightspace ${id} ${student} ${time}`, student, file },
    ]),
  );

/** Canvas adds `-1` to a name that the student has used before. */
const withoutCount = (file: string): string => file.replace(/-\d{1,2}(?=\.[^.]+$)/, '');

/**
 * `astudent_LATE_1234_56789_core-1.v`. A class may name its files much like that by itself, as in
 * `ece_4750_1001_core.v`, so the list as a whole must bear the form out.
 */
const canvas: Form = (names) => {
  const found = matching(
    names,
    /^(?<student>[^_\s\p{Lu}]*)_(?<late>LATE_|late_)?(?<id>\d{3,})_(?<upload>\d{3,})_(?<file>.+)$/u,
  );
  const kinds = (list: Parts[], part: string): number =>
    new Set(list.map((each) => each[part])).size;
  const byId = group(found, ({ id }) => id);
  const isBorneOut =
    (kinds(found, 'student') > 1 || found.some(({ late }) => late)) &&
    [...byId.values()].every(
      (own) => kinds(own, 'student') === 1 && kinds(own, 'upload') === own.length,
    );
  if (!isBorneOut) return new Map();
  // `part-1.v` and `part-2.v` are two files, while `core.v` and `core-1.v` are two versions of one.
  const areVersions = rollup(
    found,
    (alike) => alike.length === 1 || alike.some(({ file = '' }) => file === withoutCount(file)),
    ({ id, file = '' }) => `${id} ${withoutCount(file)}`,
  );
  return new Map(
    found.map(({ whole, student, late, id = '', file = '' }) => [
      whole,
      {
        work: `canvas ${id}`,
        student: student || id,
        file: areVersions.get(`${id} ${withoutCount(file)}`) ? withoutCount(file) : file,
        note: late && 'Canvas marks it as late.',
      },
    ]),
  );
};

/** By name, for those entries that are surely a platform's. */
export const labelsOf = (names: string[]): Map<string, Label> =>
  new Map([canvas, brightspace, blackboard, moodle].flatMap((form) => [...form(names)]));

export const gradescopeList = 'submission_metadata.yml';

/** The students of each folder. The list is YAML whose keys are Ruby's symbols. */
export async function gradescopeStudents(text: string): Promise<Map<string, string>> {
  const { parse } = await import('yaml');
  try {
    const list: Record<string, { ':submitters': { ':name': string }[] }> = parse(text, {
      logLevel: 'error',
    });
    return new Map(
      Object.entries(list).map(([folder, { ':submitters': students }]) => [
        folder,
        students.map(({ ':name': name }) => name).join(', '),
      ]),
    );
  } catch {
    // The folders' names still tell the students apart.
    return new Map();
  }
}
