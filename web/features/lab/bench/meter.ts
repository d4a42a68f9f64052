// From counts of flips, which lie a bit for each lane, to noisy power and its sums, four traces at a time.
import { instantiate, moduleOf, type Routine } from '../../../engine/gates/assemble';
import { netBytes } from '../../../engine/gates/generate';
import type { Places } from '../../../engine/gates/lockstep/clocking';
import {
  Body,
  floats,
  ints,
  load,
  loadSplat,
  type Op,
  scalar,
  store,
} from '../../../engine/gates/lockstep/expressions';
import { at, range } from '../../../lib/arrays';

/** A cycle takes 128 neighbours from a table of normal values, which is far faster than making each. */
export const noiseValues = 2 ** 12;

/** The powers of a sample that are summed: a test of second order needs the fourth. */
export const powers = 4;

/** The meter gives the traces of a batch in the order that is quickest to make. This is the lane of each. */
export const laneOf = (trace: number): number =>
  32 * (trace & 3) + 8 * ((trace >> 2) & 3) + (trace >> 4);

/** Addresses. */
export interface MeterPlaces extends Pick<Places, 'planes' | 'ring'> {
  noise: number;
  /** Two nets: the lanes of each group. */
  groups: number;
  /** Room for 64 nets. */
  masks: number;
}

/** All take the step of a trace's first sample, the step after its last, and a seed for its noise. */
export interface Meter {
  /** Writes 128 floats for each cycle. */
  power(from: number, to: number, seed: number, address: number): void;
  /** Each cycle has a `Tally`: see sums.ts. */
  sum(from: number, to: number, seed: number, address: number): void;
}

/** A vector for each group and power, and then one that starts with each group's centre. */
export const tallyNets = 2 * powers + 1;

const vectors = 32;

/** Swaps ever smaller squares, so that each byte comes to hold eight bits of one lane's count. */
function transpose(body: Body, rows: Op[]): void {
  for (const [size, pattern] of [
    [4, 0x0f0f0f0f],
    [2, 0x33333333],
    [1, 0x55555555],
  ] as const) {
    const mask = body.let(ints.splat(pattern));
    rows.forEach((row, index) => {
      if (index & size) return;
      const other = at(rows, index + size);
      const swapped = body.let(ints.and(ints.xor(ints.right(row, size), other), mask));
      body.set(other, ints.xor(other, swapped));
      body.set(row, ints.xor(row, ints.left(swapped, size)));
    });
  }
}

/** A loop over a trace's cycles. `use` gets a way to each vector of samples, and the cycle's address. */
function overCycles(
  { planes, ring, noise }: MeterPlaces,
  body: Body,
  stride: number,
  use: (samples: (vector: number) => Op, address: Op) => void,
): void {
  const [step = [], limit = [], seed = [], address = [], slot = [], window = []] = range(6).map(
    body.parameter,
  );
  body.repeat(step, 1, limit, () => {
    body.set(slot, scalar.times(scalar.and(step, ring.cycles - 1), netBytes * planes));
    body.set(window, scalar.add(seed, scalar.times(step, 0x9e3779b9)));
    for (const factor of [0x85ebca6b, 0xc2b2ae35])
      body.set(window, scalar.times(scalar.xor(window, scalar.right(window, 15)), factor));
    body.set(window, scalar.and(scalar.right(window, 16), 4 * (noiseValues - 1)));

    const bytes = range(Math.ceil(planes / 8)).map((byte) => {
      const rows = range(8).map((bit) => {
        const plane = 8 * byte + bit;
        return body.let(
          plane < planes ? load(ring.address + netBytes * plane, slot) : ints.splat(0),
        );
      });
      transpose(body, rows);
      return rows;
    });
    const lowByte = body.let(ints.splat(255));
    use((vector) => {
      const count = bytes
        .map((rows, byte) => {
          const [row, shift] = [at(rows, vector >> 2), 8 * (vector & 3)];
          const shifted = shift ? ints.right(row, shift) : row;
          const field = shift === 24 ? shifted : ints.and(shifted, lowByte);
          return byte ? ints.left(field, 8 * byte) : field;
        })
        .reduce((all, field) => ints.or(all, field));
      return floats.add(floats.of(count), load(noise + netBytes * vector, window));
    }, address);
    body.set(address, scalar.add(address, stride));
  });
}

function power(places: MeterPlaces): Routine {
  const body = new Body(6);
  overCycles(places, body, netBytes * vectors, (samples, address) => {
    for (const vector of range(vectors))
      body.do(store(netBytes * vector, samples(vector), address));
  });
  return body.named('power');
}

function sum(places: MeterPlaces, order: number): Routine {
  const body = new Body(6);
  const maskAt = (group: number, vector: number): number =>
    places.masks + netBytes * (2 * vector + group);
  for (const group of range(2)) {
    const lanes = body.let(load(places.groups + netBytes * group));
    for (const vector of range(vectors)) {
      const mask = ints.signedRight(ints.left(lanes, 31 - laneOf(4 * vector)), 31);
      body.do(store(maskAt(group, vector), mask));
    }
  }
  overCycles(places, body, netBytes * tallyNets, (samples, address) => {
    const groups = range(2).map((group) => {
      const first = netBytes * powers * group;
      return {
        centre: body.let(loadSplat(netBytes * 2 * powers + 4 * group, address)),
        sums: range(2 * order).map((index) => body.let(load(first + netBytes * index, address))),
      };
    });
    for (const vector of range(vectors)) {
      const sample = body.let(samples(vector));
      groups.forEach(({ centre, sums }, group) => {
        const one = body.let(ints.and(floats.minus(sample, centre), load(maskAt(group, vector))));
        const two = body.let(floats.times(one, one));
        const terms = [one, two, floats.times(two, one), floats.times(two, two)];
        sums.forEach((total, index) => body.set(total, floats.add(total, at(terms, index))));
      });
    }
    groups.forEach(({ sums }, group) =>
      sums.forEach((total, index) =>
        body.do(store(netBytes * (powers * group + index), total, address)),
      ),
    );
  });
  return body.named('sum');
}

/** For a test of first `order`, only two powers are summed. */
export const meterFor = (places: MeterPlaces, order: number, memory: WebAssembly.Memory): Meter =>
  instantiate(moduleOf([power(places), sum(places, order)]), { memory });
