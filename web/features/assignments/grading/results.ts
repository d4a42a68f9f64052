// A graded class. It is plain data, from which the CSV and the pages are written.
import type { Assessment, Mark } from '../assessment';
import type { Assignment } from '../assignment';

/** Those with the same netlist as a submission, in all of the assignment's checks. */
export interface SameNetlist {
  /** By their `name`. */
  submissions: string[];
  /** The ids of catalogue cores, the names of Build's templates, or the starter. */
  known: string[];
}

export interface Row {
  /** Of the file, folder or ZIP, as it was handed over. No two rows share it. */
  name: string;
  /** Those that belong to the same work, where a platform hands over each file by itself. */
  otherEntries?: string[];
  /** The same without what a course platform adds, for pages. */
  student: string;
  verdict: Mark;
  /** Missing if the work could not be read, or was stopped before its verdict. */
  assessment?: Assessment;
  /** Why there is no assessment, or why it is not finished. */
  failure?: string;
  /** The id of another assignment, if the work says that it is for that. */
  handedInFor?: string;
  /** What was left out or changed in reading it. */
  notes: string[];
  /** The text of the lines that faults and problems name, by file and line number. */
  lines: Record<string, Record<number, string>>;
  same: SameNetlist;
}

export interface Graded {
  assignment: Assignment;
  seed: number;
  /** In the order of their names. */
  rows: Row[];
}
