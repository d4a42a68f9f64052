// Follows a core through every schedule of handshakes that it can have. Most have one. Where the data
// or the power-up state decides a handshake, the run is made again for each answer.
import { least } from 'd3-array';
import type { Design } from '../../../designs/design';
import type { Circuit, FlipFlop } from '../../../netlist/circuit';
import { type Bits, high, isConstant, type Literal, low, nodeOf } from '../../../netlist/graph';
import { differ } from '../../../netlist/words';
import type { Solver } from '../../../synthesis/proof/prove';
import { type Finished, runBlock, type Stimulus } from '../../../synthesis/proof/run';
import type { SweepingGraph } from '../../../synthesis/proof/sweep';
import { evaluate } from '../../../synthesis/proof/values';
import type { Deadline } from './limits';

export interface Question {
  graph: SweepingGraph;
  circuit: Circuit;
  design: Design;
  /** Gives the very same literals for each run. */
  stimulus: () => Stimulus;
  expected: Bits;
}

export interface Failure {
  run?: Finished;
  alarm: Literal;
  /** The variables to set high. */
  witness: Bits;
}

/** The level that a run takes some nodes of the graph to have. */
type Assumed = Map<number, Literal>;

class Undetermined extends Error {
  constructor(readonly node: number) {
    super();
  }
}

/** Flags, states and counters. To branch on the bits of a wider register would never end. */
const isControl = ({ names: [register] }: FlipFlop): boolean => (register?.width ?? 1) <= 8;

/** Throws `Undetermined` with the node that must be assumed next. */
function runAssuming(
  { graph, circuit, design, stimulus }: Question,
  assumed: Assumed,
): ReturnType<typeof runBlock> {
  const known = (literal: Literal): Literal => {
    const level = assumed.get(nodeOf(literal));
    return level === undefined ? literal : level ^ (literal & 1);
  };
  const inControl = new Set<number>();

  function store(literal: Literal, flipFlop: FlipFlop): Literal {
    if (isConstant(literal) || !isControl(flipFlop)) return literal;
    if (!isConstant(known(literal))) inControl.add(nodeOf(literal));
    return known(literal);
  }

  function observe(literal: Literal): boolean {
    if (isConstant(known(literal))) return known(literal) === high;
    // Once its first cause is settled, the control folds away again and leaves the data path bare.
    const causes = graph.cone([literal]);
    throw new Undetermined(least([...inControl].filter((node) => causes[node])) ?? nodeOf(literal));
  }
  return runBlock(graph, circuit, design, stimulus(), observe, store);
}

/** Gives a case with a wrong result or none, if there is one. `onFinish` hears of each right schedule. */
export async function findFailure(
  question: Question,
  solve: Solver,
  deadline: Deadline,
  onFinish: (run: Finished) => void,
): Promise<Failure | undefined> {
  const { graph, expected } = question;
  const witnessOf = async (alarm: Literal): Promise<Bits | undefined> =>
    alarm === low
      ? undefined
      : (graph.sampleThatRaises([alarm]) ?? solve({ graph, alarms: [alarm] }));

  const open: { assumed: Assumed; holds: Literal }[] = [{ assumed: new Map(), holds: high }];
  for (let branch = open.pop(); branch; branch = open.pop()) {
    const { assumed, holds } = branch;
    // A rare schedule has no sample, so the solver has to find a case of it.
    const rare = graph.sample(holds) ? [] : await witnessOf(holds);
    if (!rare) continue;
    try {
      const run = await deadline.finish(runAssuming(question, assumed));
      const alarm = graph.and(holds, run ? differ(graph, run.result, expected) : high);
      const witness =
        !graph.sample(holds) && evaluate(graph, rare)([alarm]) ? rare : await witnessOf(alarm);
      if (witness) return { run, alarm, witness };
      if (run) onFinish(run);
    } catch (error) {
      if (!(error instanceof Undetermined)) throw error;
      for (const level of [low, high]) {
        open.push({
          assumed: new Map(assumed).set(error.node, level),
          holds: graph.and(holds, 2 * error.node + (level ^ 1)),
        });
      }
    }
  }
  return undefined;
}
