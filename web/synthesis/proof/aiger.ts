// The binary AIGER format, which ABC reads.
import {
  andNode,
  type Bits,
  copyOf,
  type Graph,
  type Literal,
  nodeOf,
  not,
  variableNode,
} from '../../netlist/graph';

/** A variable that starts at 0, and then takes the value of `next` in each step. */
export interface Latch {
  value: Literal;
  next: Literal;
}

/** The question whether any of the `alarms` can ever be high. */
export interface Miter {
  graph: Graph;
  alarms: Bits;
  latches?: Latch[];
}

/** `inputs` are the graph's variables in the file's order. Whatever no alarm reads is left out. */
export function aigerOf({ graph, alarms, latches = [] }: Miter): {
  bytes: Uint8Array;
  inputs: Bits;
} {
  const used = graph.cone([...alarms, ...latches.map(({ next }) => next)]);
  const latched = new Set(latches.map(({ value }) => nodeOf(value)));
  const inputs: Bits = [];
  for (let node = 1; node < graph.size; node++) {
    if (used[node] && graph.kind(node) === variableNode && !latched.has(node))
      inputs.push(2 * node);
  }

  const copies = new Int32Array(graph.size);
  let count = 0;
  for (const node of [...inputs.map(nodeOf), ...latched]) copies[node] = 2 * ++count;

  const body: number[] = [];
  function and(a: Literal, b: Literal): Literal {
    const gate = 2 * ++count;
    for (let delta of [gate - Math.max(a, b), Math.abs(a - b)]) {
      for (; delta > 127; delta >>= 7) body.push(128 | (delta & 127));
      body.push(delta);
    }
    return gate;
  }
  for (let node = 1; node < graph.size; node++) {
    if (!used[node] || graph.kind(node) === variableNode) continue;
    const [a, b] = [copyOf(copies, graph.left(node)), copyOf(copies, graph.right(node))];
    copies[node] =
      graph.kind(node) === andNode ? and(a, b) : and(not(and(a, b)), not(and(not(a), not(b))));
  }

  const gates = count - inputs.length - latches.length;
  const lines = [
    `aig ${count} ${inputs.length} ${latches.length} ${alarms.length} ${gates}`,
    ...[...latches.map(({ next }) => next), ...alarms].map((literal) => copyOf(copies, literal)),
  ];
  const head = new TextEncoder().encode(`${lines.join('\n')}\n`);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return { bytes, inputs };
}
