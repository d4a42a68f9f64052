import { greatest } from 'd3-array';
import { designName } from '../../../designs/design';
import type { Outcome } from '../../../engine/job';
import type { Core, Machine } from '../../../engine/machine';
import { allOutcomes } from '../../../engine/runs/measure';
import { isOwn, type Signal } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import { onesIn } from '../../../lib/bits';
import { InputError } from '../../../lib/errors';
import { encryptWith } from '../experiments/experiment';
import { registersOf } from '../experiments/registers';
import { alarmPort, patienceAfter, seededInputs } from './effects';

/** The encryption of one seeded block, which can be run again and again with a fault. */
export class FaultRig {
  readonly key: bigint;
  readonly block: bigint;
  readonly registers: Signal[];
  readonly clean: Outcome;
  /** The cycles of the clean run. */
  readonly cycles: number;
  readonly patience: number;

  constructor(
    readonly core: Core,
    seed: number,
  ) {
    ({ key: this.key, block: this.block } = seededInputs(core.design, seed));
    this.registers = registersOf(core).filter(isOwn);
    this.clean = at(allOutcomes(this.start(), 1), 0);
    this.cycles = this.clean.lastOut + 1;
    this.patience = patienceAfter(this.clean);
  }

  start(): Machine {
    return this.core.start('trace', { blocks: [this.block], cues: encryptWith(this.key) });
  }

  /** Left unnamed, it is the widest register whose middle bit spreads from the default cycle on. */
  register(name?: string): Signal {
    if (name === undefined) return this.telling();
    const found = this.registers.find((register) => register.name === name);
    if (found) return found;
    const shown = JSON.stringify(name.slice(0, 60));
    throw new InputError(`${designName(this.core.design)} has no register ${shown}.`);
  }

  /** So late that the damage is still spreading when the result leaves. */
  get defaultCycle(): number {
    return Math.floor(0.85 * this.cycles);
  }

  private telling(): Signal {
    const machine = this.start().runTo(this.defaultCycle);
    const checkpoint = machine.checkpoint();
    const harms = this.registers.map(({ name, bits }) => {
      machine.restore(checkpoint);
      const faulty = this.finish(machine, name, bits >> 1);
      if (faulty) return onesIn(faulty.result ^ this.clean.result);
      return this.isAlarmed(machine) ? Infinity : 0;
    });
    const widest = (leastHarm: number): Signal | undefined =>
      greatest(
        this.registers.filter((_, index) => at(harms, index) >= leastHarm),
        ({ bits }) => bits,
      );
    // A bit of a key that is only added to the result shows nothing of the rounds.
    return widest(2) ?? widest(1) ?? at(this.registers, 0);
  }

  private isAlarmed(machine: Machine): boolean {
    return this.core.signals.has(alarmPort) && machine.read(alarmPort) !== 0n;
  }

  flip(machine: Machine, register: string, bit: number): void {
    machine.write([[register, machine.read(register) ^ (1n << BigInt(bit))]]);
  }

  /** Flips a bit now, and waits for the result. */
  private finish(machine: Machine, register: string, bit: number): Outcome | undefined {
    this.flip(machine, register, bit);
    return machine.runTo(this.patience).outcomes()[0];
  }
}
