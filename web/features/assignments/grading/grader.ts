// What passes between the grading of a class and its isolated workers.
import type { Offered } from '../../build/projects/offered';
import type { Assignment } from '../assignment';
import type { KnownCore } from '../sameness/same';
import type { Row } from './results';

/** It is plain data. */
export interface Order {
  assignment: Assignment;
  seed: number;
  /** The time for the verdict. Whoever gives the order holds the worker to it. */
  seconds: number;
  files: Pick<Offered, 'path' | 'size' | 'picked' | 'refusal'>[];
}

/** The bytes of one of an order's files. A worker has no other way to any file. */
export type ReadFile = (index: number) => Promise<Uint8Array>;

/** Plain data too. */
export type Marked = Pick<Row, 'assessment' | 'failure' | 'notes' | 'lines' | 'handedInFor'>;

/** A worker or a process that runs `markWork`, for one order at a time. */
export interface Grader {
  /** Rejects if the worker dies, with a sentence for the row. */
  mark: (order: Order, read: ReadFile, onProgress: (marked: Marked) => void) => Promise<Marked>;
  /** Runs `knownCores` of sameness/known.ts, with its Yosys. */
  knownCores: (assignment: Assignment, handedIn: string[]) => Promise<KnownCore[]>;
  /** Ends it at once, with its Yosys, whatever they are doing. */
  end: () => void;
  /** The processor time that it has had so far, if that can be known. */
  cpuSeconds?: () => number;
  /** Says that the next order should go to a new one. */
  isSpent?: () => boolean;
}

/** For a verdict. Honest work takes a second or two. */
export const usualSeconds = 20;

/** After the verdict, synthesis gets this many times as long. */
export const synthesisFactor = 2;
