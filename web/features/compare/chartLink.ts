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

/** The link to the chart of a flow, with a built design's point selected. */
export function chartLink({ id }: Pick<Design, 'id'>, flow: BuiltFlow = 'gates'): string {
  const query = new URLSearchParams({ ...charts[flow], point: id });
  return formatAddress({ path: '/compare', query });
}
