// Energy, from the model of web/results/energy.ts. It holds for IHP's cells, at any clock.
import { sum } from 'd3-array';
import { usesDecryption } from '../../../ciphers/message';
import { framesOf, rateBytes } from '../../../ciphers/bytes/frames';
import type { Design } from '../../../designs/design';
import {
  clockedFlipFlopPj,
  energyOf,
  glitchShare,
  messageEnergy,
  storedBitTogglePj,
  type StoredEnergy,
} from '../../../results/energy';
import type { Cost } from '../../../synthesis/schemas';
import type { Part } from '../system/parts';
import { bitsIn, callsIn, keysIn, shapeOf, type Workload } from '../workload/workload';
import { derived, type Entry } from './entry';
import { formatSi } from './units';

export const formatPj = (pj: number): string => formatSi(pj * 1e-12, 'J');

export const modelledIn = 'a model of the gates in IHP 130 nm';

const basisOf = (cost: Cost): string =>
  `${modelledIn}, ${Math.round(100 * glitchShare(cost))} % of it in glitches`;

/** What the core spends on one message, with its share of the key's set-up. */
export function coreEnergy(
  stored: StoredEnergy,
  { id, cipher }: Design,
  workload: Workload,
): Cost | undefined {
  const figures = energyOf(stored, id);
  if (!figures) return undefined;
  const shape = shapeOf(workload, cipher);
  const keys = keysIn(workload, cipher) / (workload.messages ?? 1);
  const work = { decrypt: usesDecryption(shape), keys };
  if (shape.mode === 'aead') {
    const adBlocks = framesOf(shape.adBytes, 0).filter(({ role }) => role === 'ad').length;
    const textBlocks = Math.floor(shape.textBytes / rateBytes);
    return messageEnergy(figures, { ...work, adBlocks, textBlocks });
  }
  const blocks = callsIn(workload, cipher);
  const streams = shape.mode === 'cbc' ? shape.decrypt : ['ecb', 'ctr'].includes(shape.mode);
  return messageEnergy(figures, { ...work, blocks, alone: streams ? 1 : blocks });
}

/** Every flip-flop is clocked in every cycle, and half of a register's bits change when it moves. */
export const partsEnergy = (parts: Part[], cycles: number, calls: number): number =>
  sum(
    parts,
    ({ bits, moves = 0 }) =>
      bits * (cycles * clockedFlipFlopPj + (calls * moves * storedBitTogglePj) / 2),
  );

/** Of the core alone, in a steady stream or for one message. */
export function energyValues(
  stored: StoredEnergy,
  design: Design,
  workload?: Workload,
): Entry['values'] {
  const { cipher, component, id } = design;
  const steady = energyOf(stored, id)?.encrypt;
  const cost = workload
    ? coreEnergy(stored, design, workload)
    : (steady?.aead?.textBlock ?? steady?.streamed);
  if (!cost || component) return {};
  const bits = workload ? bitsIn(workload, cipher) : cipher.blockBits;
  const joules = cost.pj * 1e-12;
  return {
    energy: derived(joules / bits, () => `${formatPj(cost.pj)} / ${bits} bits; ${basisOf(cost)}`),
    ...(workload && { joules: derived(joules, () => basisOf(cost)) }),
  };
}
