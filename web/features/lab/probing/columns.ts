// A column is what one net holds in one cycle, over all traces. A short run shows which columns are
// the same in every trace, and which repeat others, as a register does that holds or shifts.
import { netWords } from '../../../engine/gates/compile';
import { laneCount } from '../../../engine/gates/lanes';
import type { Taps } from './taps';

export const pilotTraces = 1024;

export interface Columns {
  /**
   * A row for each cycle, from that before the trace, with a cell for each tap: twice its column, plus
   * 1 if it is the inverse. Column 0 is the same in every trace.
   */
  columnOf: Int32Array;
  /** For each column, its first cell. */
  cellOf: Int32Array;
}

/** Two hashes of 32 bits as one key of a Map. */
export const joined = (high: number, low: number): number => high * 2 ** 21 + (low >>> 11);

export function columnsOf({ bench, wordOf }: Taps, taps: number): Columns {
  const cells = taps * bench.cycles;
  const [highs, lows] = [new Int32Array(cells), new Int32Array(cells)];
  const [varies, signs] = [new Uint8Array(cells), new Int8Array(cells)];
  bench.watch(0, pilotTraces / laneCount, {
    onCycle(batch, row) {
      const { words } = bench.lanes;
      for (let tap = 0, cell = row * taps; tap < taps; tap++, cell++) {
        const first = wordOf(tap);
        const level = -((words[first] as number) & 1);
        if (!batch) signs[cell] = level;
        let high = highs[cell] as number;
        let low = lows[cell] as number;
        for (let place = first; place < first + netWords; place++) {
          if (words[place] !== level) varies[cell] = 1;
          const word = (words[place] as number) ^ (signs[cell] as number);
          high = Math.imul(high ^ word ^ (high >>> 15), 0x85ebca6b);
          low = Math.imul((low ^ (low >>> 13)) + word, 0xc2b2ae35);
        }
        highs[cell] = high;
        lows[cell] = low;
      }
    },
  });

  const [known, firsts] = [new Map<number, number>(), [0]];
  const columnOf = new Int32Array(cells).map((_, cell) => {
    if (!varies[cell]) return 0;
    const key = joined(highs[cell] as number, lows[cell] as number);
    let column = known.get(key);
    if (!column) known.set(key, (column = firsts.push(cell) - 1));
    return 2 * column + Number(signs[cell] !== signs[firsts[column] as number]);
  });
  return { columnOf, cellOf: Int32Array.from(firsts) };
}
