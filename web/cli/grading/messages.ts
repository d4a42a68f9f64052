// What the command and one of its grading processes say to each other.
import type { Assignment } from '../../features/assignments/assignment';
import type { Marked, Order } from '../../features/assignments/grading/grader';
import type { KnownCore } from '../../features/assignments/sameness/same';

export type ToGrader =
  | { kind: 'mark'; order: Order }
  | { kind: 'known'; assignment: Assignment; handedIn: string[] }
  | { kind: 'file'; ticket: number; bytes?: Uint8Array; problem?: string };

export type FromGrader =
  | { kind: 'read'; ticket: number; index: number }
  | { kind: 'progress'; marked: Marked }
  /** The first says that it is ready. `megabytes` is the memory that it then holds. */
  | { kind: 'done'; result?: Marked | KnownCore[]; megabytes: number }
  | { kind: 'pulse'; cpuSeconds: number }
  | { kind: 'failed'; reason: string };

/** For a whole process, with its Yosys. */
export const graderMegabytes = 2000;

export const megabytesInUse = (): number => process.memoryUsage.rss() / 1e6;
