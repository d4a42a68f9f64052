// Tables for all sets at once would take gigabytes. So the traces are run again for each shift of sets.
import { netBytes } from '../../../engine/gates/generate';
import { laneCount } from '../../../engine/gates/lanes';
import { membersOf, type Plan, widthOf } from './plan';
import { bitsFor } from './settings';

const [tableBytes, columnBytes] = [2 ** 26, 2 ** 24];

/** Costs are in the time of one gate on a batch. An order takes up to about a third of a second. */
const costOfOrder = 1e9;
const costOfSet = (bits: number): number => (bits > 3 ? 600 : 8 << bits);

/** A shift ends once its counting outweighs its simulation so far, which leaves shifts for other workers. */
const countingForEachGate = 4;

export interface Shift {
  /** The sets that are counted. The tables of those inside them are summed from theirs. */
  hosts: number[];
  /** Of a batch. */
  cost: number;
}

/** In an order. They are whole runs of the bench, or all that there are. */
export function batchesFor({ timing: { traced }, gatesInBatch }: Plan, traces: number): number {
  const wanted = Math.min(256, costOfOrder / gatesInBatch / (1 + countingForEachGate));
  const runs = Math.max(1, Math.floor(wanted / traced));
  return Math.min(traced * runs, Math.ceil(traces / laneCount));
}

export function shiftsFor(plan: Plan, traces: number): Shift[] {
  const { parents, gatesInBatch, cellOf } = plan;
  const widest = bitsFor(traces);
  const mostColumns = columnBytes / netBytes / batchesFor(plan, traces);
  const shifts: Shift[] = [];
  const lastShiftOf = new Int32Array(cellOf.length);
  let [bytes, columns] = [0, 0];
  for (let set = 1; set < parents.length; set++) {
    const [bits, parent] = [widthOf(plan, set), parents[set]];
    if (bits > widest || (parent && widthOf(plan, parent) <= widest)) continue;
    let shift = shifts.at(-1);
    bytes += 8 << bits;
    if (
      !shift ||
      bytes > tableBytes ||
      columns > mostColumns ||
      shift.cost > (1 + countingForEachGate) * gatesInBatch
    ) {
      shifts.push((shift = { hosts: [], cost: gatesInBatch }));
      [bytes, columns] = [8 << bits, 0];
    }
    shift.hosts.push(set);
    shift.cost += costOfSet(bits);
    for (const column of membersOf(plan, set)) {
      if (lastShiftOf[column] !== shifts.length) columns++;
      lastShiftOf[column] = shifts.length;
    }
  }
  return shifts;
}
