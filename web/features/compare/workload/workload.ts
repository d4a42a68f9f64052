import type { Cipher } from '../../../ciphers/cipher';
import type { Mode } from '../../../ciphers/message';
import { type Design, directionProblem, keyLifetimeOf } from '../../../designs/design';
import { formatCount } from '../entries/units';

export const lengthUnits = ['blocks', 'bytes'] as const;
export type LengthUnit = (typeof lengthUnits)[number];

export const longest: Record<LengthUnit, number> = { blocks: 100_000, bytes: 2 ** 20 };

/** One message, which starts on an idle core that has no key yet. */
export interface Workload {
  length: number;
  unit: LengthUnit;
  /** Absent if one key serves the whole message. */
  perKey?: number;
  mode: Mode;
  decrypt: boolean;
}

/** A last block that is not full takes as long as the others. */
export const blocksIn = ({ length, unit }: Workload, { blockBits }: Cipher): number =>
  unit === 'blocks' ? length : Math.ceil((8 * length) / blockBits);

export const bitsIn = ({ length, unit }: Workload, { blockBits }: Cipher): number =>
  length * (unit === 'blocks' ? blockBits : 8);

export const keysIn = (workload: Workload, cipher: Cipher): number =>
  workload.perKey ? Math.ceil(blocksIn(workload, cipher) / workload.perKey) : 1;

/** What the workload asks of a design that it cannot do, if anything. */
export function lackOf(
  design: Design,
  workload: Workload,
  changesKey = keysIn(workload, design.cipher) > 1,
): 'encrypt' | 'decrypt' | 'take a new key' | undefined {
  if (directionProblem(design, workload)) return design.decrypts ? 'encrypt' : 'decrypt';
  return changesKey && keyLifetimeOf(design) === 'fixed' ? 'take a new key' : undefined;
}

export const describeWork = ({ mode, decrypt }: Pick<Workload, 'mode' | 'decrypt'>): string =>
  `${mode.toUpperCase()} ${decrypt ? 'decryption' : 'encryption'}`;

/** Says all that there is to it, so two workloads with one description are the same. */
export function describeWorkload({ length, unit, perKey, mode, decrypt }: Workload): string {
  const every = perKey === 1 ? 'block' : `${formatCount(perKey ?? 0)} blocks`;
  const keys = perKey ? `a new key every ${every}` : 'one key';
  const size = `${formatCount(length)} ${length === 1 ? unit.slice(0, -1) : unit}`;
  return `${describeWork({ mode, decrypt })} of ${size}, ${keys}`;
}
