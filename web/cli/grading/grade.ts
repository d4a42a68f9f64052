// `grade`: a class's folder or ZIP, to a CSV and pages.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { catalogueFor } from '../../features/assignments/contest';
import { findAssignment } from '../../features/assignments/course/course';
import { gradesCsv } from '../../features/assignments/grading/csv';
import { pagesList } from '../../features/assignments/grading/entries';
import { verdictCounts } from '../../features/assignments/grading/facts';
import { freshSeed, gradeClass, rowOf } from '../../features/assignments/grading/gradeClass';
import type { Graded } from '../../features/assignments/grading/results';
import { submissionsIn } from '../../features/assignments/grading/submissions';
import { reportFiles } from '../../features/assignments/reports/reports';
import { isHdl, isZip, stem } from '../../features/build/projects/paths';
import { InputError } from '../../lib/errors';
import { count } from '../../lib/text';
import { checkWritable, harmless, printLines, tell, writeFiles } from '../output';
import { siteFile } from '../site';
import { assignmentNamed } from './assignments';
import { offeredClass } from './confinedFiles';
import { classJson } from './json';
import { graderMegabytes } from './messages';
import { checkPages, writePages } from './pages';
import { progressOnStandardError } from './progress';
import { startGrader } from './startGrader';

export interface GradeCommandOptions {
  output?: string;
  /** False for none. */
  pages?: string | false;
  names: boolean;
  seed?: number;
  seconds?: number;
  workers?: number;
  json?: boolean;
}

const mostWorkers = 8;

/** All may be at their limit of memory at once. */
function usualWorkers(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(availableParallelism(), mostWorkers, Math.floor(memory / 1e6 / graderMegabytes));
}

const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

function pagesFolder({ output, pages }: GradeCommandOptions): string | undefined {
  if (pages !== undefined) return pages || undefined;
  if (!output || output.startsWith('/dev/')) return undefined;
  return join(dirname(output), `${stem(basename(output))}-feedback`);
}

function refuseMisplaced(output?: string): void {
  if (!output || !(isHdl(output) || isZip(output) || /\.md$/i.test(output))) return;
  throw new InputError(`--output is the CSV to write, and ${output} looks like an input.`);
}

/** The folder of pages gets no row, so it must not be a student's. */
function refuseAmongWork(pages: string, folder: string): void {
  const [inner, outer] = [pages, folder].map((path) => realPath(resolve(path)) + sep);
  const names = existsSync(pages) ? readdirSync(pages) : [];
  if (!outer || !inner?.startsWith(outer) || !names.length || names.includes(pagesList)) return;
  throw new InputError(`${pages} is among the submissions. Give --pages another folder.`);
}

const readSite = (path: string): Promise<string> => readFile(siteFile(path), 'utf8');

const summaryOf = ({ assignment, rows, seed }: Graded): string =>
  `${assignment.title}: ${verdictCounts(rows)}. To repeat this grading, add --seed ${seed}.`;

export async function grade(
  name: string,
  folder: string,
  options: GradeCommandOptions,
): Promise<void> {
  const { output, names, json, seconds, seed = freshSeed(), workers = usualWorkers() } = options;
  if (!output && !json) throw new InputError('Give --output FILE.csv, or --json.');
  refuseMisplaced(output);
  const assignment = await assignmentNamed(name);
  const pages = pagesFolder(options);
  if (output) await checkWritable(output);
  if (pages) {
    await checkWritable(join(pages, pagesList), { makeFolders: true });
    refuseAmongWork(pages, folder);
  }

  const ours = [output, pages, !findAssignment(name) && name].flatMap((path) =>
    path && !path.startsWith('/dev/') ? realPath(resolve(path)) : [],
  );
  const offered = offeredClass(folder, ours);
  const submissions = await submissionsIn(offered);
  const catalogue = await catalogueFor(assignment, readSite);
  const pagesOf = (graded: Graded): Record<string, string> =>
    reportFiles(graded, { names, catalogue });
  if (pages) {
    const rows = submissions.map((each) => rowOf(each, { notes: [], lines: {} }));
    await checkPages(pages, Object.keys(pagesOf({ assignment, seed, rows })));
  }

  tell(`Grading ${count(submissions.length, 'submission')}, with seed ${seed}.`);
  const onProgress = progressOnStandardError();
  const graded = await gradeClass(assignment, submissions, {
    ...{ start: startGrader, workers, seed, seconds, onProgress },
  });
  if (output) await writeFiles([{ path: output, text: gradesCsv(graded) }]);
  if (pages) await writePages(pages, pagesOf(graded));
  if (json) return printLines(JSON.stringify(classJson(graded)));
  await printLines(
    harmless(summaryOf(graded)),
    `Wrote ${output}${pages ? `, and the pages in ${pages}` : ''}.`,
  );
}
