// A text that has the output of every block of a stream, and not the values of one.
import { reorder } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import type { Table } from './pasted';
import { readingsOf } from './readings';
import type { Subject } from './suspects';

export interface Results {
  count: number;
  /** The first one, if any. */
  wrong?: { block: number; line: number; tables: Table[] };
}

/** It takes one right output in its place to tell such a list from one of states. */
export function resultsIn(
  tables: Table[],
  { cipher, order, stream }: Subject,
): Results | undefined {
  const outputs = stream?.outputs ?? [];
  for (const { values } of outputs.length > 1 ? readingsOf(tables, cipher.blockBits) : []) {
    if (values.length !== outputs.length) continue;
    const right = outputs.map((output, block) =>
      [output, reorder(output, cipher, 'block', order)].includes(at(values, block).value ?? -1n),
    );
    if (!right.includes(true)) continue;
    const block = right.indexOf(false);
    const cells = values[block]?.cells;
    const wrong = cells && { block, line: at(cells, 0).line, tables: [[cells]] };
    return { count: outputs.length, wrong };
  }
  return undefined;
}
