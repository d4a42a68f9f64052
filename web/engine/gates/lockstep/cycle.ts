// One whole cycle of a circuit as gates, with more gates that count its flips and collect its results.
import type { Ports } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { afterEdge, type Circuit, settle } from '../../../netlist/circuit';
import { type Bits, copyOf, Graph, high, type Literal, low, nodeOf } from '../../../netlist/graph';
import { isRegister } from '../../signals';
import { streamBits } from '../stream';
import { controls } from './schedule';
import { cutOff, reachOf } from './steady';

/** Flip-flops, and what a step works out: their next values first. */
export interface Part {
  logic: Graph;
  state: Bits;
  targets: Bits;
}

export interface Cycle {
  /** In the order of a `Change`'s flags. */
  flags: Bits;
  pins: Record<'key_i' | 'data_i' | 'random_i', Bits>;
  /** One variable for each flip-flop of the circuit. */
  flipFlops: Bits;
  playsBack: boolean;
  /** Its state starts with the two of `astray`, and then the words of the latest result. Its targets end with the count of flips. */
  varying: Part;
  /** Its targets end with the border: what the other part reads of it. */
  steady: Part;
}

export interface Wishes {
  /** The bits of each ROM, as constants. */
  roms: Record<string, Bits>;
  /** Otherwise results are let go. */
  collects: boolean;
  /** Otherwise all counts as varying, so that every net can be read. */
  playsBack: boolean;
}

/** The variables of the core's own flip-flops and RAM words. An adapter's are not among them. */
export const ownState = ({ wires }: Circuit): Set<Literal> =>
  new Set(wires.filter(isRegister).flatMap(({ stored, bits }) => stored ?? bits));

/** A number, plus how many of the bits are high. Each adder takes three bits of one weight as soon as there are three. */
function countOf(logic: Graph, bits: Bits, number: Bits = []): Bits {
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
  number.forEach(add);
  for (let weight = 0; weight < waiting.length; weight++) {
    if ((waiting[weight] ??= []).length > 1) compress(weight);
  }
  return waiting.length ? waiting.map(([bit = low]) => bit) : [low];
}

export function cycleOf(
  circuit: Circuit,
  ports: Ports,
  { roms, collects, playsBack }: Wishes,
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

  const state = [...astray, ...collected, ...before];
  const nexts = [...nextAstray, ...nextCollected, ...after];
  const drawn = [astray, collected, pins.data_i, pins.random_i, ports.shares ? pins.key_i : []];
  const sources = (playsBack ? drawn : [state, flags, ...Object.values(pins)]).flat();
  const reached = reachOf(logic, sources, state, nexts);
  const varies = (bit: Literal): boolean => reached[nodeOf(bit)] === 1;

  const own = new Set([...ownState(circuit)].map(nodeOf));
  const flipsOf = (isVarying: boolean): Bits =>
    before.flatMap((bit, index) =>
      own.has(nodeOf(at(circuit.flipFlops, index).value)) && varies(bit) === isVarying
        ? logic.xor(bit, at(after, index))
        : [],
    );
  const [flips, steadyCount] = [flipsOf(true), countOf(logic, flipsOf(false))];
  const firstAdder = logic.size;
  const count = countOf(logic, flips, steadyCount);
  const adders = range(logic.size - firstAdder).map((index) => 2 * (firstAdder + index));

  const partOf = (isVarying: boolean, more: Bits): Omit<Part, 'logic'> => ({
    state: state.filter((bit) => varies(bit) === isVarying),
    targets: [...nexts.filter((_, index) => varies(at(state, index)) === isVarying), ...more],
  });
  const varying = partOf(true, count);
  const {
    cut,
    copies: inCut,
    border,
  } = cutOff(logic, reachOf(logic, sources, state, nexts), [...adders, ...varying.targets]);
  return {
    ...{ flags, pins, flipFlops: before, playsBack },
    varying: { ...varying, logic: cut, targets: varying.targets.map((bit) => copyOf(inCut, bit)) },
    steady: { logic, ...partOf(false, border) },
  };
}
