// Puts a miter to ABC.
import type { Answer } from '../../web/catalog/synthesis/schemas';
import { aigerOf, type Miter } from '../../web/proof/aiger';
import { ranOutOfTime, type Workbench } from '../synthesis/flow';

/** In processor time, for the search through reachable states. */
const searchSeconds = 30;

// Not `&cec -m`, which overlooks an alarm if the miter has several and is small.
const combinational = '&fraig -x; &put; orpos; dsat';

// Induction finds which flip-flop stands for which signal. What is left needs the reachable states.
const sequential = `&scl; &fraig -x; &put; scorr; orpos; pdr -a -T ${searchSeconds}`;

/** Whether the alarms stay silent in all steps. */
export async function checkMiter({ write, run }: Workbench, miter: Miter): Promise<Answer> {
  if (!miter.alarms.length) return 'proved';
  await write('miter.aig', aigerOf(miter).bytes);
  const script = `&r miter.aig; ${miter.latches ? sequential : combinational}`;
  const report = await run('yosys-abc', '-s', '-q', script).catch((error: Error) => {
    if (!ranOutOfTime(error)) throw error;
  });
  if (report === undefined || /Undecided = 1\.|UNDECIDED/.test(report)) return 'timeout';
  if (/ Proved = 1\.|^UNSATISFIABLE/m.test(report)) return 'proved';
  if (/Disproved = 1\.|^SATISFIABLE/m.test(report)) return 'refuted';
  throw new Error(`ABC gave no verdict: ${report}`);
}
