// One printed cell against the formula that its paper gives for it.
import type { Row, TableName } from '../../../results/published/schemas';

export interface Formula {
  /** In words, and then with the row's figures. */
  words: string;
  working: string;
  value: number;
  /** How far the rounding of a printed input may move the value, as a share of it. */
  slack?: number;
  /** The paper cuts digits off, so a cell may be a whole unit of its last digit out. */
  truncated?: boolean;
  /** Other ways to work the cell out. The first that gives the printed digits is the likely cause. */
  rivals?: [value: number, cause: string][];
  /** The likely cause if no rival fits and it is no rounding slip. */
  otherwise?: string;
}

export interface Check extends Pick<Formula, 'words' | 'working' | 'value'> {
  printed: string;
  /** With the digits of the printed cell, and one more if those alone would not tell them apart. */
  recomputed: string;
  /** 0.05 where the printed value is 5 % higher. */
  excess: number;
  /** Only where the cell disagrees. That it does is certain; why is not. */
  cause?: string;
}

const decimalsOf = (cell: string): number => cell.split('.')[1]?.length ?? 0;
const lastDigit = (cell: string): number => 10 ** -decimalsOf(cell);

/** The share by which a value may differ from the cell that it was rounded to. */
export const roundingOf = (cell: string): number => lastDigit(cell) / 2 / Number(cell);

export function check(printed: string, formula: Formula): Check {
  const { words, working, value, slack = 0, truncated, rivals = [], otherwise } = formula;
  const units = truncated ? 1 : 0.5;
  // The last term keeps an exact half, such as 897.5 for 898, from failing on binary rounding.
  const fits = (candidate: number, more = 0): boolean =>
    Math.abs(Number(printed) - candidate) <=
    (units + more) * lastDigit(printed) + candidate * (slack + 1e-12);

  const cause = fits(value)
    ? undefined
    : (rivals.find(([rival]) => fits(rival))?.[1] ??
      (fits(value, 0.5) ? 'A slip in rounding the last digit.' : (otherwise ?? 'A typing slip.')));
  const alike = cause && Number(value.toFixed(decimalsOf(printed))) === Number(printed);
  const recomputed = value.toFixed(decimalsOf(printed) + (alike ? 1 : 0));
  return { words, working, value, printed, recomputed, excess: Number(printed) / value - 1, cause };
}

export type Formulas<N extends TableName> = Partial<Record<keyof Row<N>, Formula>>;
