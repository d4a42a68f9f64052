// A word can feed itself without any bit doing so, as a carry chain does. Such a knot is lowered with
// stand-ins for the bits that are not yet known, and untied here.
import { andNode, copyOf, Graph, type Literal, nodeOf, variableNode } from './graph';

export type Untied =
  | { logic: Graph; copies: Int32Array }
  /** The nodes of a true loop. */
  | { loop: number[] };

const [unseen, open] = [-1, -2];

/** Builds the graph again, with each stand-in replaced by the literal that `meant` gives for it. */
export function untie(source: Graph, meant: Map<number, Literal>): Untied {
  const logic = new Graph();
  const copies = new Int32Array(source.size).fill(unseen);
  copies[0] = 0;
  for (let node = 1; node < source.size; node++) {
    if (source.kind(node) === variableNode && !meant.has(node)) copies[node] = logic.variable();
  }
  for (let root = 1; root < source.size; root++) {
    if (copies[root] !== unseen) continue;
    const path = [root];
    for (let node; (node = path.at(-1));) {
      copies[node] = open;
      const literal = meant.get(node);
      const [left, right] = [literal ?? source.left(node), literal ?? source.right(node)];
      const next = [nodeOf(left), nodeOf(right)].find((each) => (copies[each] as number) < 0);
      if (next !== undefined) {
        if (copies[next] === open) return { loop: path.slice(path.indexOf(next)) };
        path.push(next);
        continue;
      }
      const [a, b] = [copyOf(copies, left), copyOf(copies, right)];
      if (literal !== undefined) copies[node] = a;
      else copies[node] = source.kind(node) === andNode ? logic.and(a, b) : logic.xor(a, b);
      path.pop();
    }
  }
  return { logic, copies };
}
