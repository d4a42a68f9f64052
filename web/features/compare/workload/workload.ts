import { hasTag, modeProblem, modeTitles } from '../../../ciphers/bytes/byteMessage';
import { callsPerMessage } from '../../../ciphers/bytes/cmac';
import { framesOf } from '../../../ciphers/bytes/frames';
import type { Cipher } from '../../../ciphers/cipher';
import type { Mode } from '../../../ciphers/message';
import { type Design, directionProblem, keyLifetimeOf } from '../../../designs/design';
import type { MessageShape } from '../../../engine/runs/byteRun';
import { formatCount } from '../entries/units';
import { modeOn, type WorkMode } from './modes';

export const lengthUnits = ['blocks', 'bytes'] as const;
export type LengthUnit = (typeof lengthUnits)[number];

export const longest: Record<LengthUnit, number> = { blocks: 100_000, bytes: 2 ** 20 };

/** One message, which starts on an idle core that has no key yet. */
export interface Workload {
  length: number;
  unit: LengthUnit;
  /** Absent if one key serves the whole message. */
  perKey?: number;
  /** So many messages share the set-up of one key, and each bears its part. One if absent. */
  messages?: number;
  mode: WorkMode;
  decrypt: boolean;
}

/** In a mode without a tag, so that each block has a result of its own. */
export type BlockWorkload = Workload & { mode: Mode };

/** A last block that is not full takes as long as the others. */
export const blocksIn = ({ length, unit }: Workload, { blockBits }: Cipher): number =>
  unit === 'blocks' ? length : Math.ceil((8 * length) / blockBits);

export const bitsIn = ({ length, unit }: Workload, { blockBits }: Cipher): number =>
  length * (unit === 'blocks' ? blockBits : 8);

export const keysIn = (workload: Workload, cipher: Cipher): number =>
  workload.perKey ? Math.ceil(blocksIn(workload, cipher) / workload.perKey) : 1;

/** What is only to be authenticated is associated data to a cipher with its own mode. */
export function shapeOf(workload: Workload, cipher: Cipher): MessageShape {
  const [mode, bytes] = [modeOn(cipher, workload.mode), bitsIn(workload, cipher) / 8];
  const adBytes = mode === 'aead' && workload.mode === 'cmac' ? bytes : 0;
  return { mode, adBytes, textBytes: bytes - adBytes, decrypt: workload.decrypt };
}

/** The blocks that go into the core for one message, with its share of the call for CMAC's subkey. */
export function callsIn(workload: Workload, cipher: Cipher): number {
  const { mode, adBytes, textBytes } = shapeOf(workload, cipher);
  if (mode === 'aead') return framesOf(adBytes, textBytes).length;
  if (mode !== 'cmac' && mode !== 'ctr-cmac') return blocksIn(workload, cipher);
  const bytes = { nonce: cipher.blockBits / 8, ad: adBytes, text: textBytes };
  return callsPerMessage(mode, cipher.blockBits, bytes) + 1 / (workload.messages ?? 1);
}

export type Lack =
  'encrypt' | 'decrypt' | 'take a new key' | `run ${string}` | 'change keys within a message';

/** What the workload asks of a design that it cannot do, if anything. */
export function lackOf(
  design: Design,
  workload: Workload,
  changesKey = keysIn(workload, design.cipher) > 1,
): Lack | undefined {
  const { cipher } = design;
  const { mode } = workload;
  if (modeProblem(cipher, modeOn(cipher, mode)))
    return `run ${modeTitles[hasTag(mode) ? 'cmac' : mode]}`;
  if (cipher.aead && keysIn(workload, cipher) > 1) return 'change keys within a message';
  if (directionProblem(design, shapeOf(workload, cipher)))
    return design.decrypts ? 'encrypt' : 'decrypt';
  return changesKey && keyLifetimeOf(design) === 'fixed' ? 'take a new key' : undefined;
}

export const describeWork = ({ mode, decrypt }: Pick<Workload, 'mode' | 'decrypt'>): string => {
  const [sending, receiving] =
    mode === 'cmac' ? ['tagging', 'checking'] : ['encryption', 'decryption'];
  return `${modeTitles[mode]} ${decrypt ? receiving : sending}`;
};

/** Says all that there is to it, so two workloads with one description are the same. */
export function describeWorkload(workload: Workload): string {
  const { length, unit, perKey, messages = 1, mode, decrypt } = workload;
  const every = perKey === 1 ? 'block' : `${formatCount(perKey ?? 0)} blocks`;
  const shared = messages > 1 ? ` for ${formatCount(messages)} messages` : '';
  const keys = perKey ? `a new key every ${every}` : `one key${shared}`;
  const size = `${formatCount(length)} ${length === 1 ? unit.slice(0, -1) : unit}`;
  return `${describeWork({ mode, decrypt })} of ${size}, ${keys}`;
}
