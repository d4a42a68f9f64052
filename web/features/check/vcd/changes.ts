// The changes of one variable, packed so that a dump takes less memory than its file.

import type { Level } from '../signals/signals';

const high = 1;
export const neither = 2;

/** What each character means. VHDL's weak L and H are levels; its U, W and - are not. */
export const levelOfByte = new Int8Array(256).fill(-1);
for (const [level, characters] of ['0lL', '1hH', 'xXzZuUwW-?'].entries()) {
  for (const character of characters) levelOfByte[character.charCodeAt(0)] = level;
}

/**
 * A change starts with its distance in steps from the last, and one of these tags. The first three
 * are whole values. The others go on with a count of bytes, the bytes, and then their unknown bits.
 */
const [plain, partlyUnknown, unknownAbove] = [3, 4, 5];
const tags = 8;

export class Changes {
  count = 0;
  private bytes = new Uint8Array(16);
  private size = 0;
  private lastStep = 0;

  private reserve(more: number): void {
    if (this.size + more <= this.bytes.length) return;
    const grown = new Uint8Array(Math.ceil(1.5 * (this.size + more)));
    grown.set(this.bytes);
    this.bytes = grown;
  }

  private writeNumber(number: number): void {
    for (; number > 127; number >>>= 7) this.bytes[this.size++] = number | 128;
    this.bytes[this.size++] = number;
  }

  /** 0, 1, or all bits unknown. */
  add(step: number, tag: number): void {
    this.reserve(5);
    this.writeNumber((step - this.lastStep) * tags + tag);
    this.lastStep = step;
    this.count++;
  }

  /** Packs one plane of the digits, highest byte first, and gives the OR of their levels. */
  private pack(text: Uint8Array, from: number, to: number, plane: number): number {
    const { bytes } = this;
    let [size, byte, levels] = [this.size, 0, 0];
    for (let index = from; index < to; index++) {
      const level = levelOfByte[text[index] ?? 0] ?? -1;
      levels |= level;
      byte = (byte << 1) | ((level >> plane) & 1);
      if (((to - index) & 7) === 1) bytes[size++] = byte;
    }
    this.size = size;
    return levels;
  }

  /** A vector from its digits. It says whether they all were levels. */
  addDigits(step: number, text: Uint8Array, from: number, to: number): boolean {
    const length = (to - from + 7) >> 3;
    this.reserve(10 + 2 * length);
    const start = this.size;
    this.add(step, plain);
    this.writeNumber(length);
    const levels = this.pack(text, from, to, 0);
    if (levels < neither) return levels >= 0;

    // A vector that is shorter than its variable goes on to the left as it begins, if that is unknown.
    const above = levelOfByte[text[from] ?? 0] === neither;
    this.bytes[start] = (this.bytes[start] ?? 0) - plain + (above ? unknownAbove : partlyUnknown);
    this.pack(text, from, to, 1);
    return true;
  }

  /**
   * Gives the last level in each cycle from `from` up to `to` that has a change. A change before
   * `from` counts as one in it.
   */
  eachCycle(
    cycleOfStep: Int32Array,
    [from, to]: [number, number],
    visit: (cycle: number, level: Level) => void,
  ): void {
    const { bytes, size } = this;
    const view = new DataView(bytes.buffer);
    let place = 0;
    function readNumber(): number {
      for (let [number, shift] = [0, 0]; ; shift += 7) {
        const byte = bytes[place++] ?? 0;
        number |= (byte & 127) << shift;
        if (byte < 128) return number;
      }
    }
    function readBits(start: number, length: number): bigint {
      let [head, index] = [0, start];
      while (index < start + (length & 3)) head = (head << 8) | view.getUint8(index++);
      let value = BigInt(head);
      for (; index < start + length; index += 4)
        value = (value << 32n) | BigInt(view.getUint32(index));
      return value;
    }

    let [step, cycle, tag, start, length] = [0, -1, 0, 0, 0];
    function level(): Level {
      if (tag < plain)
        return { value: tag === high ? 1n : 0n, unknown: tag === neither ? -1n : 0n };
      const value = readBits(start, length);
      if (tag === plain) return { value, unknown: 0n };
      const unknown = readBits(start + length, length);
      const above = tag === unknownAbove ? -1n << BigInt(unknown.toString(2).length) : 0n;
      return { value, unknown: unknown | above };
    }

    while (place < size) {
      const head = readNumber();
      step += head >>> 3;
      const next = Math.max(from, cycleOfStep[step] ?? 0);
      if (next >= to) break;
      if (cycle >= 0 && next > cycle) visit(cycle, level());
      cycle = next;
      tag = head & (tags - 1);
      if (tag < plain) continue;
      length = readNumber();
      start = place;
      place += tag === plain ? length : 2 * length;
    }
    if (cycle >= 0) visit(cycle, level());
  }
}
