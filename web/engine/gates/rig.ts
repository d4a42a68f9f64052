// A circuit with a driver in each lane that has a job. The lanes share a clock, and nothing else.
import type { Design } from '../../designs/design';
import { type Bits, high, low } from '../../netlist/graph';
import type { Job } from '../job';
import { type CompiledCircuit, netWords } from './compile';
import { Driver, moves, type Pins } from './driver';
import { Lanes } from './lanes';

/** Whether a word moves on each stream, in the order of `moves`. It adds these gates to the logic. */
export function movesOf({ logic, inputs, outputs }: CompiledCircuit['circuit']): Bits {
  const pin = (name: string, missing = low): number =>
    (inputs[name] ?? outputs[name])?.[0] ?? missing;
  return [
    logic.and(pin('key_valid_i'), pin('key_ready_o')),
    logic.and(pin('data_valid_i'), pin('data_ready_o')),
    logic.and(pin('result_valid_o'), pin('result_ready_i', high)),
  ];
}

export class Rig {
  readonly lanes: Lanes;
  readonly drivers: Driver[];
  /** A run begins with a cycle of reset. */
  cycle = -1;
  private readonly moved: Uint8Array;
  /** As bits: the lanes whose drivers are at work, and those that act even if no word moves. */
  private readonly active = new Int32Array(netWords);
  private readonly restless = new Int32Array(netWords);
  /** No driver gives up before this cycle. */
  private nextStop = -Infinity;

  constructor(
    design: Design,
    compiled: CompiledCircuit,
    private readonly handshakes: Bits,
    jobs: Job[],
  ) {
    const lanes = (this.lanes = new Lanes(compiled));
    const { inputs } = compiled.circuit;
    const pinsOf = (lane: number): Pins => ({
      set(port, value) {
        const bits = inputs[port];
        if (bits) lanes.write(bits, value === true ? 1n : value || 0n, lane);
      },
      result: () => lanes.get('result_o', lane),
    });
    this.drivers = jobs.map((job, lane) => new Driver(design, job, pinsOf(lane)));
    this.moved = new Uint8Array(jobs.length);
  }

  /** After a driver has acted, or its state was replaced. */
  review(lane: number): void {
    const { stopsAt, restless } = this.drivers[lane] as Driver;
    const [word, bit] = [lane >> 5, 1 << lane];
    const isActive = this.cycle < stopsAt;
    this.active[word] = ((this.active[word] as number) & ~bit) | (isActive ? bit : 0);
    this.restless[word] = ((this.restless[word] as number) & ~bit) | (restless ? bit : 0);
    if (isActive) this.nextStop = Math.min(this.nextStop, stopsAt);
  }

  get finished(): boolean {
    if (this.cycle >= this.nextStop) {
      this.nextStop = Infinity;
      this.drivers.forEach((_, lane) => this.review(lane));
    }
    const { active } = this;
    return !(active[0] || active[1] || active[2] || active[3]);
  }

  reset(): void {
    this.drivers.forEach((driver, lane) => {
      driver.reset();
      this.review(lane);
    });
  }

  /** The first half of a cycle. */
  fall(): void {
    if (this.lanes.compiled.circuit.edges.length > 1) this.lanes.edge('falling');
  }

  /** From the second half of one cycle to the start of the next. In most, no driver has to act. */
  finishCycle(): void {
    const { lanes, drivers, moved } = this;
    const program = lanes.compiled.program(this.handshakes);
    const words = lanes.evaluate(program);
    let acting: number[] | undefined;
    for (let word = 0; word < netWords; word++) {
      const key = words[program.first + word] as number;
      const data = words[program.first + netWords + word] as number;
      const result = words[program.first + 2 * netWords + word] as number;
      let due =
        (key | data | result | (this.restless[word] as number)) & (this.active[word] as number);
      for (; due; due &= due - 1) {
        const bit = due & -due;
        const lane = 32 * word + 31 - Math.clz32(bit);
        moved[lane] =
          (key & bit && moves.key) | (data & bit && moves.data) | (result & bit && moves.result);
        (acting ??= []).push(lane);
      }
    }
    acting?.forEach((lane) => drivers[lane]?.endCycle(this.cycle, moved[lane] as number));
    lanes.edge('rising');
    this.cycle++;
    acting?.forEach((lane) => {
      drivers[lane]?.startCycle(this.cycle, moved[lane] as number);
      this.review(lane);
    });
  }

  runTo(until = Infinity): void {
    while (this.cycle < until && !this.finished) {
      this.fall();
      this.finishCycle();
    }
  }
}
