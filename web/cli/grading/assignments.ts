// Assignments by id or from a file, and the commands that list them and write their starters.
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Assignment } from '../../features/assignments/assignment';
import { course, findAssignment } from '../../features/assignments/course/course';
import { assignmentLimits, readAssignment } from '../../features/assignments/format/read';
import { decodeText } from '../../lib/decodeText';
import { InputError } from '../../lib/errors';
import { count, quoted } from '../../lib/text';
import { printLines, writeFolder } from '../output';
import { cannotRead } from '../paths';

/** An id goes before a file of that name, which a submission might hold. */
export async function assignmentNamed(name: string): Promise<Assignment> {
  const ours = findAssignment(name);
  if (ours) return ours;
  const facts = statSync(name, { throwIfNoEntry: false });
  if (!facts?.isFile() && !/\.(md|markdown)$/i.test(name)) {
    throw new InputError(
      `There is no assignment ${quoted(name)}. Give a Markdown file, or an id that \`roundscope assignments\` lists.`,
    );
  }
  if (facts && facts.size > 4 * assignmentLimits.characters)
    throw new InputError(`${name} is too long for an assignment.`);
  const own = readAssignment(name, decodeText(await readFile(name).catch(cannotRead(name))));
  return course.find(({ source }) => source === own.source) ?? own;
}

export function listAssignments({ json }: { json?: boolean }): Promise<void> {
  const listed = course.map(({ id, title, summary }) => ({ id, title, summary }));
  if (json) return printLines(JSON.stringify(listed));
  const width = Math.max(...listed.map(({ id }) => id.length));
  return printLines(...listed.map(({ id, title }) => `${id.padEnd(width)}  ${title}`));
}

export async function writeStarter(
  name: string,
  folder: string,
  { force }: { force?: boolean },
): Promise<void> {
  const assignment = await assignmentNamed(name);
  const taskFile = 'assignment.md';
  const files = { ...assignment.starter, [taskFile]: assignment.source };
  await writeFolder(folder, files, force);
  const named = course.includes(assignment) ? assignment.id : taskFile;
  await printLines(
    `Wrote ${count(Object.keys(files).length, 'file')} to ${folder}. The task is in ${join(folder, taskFile)}.`,
    `There, run: roundscope check . --assignment ${named}`,
  );
}
