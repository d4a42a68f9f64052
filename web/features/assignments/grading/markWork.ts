// What an isolated worker does with one submission.
import { errorText, InputError } from '../../../lib/errors';
import type { Yosys } from '../../../synthesis/tool/yosys';
import type { Project } from '../../build/project';
import { assess } from '../assess/assess';
import type { Assessment } from '../assessment';
import { type Marked, type Order, type ReadFile, usualSeconds } from './grader';
import { handedInText } from './facts';
import { unpack } from './unpack';

const [mostPlaces, longestLine] = [50, 300];

function linesNamed({ checks }: Assessment, { files }: Project): Marked['lines'] {
  const places = [
    ...checks.map(({ place }) => place),
    ...checks.flatMap(({ problems }) => problems.slice(0, mostPlaces).map(({ place }) => place)),
  ];
  const lines = new Map<string, Record<number, string>>();
  for (const place of places) {
    if (!place || !Object.hasOwn(files, place.file)) continue;
    const text = files[place.file]?.split('\n', place.line)[place.line - 1];
    if (text === undefined) continue;
    lines.set(place.file, { ...lines.get(place.file), [place.line]: text.slice(0, longestLine) });
  }
  return Object.fromEntries(lines);
}

/** Rejects only if the worker itself is at fault. `onProgress` gets what holds if it is ended now. */
export async function markWork(
  yosys: Yosys,
  { assignment, seed, seconds, files }: Order,
  read: ReadFile,
  onProgress: (marked: Marked) => void,
): Promise<Marked> {
  const offered = files.map((file, index) => ({ ...file, bytes: () => read(index) }));
  // More time for a submission is more time for each of its jobs.
  const patient: Yosys = (job) =>
    yosys({ ...job, seconds: job.seconds * Math.max(1, seconds / usualSeconds) });
  let marked: Marked = { notes: [], lines: {} };
  try {
    const { project, notes } = await unpack(offered, assignment.starter);
    const workOn = project.assignment?.id;
    marked = {
      ...marked,
      notes,
      ...(workOn && workOn !== assignment.id && { handedInFor: workOn }),
    };
    if (marked.handedInFor) notes.unshift(handedInText(marked.handedInFor));
    onProgress(marked);
    const withAssessment = (assessment: Assessment): Marked =>
      (marked = { ...marked, assessment, lines: linesNamed(assessment, project) });
    return withAssessment(
      await assess(patient, assignment, project, {
        seed,
        onProgress: (assessment) => onProgress(withAssessment(assessment)),
      }),
    );
  } catch (error) {
    if (error instanceof InputError) return { ...marked, failure: errorText(error) };
    throw new Error(`Grading it failed: ${errorText(error)}`, { cause: error });
  }
}
