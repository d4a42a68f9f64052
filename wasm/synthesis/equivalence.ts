import type { Design } from '../../web/designs/design';
import { circuitOf } from '../../web/netlist/lower';
import type { YosysModule } from '../../web/netlist/yosys';
import { checkMiter } from '../../web/synthesis/proof/abc';
import { afterResetMiter, anyStateMiter } from '../../web/synthesis/proof/equivalence';
import type { Answer } from '../../web/synthesis/schemas';
import { elaborate, elaboration } from '../proof/elaborate';
import { ranOutOfTime, type Workbench } from './flow';

/** Whether a mapped netlist does what the RTL on the bench does. */
export async function checkNetlist(
  bench: Workbench,
  design: Design,
  mapped: YosysModule,
): Promise<Answer> {
  const [rtl, netlist] = [await elaborate(bench, elaboration(design)), circuitOf(mapped)];
  try {
    if ((await checkMiter(bench, anyStateMiter(rtl, netlist))) === 'proved') return 'proved';
    return await checkMiter(bench, afterResetMiter(rtl, netlist));
  } catch (error) {
    // The count still stands.
    if (ranOutOfTime(error as Error)) return 'timeout';
    throw error;
  }
}
