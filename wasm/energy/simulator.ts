// Runs a network event by event, and adds up what it spends. See docs/guide/figures.md.
import { max } from 'd3-array';
import { clockCycleFj } from '../../web/synthesis/ihp/flipFlopEnergy';
import { type Network, type Node, truthOf } from './network';

/** A cell has six inputs at most, so its truth table fits in so many rows. */
const rowBits = 6;

/** The changes that are due, in a ring with a list of nets for each picosecond. */
class Agenda {
  readonly mask: number;
  /** The first net of each list, or 0. `next` and `previous` link the rest. */
  readonly heads: Int32Array;
  readonly next: Int32Array;
  private readonly previous: Int32Array;
  /** Where each net is listed, or -1. */
  readonly slots: Int32Array;
  /** A bit for each list that may hold something, to skip the others quickly. */
  private readonly used: Int32Array;
  count = 0;

  constructor(nets: number, longestPs: number) {
    const size = 2 ** Math.ceil(Math.log2(longestPs + 32));
    this.mask = size - 1;
    this.heads = new Int32Array(size);
    this.used = new Int32Array(size / 32);
    this.next = new Int32Array(nets);
    this.previous = new Int32Array(nets);
    this.slots = new Int32Array(nets).fill(-1);
  }

  add(net: number, time: number): void {
    const slot = time & this.mask;
    const head = this.heads[slot] as number;
    this.next[net] = head;
    this.previous[net] = 0;
    this.previous[head] = this.heads[slot] = net;
    this.slots[net] = slot;
    (this.used[slot >> 5] as number) |= 1 << slot;
    this.count++;
  }

  remove(net: number): void {
    const before = this.previous[net] as number;
    const after = this.next[net] as number;
    if (before) this.next[before] = after;
    else this.heads[this.slots[net] as number] = after;
    this.previous[after] = before;
    this.slots[net] = -1;
    this.count--;
  }

  /** Goes round the ring to the next list that was used, and takes its mark off. */
  following(slot: number): number {
    const { used } = this;
    let word = slot >> 5;
    let bits = (used[word] as number) & (-1 << slot);
    while (!bits) bits = used[(word = (word + 1) & (this.mask >> 5))] as number;
    const lowest = bits & -bits;
    (used[word] as number) ^= lowest;
    return 32 * word + 31 - Math.clz32(lowest);
  }
}

export class Simulator {
  readonly values: Uint8Array;
  /** How often each net has changed. */
  readonly toggles: Uint32Array;
  /** Both in fJ, since the start. */
  spentFj = 0;
  glitchFj = 0;

  private readonly agenda: Agenda;
  private readonly truths: Uint8Array;
  /** For each gate, the row of `truths` that its cell and its inputs select. */
  private readonly rows: Int32Array;
  /** By twice the net, plus its new value. */
  private readonly delays: Int32Array;
  private readonly weights: Float64Array;
  /** A net's loads are those from `firstLoads[net]` on: each a gate, and below it a pin's bit. */
  private readonly firstLoads: Int32Array;
  private readonly loads: Int32Array;
  /** By edge, rising first: each flip-flop, followed by the net that it takes. */
  private readonly flipFlops: Int32Array[];
  private readonly clockFj = Float64Array.from([0, 1, 2, 3], (i) => clockCycleFj(i >> 1, i & 1));
  /** The last half cycle in which each net was left changed. */
  private readonly changedIn: Int32Array;
  private half = 0;
  private readonly touched: Int32Array;

  constructor({ nodes }: Network) {
    const isGate = ({ kind }: Node): boolean => kind === 'gate';
    const cells = [...new Set(nodes.filter(isGate).map(({ cell }) => cell))];
    this.truths = new Uint8Array(cells.length << rowBits);
    cells.forEach((cell, index) => this.truths.set(truthOf(cell), index << rowBits));
    this.rows = Int32Array.from(nodes, ({ cell }) => cells.indexOf(cell) << rowBits);
    this.delays = Int32Array.from(nodes.flatMap(({ delaysPs }) => delaysPs));
    this.weights = Float64Array.from(nodes, ({ loadFj, internalFj }) => loadFj + internalFj);

    const loads = nodes.map((): number[] => []);
    nodes.forEach((node, gate) => {
      if (!isGate(node)) return;
      node.inputs.forEach((net, pin) => loads[net]?.push((gate << rowBits) | (1 << pin)));
    });
    this.loads = Int32Array.from(loads.flat());
    let count = 0;
    this.firstLoads = Int32Array.from([[], ...loads], ({ length }) => (count += length));
    this.flipFlops = [false, true].map((falls) =>
      Int32Array.from(
        nodes.flatMap(({ kind, onFallingEdge, inputs }, net) =>
          kind === 'flipFlop' && onFallingEdge === falls ? [net, ...inputs] : [],
        ),
      ),
    );
    this.values = new Uint8Array(nodes.length);
    this.toggles = new Uint32Array(nodes.length);
    this.changedIn = new Int32Array(nodes.length);
    this.touched = new Int32Array(this.loads.length);
    this.agenda = new Agenda(nodes.length, max(this.delays) ?? 0);

    // All nets start at 0, so the constant 1 and the gates must first find their values.
    this.drive(1, 1);
    nodes.forEach((node, gate) => {
      if (isGate(node)) this.drive(gate, this.truths[this.rows[gate] as number] as number);
    });
    this.settle();
    this.toggles.fill(0);
    this.spentFj = this.glitchFj = 0;
  }

  /**
   * Sends a net towards a value, after its delay. A change that is still on its way is dropped if
   * the value turns back, so a pulse that is shorter than a gate's delay dies there.
   */
  drive(net: number, value: number, now = 0): void {
    const isDue = (this.agenda.slots[net] as number) >= 0;
    if (value === this.values[net]) {
      if (isDue) this.agenda.remove(net);
    } else if (!isDue) this.agenda.add(net, now + (this.delays[2 * net + value] as number));
  }

  /** The flip-flops of one edge take their inputs. Nothing changes until `settle`. */
  clock(falling: boolean): void {
    const { values, clockFj } = this;
    const pairs = this.flipFlops[Number(falling)] as Int32Array;
    let spent = 0;
    for (let index = 0; index < pairs.length; index += 2) {
      const net = pairs[index] as number;
      const holds = values[net] as number;
      const takes = values[pairs[index + 1] as number] as number;
      spent += clockFj[2 * holds + takes] as number;
      if (holds !== takes) this.drive(net, takes);
    }
    this.spentFj += spent;
  }

  /** Runs until no change is due. */
  settle(): void {
    const { agenda, values, toggles, weights, firstLoads, loads } = this;
    const { rows, truths, changedIn, touched } = this;
    const half = ++this.half;
    let [spent, glitches, now] = [0, 0, 0];
    while (agenda.count) {
      now = agenda.following(now);
      // All changes of one instant are made before any gate answers, so their order is of no account.
      let count = 0;
      for (let net = agenda.heads[now] as number; net; net = agenda.next[net] as number) {
        agenda.slots[net] = -1;
        agenda.count--;
        (values[net] as number) ^= 1;
        (toggles[net] as number)++;
        spent += weights[net] as number;
        // Without delays, a change and its undoing would both not have happened.
        if (changedIn[net] === half) {
          glitches += 2 * (weights[net] as number);
          changedIn[net] = 0;
        } else changedIn[net] = half;
        const end = firstLoads[net + 1] as number;
        for (let index = firstLoads[net] as number; index < end; index++) {
          const load = loads[index] as number;
          const gate = load >> rowBits;
          (rows[gate] as number) ^= load & ((1 << rowBits) - 1);
          touched[count++] = gate;
        }
      }
      agenda.heads[now] = 0;
      for (let index = 0; index < count; index++) {
        const gate = touched[index] as number;
        this.drive(gate, truths[rows[gate] as number] as number, now);
      }
    }
    this.spentFj += spent;
    this.glitchFj += glitches;
  }
}
