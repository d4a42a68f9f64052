import type { Cipher } from '../../ciphers/cipher';
import { designs } from '../../designs/catalogue';
import type { Design } from '../../designs/design';
import type { BuiltFlow } from '../../results/built';
import { smallAsic } from '../../results/published/technologies';
import { formatAddress } from '../../ui/address/address';

/** Where a paper counts in the same cells, its chart. Without timing, LUTs need a common clock. */
const charts: Record<BuiltFlow, Record<string, string>> = {
  gates: { technology: smallAsic },
  lut6: { technology: 'spartan-6', unit: 'luts', clock: '13.56MHz' },
  ihp: { technology: 'ihp' },
};

/** All sizes together are hundreds of points. The papers' ASICs are SIMON and SPECK alone. */
function peersOf({ size, blockBits }: Cipher): string[] {
  const published = designs.map(({ cipher }) => cipher).filter(({ family }) => family === 'SIMON');
  if (published.some((each) => each.size === size)) return [size];
  const alike = published.filter((each) => each.blockBits === blockBits);
  return [...new Set([size, ...alike.map((each) => each.size)])];
}

/** The link to the chart of a flow, with a built design's point selected. */
export function chartLink({ id, cipher }: Design, flow: BuiltFlow = 'gates'): string {
  const query = new URLSearchParams({ ...charts[flow], size: peersOf(cipher).join(), point: id });
  return formatAddress({ path: '/compare', query });
}
