// Control, and a key that is not masked, are the same in all lanes and in every run. Such logic is
// steady: it is run once, and what the rest reads of it is played back.
import { at } from '../../../lib/arrays';
import { type Bits, Graph, nodeOf, variableNode } from '../../../netlist/graph';

/** Flags the nodes that `sources` can reach, through gates and through the flip-flops of `state`. */
export function reachOf(logic: Graph, sources: Bits, state: Bits, nexts: Bits): Uint8Array {
  const readers = Array.from({ length: logic.size }, (): number[] => []);
  for (let node = 1; node < logic.size; node++) {
    if (logic.kind(node) === variableNode) continue;
    for (const operand of [logic.left(node), logic.right(node)])
      at(readers, nodeOf(operand)).push(node);
  }
  nexts.forEach((next, index) => at(readers, nodeOf(next)).push(nodeOf(at(state, index))));
  const reached = new Uint8Array(logic.size);
  const waiting = sources.map(nodeOf);
  for (let node; (node = waiting.pop()) !== undefined;) {
    if (reached[node]) continue;
    reached[node] = 1;
    for (const reader of at(readers, node)) waiting.push(reader);
  }
  return reached;
}

/** The steady nodes that varying targets read, and the graph in which those are variables. */
export function cutOff(
  logic: Graph,
  varies: Uint8Array,
  targets: Bits,
): { cut: Graph; border: Bits } {
  const nodes = logic.toArray();
  const used = new Uint8Array(logic.size);
  const border: Bits = [];
  for (const target of targets) used[nodeOf(target)] = 1;
  for (let node = logic.size - 1; node > 0; node--) {
    if (!used[node]) continue;
    if (varies[node]) {
      used[nodeOf(logic.left(node))] = used[nodeOf(logic.right(node))] = 1;
    } else {
      border.push(2 * node);
      nodes.fill(variableNode, 4 * node, 4 * node + 3);
    }
  }
  return { cut: Graph.from(nodes), border };
}
