// 128 runs of one circuit, side by side.
import { scrambled } from '../../lib/bits';
import type { Edge } from '../../netlist/circuit';
import type { Bits, Literal } from '../../netlist/graph';
import { type CompiledCircuit, netWords, type Program, workspace } from './compile';

export const laneCount = 128;

/** 32 lanes of what a variable holds after a seeded power-up. */
export const powerUpWord = (seed: number, variable: Literal, word: number): number =>
  scrambled(scrambled(seed) + netWords * variable + word);

/** The value of so many nets that lie side by side, in one lane. */
export function valueAt(words: Int32Array, first: number, width: number, lane: number): bigint {
  let value = 0n;
  for (let top = width; top > 0;) {
    const bottom = (top - 1) & ~31;
    let piece = 0;
    for (; top > bottom; top--) {
      const word = words[first + netWords * (top - 1) + (lane >> 5)] as number;
      piece = (piece << 1) | ((word >>> lane) & 1);
    }
    value = (value << 32n) | BigInt(piece >>> 0);
  }
  return value;
}

let resident: { state: Int32Array } | undefined;

/** It starts as after `powerUp()`. Logic follows the inputs and flip-flops whenever it is read. */
export class Lanes {
  /** Holds the variables while another has the memory. */
  private readonly away: { state: Int32Array };
  /** Counts the changes, so that no program runs twice on one state. */
  private version = 0;
  private readonly ranAt = new Map<Program, number>();
  private readonly clockWord: number;

  constructor(readonly compiled: CompiledCircuit) {
    const { clock = '', inputs, edges } = compiled.circuit;
    this.away = { state: new Int32Array(compiled.stateWords) };
    // With one kind of edge the clock stays low, and a sample shows the moment before it rises.
    this.clockWord = edges.length > 1 ? compiled.wordOf(inputs[clock]?.[0] ?? 0) : 0;
    this.powerUp();
  }

  /** The memory, with this one's variables in it. */
  get words(): Int32Array {
    if (resident !== this.away) {
      resident?.state.set(workspace.words.subarray(0, resident.state.length));
      resident = this.away;
      workspace.words.set(resident.state);
      this.version++;
    }
    return workspace.words;
  }

  /** The same, for one who is about to write it. */
  change(): Int32Array {
    this.version++;
    return this.words;
  }

  /**
   * Inputs are zeros, and flip-flops have their initial values. Those without one, and whatever is x,
   * are zeros too, or with a seed random in each lane.
   */
  powerUp(seed?: number): void {
    const { compiled } = this;
    const words = this.change().fill(0, 0, compiled.stateWords);
    const fill = (variable: Literal, initial?: Literal): void => {
      const first = compiled.wordOf(variable);
      for (let word = 0; word < netWords; word++) {
        const free = seed === undefined ? 0 : powerUpWord(seed, variable, word);
        words[first + word] = initial === undefined ? free : -initial;
      }
    };
    for (const { value, initial } of compiled.circuit.flipFlops) fill(value, initial);
    for (const variable of compiled.circuit.unknowns) fill(variable);
    this.driveClock(-1);
  }

  private driveClock(level: number): void {
    if (this.clockWord) this.change().fill(level, this.clockWord, this.clockWord + netWords);
  }

  /** Sets those of the bits that are variables, in one lane or else in all. */
  write(bits: Bits, value: bigint, lane?: number): void {
    const words = this.change();
    let piece = 0;
    for (let bit = 0; bit < bits.length; bit++, piece >>>= 1) {
      if (bit % 32 === 0 && value) {
        piece = Number(BigInt.asIntN(32, value));
        value >>= 32n;
      }
      const literal = bits[bit] as Literal;
      const [first, level] = [this.compiled.wordOf(literal), -((piece ^ literal) & 1)];
      if (!first) continue;
      if (lane === undefined) {
        words[first] = words[first + 1] = words[first + 2] = words[first + 3] = level;
      } else {
        const old = words[first + (lane >> 5)] as number;
        words[first + (lane >> 5)] = old ^ ((old ^ level) & (1 << lane));
      }
    }
  }

  private input(port: string): Bits {
    const bits = this.compiled.circuit.inputs[port];
    if (!bits) throw new Error(`The circuit has no input ${port}.`);
    return bits;
  }

  set(port: string, lane: number, value: bigint): void {
    this.write(this.input(port), value, lane);
  }

  setAll(port: string, value: bigint): void {
    this.write(this.input(port), value);
  }

  /** Runs a program unless its values are up to date, and gives the memory. */
  evaluate(program: Program): Int32Array {
    const { words } = this;
    if (this.ranAt.get(program) !== this.version) program.run();
    this.ranAt.set(program, this.version);
    return words;
  }

  /** Of any literals. Each array of them gets code of its own, so keep the array. */
  read(bits: Bits, lane: number, start = 0, width = bits.length): bigint {
    const program = this.compiled.program(bits);
    return valueAt(this.evaluate(program), program.first + netWords * start, width, lane);
  }

  get(port: string, lane: number): bigint {
    const output = this.compiled.outputs.get(port);
    if (!output) throw new Error(`The circuit has no output ${port}.`);
    return this.read(output.targets, lane, output.start, output.width);
  }

  edge(edge: Edge): void {
    const { run, first, flipFlops, words } = this.compiled.edge(edge);
    const memory = this.change();
    run();
    memory.copyWithin(flipFlops, first, first + words);
    this.driveClock(edge === 'rising' ? -1 : 0);
  }

  /** One whole cycle. */
  clock(): void {
    for (const edge of this.compiled.circuit.edges) this.edge(edge);
  }
}
