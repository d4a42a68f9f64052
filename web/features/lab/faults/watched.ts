import type { GateCore } from '../../../engine/gates/core';
import { movesOf } from '../../../engine/gates/rig';
import { type Bits, low } from '../../../netlist/graph';
import { alarmPort } from './effects';
import { type FlipFlop, flipFlopsOf } from './flipFlops';

interface Watched {
  flipFlops: FlipFlop[];
  /** Whether a word moves on each of the three streams, and then the alarm. */
  flags: Bits;
  hasAlarm: boolean;
}

export const alarmFlag = 3;

const known = new WeakMap<GateCore, Watched>();

/** Kept with the core, since each array of nets gets code and memory of its own. */
export function watchedIn(core: GateCore): Watched {
  const alarm = core.circuit.outputs[alarmPort]?.[0];
  const watched = known.get(core) ?? {
    flipFlops: flipFlopsOf(core),
    flags: [...movesOf(core.circuit), alarm ?? low],
    hasAlarm: alarm !== undefined,
  };
  known.set(core, watched);
  return watched;
}
