import type { Design } from '../../designs/design';
import type { Case } from '../../engine/case';
import { formatAddress } from '../../ui/address/address';
import { publishedForm, spell } from './form';
import { linkTo } from './link';

/** The link that opens a case in Simulate, at a cycle and with a signal selected in the waveforms. */
export function caseLink(
  design: Design,
  { key, blocks, keys = [key], gaps = [], decrypt, powerUp = {} }: Case,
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
