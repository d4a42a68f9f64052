// A circuit's places in memory, and its code. Each piece of code is made when it is first needed.
import type { Circuit, Edge } from '../../netlist/circuit';
import { type Bits, type Literal, nodeOf } from '../../netlist/graph';
import { instantiate } from './assemble';
import { generate, netBytes } from './generate';

const pageBytes = 2 ** 16;

/**
 * All circuits of a thread take turns in one memory, since a tab has room for only about 100. `words`
 * is replaced when it grows.
 */
export const workspace = {
  memory: new WebAssembly.Memory({ initial: 1 }),
  words: new Int32Array(0),
};

export function makeRoom(memory: WebAssembly.Memory, bytes: number): void {
  const pages = Math.ceil((bytes - memory.buffer.byteLength) / pageBytes);
  if (pages > 0) memory.grow(pages);
}

function growTo(bytes: number): void {
  makeRoom(workspace.memory, bytes);
  workspace.words = new Int32Array(workspace.memory.buffer);
}

export const netWords = netBytes / 4;

/** Code that leaves some literals side by side, from the word `first` of the memory on. */
export interface Program {
  run: () => void;
  first: number;
}

/** An edge leaves the next values beside the flip-flops, and they are then copied over these. */
export interface EdgeProgram extends Program {
  flipFlops: number;
  words: number;
}

export class CompiledCircuit {
  /** The inputs, the flip-flops of each edge and the unknowns, in the order of their places. */
  readonly variables: Bits;
  /** The constant and the variables take so many words at the start of the memory. */
  readonly stateWords: number;
  /** The outputs of one bit, which a driver reads in every cycle, and all the others. */
  readonly flags: Bits = [];
  readonly results: Bits = [];
  /** Where each output starts in one of those two. */
  readonly outputs = new Map<string, { targets: Bits; start: number; width: number }>();
  private readonly variableAddresses: Int32Array;
  private end: number;
  private readonly programs = new WeakMap<Bits, Program>();
  private readonly edges: Partial<Record<Edge, EdgeProgram>> = {};

  constructor(readonly circuit: Circuit) {
    const { logic, inputs, edges, unknowns } = circuit;
    const stored = edges.flatMap((edge) => this.flipFlopsOf(edge).map(({ value }) => value));
    this.variables = [...Object.values(inputs).flat(), ...stored, ...unknowns];
    this.variableAddresses = new Int32Array(logic.size);
    this.variables.forEach((variable, index) => {
      this.variableAddresses[nodeOf(variable)] = netBytes * (index + 1);
    });
    for (const [name, bits] of Object.entries(circuit.outputs)) {
      const targets = bits.length === 1 ? this.flags : this.results;
      this.outputs.set(name, { targets, start: targets.length, width: bits.length });
      for (const bit of bits) targets.push(bit);
    }
    this.stateWords = netWords * (this.variables.length + 1);
    growTo((this.end = 4 * this.stateWords));
  }

  private flipFlopsOf(edge: Edge): Circuit['flipFlops'] {
    return this.circuit.flipFlops.filter((flipFlop) => flipFlop.edge === edge);
  }

  /** The first word of a variable. For any other literal it is 0, where the constant lies. */
  wordOf(literal: Literal): number {
    return (this.variableAddresses[nodeOf(literal)] ?? 0) / 4;
  }

  /** Kept for as long as `targets` is. */
  program(targets: Bits): Program {
    const known = this.programs.get(targets);
    if (known) return known;
    const { circuit, variableAddresses, end: address } = this;
    const { bytes, end } = generate({ logic: circuit.logic, variableAddresses, targets, address });
    growTo((this.end = end));
    const { run } = instantiate<Program>(bytes, { memory: workspace.memory });
    const program = { run, first: address / 4 };
    this.programs.set(targets, program);
    return program;
  }

  edge(edge: Edge): EdgeProgram {
    const known = this.edges[edge];
    if (known) return known;
    const flipFlops = this.flipFlopsOf(edge);
    return (this.edges[edge] = {
      ...this.program(flipFlops.map(({ next }) => next)),
      flipFlops: this.wordOf(flipFlops[0]?.value ?? 0),
      words: netWords * flipFlops.length,
    });
  }
}

export const compileCircuit = (circuit: Circuit): CompiledCircuit => new CompiledCircuit(circuit);
