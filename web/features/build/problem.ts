/** Lines and columns count from 1. */
export interface SourcePlace {
  file: string;
  line: number;
  column?: number;
  end?: { line: number; column: number };
}

/** Something to tell the author of a project. After an error there is no core. */
export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  /** What to do about it, in plain words. */
  advice?: string;
  place?: SourcePlace;
}
