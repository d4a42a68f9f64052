import type { Outcome } from '../../../engine/job';
import { type Core, record } from '../../../engine/machine';
import { roundProbes, selectPorts } from '../../../engine/probes';
import { Frame, type Samples, select, type Selection } from '../../../engine/samples';
import { type Signal, signalNamed } from '../../../engine/signals';
import { at, range } from '../../../lib/arrays';
import { onesIn } from '../../../lib/bits';
import type { Experiment } from '../experiments/experiment';
import { alarmPort, type Effect, effectOf, type Fault } from './effects';
import { FaultRig } from './faultRig';

export type FaultSettings = Partial<Fault> & { seed: number };

/** The state after a step of the cipher. A step that the faulty run never ends has no `faulty`. */
interface StepDamage {
  step: number;
  cycle: number;
  clean: bigint;
  faulty?: bigint;
}

export interface Damage {
  /** As injected: a bit or cycle that lies past the end has been moved to the last one. */
  fault: Fault;
  registers: Pick<Signal, 'name' | 'bits'>[];
  key: bigint;
  block: bigint;
  patience: number;
  effect: Effect;
  /** The cycle in which the core raised its alarm. */
  alarmAt?: number;
  clean: Outcome;
  faulty?: Outcome;
  /** The registers as the fault reaches them, and their wrong bits in each cycle of both runs. */
  spread: { name: string; bits: number; wrongBits: Uint16Array }[];
  steps: StepDamage[];
}

/** The samples of a run, with the fault if there is one. */
function observe(
  rig: FaultRig,
  selection: Selection,
  fault?: Fault,
): { parts: Samples[]; outcome?: Outcome } {
  const machine = rig.start();
  const before = record(machine, selection, fault?.cycle ?? 0);
  if (fault) rig.flip(machine, fault.register, fault.bit);
  const after = record(
    machine,
    selection,
    (fault ? rig.patience : rig.cycles) - (fault?.cycle ?? 0),
  );
  return { parts: [before, after], outcome: machine.outcomes()[0] };
}

/** The first state that the probes report after each step. */
function stepsOf(rig: FaultRig, fault?: Fault): Map<number, { cycle: number; state: bigint }> {
  const { samplesPerCycle, signals } = rig.core;
  const selection = selectPorts(roundProbes(signals));
  const probes = roundProbes(selection.signals);
  const steps = new Map<number, { cycle: number; state: bigint }>();
  for (const samples of observe(rig, selection, fault).parts) {
    const frame = new Frame(selection.signals, samples);
    for (const index of range(samples.count / samplesPerCycle)) {
      const cycle = samples.first / samplesPerCycle + index;
      frame.sample = (cycle + 1) * samplesPerCycle - 1;
      for (const { busy, done, block, round, after } of probes) {
        if (!frame.readSmall(busy) || !frame.readSmall(done) || frame.readSmall(block)) continue;
        const step = frame.readSmall(round);
        if (!steps.has(step)) steps.set(step, { cycle, state: frame.read(after) });
      }
    }
  }
  return steps;
}

/** The first cycle in which the core's alarm is high, if it has one. */
function alarmOf(rig: FaultRig, fault: Fault): number | undefined {
  const { samplesPerCycle, signals } = rig.core;
  if (!signals.has(alarmPort)) return undefined;
  const selection = select([signalNamed(signals, alarmPort)]);
  const samples = at(observe(rig, selection, fault).parts, 1);
  const [frame, alarm] = [
    new Frame(selection.signals, samples),
    signalNamed(selection.signals, alarmPort),
  ];
  return range(samples.count / samplesPerCycle)
    .map((index) => fault.cycle + index)
    .find((cycle) => {
      frame.sample = (cycle + 1) * samplesPerCycle - 1;
      return frame.readSmall(alarm);
    });
}

/** Follows one fault through the registers and the rounds to the result. */
export function* damage(core: Core, settings: FaultSettings): Experiment<Damage> {
  const rig = new FaultRig(core, settings.seed);
  const { name, bits } = rig.register(settings.register);
  const fault = {
    register: name,
    bit: Math.min(settings.bit ?? bits >> 1, bits - 1),
    cycle: Math.min(settings.cycle ?? rig.defaultCycle, rig.cycles - 1),
  };
  const selection = select(rig.registers);
  const { parts, outcome: faulty } = observe(rig, selection, fault);
  const clean = new Frame(selection.signals, at(observe(rig, selection).parts, 1));
  const hit = new Frame(selection.signals, at(parts, 1));
  const cycles = Math.min(rig.cycles, (faulty?.lastOut ?? Infinity) + 1);

  const spread = [...selection.signals.values()].flatMap((register) => {
    const wrongBits = new Uint16Array(cycles);
    for (let cycle = fault.cycle; cycle < cycles; cycle++) {
      clean.sample = hit.sample = cycle * core.samplesPerCycle;
      const difference = clean.read(register) ^ hit.read(register);
      if (difference) wrongBits[cycle] = onesIn(difference);
    }
    return wrongBits.some(Boolean) ? { name: register.name, bits: register.bits, wrongBits } : [];
  });
  spread.sort((a, b) => a.wrongBits.findIndex(Boolean) - b.wrongBits.findIndex(Boolean));
  const faultySteps = stepsOf(rig, fault);
  const steps = [...stepsOf(rig)].map(([step, { cycle, state }]) => ({
    step,
    cycle,
    clean: state,
    faulty: faultySteps.get(step)?.state,
  }));

  const { key, block, patience } = rig;
  const registers = rig.registers.map(({ name, bits }) => ({ name, bits }));
  const alarmAt = alarmOf(rig, fault);
  const effect = effectOf(rig.clean, faulty, alarmAt !== undefined);
  const ends = { effect, alarmAt, clean: rig.clean, faulty };
  yield {
    done: 1,
    result: {
      ...{ fault, registers, key, block, patience, spread, ...ends },
      steps: steps.sort((a, b) => a.step - b.step),
    },
  };
}
