// What a fault is, and what it can do.
import { type Design, keyFor } from '../../../designs/design';
import type { Outcome } from '../../../engine/job';
import { Random } from '../experiments/random';

/** One register bit, inverted at the start of one cycle. */
export interface Fault {
  register: string;
  bit: number;
  cycle: number;
}

/** `mistimed` is the right result in another cycle. A `wrong` result gets out, with an alarm or not. */
export const effects = ['harmless', 'detected', 'mistimed', 'hang', 'wrong'] as const;
export type Effect = (typeof effects)[number];

/** The output on which a core says that it has found a fault. */
export const alarmPort = 'fault_o';

export function effectOf(clean: Outcome, faulty?: Outcome, alarmed = false): Effect {
  if (faulty && faulty.result !== clean.result) return 'wrong';
  if (alarmed) return 'detected';
  if (!faulty) return 'hang';
  return faulty.lastOut === clean.lastOut ? 'harmless' : 'mistimed';
}

/** A core hangs if it has no result by this cycle. A counter that must wrap round has time to. */
export const patienceAfter = ({ lastOut }: Outcome): number => 4 * (lastOut + 1) + 300;

export interface Inputs {
  key: bigint;
  block: bigint;
}

export function seededInputs(design: Design, seed: number): Inputs {
  const random = new Random(seed);
  const key = keyFor(design, random.bits(design.cipher.keyBits));
  return { key, block: random.bits(design.cipher.blockBits) };
}
