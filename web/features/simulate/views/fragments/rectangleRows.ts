import { range } from '../../../../lib/arrays';
import type { SignalRow } from '../../../../ui/diagrams/view';
import type { Role } from '../../../../ui/roles';

/** The rows of an instance of rectangle_rows, or with `teach_row` of rectangle_block_ram. */
export const rowsOf = (scope: string, role: Role, labels: string[], name = 'row_q'): SignalRow[] =>
  labels.map((label, row) => ({ label, signal: `${scope}.g_row[${row}].${name}`, role }));

export const stateLabels = range(4).map((row) => `a${row}`);

/** For a register that holds the state with the round key already in it. */
export const keyedStateLabels = range(4).map((row) => `a${row}^k${row}`);

export const keyLabels = (rows: number, suffix = ''): string[] =>
  range(rows).map((row) => `r${row}${suffix}`);

export const constantRow: SignalRow = { label: 'RC', signal: 'u_constant.constant_q', role: 'key' };
