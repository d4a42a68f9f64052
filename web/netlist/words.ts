// Arithmetic on words of literals.
import { at, range } from '../lib/arrays';
import { bitOf } from '../lib/bits';
import { type Bits, type Graph, high, isConstant, type Literal, low, not } from './graph';

export const constantBits = (value: bigint, width: number): Bits =>
  range(width).map((bit) => bitOf(value, bit));

export const resized = (bits: Bits, width: number, signed = false): Bits =>
  range(width).map((bit) => bits[bit] ?? (signed ? (bits.at(-1) ?? low) : low));

export const xorWords = (graph: Graph, ...words: Bits[]): Bits =>
  words.reduce((sum, word) => sum.map((bit, index) => graph.xor(bit, at(word, index))));

export const andWords = (graph: Graph, a: Bits, b: Bits): Bits =>
  a.map((bit, index) => graph.and(bit, at(b, index)));

export const muxWords = (graph: Graph, select: Literal, ifHigh: Bits, ifLow: Bits): Bits =>
  ifLow.map((bit, index) => graph.mux(select, at(ifHigh, index), bit));

export const differ = (graph: Graph, a: Bits, b: Bits): Literal => graph.any(xorWords(graph, a, b));

/** As wide as `a`. */
export function add(graph: Graph, a: Bits, b: Bits, carry = low): Bits {
  return a.map((bit, index) => {
    const half = graph.xor(bit, at(b, index));
    const sum = graph.xor(half, carry);
    carry = graph.or(graph.and(bit, at(b, index)), graph.and(half, carry));
    return sum;
  });
}

export const subtract = (graph: Graph, a: Bits, b: Bits): Bits => add(graph, a, b.map(not), high);

export const multiply = (graph: Graph, a: Bits, b: Bits): Bits =>
  b.reduce(
    (sum, factor, shift) => {
      if (factor === low) return sum;
      const row = a.map((_, bit) => graph.and(factor, a[bit - shift] ?? low));
      return add(graph, sum, row);
    },
    resized([], a.length),
  );

export const negatedIf = (graph: Graph, condition: Literal, a: Bits): Bits =>
  add(
    graph,
    a.map((bit) => graph.xor(bit, condition)),
    resized([], a.length),
    condition,
  );

/** Long division of two unsigned words of one width. */
export function divide(graph: Graph, a: Bits, b: Bits): { quotient: Bits; remainder: Bits } {
  const quotient: Bits = [];
  let remainder = resized([], a.length);
  for (const bit of a.toReversed()) {
    const brought = [bit, ...remainder];
    const rest = subtract(graph, [...brought, low], resized(b, a.length + 2));
    const fits = not(at(rest, a.length + 1));
    remainder = muxWords(graph, fits, rest, brought.slice(0, a.length));
    quotient.unshift(fits);
  }
  return { quotient, remainder };
}

/** The bit that `entry` gives for the number in `index`. */
export function lookUp(graph: Graph, index: Bits, entry: (index: number) => Literal): Literal {
  function pick(bits: number, first: number): Literal {
    if (!bits) return entry(first);
    const [select, upper] = [index[bits - 1] as Literal, first + 2 ** (bits - 1)];
    if (isConstant(select)) return pick(bits - 1, select ? upper : first);
    return graph.mux(select, pick(bits - 1, upper), pick(bits - 1, first));
  }
  return pick(index.length, 0);
}

/** For each number below `count`, whether `index` is that number. */
export function decode(graph: Graph, index: Bits, count: number): Bits {
  const needed = Math.ceil(Math.log2(count));
  const lines = index
    .slice(0, needed)
    .reduce(
      (some, bit) => [not(bit), bit].flatMap((level) => some.map((line) => graph.and(line, level))),
      [not(graph.any(index.slice(needed)))],
    );
  return resized(lines, count);
}
