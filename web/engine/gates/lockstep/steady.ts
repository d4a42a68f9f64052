// Control, and a key that is not masked, are the same in all lanes and in every run. Such logic is
// steady: it is run once, and what the rest reads of it is played back.
import { at } from '../../../lib/arrays';
import { andNode, type Bits, copyOf, Graph, nodeOf, variableNode } from '../../../netlist/graph';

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

/**
 * Makes the varying gates again, each just before the first of `roots` that needs it, so that few values
 * wait in registers. All nodes of `logic` are variables in `cut`, and `border` has the steady ones that it reads.
 */
export function cutOff(
  logic: Graph,
  varies: Uint8Array,
  roots: Bits,
): { cut: Graph; copies: Int32Array; border: Bits } {
  const cut = new Graph();
  cut.variables(logic.size - 1);
  const copies = new Int32Array(logic.size).fill(-1, 1);
  const border: Bits = [];
  const waiting = roots.map(nodeOf).reverse();
  for (let node; (node = waiting.at(-1)) !== undefined;) {
    const [left, right] = [logic.left(node), logic.right(node)];
    if (copies[node] !== -1) {
      waiting.pop();
    } else if (!varies[node] || logic.kind(node) === variableNode) {
      copies[node] = 2 * node;
      if (!varies[node]) border.push(2 * node);
    } else if (copies[nodeOf(left)] === -1 || copies[nodeOf(right)] === -1) {
      waiting.push(nodeOf(right), nodeOf(left));
    } else {
      const [a, b] = [copyOf(copies, left), copyOf(copies, right)];
      copies[node] = logic.kind(node) === andNode ? cut.and(a, b) : cut.xor(a, b);
    }
  }
  return { cut, copies, border };
}
