// A few signals over a few cycles: the timing that a task asks for, or a case that fails.

export interface Lane {
  name: string;
  /** Of 1 for a level, and more for a bus. */
  width: number;
  role: 'clock' | 'control' | 'key' | 'data';
  /** For each column: `0` or `1`, or a bus's label or hex value. Null where any value will do. */
  values: (string | null)[];
  /** What a right design has there, likewise. Only a lane of a failing case can have it. */
  due?: (string | null)[];
}

export interface Waves {
  /** The heading of each column, such as its cycle. Null stands for cycles that are left out. */
  columns: (string | null)[];
  lanes: Lane[];
  /** The column in which a value is first not what is due. */
  firstWrong?: number;
}
