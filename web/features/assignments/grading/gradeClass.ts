// Grades a class on several workers. The page and the command line share it.
import { at, range } from '../../../lib/arrays';
import { errorText } from '../../../lib/errors';
import { count } from '../../../lib/text';
import { until } from '../../../synthesis/tool/queue';
import type { Offered } from '../../build/projects/offered';
import type { CheckResult } from '../assessment';
import type { Assignment } from '../assignment';
import { type Known, type KnownCore, sameNetlists } from '../sameness/same';
import { type Grader, type Marked, synthesisFactor, usualSeconds } from './grader';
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
  signal?: AbortSignal;
  /** Gets each row when it is done, but for `same`, which needs them all. */
  onProgress?: (progress: { row: Row; done: number; total: number }) => void;
}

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

/** A place for a worker, which stays warm for as long as it behaves. */
class Desk {
  private grader?: Grader;

  constructor(
    private readonly assignment: Assignment,
    private readonly options: GradeOptions & { seed: number; signal: AbortSignal },
  ) {}

  private async ready(): Promise<Grader> {
    const { start, signal } = this.options;
    signal.throwIfAborted();
    if (this.grader?.isSpent?.()) this.clear();
    const grader = (this.grader ??= await start());
    signal.throwIfAborted();
    return grader;
  }

  /** If that fails, each row says so, and its results stand. */
  async knownCores(rows: Row[]): Promise<KnownCore[]> {
    const checks = rows.flatMap(({ assessment }) => assessment?.checks ?? []);
    const handedIn = checks.flatMap(({ fingerprint }) => fingerprint ?? []);
    try {
      const grader = await this.ready();
      return await until(grader.knownCores(this.assignment, handedIn), this.options.signal);
    } catch (error) {
      const note = `It was not compared with the catalogue’s cores: ${errorText(error)}`;
      rows.forEach(({ notes }) => notes.push(note));
      return [];
    }
  }

  async mark(offered: Offered[]): Promise<Marked> {
    const { seed, seconds = usualSeconds, signal } = this.options;
    const grader = await this.ready();

    let stop: (reason: unknown) => void = () => {};
    const stopped = new Promise<never>((_, reject) => (stop = reject));
    const lateAfter = (limit: number, what: string): ReturnType<typeof setTimeout> =>
      setTimeout(() => stop(new Error(`${what} after ${count(limit, 'second')}.`)), 1000 * limit);
    let timer = lateAfter(seconds, 'It was stopped without a verdict');
    let latest: Marked = { notes: [], lines: {} };
    let isOver = false;
    function onProgress(marked: Marked): void {
      if (isOver) return;
      if (marked.assessment && !latest.assessment) {
        clearTimeout(timer);
        timer = lateAfter(synthesisFactor * seconds, 'Its synthesis was stopped');
      }
      latest = marked;
    }
    const read = async (index: number): Promise<Uint8Array> => at(offered, index).bytes();
    const files = offered.map(({ path, size, picked, refusal }) => ({
      path,
      size,
      picked,
      refusal,
    }));
    signal.addEventListener('abort', stop);
    try {
      const order = { assignment: this.assignment, seed, seconds, files };
      return await Promise.race([grader.mark(order, read, onProgress), stopped]);
    } catch (error) {
      this.clear();
      signal.throwIfAborted();
      return cutShort(latest, errorText(error));
    } finally {
      isOver = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }

  clear(): void {
    this.grader?.end();
    this.grader = undefined;
  }
}

const starterFiles = ({ starter }: Assignment): Offered[] =>
  Object.entries(starter).map(([path, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { path, size: bytes.length, bytes: async () => bytes };
  });

const rowOf = ({ name, otherEntries, student, notes }: Submission, marked: Marked): Row => ({
  ...{ name, otherEntries, student },
  verdict: marked.assessment?.verdict ?? 'error',
  ...marked,
  notes: [...notes, ...marked.notes],
  same: { submissions: [], known: [] },
});

/** Rejects only on an abort, or if no worker starts. No worker is left when it settles. */
export async function gradeClass(
  assignment: Assignment,
  submissions: Submission[],
  options: GradeOptions,
): Promise<Graded> {
  const { seed = freshSeed(), workers, onProgress } = options;
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, options.signal ?? failed.signal]);
  const rows: Row[] = [];
  let starter: Known['starter'] = [];
  let cores: KnownCore[] = [];
  let done = 0;

  const tasks = submissions.map((submission, index) => async (desk: Desk) => {
    const row = (rows[index] = rowOf(submission, await desk.mark(submission.files)));
    onProgress?.({ row, done: ++done, total: submissions.length });
    if (done === submissions.length) cores = await desk.knownCores(rows);
  });
  tasks.push(async (desk) => {
    const { assessment } = await desk.mark(starterFiles(assignment));
    starter = assessment?.checks.map(({ fingerprint }) => fingerprint) ?? [];
  });

  const waiting = tasks.values();
  await Promise.all(
    range(Math.min(workers, submissions.length)).map(async () => {
      const desk = new Desk(assignment, { ...options, seed, signal });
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

  const same = sameNetlists(assignment, rows, { starter, cores });
  return { assignment, seed, rows: rows.map((row, index) => ({ ...row, same: at(same, index) })) };
}
