// The class that is being graded. It outlives the screen, so a visit to another one loses nothing.
import { create } from 'zustand';
import { errorText } from '../../../lib/errors';
import { readNumber } from '../../../lib/numbers';
import { fetchText } from '../../../lib/site/loading';
import type { Offered } from '../../build/projects/offered';
import { loadTool } from '../../build/screen/session/tool';
import type { Assignment } from '../assignment';
import { catalogueFor, type CataloguePoint } from '../contest';
import { freshSeed, gradeClass } from '../grading/gradeClass';
import { usualSeconds } from '../grading/grader';
import type { Graded, Row } from '../grading/results';
import { type Submission, submissionsIn } from '../grading/submissions';
import { startGrader, workerCount } from './workers';

/** Until it is done, its rows are those that have finished, and none has its `same`. */
export interface Run extends Graded {
  status: 'loading' | 'grading' | 'done' | 'stopped';
  total: number;
  /** Why it stopped, if nobody stopped it. */
  failure?: string;
  /** When the first row came, and when the last one did, in milliseconds. */
  times?: [first: number, last: number];
  catalogue: CataloguePoint[];
  isSaved?: boolean;
}

interface Grading {
  assignment?: Assignment;
  /** As typed. */
  seed: string;
  seconds: string;
  submissions?: Submission[];
  /** What was dropped is being looked through, or is no class. */
  isReading?: boolean;
  refusal?: string;
  /** A new run waits for leave to replace results that are not saved. */
  isAsking?: boolean;
  run?: Run;
}

export const useGrading = create<Grading>(() => ({ seed: '', seconds: String(usualSeconds) }));

/** An empty field has neither a value nor a fault. */
export const readSeed = (typed: string): { value?: number; wanted?: string } =>
  typed.trim() ? readNumber(typed, { least: 0, most: 2 ** 32 - 1 }) : {};

export const readSeconds = (typed: string): { value?: number; wanted?: string } =>
  readNumber(typed, { least: 1, most: 3600 });

export const isRunning = (run?: Run): boolean =>
  run?.status === 'loading' || run?.status === 'grading';

const holdsUnsaved = ({ run }: Grading): boolean =>
  run?.status === 'grading' || (run?.status === 'done' && !run.isSaved);

addEventListener('beforeunload', (event) => {
  if (holdsUnsaved(useGrading.getState())) event.preventDefault();
});

export const changeRun = (change: Partial<Run>): void =>
  useGrading.setState(({ run }) => ({ run: run && { ...run, ...change } }));

let running = new AbortController();

export function stop(): void {
  running.abort();
  changeRun({ status: 'stopped' });
}

export const canGrade = ({ assignment, submissions, seed, seconds }: Grading): boolean =>
  Boolean(assignment && submissions && !readSeed(seed).wanted && !readSeconds(seconds).wanted);

/** In place of any earlier run. */
export async function grade(): Promise<void> {
  const { assignment, submissions, ...typed } = useGrading.getState();
  if (!assignment || !submissions) return;
  running.abort();
  const { signal } = (running = new AbortController());
  const report = (change: Partial<Run>): unknown => signal.aborted || changeRun(change);
  const seed = readSeed(typed.seed).value ?? freshSeed();
  const total = submissions.length;
  const run: Run = { assignment, seed, total, status: 'loading', rows: [], catalogue: [] };
  useGrading.setState({ run, isAsking: false });

  let rows: Row[] = [];
  let first: number | undefined;
  try {
    // A download that fails is shown by `ToolLoading`.
    const [isLoaded, catalogue] = await Promise.all([
      loadTool(),
      catalogueFor(assignment, fetchText),
    ]);
    if (!isLoaded) return;
    report({ status: 'grading', catalogue });
    const graded = await gradeClass(assignment, submissions, {
      ...{ seed, signal, start: startGrader, workers: workerCount() },
      seconds: readSeconds(typed.seconds).value,
      onProgress({ row }) {
        const now = performance.now();
        report({ rows: (rows = [...rows, row]), times: [(first ??= now), now] });
      },
    });
    report({ ...graded, status: 'done' });
  } catch (error) {
    report({ status: 'stopped', failure: errorText(error) });
  }
}

export function askToGrade(): void {
  const state = useGrading.getState();
  if (!canGrade(state)) return;
  if (holdsUnsaved(state)) useGrading.setState({ isAsking: true });
  else void grade();
}

let latestOffer: unknown;

/** Grades them at once, if all else is chosen. */
export async function takeClass(offer: Offered[] | Promise<Offered[]>): Promise<void> {
  latestOffer = offer;
  useGrading.setState({ isReading: true, submissions: undefined, refusal: undefined });
  const found = await Promise.resolve(offer)
    .then(submissionsIn)
    .then(
      (submissions) => ({ submissions }),
      (error: unknown) => ({ refusal: errorText(error) }),
    );
  if (offer !== latestOffer) return;
  useGrading.setState({ ...found, isReading: false });
  askToGrade();
}
