// What each probe sees: a set of columns. Probes that see the same set share one test.
import type { Design } from '../../../designs/design';
import type { GateCore } from '../../../engine/gates/core';
import { at, range } from '../../../lib/arrays';
import { scrambled } from '../../../lib/bits';
import { Bench } from '../bench/bench';
import { hasMasks } from '../bench/masks';
import { alone } from '../bench/timing';
import type { Job } from '../crew/job';
import { type Columns, columnsOf, joined } from './columns';
import { type Cones, conesOf, type NetName, netsOf } from './nets';
import { probingLimits, type ProbingSettings } from './settings';
import { setupOf, type Tapping, tapsOn } from './taps';

export interface Sets {
  /** The columns of set n lie from `starts[n]` to `starts[n + 1]`. Set 0 is empty. */
  starts: Int32Array;
  members: Int32Array;
  /** For each set, the narrowest that is known to contain it, or 0. */
  parents: Int32Array;
}

export interface Plan extends Tapping, Columns, Sets, Omit<Cones, 'within'> {
  /** The cycles of a whole trace. Only the first `cycles` are probed. */
  latency: number;
  /** About how many gates are worked out for a batch. */
  gatesInBatch: number;
  netNames: NetName[];
  tapNames: NetName[];
  unreached: number;
  /**
   * A row for each cycle, with a cell for each cone: its set, or minus its width if it is too wide. It
   * is 0 if the probe sees nothing that the block could change.
   */
  setOf: Int32Array;
}

export const widthOf = ({ starts }: Sets, set: number): number =>
  (starts[set + 1] as number) - (starts[set] as number);

export const membersOf = ({ starts, members }: Sets, set: number): Int32Array =>
  members.subarray(starts[set], starts[set + 1]);

function setsOf(
  { cones, within }: Cones,
  { columnOf, cellOf }: Columns,
  reached: boolean[],
  cycles: number,
  transitions: boolean,
): Sets & Pick<Plan, 'setOf'> {
  const taps = reached.length;
  const setOf = new Int32Array(cycles * cones.length);
  const [starts, members, known] = [[0, 0], [] as number[], new Map<number, number>()];
  const seenBy = new Int32Array(cellOf.length).fill(-1);

  function setAt(probe: number, cone: number[], cycle: number): number {
    const start = members.length;
    let high = 0;
    let low = 0;
    let isReached = false;
    for (let row = transitions ? cycle : cycle + 1; row <= cycle + 1; row++) {
      for (const tap of cone) {
        const column = (columnOf[row * taps + tap] as number) >> 1;
        isReached ||= column > 0 && (reached[tap] as boolean);
        if (!column || seenBy[column] === probe) continue;
        seenBy[column] = probe;
        members.push(column);
        high ^= scrambled(column);
        low = (low + scrambled(~column)) | 0;
      }
    }
    const width = members.length - start;
    const key = joined(high, low);
    const set = !isReached ? 0 : width > probingLimits.bits ? -width : known.get(key);
    if (set !== undefined) members.length = start;
    else known.set(key, starts.push(members.length) - 2);
    return set ?? starts.length - 2;
  }

  for (let cycle = 0, probe = 0; cycle < cycles; cycle++) {
    for (const cone of cones) {
      setOf[probe] = cone ? setAt(probe, cone, cycle) : -probingLimits.cone - 1;
      probe++;
    }
  }

  const parents = new Int32Array(starts.length - 1);
  const sets = { starts: Int32Array.from(starts), members: Int32Array.from(members), parents };
  for (let row = 0; row < setOf.length; row += cones.length) {
    for (const pair of within) {
      const part = setOf[row + (pair[0] as number)] as number;
      const whole = setOf[row + (pair[1] as number)] as number;
      if (part <= 0 || whole <= 0 || part === whole) continue;
      const parent = parents[part];
      if (!parent || widthOf(sets, whole) < widthOf(sets, parent)) parents[part] = whole;
    }
  }
  return { ...sets, setOf };
}

/** A trace is never cut before its block has come through the first registers. */
const leastCycles = 4;

const mostProbes = (design: Design, masks: boolean): number =>
  masks && hasMasks(design) ? probingLimits.probes : probingLimits.probesWithoutMasks;

export function planFor(core: GateCore, settings: ProbingSettings): Plan {
  const { circuit, design } = core;
  const { glitches, transitions, masks } = settings;
  const nets = netsOf(circuit);
  const tapped = glitches ? nets.leaves : nets.probed;
  const setup = setupOf(core, settings);

  const widest = Math.max(nets.probed.length, tapped.length);
  const affordable = Math.floor(mostProbes(design, masks) / widest);
  // A stream would have to run on through the cycles that are left out.
  const single = alone(core, setup.key);
  const timing = single.latency > affordable ? single : Bench.of(core, setup).timing;
  const cycles = Math.min(timing.latency, Math.max(affordable, leastCycles));
  const tapping = { timing, cycles, tapped };
  const columns = columnsOf(tapsOn(core, setup, tapping), tapped.length);

  const varies = new Uint8Array(tapped.length);
  columns.columnOf.forEach((column, cell) => column && (varies[cell % tapped.length] = 1));
  const each = range(tapped.length);
  const cones = glitches
    ? conesOf(circuit, nets, (leaf) => varies[leaf] === 1, probingLimits.cone)
    : { cones: each.map((tap) => [tap]), coneOf: Int32Array.from(each), within: [] };

  const { outcomes, traced, isAlone, latency } = timing;
  const cyclesInRun = isAlone ? cycles : at(outcomes, outcomes.length - 1).lastOut;
  return {
    ...tapping,
    ...columns,
    ...setsOf(cones, columns, tapped.map(nets.isReached), cycles, transitions),
    ...{ cones: cones.cones, coneOf: cones.coneOf, latency, unreached: nets.unreached },
    gatesInBatch: (circuit.logic.size * cyclesInRun) / traced,
    netNames: nets.probed.map(nets.nameOf),
    tapNames: tapped.map(nets.nameOf),
  };
}

export const planning: Job<ProbingSettings & { design: Design }, null, Plan> = async (
  settings,
  load,
) => {
  const core = await load.gates(settings.design);
  return () => planFor(core, settings);
};
