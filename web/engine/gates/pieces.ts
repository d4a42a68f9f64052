// Keys and blocks as arrays of 32-bit pieces, lowest first. A bigint for each word of a stream would
// take longer than the core's gates.

/** One value, seen in two ways. */
export class Value {
  readonly limbs: BigUint64Array;
  readonly pieces: Int32Array;

  constructor(buffer: ArrayBuffer, index: number, limbs: number) {
    this.limbs = new BigUint64Array(buffer, 8 * limbs * index, limbs);
    this.pieces = new Int32Array(buffer, 8 * limbs * index, 2 * limbs);
  }

  set(value: bigint): void {
    const { limbs } = this;
    limbs[0] = value;
    for (let limb = 1; limb < limbs.length; limb++) limbs[limb] = value >>= 64n;
  }

  get(): bigint {
    const { limbs, pieces } = this;
    let top = limbs.length - 1;
    while (top && !pieces[2 * top] && !pieces[2 * top + 1]) top--;
    let value = limbs[top] as bigint;
    while (top--) value = (value << 64n) | (limbs[top] as bigint);
    return value;
  }
}

/** Up to 32 bits. */
function fieldAt(pieces: Int32Array, offset: number, width: number): number {
  const index = offset >> 5;
  const shift = offset & 31;
  let field = (pieces[index] as number) >>> shift;
  if (shift + width > 32) field |= (pieces[index + 1] as number) << (32 - shift);
  return field & (-1 >>> (32 - width));
}

export function xorAt(pieces: Int32Array, offset: number, field: number): void {
  const index = offset >> 5;
  const shift = offset & 31;
  (pieces[index] as number) ^= field << shift;
  const rest = shift && field >>> (32 - shift);
  if (rest) (pieces[index + 1] as number) ^= rest;
}

export function xorField(
  to: Int32Array,
  at: number,
  from: Int32Array,
  offset: number,
  width: number,
): void {
  for (let bit = 0; bit < width; bit += 32) {
    xorAt(to, at + bit, fieldAt(from, offset + bit, Math.min(32, width - bit)));
  }
}

/** Bit i of word j changes places with bit j of word i, by swapping ever smaller squares. */
export function transpose(words: Int32Array): void {
  for (let size = 16, mask = 0xffff; size; size >>= 1, mask ^= mask << size) {
    for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
      const swapped = (((words[row] as number) >>> size) ^ (words[row + size] as number)) & mask;
      (words[row] as number) ^= swapped << size;
      (words[row + size] as number) ^= swapped;
    }
  }
}
