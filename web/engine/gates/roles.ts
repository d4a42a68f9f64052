// What the block reaches is data, what only the key reaches is key, and the rest is control.
import type { Circuit } from '../../netlist/circuit';
import { type Bits, nodeOf, variableNode } from '../../netlist/graph';
import type { Wire } from '../../netlist/wire';
import type { Signal } from '../signals';

const [byKey, byBlock] = [1, 2];

/** For each node, which of the two can change it, in however many cycles. */
function reach({ logic, inputs, flipFlops }: Circuit): Uint8Array {
  // The readers of each node, as linked lists. An edge is twice its reader, plus 1 for a right operand.
  const first = new Int32Array(logic.size);
  const next = new Int32Array(2 * logic.size);
  function link(source: number, edge: number): void {
    next[edge] = first[nodeOf(source)] as number;
    first[nodeOf(source)] = edge;
  }
  for (let node = 1; node < logic.size; node++) {
    if (logic.kind(node) === variableNode) continue;
    link(logic.left(node), 2 * node);
    link(logic.right(node), 2 * node + 1);
  }
  for (const flipFlop of flipFlops) link(flipFlop.next, 2 * nodeOf(flipFlop.value));

  const marks = new Uint8Array(logic.size);
  function spread(mark: number, sources: Bits = []): void {
    const due = sources.map(nodeOf);
    for (let node = due.pop(); node !== undefined; node = due.pop()) {
      if ((marks[node] as number) & mark) continue;
      (marks[node] as number) |= mark;
      for (let edge = first[node]; edge; edge = next[edge]) due.push(edge >> 1);
    }
  }
  spread(byKey, inputs.key_i);
  spread(byBlock, inputs.data_i);
  return marks;
}

/** It gives nothing where the wiring cannot tell. */
export function rolesIn(circuit: Circuit): (wire: Wire) => Signal['role'] {
  const marks = reach(circuit);
  const markOf = (bits: Bits = []): number =>
    bits.reduce((all, bit) => all | (marks[nodeOf(bit)] as number), 0);
  // Only names tell key from block if they share a pin, or if the key is written into the core.
  const sharesPin = circuit.wires.some(
    ({ name, port, bits }) =>
      port === 'input' && !name.includes('.') && markOf(bits) === byKey + byBlock,
  );
  // They reach everything if the timing depends on them.
  const steers = markOf(circuit.outputs.result_valid_o) > 0;
  return ({ name, bits }) => {
    const [mark, namesKey] = [markOf(bits), /key/i.test(name)];
    if (!mark) return namesKey && bits.length >= 16 ? 'key' : 'control';
    if (steers) return undefined;
    if (sharesPin && namesKey) return 'key';
    return mark === byKey ? 'key' : 'data';
  };
}
