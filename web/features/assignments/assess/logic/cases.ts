// The smallest inputs for which a module differs from its reference.
import { at, range } from '../../../../lib/arrays';
import { type Bits, nodeOf, variableNode } from '../../../../netlist/graph';
import { laneValue } from '../../../../synthesis/proof/sweep';
import { choices, shrunk } from '../shrink';
import type { LogicMiter } from './miter';

/** The variables that are high. */
export interface LogicCase {
  inputs: Bits;
  hidden: Bits;
}

const mostCases = 4;
const lanes = 32;

/** In gates times passes, each of 32 cases. It is about a twentieth of a second. */
const mostWork = 4_000_000;

/** Of up to 32 cases. */
function failingAmong({ graph, alarm }: LogicMiter, cases: LogicCase[]): LogicCase[] {
  const values = new Int32Array(graph.size);
  cases.forEach(({ inputs, hidden }, lane) => {
    for (const node of [...inputs, ...hidden].map(nodeOf))
      values[node] = at(values, node) | (1 << lane);
  });
  for (let node = 1; node <= nodeOf(alarm); node++) {
    if (graph.kind(node) !== variableNode) values[node] = laneValue(graph, node, values);
  }
  const raised = at(values, nodeOf(alarm)) ^ -(alarm & 1);
  return cases.filter((_, lane) => (raised >>> lane) & 1);
}

/** Tries inputs in the order of their number of set bits, so the first that it gives is the smallest of all. */
export function smallCases(miter: LogicMiter): LogicCase[] {
  const variables = Object.values(miter.inputs).flat();
  const hiddenBits = miter.hidden.flatMap(({ bits }) => bits);
  const fillings = hiddenBits.length ? [[], hiddenBits] : [[]];
  const found = new Map<string, LogicCase>();
  let passes = mostWork / Math.max(2000, miter.graph.size + lanes * hiddenBits.length);
  let waiting: LogicCase[] = [];
  function tryWaiting(): void {
    for (const each of failingAmong(miter, waiting))
      if (!found.has(String(each.inputs))) found.set(String(each.inputs), each);
    waiting = [];
    passes--;
  }
  search: for (const size of range(variables.length + 1)) {
    for (const choice of choices(variables.length, size)) {
      const inputs = choice.map((index) => at(variables, index));
      waiting.push(...fillings.map((hidden) => ({ inputs, hidden })));
      if (waiting.length === lanes) tryWaiting();
      if (passes <= 0 || found.size >= mostCases) break search;
    }
  }
  tryWaiting();
  return [...found.values()].slice(0, mostCases);
}

/** For a fault that needs more set bits than `smallCases` gets to. */
export function shrunkCase(miter: LogicMiter, witness: Bits): LogicCase {
  const given = new Set(Object.values(miter.inputs).flat());
  const hidden = witness.filter((bit) => !given.has(bit));
  const inputs = shrunk(
    witness.filter((bit) => given.has(bit)),
    (some) => failingAmong(miter, [{ inputs: some, hidden }]).length > 0,
    Math.min(2000, (10 * mostWork) / miter.graph.size),
  );
  return { inputs, hidden };
}
