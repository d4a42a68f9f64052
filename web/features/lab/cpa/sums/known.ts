// The texts of 32 traces at once, a bit of each in every number, so that a prediction is plain logic.
import { transpose } from '../../../../engine/gates/pieces';
import type { Batch } from '../source';

/** A value in 32 traces: one number for each of its bits, lowest first. */
export type Planes = number[];

export const tracesInPlane = 32;

export const planeAt = (planes: Planes, bit: number): number => planes[bit] as number;

const square = new Int32Array(tracesInPlane);

function planesOf(texts: Uint32Array, first: number, bits: number): Planes {
  const planes: Planes = [];
  for (let word = 0; planes.length < bits; word++) {
    for (let row = 0; row < tracesInPlane; row++)
      square[row] = texts[4 * (first + row) + word] as number;
    transpose(square);
    for (let row = 0; row < tracesInPlane && planes.length < bits; row++)
      planes.push(square[row] as number);
  }
  return planes;
}

/** What a student with an oscilloscope has besides the power. No key. */
export interface Known {
  /** `back` by one gives the block that went before. */
  plain(back?: 0 | 1): Planes;
  cipher(back?: 0 | 1): Planes;
}

/** For the 32 traces of a batch from a number on. Texts are fetched only if they are asked for. */
export function knownIn(batch: Batch, blockBits: number): (first: number) => Known {
  const reader = (name: 'plaintexts' | 'ciphertexts'): ((first: number) => Known['plain']) => {
    const texts: Uint32Array[] = [];
    return (first) => {
      const planes: Planes[] = [];
      return (back = 0) =>
        (planes[back] ??= planesOf((texts[back] ??= batch[name](back)), first, blockBits));
    };
  };
  const [plain, cipher] = [reader('plaintexts'), reader('ciphertexts')];
  return (first) => ({ plain: plain(first), cipher: cipher(first) });
}

/** A table of four bits in and out, as a sum of products. */
export function lookUp(table: number[], input: Planes): Planes {
  const output = [0, 0, 0, 0];
  table.forEach((entry, value) => {
    const matches = input.reduce(
      (all, plane, bit) => all & (plane ^ (((value >> bit) & 1) - 1)),
      -1,
    );
    for (let bit = 0; bit < 4; bit++) if ((entry >> bit) & 1) (output[bit] as number) |= matches;
  });
  return output;
}

export const xor = (one: Planes, other: Planes): Planes =>
  one.map((plane, bit) => plane ^ planeAt(other, bit));

/** A value that is the same in every trace. */
export const constantPlanes = (value: bigint, bits: number): Planes =>
  Array.from({ length: bits }, (_, bit) => -Number((value >> BigInt(bit)) & 1n) | 0);
