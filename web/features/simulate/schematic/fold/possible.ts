// Tells the branches that can be taken from those that only the shape of the source suggests.
import {
  andNode,
  type Graph,
  type Literal,
  low,
  nodeOf,
  variableNode,
} from '../../../../netlist/graph';

const [mostVariables, mostNodes] = [10, 200];

const everywhere = (1n << BigInt(2 ** mostVariables)) - 1n;

/** The column of a variable in a truth table. */
const column = (place: number): bigint => everywhere / ((1n << BigInt(2 ** place)) + 1n);

/** By its truth table. A condition that is too large for one counts as possible. */
export function isPossible(logic: Graph, condition: Literal): boolean {
  const nodes = logic.smallCone([low, condition], mostNodes);
  if (!nodes) return true;
  const tables = new Map([[0, 0n]]);
  const tableOf = (literal: Literal): bigint =>
    (tables.get(nodeOf(literal)) ?? 0n) ^ (literal & 1 ? everywhere : 0n);
  let variables = 0;
  for (const node of nodes.slice(1)) {
    const [kind, a, b] = [logic.kind(node), tableOf(logic.left(node)), tableOf(logic.right(node))];
    if (kind === variableNode && variables === mostVariables) return true;
    tables.set(
      node,
      kind === variableNode ? column(variables++) : kind === andNode ? a & b : a ^ b,
    );
  }
  return tableOf(condition) !== 0n;
}
