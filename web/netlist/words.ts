// Arithmetic on words of literals.
import { at, range } from '../lib/arrays';
import { bitOf } from '../lib/bits';
import { type Bits, type Graph, high, type Literal, low, not } from './graph';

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

/** The bit that `entry` gives for the number in `index`. */
export function lookUp(graph: Graph, index: Bits, entry: (index: number) => Literal): Literal {
  const pick = (bits: number, first: number): Literal =>
    bits
      ? graph.mux(
          at(index, bits - 1),
          pick(bits - 1, first + 2 ** (bits - 1)),
          pick(bits - 1, first),
        )
      : entry(first);
  return pick(index.length, 0);
}
