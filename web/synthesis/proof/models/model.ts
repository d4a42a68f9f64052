// The models of web/ciphers compute on numbers. These say the same about literals, with the same
// tables and constants, and tests/unit/proofModels.test.ts holds them to it, step by step.
import type { Cipher } from '../../../ciphers/cipher';
import type { Layer } from '../../../ciphers/layers';
import { at, range } from '../../../lib/arrays';
import { bitOf } from '../../../lib/bits';
import type { Bits, Graph } from '../../../netlist/graph';
import { lookUp } from '../../../netlist/words';

export interface Model {
  /** The key of each step of encryption. */
  expand: (key: Bits) => Bits[];
  /** One of `Cipher.steps`. `index` counts in the order of execution. */
  step: (state: Bits, key: Bits, index: number) => Bits;
}

export interface Step {
  key: Bits;
  after: Bits;
}

export type ModelMaker = (graph: Graph, cipher: Cipher, decrypt: boolean) => Model;

/** Towards the high end; a negative amount rotates the other way. */
export const rotated = (word: Bits, amount: number): Bits => [
  ...word.slice(-amount),
  ...word.slice(0, -amount),
];

/** A value cut into cells, rightmost first. */
export const cut = (value: Bits, bits: number): Bits[] =>
  range(value.length / bits).map((cell) => value.slice(cell * bits, (cell + 1) * bits));

/** The same with the leftmost first, and back. */
export const cellsOf = (value: Bits, bits: number): Bits[] => cut(value, bits).reverse();
export const joinCells = (cells: Bits[]): Bits => [...cells].reverse().flat();

export const substituted = (graph: Graph, cell: Bits, table: number[]): Bits =>
  cell.map((_, bit) => lookUp(graph, cell, (value) => (at(table, value) >> bit) & 1));

/** Puts a layer of the model, read off its own `apply`, into a graph. */
export type LayerGates = (state: Bits) => Bits;

/** For a layer of equal S-boxes side by side. */
export function sboxGates(graph: Graph, layer: Layer, bits: number): LayerGates {
  const table = range(2 ** bits).map((value) =>
    Number(BigInt.asUintN(bits, layer.apply(BigInt(value), 0n))),
  );
  return (state) => cut(state, bits).flatMap((cell) => substituted(graph, cell, table));
}

/** For a layer that only moves and XORs bits. */
export function linearGates(graph: Graph, layer: Layer, blockBits: number): LayerGates {
  const columns = range(blockBits).map((bit) => layer.apply(1n << BigInt(bit), 0n));
  const rows = range(blockBits).map((bit) =>
    range(blockBits).filter((source) => bitOf(at(columns, source), bit)),
  );
  return (state) =>
    rows.map((row) => row.reduce((sum, source) => graph.xor(sum, at(state, source)), 0));
}
