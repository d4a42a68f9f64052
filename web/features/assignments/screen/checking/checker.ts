// Keeps the assessment of one piece of work up to date as it is edited. It goes on behind other screens.
import { proxy } from 'comlink';
import { create } from 'zustand';
import { errorText } from '../../../../lib/errors';
import { browserYosys } from '../../../../synthesis/tool/browser';
import type { Project } from '../../../build/project';
import { sameContent } from '../../../build/projects/format';
import { Runner, typingPauseMs } from '../../../build/screen/session/runner';
import { loadTool } from '../../../build/screen/session/tool';
import type { Assessment } from '../../assessment';
import type { Assignment } from '../../assignment';
import { freshSeed } from '../../grading/gradeClass';
import type { Assessor } from './worker';

export interface Subject {
  /** Of the project. */
  id: string;
  assignment: Assignment;
  project: Project;
}

/** All of it is of this one text. */
export interface Outcome extends Subject {
  assessment?: Assessment;
  /** Why there is no assessment, or why it will not be finished. */
  failure?: string;
}

interface State {
  wanted?: Subject;
  /** The last, which may be of an earlier text of the same work. */
  outcome?: Outcome;
}

export const useChecker = create<State>(() => ({}));

const isSameTask = (one: Subject, other?: Subject): other is Subject =>
  one.id === other?.id && one.assignment.source === other.assignment.source;

export const isSameText = (one: Subject, other?: Subject): boolean =>
  isSameTask(one, other) && sameContent(one.project, other.project);

/** The stages have limits of their own, with more exact messages. This catches whatever escapes them. */
const limitSeconds = 900;

/** One for as long as the page lives, so a failing case changes only if the code does. */
const seed = freshSeed();

// A thread of its own, so that these figures hold up nothing in Build.
const runner = new Runner<Assessor>(
  browserYosys(),
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

let timer: ReturnType<typeof setTimeout> | undefined;
/** Counts up when work is given up. */
let turn = 0;

function giveUp(): void {
  clearTimeout(timer);
  turn++;
  runner.cancel();
}

function fail(subject: Subject, failure: string): void {
  const { outcome } = useChecker.getState();
  const assessment = isSameText(subject, outcome) ? outcome?.assessment : undefined;
  useChecker.setState({ outcome: { ...subject, assessment, failure } });
}

/** Assesses the text as it is now. It never rejects. */
export async function checkNow(): Promise<void> {
  giveUp();
  const mine = turn;
  const { wanted: subject, outcome } = useChecker.getState();
  if (!subject) return;
  if (outcome?.failure) useChecker.setState({ outcome: undefined });
  runner.stop();
  runner.warm();
  if (!(await loadTool()) || mine !== turn) return;

  let isFinished = false;
  function report(assessment: Assessment): void {
    // The reports come through a channel of their own, so one may arrive after the result.
    if (!subject || mine !== turn || isFinished) return;
    ({ isFinished } = assessment);
    useChecker.setState({ outcome: { ...subject, assessment } });
  }
  await runner
    .run(limitSeconds, (worker, yosys) => worker.assess(yosys, { ...subject, seed }, proxy(report)))
    .then(report, (error: unknown) => mine === turn && fail(subject, errorText(error)));
}

/** Call it with every change. Other work is assessed at once, and an edit when typing pauses. */
export function follow(subject: Subject): void {
  const { wanted, outcome } = useChecker.getState();
  if (isSameText(subject, wanted)) return;
  giveUp();
  const isEdit = isSameTask(subject, wanted);
  useChecker.setState({ wanted: subject, outcome: isEdit ? outcome : undefined });
  timer = setTimeout(checkNow, isEdit ? typingPauseMs : 0);
}

/** For checks that the student will not wait for. */
export function stopChecking(): void {
  const { wanted } = useChecker.getState();
  giveUp();
  runner.stop();
  if (wanted) fail(wanted, 'You stopped the checks.');
}
