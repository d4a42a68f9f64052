// Up to 128 encryptions from reset, each with a driver and a fault of its own.
import { group } from 'd3-array';
import { designName } from '../../../designs/design';
import { netWords } from '../../../engine/gates/compile';
import type { GateCore } from '../../../engine/gates/core';
import type { Lanes } from '../../../engine/gates/lanes';
import type { Outcome } from '../../../engine/job';
import { at } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import type { Literal } from '../../../netlist/graph';
import { encryptWith } from '../experiments/experiment';
import { patienceAfter } from './effects';
import type { Place } from './flipFlops';
import { alarmFlag, watchedIn } from './watched';

export interface Trial {
  block: bigint;
  /** Of a masked core's masks and fresh bits. */
  maskSeed?: number;
  place?: Place;
}

export interface End {
  outcome?: Outcome;
  alarmed: boolean;
}

export function flip(lanes: Lanes, literal: Literal, lane: number): void {
  (lanes.change()[lanes.compiled.wordOf(literal) + (lane >> 5)] as number) ^= 1 << lane;
}

export function cleanOutcome({ design }: GateCore, outcome?: Outcome): Outcome {
  if (outcome) return outcome;
  throw new InputError(`${designName(design)} gives no result, even without a fault.`);
}

/** It waits as long as the outcome `clean` allows, or else that of the first trial. */
export function drive(core: GateCore, key: bigint, trials: Trial[], clean?: Outcome): End[] {
  const { flipFlops, flags, hasAlarm } = watchedIn(core);
  const rig = core.rigFor(
    trials.map(({ block, maskSeed }) => ({
      blocks: [block],
      cues: encryptWith(key),
      seed: maskSeed,
    })),
  );
  const { lanes, drivers } = rig;
  const program = lanes.compiled.program(flags);
  const due = group(trials.keys(), (lane) => trials[lane]?.place?.cycle);
  const alarmed = trials.map(() => false);
  const noted = new Int32Array(netWords);

  function noteAlarms(): void {
    const words = lanes.evaluate(program);
    for (let word = 0; word < netWords; word++) {
      const raised = words[program.first + netWords * alarmFlag + word] as number;
      for (let rest = raised & ~(noted[word] as number); rest; rest &= rest - 1) {
        const lane = 32 * word + 31 - Math.clz32(rest & -rest);
        if (drivers[lane]?.counts.received === 0) alarmed[lane] = true;
      }
      (noted[word] as number) |= raised;
    }
  }

  let patience = clean ? patienceAfter(clean) : Infinity;
  for (const first = at(drivers, 0); rig.cycle < patience && !rig.finished; rig.finishCycle()) {
    if (patience === Infinity && first.counts.received)
      patience = patienceAfter(at(first.finishedOutcomes(), 0));
    for (const lane of due.get(rig.cycle) ?? [])
      flip(lanes, at(flipFlops, at(trials, lane).place?.flipFlop ?? 0).literal, lane);
    rig.fall();
    if (hasAlarm) noteAlarms();
  }
  return drivers.map((driver, lane) => ({
    outcome: driver.finishedOutcomes()[0],
    alarmed: at(alarmed, lane),
  }));
}
