// Grades a class on several workers. The page and the command line share it.
import { at, range } from '../../../lib/arrays';
import type { Offered } from '../../build/projects/offered';
import type { CheckResult } from '../assessment';
import type { Assignment } from '../assignment';
import { type Known, type KnownCore, sameNetlists } from '../sameness/same';
import { Desk } from './desk';
import {
  type Grader,
  type Marked,
  type Order,
  type ReadFile,
  synthesisFactor,
  usualSeconds,
} from './grader';
import type { Graded, Row } from './results';
import type { Submission } from './submissions';

export interface GradeOptions {
  /** Resolves when a new worker is ready. If it rejects, so does the grading. */
  start: () => Promise<Grader>;
  workers: number;
  /** All submissions get the same, so no result depends on the workers. It is drawn if missing. */
  seed?: number;
  /** For each submission's verdict. */
  seconds?: number;
  /** Leaves out the comparison with the starter and the catalogue. */
  isAlone?: boolean;
  signal?: AbortSignal;
  /** Gets each row when it is done, but for `same`, which needs them all. */
  onProgress?: (progress: { row: Row; done: number; total: number }) => void;
}

type Terms = Omit<Order, 'files'>;

/** For reading the templates and the catalogue's cores of a cipher. */
const knownSeconds = 120;

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** The verdicts stand, while the goals whose figures did not come are missed. */
function cutShort({ assessment, ...marked }: Marked, reason: string): Marked {
  if (!assessment) return { ...marked, failure: reason };
  const checks = assessment.checks.map((check): CheckResult => ({
    ...check,
    goals: check.goals.map((goal) =>
      goal.status === 'pending' ? { ...goal, status: 'missed', reason } : goal,
    ),
  }));
  return { ...marked, assessment: { ...assessment, checks }, failure: reason };
}

function markAt(desk: Desk, order: Terms, offered: Offered[]): Promise<Marked> {
  const files = offered.map(({ path, size, picked, refusal }) => ({ path, size, picked, refusal }));
  const read: ReadFile = async (index) => at(offered, index).bytes();
  let latest: Marked = { notes: [], lines: {} };
  return desk.run(
    (grader, limitTo) => {
      limitTo(order.seconds, 'It was stopped without a verdict');
      return grader.mark({ ...order, files }, read, (marked) => {
        if (marked.assessment && !latest.assessment)
          limitTo(synthesisFactor * order.seconds, 'Its synthesis was stopped');
        latest = marked;
      });
    },
    (reason) => cutShort(latest, reason),
  );
}

export const rowOf = ({ name, otherEntries, student, notes }: Submission, marked: Marked): Row => ({
  ...{ name, otherEntries, student },
  verdict: marked.assessment?.verdict ?? 'error',
  ...marked,
  notes: [...notes, ...marked.notes],
  same: { submissions: [], known: [] },
});

const starterFiles = ({ starter }: Assignment): Offered[] =>
  Object.entries(starter).map(([path, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { path, size: bytes.length, bytes: async () => bytes };
  });

/** If that fails, each row says so, and its results stand. */
function knownCoresAt(
  desk: Desk,
  { assignment, seconds }: Terms,
  rows: Row[],
): Promise<KnownCore[]> {
  const checks = rows.flatMap(({ assessment }) => assessment?.checks ?? []);
  const handedIn = new Set(checks.flatMap(({ fingerprint }) => fingerprint ?? []));
  return desk.run(
    (grader, limitTo) => {
      limitTo(Math.max(knownSeconds, seconds), 'That was stopped');
      return grader.knownCores(assignment, [...handedIn]);
    },
    (reason) => {
      for (const { notes } of rows)
        notes.push(`It was not compared with the catalogue’s cores. ${reason}`);
      return [];
    },
  );
}

/** Rejects only on an abort, or if no worker starts. No worker is left when it settles. */
export async function gradeClass(
  assignment: Assignment,
  submissions: Submission[],
  options: GradeOptions,
): Promise<Graded> {
  const { seed = freshSeed(), seconds = usualSeconds, start, onProgress } = options;
  const terms = { assignment, seed, seconds };
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, options.signal ?? failed.signal]);
  const rows: Row[] = [];
  const known: Known = { starter: [], cores: [] };
  let done = 0;

  const tasks = submissions.map((submission, index) => async (desk: Desk) => {
    const row = (rows[index] = rowOf(submission, await markAt(desk, terms, submission.files)));
    done++;
    onProgress?.({ row, done, total: submissions.length });
    if (done === submissions.length && !options.isAlone)
      known.cores = await knownCoresAt(desk, terms, rows);
  });
  if (!options.isAlone) {
    tasks.push(async (desk) => {
      const { assessment } = await markAt(desk, terms, starterFiles(assignment));
      known.starter = assessment?.checks.map(({ fingerprint }) => fingerprint) ?? [];
    });
  }

  const waiting = tasks.values();
  await Promise.all(
    range(Math.max(1, Math.min(options.workers, submissions.length))).map(async () => {
      const desk = new Desk(start, signal);
      try {
        for (const task of waiting) await task(desk);
      } catch (error) {
        failed.abort(error);
      } finally {
        desk.clear();
      }
    }),
  );
  signal.throwIfAborted();

  const same = sameNetlists(assignment, rows, known);
  return { assignment, seed, rows: rows.map((row, index) => ({ ...row, same: at(same, index) })) };
}
