// A circuit's wires as the signals of a sample. Each starts on a word of its own.
import type { Circuit } from '../../netlist/circuit';
import { type Bits, isConstant, type Literal, nodeOf, variableNode } from '../../netlist/graph';
import type { Wire } from '../../netlist/wire';
import {
  isRegister,
  finishedSignal,
  offeredSignal,
  type Signal,
  type SignalTable,
} from '../signals';
import { type CompiledCircuit, netWords } from './compile';
import type { Lanes } from './lanes';
import { rolesIn } from './roles';

/** They are the first words of a sample. */
export const driverSignals: SignalTable = new Map(
  [finishedSignal, offeredSignal].map((name, word) => [
    name,
    { name, kind: 'wire', bits: 32, offset: 4 * word },
  ]),
);

/** For each wire, the bits that stand for their net. Registers choose first. */
function countedBits({ logic, wires }: Circuit): Map<Wire, bigint> {
  const claimed = new Uint8Array(2 * logic.size).fill(1, 0, 2);
  const counted = wires.filter(
    ({ kind, teaching }) => !teaching && kind !== 'clock' && kind !== 'rom',
  );
  const inTurn = [...counted.filter(isRegister), ...counted.filter((wire) => !isRegister(wire))];
  return new Map(
    inTurn.map((wire) => {
      const digits = wire.bits.map((literal) =>
        Number(!claimed[literal] && (claimed[literal] = 1)),
      );
      return [wire, BigInt(`0b${digits.reverse().join('')}`)];
    }),
  );
}

/** Where the bits of some words of a sample lie in memory. */
interface Gathering {
  /** For each word: the end of its bits in `places`, and those of them that are inverted or 1. */
  ends: Int32Array;
  inversions: Int32Array;
  places: Int32Array;
  needsLogic: boolean;
}

export class WireTable {
  readonly signals: SignalTable = new Map();
  private readonly words: Bits[] = [[], []];
  /** Every gate that has a name, and its place among them by node. */
  private readonly gates: Bits = [];
  private readonly places: Int32Array;
  private readonly gatherings = new WeakMap<Uint32Array, Gathering>();

  constructor(private readonly compiled: CompiledCircuit) {
    const { circuit } = compiled;
    const counted = countedBits(circuit);
    const roleOf = rolesIn(circuit);
    this.places = new Int32Array(circuit.logic.size).fill(-1);
    for (const wire of circuit.wires) {
      const { name, kind, port, teaching, states, bits } = wire;
      const signal: Signal = {
        name,
        kind,
        port,
        teaching,
        states,
        role: roleOf(wire),
        bits: bits.length,
        offset: 4 * this.words.length,
      };
      this.signals.set(name, { ...signal, counted: counted.get(wire) || undefined });
      for (let bit = 0; bit < bits.length; bit += 32) this.words.push(bits.slice(bit, bit + 32));
      for (const literal of bits) {
        const node = nodeOf(literal);
        if (this.isGate(literal) && this.places[node] === -1)
          this.places[node] = this.gates.push(2 * node) - 1;
      }
    }
  }

  private isGate(literal: Literal): boolean {
    return (
      !isConstant(literal) && this.compiled.circuit.logic.kind(nodeOf(literal)) !== variableNode
    );
  }

  private gathering(selected: Uint32Array): Gathering {
    const { compiled } = this;
    const words = Array.from(selected, (word) => this.words[word] ?? []);
    const literals = words.flat();
    const needsLogic = literals.some((literal) => this.isGate(literal));
    const first = needsLogic ? compiled.program(this.gates).first : 0;
    let end = 0;
    const gathering = {
      ends: Int32Array.from(words, ({ length }) => (end += length)),
      inversions: Int32Array.from(words, (bits) =>
        bits.reduce((all, literal, bit) => all | ((literal & 1) << bit), 0),
      ),
      places: Int32Array.from(literals, (literal) =>
        this.isGate(literal)
          ? first + netWords * (this.places[nodeOf(literal)] as number)
          : compiled.wordOf(literal),
      ),
      needsLogic,
    };
    this.gatherings.set(selected, gathering);
    return gathering;
  }

  /** Writes the selected words of the first lane to `out`, from `start` on. The driver's are left 0. */
  gather(lanes: Lanes, selected: Uint32Array, out: Int32Array, start: number): void {
    const { ends, inversions, places, needsLogic } =
      this.gatherings.get(selected) ?? this.gathering(selected);
    const memory = needsLogic ? lanes.evaluate(this.compiled.program(this.gates)) : lanes.words;
    for (let word = 0, place = 0; word < ends.length; word++) {
      let value = inversions[word] as number;
      for (let bit = 0, end = ends[word] as number; place < end; place++, bit++) {
        value ^= ((memory[places[place] as number] as number) & 1) << bit;
      }
      out[start + word] = value;
    }
  }
}
