// Plays a script to a core in each lane, with no adapter, and records its outputs.
import { compileCircuit, netWords } from '../../../../engine/gates/compile';
import { Lanes, valueAt } from '../../../../engine/gates/lanes';
import { at } from '../../../../lib/arrays';
import type { Circuit } from '../../../../netlist/circuit';
import type { Bits } from '../../../../netlist/graph';
import { type Pins, pinsAt, pinsOf, type Place } from '../language/protocol';
import { alarmsAmong } from '../unmarked';

/** Inputs start as zeros, and keep a value until the next change. */
export type Script = [cycle: number, to: Place, value: bigint][];

/** Outputs wider than this are no result, and are left out of the record. */
const mostOutputBits = 128;
const mostWords = 2 ** 23;

export class Trace {
  constructor(
    readonly words: Int32Array,
    readonly cycles: number,
    /** Words for each cycle. */
    readonly stride: number,
    private readonly starts: Map<string, number>,
    private readonly pins: Pins,
  ) {}

  /** Where the words of each bit are within a cycle, the lowest bit first. */
  offsetsOf(place: Place): number[] {
    return pinsAt(place, this.pins).map(
      ([port, bit]) => (this.starts.get(port) ?? 0) + netWords * bit,
    );
  }

  /** A flag in one lane, by cycle. */
  levels(port: string, lane: number): (cycle: number) => number {
    const first = (this.starts.get(port) ?? 0) + (lane >> 5);
    return (cycle) => ((this.words[first + cycle * this.stride] ?? 0) >>> lane) & 1;
  }

  /**
   * For each of the first 32 × `laneWords` lanes, the first cycle from its start on in which the bits
   * at these offsets are these digits. The offsets may reach into later cycles.
   */
  firstShowing(
    offsets: number[],
    digits: number[],
    laneWords: number,
    startOf: (lane: number) => number,
  ): Map<number, number> {
    const { words, stride } = this;
    const cycles = this.cycles - Math.floor(Math.max(...offsets) / stride);
    const found = new Map<number, number>();
    for (let word = 0; word < laneWords; word++) {
      let open = -1;
      for (let cycle = 0; cycle < cycles; cycle++) {
        let same = open;
        for (let bit = 0; same && bit < offsets.length; bit++)
          same &=
            (words[cycle * stride + word + (offsets[bit] as number)] as number) ^
            ((digits[bit] as number) - 1);
        for (; same; same &= same - 1) {
          const lane = 32 * word + 31 - Math.clz32(same & -same);
          if (cycle < startOf(lane)) continue;
          found.set(lane, cycle);
          open &= ~(1 << lane);
        }
      }
    }
    return found;
  }

  value(place: Place, lane: number, cycle: number): bigint {
    return place.reduce((value, { port }) => {
      const width = this.pins.outputs.get(port) ?? 0;
      const first = cycle * this.stride + (this.starts.get(port) ?? 0);
      return (value << BigInt(width)) | valueAt(this.words, first, width, lane);
    }, 0n);
  }
}

export class Bench {
  readonly pins: Pins;
  /** The outputs of one bit, apart from alarms. */
  readonly flags: string[];
  /** The longest run that can be recorded. */
  readonly mostCycles: number;
  private readonly lanes: Lanes;
  private readonly watched: Bits = [];
  private readonly starts = new Map<string, number>();

  constructor(readonly circuit: Circuit) {
    this.pins = pinsOf(circuit);
    this.lanes = new Lanes(compileCircuit(circuit));
    for (const [port, bits] of Object.entries(circuit.outputs)) {
      if (bits.length > mostOutputBits) continue;
      this.starts.set(port, netWords * this.watched.length);
      this.watched.push(...bits);
    }
    const alarms = alarmsAmong(this.pins);
    this.flags = [...this.pins.outputs]
      .filter(([port, width]) => width === 1 && !alarms.includes(port))
      .map(([port]) => port);
    this.mostCycles = Math.floor(mostWords / netWords / Math.max(1, this.watched.length));
  }

  /** How many cycles so many evaluations of a gate pay for. Limits in time would make results vary. */
  cyclesFor(work: number): number {
    return Math.ceil(work / (this.circuit.logic.size + this.watched.length + 1000));
  }

  /** All flip-flops power up as zeros: a missing reset is for the verdict to find. */
  play(scripts: Script[], cycles: number): Trace {
    const { lanes, watched, circuit, pins } = this;
    const changes = new Map<number, [bits: Bits, value: bigint, lane: number][]>();
    const known = new Map<Place, Bits>();
    scripts.forEach((script, lane) => {
      for (const [cycle, to, value] of script) {
        const bits =
          known.get(to) ??
          pinsAt(to, pins).map(([port, bit]) => at(circuit.inputs[port] ?? [], bit));
        known.set(to, bits);
        if (!changes.has(cycle)) changes.set(cycle, []);
        changes.get(cycle)?.push([bits, value, lane]);
      }
    });
    const stride = netWords * watched.length;
    const words = new Int32Array(stride * cycles);
    const program = lanes.compiled.program(watched);
    const falls = circuit.edges.length > 1;
    lanes.powerUp();
    for (let cycle = 0; cycle < cycles; cycle++) {
      for (const change of changes.get(cycle) ?? []) lanes.write(...change);
      if (falls) lanes.edge('falling');
      words.set(
        lanes.evaluate(program).subarray(program.first, program.first + stride),
        stride * cycle,
      );
      lanes.edge('rising');
    }
    return new Trace(words, cycles, stride, this.starts, pins);
  }
}
