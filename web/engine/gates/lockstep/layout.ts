// Where the nets of a lockstep lie, and the code that works on them.
import { at } from '../../../lib/arrays';
import { type Bits, type Literal, nodeOf } from '../../../netlist/graph';
import { instantiate } from '../assemble';
import { makeRoom, netWords, type Program } from '../compile';
import { generate, netBytes } from '../generate';
import { type Clocking, clocking, type Places } from './clocking';
import type { Cycle, Part } from './cycle';

/** A run is over before another starts, so one memory serves a thread. */
export const memory = new WebAssembly.Memory({ initial: 1 });

export const borderOf = ({ steady }: Cycle): Bits => steady.targets.slice(steady.state.length);

/** Its own places are numbers of 32-bit words, and `places` has addresses. */
export class Layout {
  readonly flags: number;
  readonly pins: Record<keyof Cycle['pins'], { first: number; count: number }>;
  readonly banks: number[];
  /** All before it is cleared for a run. */
  readonly stateEnd: number;
  readonly places: Places;
  readonly kernel: Clocking;
  /** Runs the steady part for one cycle, and gives the place of its border in that cycle. */
  readonly stepSteady: (words: Int32Array) => number;
  private end = netWords;
  /** By node. */
  private readonly addresses: Int32Array;
  private readonly firstAddresses: Int32Array;

  constructor(cycle: Cycle, keptCycles: number, steps: number) {
    const { varying, steady } = cycle;
    this.addresses = new Int32Array(steady.logic.size);
    this.flags = this.place(cycle.flags);
    const { key_i, data_i, random_i } = cycle.pins;
    const pinsOf = (bits: Bits): Layout['pins']['key_i'] => ({
      first: this.place(bits),
      count: bits.length,
    });
    this.pins = { key_i: pinsOf(key_i), data_i: pinsOf(data_i), random_i: pinsOf(random_i) };

    const steadyState = this.place(steady.state);
    const once = this.compile(steady, this.end);
    const steadyNext = this.reserve(once.nets);
    const steadyEnd = steadyNext + netWords * steady.state.length;
    this.stepSteady = (words) => {
      once.run();
      words.copyWithin(steadyState, steadyNext, steadyEnd);
      return steadyEnd;
    };

    // Behind its targets, a step may have to store any of its gates.
    const first = this.end;
    this.place(varying.state, first);
    this.firstAddresses = this.addresses.slice();
    const border = borderOf(cycle);
    const room = varying.targets.length + varying.logic.size - steady.logic.size;
    const borderPlace = this.place(border, first + netWords * room);
    const second = borderPlace + netWords * border.length;
    const even = this.compile(varying, second);
    this.place(varying.state, second);
    const odd = this.compile(varying, first);
    this.banks = [first, second];
    this.stateEnd = first + netWords * varying.state.length;
    this.reserve(room + border.length + even.nets);

    const planes = varying.targets.length - varying.state.length;
    const countIn = (bank: number): number =>
      4 * at(this.banks, bank) + netBytes * varying.state.length;
    const cycles = 2 ** Math.ceil(Math.log2(keptCycles));
    this.places = {
      generator: 4 * this.reserve(4),
      freshBits: { address: 4 * this.pins.random_i.first, count: random_i.length },
      border: {
        ...{ address: 4 * borderPlace, count: border.length },
        table: 4 * this.reserve(Math.ceil((border.length * steps) / netBytes)),
      },
      counts: [countIn(1), countIn(0)],
      planes,
      ring: { address: 4 * this.reserve(planes * cycles), cycles },
    };
    this.kernel = clocking(this.places, { memory, even: even.run, odd: odd.run });
  }

  /** Room for so many nets. */
  reserve(nets: number): number {
    const first = this.end;
    makeRoom(memory, 4 * (this.end += netWords * nets));
    return first;
  }

  /** Of a flip-flop's variable, before the first cycle. */
  powerUpPlace(variable: Literal): number {
    return at(this.firstAddresses, nodeOf(variable)) / 4;
  }

  private place(bits: Bits, first = this.reserve(bits.length)): number {
    bits.forEach((bit, index) => (this.addresses[nodeOf(bit)] = 4 * first + netBytes * index));
    return first;
  }

  private compile(
    { logic, targets }: Part,
    first: number,
  ): Pick<Program, 'run'> & { nets: number } {
    const address = 4 * first;
    const { bytes, end } = generate({ logic, targets, address, variableAddresses: this.addresses });
    return { run: instantiate<Program>(bytes, { memory }).run, nets: (end - address) / netBytes };
  }
}
