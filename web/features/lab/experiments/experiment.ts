import type { Cue } from '../../../engine/job';

/** How far an experiment is, from 0 to 1, and what it has found so far. */
export interface Step<Result> {
  done: number;
  result?: Result;
}

/** A step as the worker reports it. */
export type Report<Result> = Step<Result> & { finished: boolean };

/** An experiment yields often, so that it can show progress and be dropped at any point. */
export type Experiment<Result> = Generator<Step<Result>, void>;

export const encryptWith = (key: bigint): Cue[] => [{ block: 0, key, decrypt: false }];
