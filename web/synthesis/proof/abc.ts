// Puts a miter to ABC.
import type { Bits } from '../../netlist/graph';
import type { Bench } from '../recipes/bench';
import type { Answer } from '../schemas';
import { aigerOf, type Miter } from './aiger';
import { SweepingGraph } from './sweep';
import { evaluate } from './values';

/** In processor time, for the search through reachable states. */
const searchSeconds = 30;

const combinational = '&r miter.aig; &fraig -x; &put; orpos; dsat';

// Induction finds which flip-flop stands for which signal. What is left needs the reachable states.
const sequential = `&r miter.aig; &scl; &fraig -x; &put; scorr; orpos; pdr -a -T ${searchSeconds}`;

// This stops at the first difference, where merging all gates first would take minutes. It misreads
// a miter that has more than one output.
const withWitness = 'read miter.aig; &get; &cec -m -C 100000; write_cex witness.txt';

/** ABC gave up without an answer. */
export class UndecidedError extends Error {}

async function ask(bench: Bench, file: Uint8Array, script: string): Promise<string> {
  await bench.write('miter.aig', file);
  return bench.abc(script);
}

/** Whether the alarms stay silent in all steps. */
export async function checkMiter(bench: Bench, miter: Miter): Promise<Answer> {
  if (!miter.alarms.length) return 'proved';
  const report = await ask(bench, aigerOf(miter).bytes, miter.latches ? sequential : combinational);
  if (/ Proved = 1\.|^UNSATISFIABLE/m.test(report)) return 'proved';
  if (/Disproved = 1\.|^SATISFIABLE/m.test(report)) return 'refuted';
  if (/Undecided = 1\./.test(report)) return 'timeout';
  throw new Error(`ABC gave no verdict: ${report}`);
}

async function witnessFor(bench: Bench, { graph, alarms }: Miter): Promise<Bits | undefined> {
  const { bytes, inputs } = aigerOf({ graph, alarms: [graph.any(alarms)] });
  const report = await ask(bench, bytes, withWitness);
  if (report.includes('Networks are equivalent')) return undefined;
  if (!report.includes('NOT EQUIVALENT'))
    throw new UndecidedError(`ABC gave no verdict: ${report}`);
  const levels = await bench.read('witness.txt');
  return inputs.filter((_, index) => levels[index] === '1');
}

/** For a miter without latches: the variables to set high so that an alarm goes off, if one can. */
export async function findWitness(bench: Bench, miter: Miter): Promise<Bits | undefined> {
  const { graph, alarms } = miter;
  // After a rare fault in a masked core, all later rounds are left in shares, which is too much for
  // ABC. A case that goes wrong at the first suspect usually does so at the end too.
  const suspect = graph instanceof SweepingGraph && graph.suspect;
  const early = suspect && (await witnessFor(bench, { graph, alarms: [suspect] }));
  return early && evaluate(graph, early)(alarms) ? early : witnessFor(bench, miter);
}
