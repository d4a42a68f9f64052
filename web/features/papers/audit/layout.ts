import type { Row, TableName } from '../../../results/published/schemas';
import type { Claims, ourColumns } from './ourColumns';

export interface Layout<N extends TableName> {
  title: string;
  note?: string;
  /** The heading of the first column, and the name of a row. */
  subject: string;
  label: (row: Row<N>) => string;
  /** Headings, by column. */
  printed: Partial<Record<keyof Row<N>, string>>;
  ours?: (keyof typeof ourColumns)[];
  /** Cycles default to those that the paper gives or implies for the design. */
  claims?: (row: Row<N>) => Claims;
}

export type Layouts = { [N in TableName]?: Layout<N> };
