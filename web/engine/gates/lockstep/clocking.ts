// The loop that clocks all lanes, and the random bits that they get.
import { range } from '../../../lib/arrays';
import { instantiate, moduleOf, type Routine } from '../assemble';
import { netBytes } from '../generate';
import { Body, choose, ints, invoke, load, loadLevel, type Op, scalar, store } from './expressions';

/** Addresses. The state takes turns in two banks, so that no cycle has to copy it. */
export interface Places {
  /** Four vectors. */
  generator: number;
  freshBits: { address: number; count: number };
  /** The nets that are played back, from a table with a byte for each in each cycle. */
  border: { address: number; count: number; table: number };
  /** Where the step from an even cycle leaves its count of flips, and where that from an odd one does. */
  counts: [number, number];
  planes: number;
  /** The counts of the latest cycles. Their number is a power of two. */
  ring: { address: number; cycles: number };
}

export interface Clocking {
  /** Fills the nets between two addresses with random bits. */
  draw(from: number, to: number): void;
  /** These three change the nets between two addresses, by those from a third on. */
  copy(from: number, to: number, source: number): void;
  invert(from: number, to: number, source: number): void;
  /** Only in the lanes that are high in the net at `lanes`, after it is XORed with `flip`. */
  blend(from: number, to: number, source: number, lanes: number, flip: number): void;
  /** The steps are numbered from 0, which is the cycle of reset. `isMasked` is 0 or 1. */
  step(from: number, to: number, isMasked: number): void;
}

const rotated = (word: Op, bits: number): Op =>
  ints.or(ints.left(word, bits), ints.right(word, 32 - bits));

/** Four streams of Blackman and Vigna's xoshiro128++. A linear generator could undo a mask. */
function draw({ generator }: Places): Routine {
  const body = new Body(2);
  const [address, limit] = [body.parameter(0), body.parameter(1)];
  const state = range(4).map((index) => body.let(load(generator + netBytes * index)));
  const [a = [], b = [], c = [], d = []] = state;
  body.repeat(address, netBytes, limit, () => {
    body.do(store(0, ints.add(rotated(body.let(ints.add(a, d)), 7), a), address));
    const shifted = body.let(ints.left(b, 9));
    body.set(c, ints.xor(c, a));
    body.set(d, ints.xor(d, b));
    body.set(b, ints.xor(b, c));
    body.set(a, ints.xor(a, d));
    body.set(c, ints.xor(c, shifted));
    body.set(d, rotated(d, 11));
  });
  state.forEach((word, index) => body.do(store(generator + netBytes * index, word)));
  return body.named('draw');
}

function combining(name: string, combine: (own: Op, other: Op, lanes: Op) => Op): Routine {
  const body = new Body(5);
  const [address = [], limit = [], source = [], lanes = [], flip = []] = range(5).map(
    body.parameter,
  );
  const chosen = body.let(ints.xor(load(0, lanes), ints.splat(flip)));
  body.repeat(address, netBytes, limit, () => {
    body.do(store(0, combine(load(0, address), load(0, source), chosen), address));
    body.set(source, scalar.add(source, netBytes));
  });
  return body.named(name);
}

const combiners = (): Routine[] => [
  combining('copy', (_, other) => other),
  combining('invert', (own, other) => ints.xor(own, other)),
  combining('blend', (own, other, lanes) => ints.xor(own, ints.and(ints.xor(own, other), lanes))),
];

const functions = { even: 0, odd: 1, draw: 2 };

function step({ freshBits, border, counts, planes, ring }: Places): Routine {
  const body = new Body(4);
  const [cycle = [], limit = [], isMasked = [], slot = []] = range(4).map(body.parameter);
  const half = (run: number, count: number): Op =>
    range(planes).reduce(
      (code, plane) => [
        ...code,
        ...store(ring.address + netBytes * plane, load(count + netBytes * plane), slot),
      ],
      invoke(run),
    );
  body.repeat(cycle, 1, limit, () => {
    body.set(slot, scalar.times(cycle, border.count));
    for (const net of range(border.count))
      body.do(store(border.address + netBytes * net, loadLevel(border.table + net, slot)));
    body.set(slot, scalar.times(scalar.and(cycle, ring.cycles - 1), netBytes * planes));
    const [even, odd] = [half(functions.even, counts[0]), half(functions.odd, counts[1])];
    body.do(choose(scalar.and(cycle, 1), odd, even));
    if (!freshBits.count) return;
    const { address, count } = freshBits;
    body.do(choose(isMasked, invoke(functions.draw, address, address + netBytes * count), []));
  });
  return body.named('step');
}

/** `even` and `odd` work out one cycle, from one bank into the other. */
export const clocking = (
  places: Places,
  imports: { memory: WebAssembly.Memory; even: () => void; odd: () => void },
): Clocking =>
  instantiate(moduleOf([draw(places), step(places), ...combiners()], ['even', 'odd']), imports);
