// Code that counts the patterns of some columns, which lie a bit for each trace.
import { instantiate, moduleOf, type Routine, simdPrefix } from '../../../engine/gates/assemble';
import { netBytes } from '../../../engine/gates/generate';
import {
  Body,
  ints,
  load,
  type Op,
  scalar,
  store,
} from '../../../engine/gates/lockstep/expressions';
import { at, range } from '../../../lib/arrays';

/** Up to here, it is quicker to count the ones of each pattern than to take the traces one by one. */
const mostBitsSliced = 4;

const word = {
  load: (address: Op, offset = 0): Op => [...address, 0x28, 2, offset],
  store: (address: Op, value: Op): Op => [...address, ...value, 0x36, 2, 0],
  ofLane: (vector: Op, lane: number): Op => [...vector, simdPrefix, 0x1b, lane],
};
const onesInHalves = (vector: Op): Op => [...vector, simdPrefix, 0x62, simdPrefix, 0x7d];
const halvesInWords = (vector: Op): Op => [...vector, simdPrefix, 0x7f];

interface Frame {
  body: Body;
  table: Op;
  /** A spare variable. */
  address: Op;
  /** Writes a loop over the batches. */
  overBatches: (write: (rows: Op[]) => void) => void;
}

/** Its sums have 16 bits, which is enough for 4,095 batches. */
function sliced({ body, table, address, overBatches }: Frame, bits: number): void {
  const sums = range(2 ** bits).map(() => body.let(ints.splat(0)));
  overBatches((rows) => {
    const patterns = rows.reduce(
      (found, row) => {
        const high = found.map((lanes) => body.let(ints.and(lanes, row)));
        return [
          ...found.map((lanes, index) => body.let(ints.xor(lanes, at(high, index)))),
          ...high,
        ];
      },
      [ints.splat(-1)],
    );
    sums.forEach((sum, index) => body.set(sum, ints.add(sum, onesInHalves(at(patterns, index)))));
  });
  sums.forEach((sum, index) => {
    body.set(sum, halvesInWords(sum));
    body.set(address, scalar.add(table, 4 * index));
    const total = range(4).reduce(
      (all, lane) => scalar.add(all, word.ofLane(sum, lane)),
      word.load(address),
    );
    body.do(word.store(address, total));
  });
}

/** Turns 32 rows about, so that each word is one trace's pattern. Rows that are left out hold zeros. */
function transposed(body: Body, given: Op[]): Op[] {
  const rows: (Op | undefined)[] = [...given];
  [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff].forEach((pattern, step) => {
    const [size, mask] = [2 ** step, body.let(ints.splat(pattern))];
    for (const index of range(32)) {
      const [row, other] = [rows[index], rows[index + size]];
      if (index & size || !row) continue;
      const upper = ints.right(row, size);
      const swapped = body.let(ints.and(other ? ints.xor(upper, other) : upper, mask));
      rows[index + size] = other ? body.let(ints.xor(other, swapped)) : swapped;
      body.set(row, other ? ints.xor(row, ints.left(swapped, size)) : ints.and(row, mask));
    }
  });
  return rows as Op[];
}

/** The patterns of a batch wait here. */
const scratch = 0;

/** The addresses of the columns go here, that of the lowest bit first. */
export const listAddress = scratch + 32 * netBytes;
export const firstFreeAddress = listAddress + 32 * netBytes;

function oneByOne({ body, table, address, overBatches }: Frame): void {
  const base = body.let(ints.splat(table));
  overBatches((rows) => {
    transposed(body, rows).forEach((patterns, index) =>
      body.do(store(scratch + netBytes * index, ints.add(base, ints.left(patterns, 2)))),
    );
    for (const trace of range(128)) {
      body.set(address, word.load(scalar.add(scratch, 4 * trace)));
      body.do(word.store(address, scalar.add(word.load(address), 1)));
    }
  });
}

function routineFor(bits: number): Routine {
  const body = new Body(4);
  const [table = [], end = [], offset = [], address = []] = range(4).map(body.parameter);
  const overBatches: Frame['overBatches'] = (write) =>
    body.repeat(offset, netBytes, end, () => {
      const columns = range(bits).map((bit) => word.load(scalar.add(listAddress, 4 * bit)));
      write(columns.map((column) => body.let(load(0, scalar.add(column, offset)))));
    });
  (bits > mostBitsSliced ? oneByOne : sliced)({ body, table, address, overBatches }, bits);
  return body.named('tally');
}

/** Adds to the table at an address, which has a word for each pattern, from so many bytes of each column. */
export type Tally = (table: number, bytes: number) => void;

export const tallyFor = (bits: number, memory: WebAssembly.Memory): Tally =>
  instantiate<{ tally: Tally }>(moduleOf([routineFor(bits)]), { memory }).tally;
