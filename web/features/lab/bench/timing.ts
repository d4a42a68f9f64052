// Which blocks of a run are traced, and in which cycles.
import type { GateCore } from '../../../engine/gates/core';
import { type Change, Schedule } from '../../../engine/gates/lockstep/schedule';
import { cycleLimit } from '../../../engine/work';
import { at } from '../../../lib/arrays';

export interface Timing {
  changes: Change[];
  /** How many blocks go in during a run. */
  blocks: number;
  /** Of each block that is out: the cycle in which its first word goes in, and its last comes out. */
  outcomes: { firstIn: number; lastOut: number }[];
  /** The first blocks only fill the core, and are not traced. */
  margin: number;
  traced: number;
  /** Whole runs that are worth sending to a worker together, in batches. */
  batchesInOrder: number;
  /** The most cycles that a traced block takes. */
  latency: number;
  /** Each run is one block from reset, because the core's timing depends on the data. */
  isAlone: boolean;
}

/** A run should work out about so many gates, which takes a fiftieth of a second. */
const gatesInRun = 1e8;
/** What else a cycle costs, and the start of a run. */
const [gatesOfUpkeep, gatesOfStart] = [2000, 1e5];
const [mostTraced, tracedForEachInMargin, pilotBlocks, endless] = [128, 4, 4, 1e6];

const latencyOf = ({ firstIn, lastOut }: Timing['outcomes'][0]): number => lastOut - firstIn + 1;

const gatesOf = ({ circuit }: GateCore): number => circuit.logic.size + gatesOfUpkeep;

const batchesInOrder = (inRun: number, gatesInBatch: number): number =>
  inRun * Math.max(1, Math.round((3 * gatesInRun) / (inRun * gatesInBatch)));

/** An endless stream, in which a core is as full as it can be. A trace goes on for `overrun` cycles after its result. */
export function inStream(core: GateCore, key: bigint, overrun = 0): Timing {
  const schedule = new Schedule(core, key, endless);
  const gates = gatesOf(core);
  const isSlow = latencyOf(at(schedule.through(1), 0)) * gates > gatesInRun;
  const pilot = schedule.through(isSlow ? 2 : pilotBlocks);
  const [first, second, last] = [at(pilot, 0), at(pilot, 1), at(pilot, pilot.length - 1)];
  const spacing = Math.max(1, (last.lastOut - first.lastOut) / (pilot.length - 1));
  // Input buffers take a few blocks to fill.
  const settling = latencyOf(second) === latencyOf(last) ? 0 : pilotBlocks;
  // A falling-edge register still holds a block in the first half of the cycle after it has left.
  const stay = latencyOf(last) + core.samplesPerCycle - 1;
  const margin = (isSlow ? 1 : Math.ceil(stay / spacing)) + settling;
  const affordable = Math.min(mostTraced, Math.floor(gatesInRun / (spacing * gates)));
  const traced = Math.max(tracedForEachInMargin * margin, affordable);
  const outcomes = schedule.through(margin + traced);
  const latency = overrun + Math.max(...outcomes.slice(margin, margin + traced).map(latencyOf));
  schedule.throughCycle(at(outcomes, margin + traced - 1).firstIn + latency - 1);
  const { changes } = schedule;
  return {
    ...{ changes, outcomes, margin, traced, latency, isAlone: false },
    batchesInOrder: batchesInOrder(traced, spacing * gates),
    blocks: at(changes, changes.length - 1).block + 1,
  };
}

/** One block from reset, whose result may take as long as the driver would wait. */
export function alone(core: GateCore, key: bigint, overrun = 0): Timing {
  const schedule = new Schedule(core, key, 1);
  const outcome = at(schedule.through(1), 0);
  schedule.throughCycle(outcome.lastOut + 1);
  return {
    ...{ changes: schedule.changes, blocks: 1, margin: 0, traced: 1, isAlone: true },
    batchesInOrder: batchesInOrder(1, outcome.lastOut * gatesOf(core) + gatesOfStart),
    outcomes: [{ ...outcome, lastOut: outcome.lastOut + cycleLimit(core.design) }],
    latency: overrun + latencyOf(outcome),
  };
}
