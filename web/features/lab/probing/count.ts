// A worker's part: it runs the traces for one shift of sets, counts their patterns, and tests them.
import type { Design } from '../../../designs/design';
import { makeRoom, netWords } from '../../../engine/gates/compile';
import { laneCount } from '../../../engine/gates/lanes';
import { range } from '../../../lib/arrays';
import { clamp } from '../../../lib/maths';
import type { Job } from '../crew/job';
import { gTest, type Score } from './gTest';
import { membersOf, type Plan, type Sets, widthOf } from './plan';
import type { ProbingSettings } from './settings';
import { batchesFor } from './shifts';
import { firstFreeAddress, listAddress, type Tally, tallyFor } from './tally';
import { setupOf, tapsOn } from './taps';

export interface CountOrder {
  /** They start a shift, whose later orders must go to the same worker. */
  hosts?: number[];
  /** Batches. */
  from: number;
  to: number;
  /** Of the whole shift. */
  traces: number;
}

export interface Tested extends Score {
  set: number;
  /** The group is the lowest bit of a cell's number, and the set's columns are the others. */
  table: Uint32Array;
}

/** What the last order of a shift gives. */
export interface Scores {
  sets: Int32Array;
  minusLog10Ps: Float64Array;
  areSparse: Uint8Array;
  /** For each width, the set with the highest score. */
  highest: Tested[];
}

/** The table of a part of some columns. */
export function summed(table: Uint32Array, whole: Int32Array, part: Int32Array): Uint32Array {
  const weights = Array.from(whole, (column) =>
    part.includes(column) ? 2 << part.indexOf(column) : 0,
  );
  const cellsFor = (some: number[]): number[] =>
    some.reduce((cells, weight) => cells.concat(cells.map((cell) => cell + weight)), [0]);
  const half = weights.length >> 1;
  const lows = cellsFor([1, ...weights.slice(0, half)]);
  const sums = new Uint32Array(2 << part.length);
  let cell = 0;
  for (const high of cellsFor(weights.slice(half))) {
    for (const low of lows) (sums[high + low] as number) += table[cell++] as number;
  }
  return sums;
}

export const outranks = (one: Tested, other?: Tested): boolean =>
  !other || (one.minusLog10P - other.minusLog10P || other.set - one.set) > 0;

function scorerFor(sets: Sets): (hosts: number[], tables: Uint32Array[]) => Scores {
  const [firstParts, nextParts] = [sets.parents.map(() => 0), sets.parents.map(() => 0)];
  sets.parents.forEach((parent, set) => {
    nextParts[set] = firstParts[parent] as number;
    firstParts[parent] = set;
  });
  return (hosts, tables) => {
    const [tested, scores, sparse]: [number[], number[], number[]] = [[], [], []];
    const highest: Tested[] = [];
    function test(set: number, table: Uint32Array): void {
      const members = membersOf(sets, set);
      const { g, degrees, minusLog10P, isSparse } = gTest(table);
      const one = { g, degrees, minusLog10P, isSparse, set, table };
      if (outranks(one, highest[members.length])) highest[members.length] = one;
      tested.push(set);
      scores.push(minusLog10P);
      sparse.push(Number(isSparse));
      for (let part = firstParts[set]; part; part = nextParts[part])
        test(part, summed(table, members, membersOf(sets, part)));
    }
    hosts.forEach((set, index) => test(set, tables[index] as Uint32Array));
    return {
      sets: Int32Array.from(tested),
      minusLog10Ps: Float64Array.from(scores),
      areSparse: Uint8Array.from(sparse),
      highest: highest.flatMap((one) => ({ ...one, table: one.table.slice() })),
    };
  };
}

/** Places are numbers of 32-bit words. */
interface Layout {
  hosts: number[];
  /** For each host, the addresses of the groups and of its columns. */
  lists: Int32Array[];
  tables: Uint32Array[];
  /** For each row of the taps, pairs of a tap and the place of its column. */
  reads: number[][];
  /** The groups' column comes first. */
  columns: number[];
}

function layOut(plan: Plan, hosts: number[], traces: number, memory: WebAssembly.Memory): Layout {
  // An odd stride spreads the columns over the processor's cache.
  const stride = netWords * (batchesFor(plan, traces) | 1);
  const groups = firstFreeAddress / 4;
  const places = new Map([[0, groups]]);
  const reads = range(plan.cycles + 1).map((): number[] => []);
  function placeOf(column: number): number {
    if (!places.has(column)) {
      const [cell, taps] = [plan.cellOf[column] as number, plan.tapped.length];
      const place = groups + stride * places.size;
      reads[Math.floor(cell / taps)]?.push(cell % taps, place);
      places.set(column, place);
    }
    return places.get(column) as number;
  }
  const lists = hosts.map((set) =>
    Int32Array.of(0, ...membersOf(plan, set)).map((column) => 4 * placeOf(column)),
  );
  let end = groups + stride * places.size;
  const spans = hosts.map((set) => [end, (end += 2 << widthOf(plan, set))]);
  makeRoom(memory, 4 * end);
  const words = new Uint32Array(memory.buffer).fill(0, spans[0]?.[0], end);
  const tables = spans.map((span) => words.subarray(...span));
  return { hosts, lists, tables, reads, columns: [...places.values()] };
}

interface CountSettings extends ProbingSettings {
  design: Design;
  plan: Plan;
}

export const counting: Job<CountSettings, CountOrder, Scores | undefined> = async (
  settings,
  load,
) => {
  const { design, plan } = settings;
  const core = await load.gates(design);
  const { bench, wordOf } = tapsOn(core, setupOf(core, settings), plan);
  const score = scorerFor(plan);
  // Not the bench's memory, which other experiments use between two orders.
  const memory = new WebAssembly.Memory({ initial: 1 });
  const tallies: Tally[] = [];
  let layout: Layout;

  function record(words: Int32Array, from: number, to: number): void {
    const { reads, columns } = layout;
    function copy(source: number, place: number): void {
      const nets = bench.lanes.words;
      for (let word = 0; word < netWords; word++)
        words[place + word] = nets[source + word] as number;
    }
    bench.watch(from, to, {
      onCycle(batch, row) {
        const offset = netWords * (batch - from);
        const pairs = reads[row] as number[];
        if (!row) copy(bench.sidesOf(batch), (columns[0] as number) + offset);
        for (let index = 0; index < pairs.length; index += 2)
          copy(wordOf(pairs[index] as number), (pairs[index + 1] as number) + offset);
      },
    });
  }

  return ({ hosts, from, to, traces }) => {
    if (hosts) layout = layOut(plan, hosts, traces, memory);
    const { lists, tables, columns } = layout;
    const words = new Int32Array(memory.buffer);
    record(words, from, to);

    // The lanes past the last trace become zeros, and are taken off that pattern's count.
    const spare = Math.max(0, laneCount * to - traces);
    for (let word = 0; spare && word < netWords; word++) {
      const kept = 2 ** clamp(laneCount - spare - 32 * word, 0, 32) - 1;
      for (const place of columns)
        (words[place + netWords * (to - from - 1) + word] as number) &= kept;
    }
    lists.forEach((list, index) => {
      const table = tables[index] as Uint32Array;
      words.set(list, listAddress / 4);
      (tallies[list.length] ??= tallyFor(list.length, memory))(
        table.byteOffset,
        4 * netWords * (to - from),
      );
      (table[0] as number) -= spare;
    });
    return laneCount * to >= traces ? score(layout.hosts, tables) : undefined;
  };
};
