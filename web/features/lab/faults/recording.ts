// One encryption without a fault, noted so that it can be played again in all lanes with no driver.
import { netWords } from '../../../engine/gates/compile';
import type { GateCore } from '../../../engine/gates/core';
import type { Lanes } from '../../../engine/gates/lanes';
import type { Outcome } from '../../../engine/job';
import { encryptWith } from '../experiments/experiment';
import { cleanOutcome } from './driven';
import type { Inputs } from './effects';

export interface Recording {
  lanes: Lanes;
  clean: Outcome;
  /** For each cycle: the streams on which a word moves, and the inputs that change at its end. */
  moves: Uint8Array;
  toggles: (number[] | undefined)[];
  /** Every net of the state, as 0 or -1, at the start of each `stride`th cycle. */
  states: Int8Array[];
  stride: number;
}

const [mostStates, leastStride] = [128, 2];

export function recordRun(core: GateCore, { key, block }: Inputs): Recording {
  const job = { blocks: [block], cues: encryptWith(key) };
  const clean = cleanOutcome(core, core.runMany([job])[0]?.[0]);
  const cycles = clean.lastOut + 1;
  const rig = core.rigFor([job]);
  const { lanes } = rig;
  const { inputs, roms } = core.circuit;
  const pins = Object.entries(inputs)
    .flatMap(([name, bits]) => (roms.includes(name) ? [] : bits))
    .map((bit) => lanes.compiled.wordOf(bit));
  const levels = pins.map((pin) => (lanes.words[pin] as number) & 1);
  const recording: Recording = {
    ...{ lanes, clean, moves: new Uint8Array(cycles), toggles: [], states: [] },
    stride: Math.max(leastStride, Math.ceil(cycles / mostStates)),
  };

  for (let cycle = 0; cycle < cycles; cycle++) {
    if (cycle % recording.stride === 0) {
      const { words } = lanes;
      const state = new Int8Array(lanes.compiled.stateWords / netWords);
      recording.states.push(state.map((_, net) => -((words[netWords * net] as number) & 1)));
    }
    rig.fall();
    recording.moves[cycle] = rig.moving();
    rig.finishCycle();
    const { words } = lanes;
    pins.forEach((pin, index) => {
      if (((words[pin] as number) & 1) === levels[index]) return;
      (levels[index] as number) ^= 1;
      (recording.toggles[cycle] ??= []).push(pin);
    });
  }
  return recording;
}
