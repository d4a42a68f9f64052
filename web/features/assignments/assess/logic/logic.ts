// The verdict on a module without a clock, by proof.
import { count } from '../../../../lib/text';
import type { Circuit } from '../../../../netlist/circuit';
import { low } from '../../../../netlist/graph';
import { findWitness, UndecidedError } from '../../../../synthesis/proof/abc';
import { SweepingGraph } from '../../../../synthesis/proof/sweep';
import { LateError, memoryBench } from '../../../../synthesis/tool/memoryBench';
import type { Yosys } from '../../../../synthesis/tool/yosys';
import type { Project } from '../../../build/project';
import { Deadline, LimitedGraph, TooLargeError } from '../../../build/prove/limits';
import { defaultProofSeconds } from '../../../build/prove/proof';
import { readProject } from '../../../build/read/read';
import type { Rtl } from '../../../build/stages';
import type { LogicCheck } from '../../assignment';
import { type Judged, type Said, unbuilt } from '../judged';
import { type LogicCase, shrunkCase, smallCases } from './cases';
import { explained } from './explain';
import { type LogicMiter, miterOf } from './miter';
import { portFault } from './ports';
import { type Reference, referenceOf } from './reference';

/** None, if there is no input at all for which the module fails. */
async function failingCases(
  yosys: Yosys,
  miter: LogicMiter,
  { secondsLeft, signal }: Deadline,
): Promise<LogicCase[]> {
  const { graph, alarm } = miter;
  if (alarm === low) return [];
  const small = smallCases(miter);
  if (small.length) return small;
  const witness =
    graph.sampleThatRaises([alarm]) ??
    (await findWitness(memoryBench(yosys, {}, secondsLeft, signal), { graph, alarms: [alarm] }));
  return witness ? [shrunkCase(miter, witness)] : [];
}

async function prove(
  yosys: Yosys,
  rtl: Rtl,
  reference: Reference,
  signal?: AbortSignal,
): Promise<Said> {
  const deadline = new Deadline(defaultProofSeconds, signal);
  try {
    const miter = miterOf(new LimitedGraph(deadline), rtl.circuit, reference);
    const cases = await failingCases(yosys, miter, deadline);
    if (cases.length) return explained(rtl, reference, miter, cases);
    const bits = count(Object.values(miter.inputs).flat().length, 'input bit');
    const headline = `\`${rtl.top}\` is proved right for all values of its ${bits}.`;
    return { verdict: 'right', headline, isProved: true };
  } catch (error) {
    if (![LateError, TooLargeError, UndecidedError].some((kind) => error instanceof kind))
      throw error;
    return {
      verdict: 'unknown',
      headline: `\`${rtl.top}\` could be neither proved right nor shown to be wrong, within the limits of a proof.`,
      advice:
        'A proof is quick if the module computes the same values on the way as the task does.',
    };
  }
}

export async function judgeLogic(
  yosys: Yosys,
  check: LogicCheck,
  project: Project,
  signal?: AbortSignal,
): Promise<Judged> {
  const reference = await referenceOf(yosys, check, signal);
  const reading = await readProject(yosys, { ...project, top: check.top }, signal);
  const { rtl, problems } = reading;
  if (!rtl) return unbuilt(reading, check.top);
  const said = portFault(rtl, reference) ?? (await prove(yosys, rtl, reference, signal));
  function holdsFor(netlist: Circuit): boolean {
    const miter = miterOf(new SweepingGraph(), netlist, reference);
    return miter.graph.sampleThatRaises([miter.alarm]) === undefined;
  }
  return { ...said, problems, rtl, holdsFor };
}
