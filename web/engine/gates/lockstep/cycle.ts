// One whole cycle of a circuit as gates, with more gates that count its flips and collect its results.
import type { Ports } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { afterEdge, type Circuit, settle } from '../../../netlist/circuit';
import { type Bits, copyOf, Graph, high, type Literal, low, nodeOf } from '../../../netlist/graph';
import { isRegister } from '../../signals';
import { streamBits } from '../stream';
import { controls } from './schedule';

export interface Cycle {
  logic: Graph;
  /** In the order of a `Change`'s flags. */
  flags: Bits;
  pins: Record<'key_i' | 'data_i' | 'random_i', Bits>;
  /** The circuit's flip-flops, then `astray`, then the words of the latest result. */
  state: Bits;
  /** The next state, and then the count of flips, lowest bit first. */
  targets: Bits;
}

/** The variables of the core's own flip-flops and RAM words. An adapter's are not among them. */
export const ownState = ({ wires }: Circuit): Set<Literal> =>
  new Set(wires.filter(isRegister).flatMap(({ stored, bits }) => stored ?? bits));

/** How many of the bits are high. Each adder takes three bits of one weight as soon as there are three. */
function countOf(logic: Graph, bits: Bits): Bits {
  const waiting: Bits[] = [];
  function compress(weight: number): void {
    const [a = low, b = low, c = low] = at(waiting, weight).splice(0);
    const differ = logic.xor(a, b);
    add(logic.xor(differ, c), weight);
    add(logic.mux(differ, c, a), weight + 1);
  }
  function add(bit: Literal, weight: number): void {
    if (bit !== low && (waiting[weight] ??= []).push(bit) === 3) compress(weight);
  }
  for (const bit of bits) add(bit, 0);
  for (let weight = 0; weight < waiting.length; weight++) {
    if ((waiting[weight] ??= []).length > 1) compress(weight);
  }
  return waiting.length ? waiting.map(([bit = low]) => bit) : [low];
}

/** `roms` has the bits of each ROM, as constants. Without `collects`, results are let go. */
export function cycleOf(
  circuit: Circuit,
  ports: Ports,
  roms: Record<string, Bits>,
  collects: boolean,
): Cycle {
  const logic = new Graph();
  const flags = logic.variables(controls.length + 3);
  const pinsOf = (port: string): Bits => logic.variables(circuit.inputs[port]?.length ?? 0);
  const pins = { key_i: pinsOf('key_i'), data_i: pinsOf('data_i'), random_i: pinsOf('random_i') };
  const inputs = { ...roms, ...pins };
  controls.forEach((port, index) => Reflect.set(inputs, port, [at(flags, index)]));

  const before = logic.variables(circuit.flipFlops.length);
  let after = before;
  let copies: Int32Array = new Int32Array();
  for (const edge of circuit.edges) {
    copies = settle(circuit, logic, { edge, inputs, state: after, unknown: () => low });
    after = circuit.flipFlops.map((flipFlop) => copyOf(copies, afterEdge(flipFlop, edge)));
  }
  const output = (port: string): Bits =>
    (circuit.outputs[port] ?? []).map((literal) => copyOf(copies, literal));

  const [, keyValid = low, dataValid = low, resultReady = high, ...due] = flags;
  const moves = [
    logic.and(keyValid, output('key_ready_o')[0] ?? low),
    logic.and(dataValid, output('data_ready_o')[0] ?? low),
    logic.and(resultReady, output('result_valid_o')[0] ?? low),
  ];
  // One flip-flop for the inputs and one for the result: did a lane ever leave the schedule?
  const astray = logic.variables(2);
  const [key = low, data = low, result = low] = moves.map((move, index) =>
    logic.xor(move, at(due, index)),
  );
  const nextAstray = [logic.any([at(astray, 0), key, data]), logic.or(at(astray, 1), result)];

  const { width } = ports.result;
  const shares = output('result_o');
  const word = range(width).map((bit) =>
    shares.filter((_, index) => index % width === bit).reduce((a, b) => logic.xor(a, b), low),
  );
  const collected = logic.variables(collects ? streamBits(ports.result) : 0);
  const shifted = [...collected.slice(width), ...word];
  const nextCollected = collected.map((bit, index) =>
    logic.mux(at(moves, 2), at(shifted, index), bit),
  );

  const own = new Set([...ownState(circuit)].map(nodeOf));
  const flips = circuit.flipFlops.flatMap(({ value }, index) =>
    own.has(nodeOf(value)) ? logic.xor(at(before, index), at(after, index)) : [],
  );
  return {
    ...{ logic, flags, pins },
    state: [...before, ...astray, ...collected],
    targets: [...after, ...nextAstray, ...nextCollected, ...countOf(logic, flips)],
  };
}
