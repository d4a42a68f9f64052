// What was found of one student's work. It is plain data, and the same for the student and the teacher.
import type { Problem, SourcePlace } from '../build/problem';
import type { GoalName } from './assignment';
import type { Waves } from './waves';

/** `error` means that the work could not be read or built, or went past a limit. */
export type Mark = 'right' | 'wrong' | 'unknown' | 'error';

/** What is not known is missing. */
export type Measures = Partial<Record<GoalName, number>> & {
  /** In Mbit/s at the clock, and that for each mm². Only a right core has them. */
  throughput?: number;
  throughputPerArea?: number;
};

export interface GoalResult {
  name: GoalName;
  limit: number;
  value?: number;
  /** Only right work meets a goal. It is `pending` while the figure is on its way. */
  status: 'met' | 'missed' | 'pending';
  /** Why there is no value. */
  reason?: string;
}

export interface CheckResult {
  title: string;
  verdict: Mark;
  /** Whole sentences, with names of signals in backticks, as in the workbench's verdicts. */
  headline: string;
  advice?: string;
  notes: string[];
  /** Those of the notes that say which of several files or tops was taken. */
  choices?: string[];
  /** Of the first fault. */
  place?: SourcePlace;
  /** Errors and warnings from reading the code. */
  problems: Problem[];
  /** For all inputs, and not only for those tried. */
  isProved: boolean;
  /** The smallest case that fails, in a sentence and as waves. */
  failing?: { statement: string; waves: Waves };
  top?: string;
  measures: Measures;
  goals: GoalResult[];
  /** Equal for equal netlists, whatever their names. Missing if nothing was built. */
  fingerprint?: string;
}

export interface Assessment {
  /** The worst of the checks': error, then wrong, then unknown. */
  verdict: Mark;
  /** In the order of the assignment's. */
  checks: CheckResult[];
  /** Of the fresh keys, blocks and power-up states. */
  seed: number;
  /** Until then, figures may still come. */
  isFinished: boolean;
}

export interface AssessOptions {
  seed: number;
  signal?: AbortSignal;
  /** Is called once all verdicts are known, and again with each figure. */
  onProgress?: (assessment: Assessment) => void;
}
