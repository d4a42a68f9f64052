import { greatest } from 'd3-array';
import { designName, keyFor } from '../../../designs/design';
import type { Outcome } from '../../../engine/job';
import type { Core, Machine } from '../../../engine/machine';
import { allOutcomes } from '../../../engine/runs/measure';
import type { Signal } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import { encryptWith } from './experiment';
import { Random } from './random';
import { registersOf } from './registers';

/** One register bit, inverted at the start of one cycle. */
export interface Fault {
  register: string;
  bit: number;
  cycle: number;
}

/** `mistimed` is the right result in another cycle. */
export const effects = ['harmless', 'mistimed', 'wrong', 'hang'] as const;
export type Effect = (typeof effects)[number];

export function effectOf(clean: Outcome, faulty?: Outcome): Effect {
  if (!faulty) return 'hang';
  if (faulty.result !== clean.result) return 'wrong';
  return faulty.lastOut === clean.lastOut ? 'harmless' : 'mistimed';
}

/** The encryption of one seeded block, which can be run again and again with a fault. */
export class FaultRig {
  readonly key: bigint;
  readonly block: bigint;
  readonly registers: Signal[];
  readonly clean: Outcome;
  /** The cycles of the clean run. */
  readonly cycles: number;
  /** A core hangs if it has no result by this cycle. A counter that must wrap round has time to. */
  readonly patience: number;

  constructor(
    readonly core: Core,
    seed: number,
  ) {
    const random = new Random(seed);
    this.key = keyFor(core.design, random.bits(core.design.cipher.keyBits));
    this.block = random.bits(core.design.cipher.blockBits);
    this.registers = registersOf(core);
    this.clean = at(allOutcomes(this.start(), 1), 0);
    this.cycles = this.clean.lastOut + 1;
    this.patience = 4 * this.cycles + 300;
  }

  start(): Machine {
    return this.core.start('trace', { blocks: [this.block], cues: encryptWith(this.key) });
  }

  /** Left unnamed, it is the widest register whose middle bit matters in the default cycle. */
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
    const harmful = this.registers.filter(({ name, bits }) => {
      machine.restore(checkpoint);
      return effectOf(this.clean, this.finish(machine, name, bits >> 1)) === 'wrong';
    });
    return greatest(harmful, ({ bits }) => bits) ?? at(this.registers, 0);
  }

  flip(machine: Machine, register: string, bit: number): void {
    machine.write([[register, machine.read(register) ^ (1n << BigInt(bit))]]);
  }

  /** Flips a bit now, and waits for the result. */
  finish(machine: Machine, register: string, bit: number): Outcome | undefined {
    this.flip(machine, register, bit);
    return machine.runTo(this.patience).outcomes()[0];
  }
}
