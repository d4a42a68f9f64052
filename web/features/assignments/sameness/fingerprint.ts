// A hash of how a circuit is wired, which knows no names and no order of statements or operands.
import type { Circuit, FlipFlop } from '../../../netlist/circuit';
import { type Literal, nodeOf, variableNode } from '../../../netlist/graph';

/** A round sees one flip-flop further each way, so only a long and featureless chain needs as many. */
const mostRounds = 256;
/** Each gives 32 bits. */
const seeds = [0x243f6a88, 0x13198a2e];

function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 15), 0x9e3779b1) + b + 0x7f4a7c15;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

const sumOf = (hashes: number[]): number => hashes.reduce((sum, hash) => (sum + hash) | 0, 0);

/** What can reach an output. The gates are in rising order. */
function liveParts({ logic, outputs, flipFlops }: Circuit): {
  gates: number[];
  flipFlops: FlipFlop[];
} {
  const stored = new Map(flipFlops.map((each) => [nodeOf(each.value), each]));
  const live = new Set(Object.values(outputs).flat().map(nodeOf));
  for (const node of live) {
    live.add(nodeOf(stored.get(node)?.next ?? logic.left(node))).add(nodeOf(logic.right(node)));
  }
  return {
    gates: [...live].filter((node) => logic.kind(node) !== variableNode).sort((a, b) => a - b),
    flipFlops: flipFlops.filter(({ value }) => live.has(nodeOf(value))),
  };
}

/**
 * Colours each input and flip-flop by what it reads and by what reads it, until no more of them can
 * be told apart. A tree of one kind of gate counts as one wide gate. Its operands are summed, so
 * neither their order nor their brackets matter.
 */
function hashOf(circuit: Circuit, live: ReturnType<typeof liveParts>, seed: number): number {
  const { logic } = circuit;
  const { gates, flipFlops } = live;
  const backwards = gates.toReversed();
  const perNode = (): Int32Array => new Int32Array(logic.size);
  const colours = perNode().fill(seed);
  /** The sum of a gate's operands. */
  const operands = perNode();
  /** The sum of what reads a node, and that of the wide gates of which it is a part. */
  const [readers, wholes] = [perNode(), perNode()];

  const get = (values: Int32Array, node: number): number => values[node] as number;
  const colourOf = (literal: Literal): number => mix(get(colours, nodeOf(literal)), literal & 1);
  const isPartOf = (gate: number, operand: Literal): boolean =>
    !(operand & 1) && logic.kind(nodeOf(operand)) === logic.kind(gate);
  const termOf = (gate: number, operand: Literal): number =>
    isPartOf(gate, operand) ? get(operands, nodeOf(operand)) : colourOf(operand);
  function tell(literal: Literal, reader: number, sums = readers): void {
    const node = nodeOf(literal);
    sums[node] = get(sums, node) + Math.imul(reader, literal & 1 ? 0x2545f491 : 1);
  }

  for (const bits of Object.values(circuit.inputs)) {
    bits.forEach((bit, place) => (colours[nodeOf(bit)] = mix(mix(seed, bits.length), place)));
  }
  for (const { value, edge, initial = 2 } of flipFlops) {
    colours[nodeOf(value)] = mix(mix(seed, edge === 'rising' ? -1 : -2), Math.min(initial, 2));
  }
  const inputs = Object.values(circuit.inputs).map((bits) => bits.map(nodeOf));
  const variables = [...inputs.flat(), ...flipFlops.map(({ value }) => nodeOf(value))];

  for (let round = 1, kinds = 0; ; round++) {
    for (const gate of gates) {
      operands[gate] = termOf(gate, logic.left(gate)) + termOf(gate, logic.right(gate));
      colours[gate] = mix(get(operands, gate), logic.kind(gate));
    }

    readers.fill(0);
    wholes.fill(0);
    const ports = Object.values(circuit.outputs).map((bits) => {
      const port = bits.map(colourOf).reduce((hash, bit) => mix(hash, bit), seed);
      bits.forEach((bit, place) => tell(bit, mix(port, place)));
      return port;
    });
    const stored = flipFlops.map(({ value, next }) => {
      tell(next, colourOf(value));
      return mix(colourOf(value), colourOf(next));
    });
    for (const gate of backwards) {
      const read = get(readers, gate);
      const whole = get(wholes, gate) + (read && mix(get(colours, gate), read));
      for (const operand of [logic.left(gate), logic.right(gate)]) {
        tell(operand, whole, isPartOf(gate, operand) ? wholes : readers);
      }
    }

    flipFlops.forEach(({ value }, index) => (colours[nodeOf(value)] = stored[index] as number));
    for (const nodes of inputs) {
      const port = nodes.reduce((hash, node) => mix(hash, get(readers, node)), seed);
      for (const node of nodes) colours[node] = mix(get(colours, node), port);
    }
    for (const node of variables) colours[node] = mix(get(colours, node), get(readers, node));

    // An input that nothing reads must not change the number of rounds.
    const heard = variables.filter((node) => readers[node]).map((node) => get(colours, node));
    const { size } = new Set(heard);
    if (size <= kinds || round === mostRounds) return mix(sumOf(ports), sumOf(heard));
    kinds = size;
  }
}

const hex = (hash: number): string => (hash >>> 0).toString(16).padStart(8, '0');

/** How the fingerprint of any circuit begins that has outputs of these widths. */
export const prefixFor = (widths: number[]): string =>
  hex(sumOf(widths.map((width) => mix(width, 0))));

/** Equal for circuits that differ only in names, order, hierarchy and logic that no output needs. */
export function fingerprintOf(circuit: Circuit): string {
  const live = liveParts(circuit);
  const prefix = prefixFor(Object.values(circuit.outputs).map(({ length }) => length));
  return prefix + seeds.map((seed) => hex(hashOf(circuit, live, seed))).join('');
}
