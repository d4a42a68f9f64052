import type { Design } from '../../designs/design';
import { formatAddress } from '../../ui/address/address';
import { publishedForm, spell } from './form';
import { linkTo } from './link';

/** Blocks to step through from a given power-up state. */
export interface LinkedCase {
  key: bigint;
  blocks: bigint[];
  /** For each block, if they are not all `key`. */
  keys?: bigint[];
  gaps?: number[];
  decrypt: boolean;
  powerUp?: Record<string, bigint>;
}

/** The link that opens a case in Simulate, at a cycle and with a signal selected in the waveforms. */
export function caseLink(
  design: Design,
  { key, blocks, keys = [key], gaps = [], decrypt, powerUp = {} }: LinkedCase,
  { cycle = 0, signal }: { cycle?: number | 'end'; signal?: string } = {},
): string {
  const { cipher } = design;
  const form = {
    ...publishedForm(cipher, decrypt),
    blocks: blocks.map((block, index) => ({
      text: spell(block, cipher, 'block', 'paper'),
      key: index >= keys.length ? undefined : spell(keys[index] ?? key, cipher, 'key', 'paper'),
      gap: String(gaps[index] || ''),
    })),
    powerUp: Object.entries(powerUp),
  };
  return formatAddress(
    linkTo({
      ...{ design, form, cycle, signal },
      ...{ tab: 'rounds', chart: 'waves', side: 'processor', wide: false },
      // A signal that has a lane already keeps that one.
      added: signal ? [{ signal, role: 'data' }] : [],
      ...{ markers: [undefined, undefined], tools: false, xor: false },
    }),
  );
}
