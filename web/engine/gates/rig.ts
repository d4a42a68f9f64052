// A circuit with a driver in each lane that has a job. The lanes share a clock, and nothing else.
import type { Design } from '../../designs/design';
import { type Bits, high, low } from '../../netlist/graph';
import type { Job } from '../job';
import { type CompiledCircuit, netWords, type Program } from './compile';
import { Driver, moves } from './driver';
import { laneCount, Lanes } from './lanes';
import { inputPins, Pin } from './pins';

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
  private readonly handshakes: Program;
  private readonly results: Program;
  private readonly inputs: Pin[];
  private readonly result: Pin;
  /** The lanes whose drivers act in this cycle, and what moves in each. */
  private readonly acting = new Uint8Array(laneCount);
  private readonly moved = new Uint8Array(laneCount);
  /** As bits: the lanes whose drivers are at work, and those that act even if no word moves. */
  private readonly active = new Int32Array(netWords);
  private readonly restless = new Int32Array(netWords);
  /** No driver gives up before this cycle. */
  private nextStop = -Infinity;

  constructor(design: Design, compiled: CompiledCircuit, handshakes: Bits, jobs: Job[]) {
    this.lanes = new Lanes(compiled);
    const pins = inputPins(this.lanes);
    const { targets = [], start = 0, width = 0 } = compiled.outputs.get('result_o') ?? {};
    this.handshakes = compiled.program(handshakes);
    this.results = compiled.program(targets);
    this.inputs = Object.values(pins);
    this.result = new Pin(this.results.first + netWords * start, width);
    this.drivers = jobs.map((job, lane) => new Driver(design, job, lane, pins, this.result));
  }

  private flush(): void {
    const memory = this.lanes.change();
    for (const pin of this.inputs) pin.flush(memory);
  }

  /** After a driver has acted, or its state was replaced. */
  review(lane: number): void {
    const { stopsAt, restless } = this.drivers[lane] as Driver;
    const word = lane >> 5;
    const bit = 1 << lane;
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
    this.flush();
  }

  /** The first half of a cycle. */
  fall(): void {
    if (this.lanes.compiled.circuit.edges.length > 1) this.lanes.edge('falling');
  }

  /** In the second half of a cycle: the streams on which a word moves in the first lane. */
  moving(): number {
    const words = this.lanes.evaluate(this.handshakes);
    const bit = (stream: number): number =>
      ((words[this.handshakes.first + netWords * stream] as number) & 1) << stream;
    return bit(0) | bit(1) | bit(2);
  }

  /** From the second half of one cycle to the start of the next. In most, no driver has to act. */
  finishCycle(): void {
    const { lanes, drivers, acting, moved } = this;
    const { first } = this.handshakes;
    const words = lanes.evaluate(this.handshakes);
    let count = 0;
    for (let word = 0; word < netWords; word++) {
      const active = this.active[word] as number;
      const key = words[first + word] as number;
      const data = words[first + netWords + word] as number;
      const result = (words[first + 2 * netWords + word] as number) & active;
      if (result) this.result.fetch(lanes.evaluate(this.results), word, result);
      let due = (key | data | result | (this.restless[word] as number)) & active;
      for (; due; due &= due - 1, count++) {
        const bit = due & -due;
        acting[count] = 32 * word + 31 - Math.clz32(bit);
        moved[count] =
          (key & bit && moves.key) | (data & bit && moves.data) | (result & bit && moves.result);
      }
    }
    lanes.edge('rising');
    this.cycle++;
    for (let index = 0; index < count; index++) {
      const lane = acting[index] as number;
      (drivers[lane] as Driver).advance(this.cycle, moved[index] as number);
      this.review(lane);
    }
    if (count) this.flush();
  }

  runTo(until = Infinity): void {
    while (this.cycle < until && !this.finished) {
      this.fall();
      this.finishCycle();
    }
  }
}
