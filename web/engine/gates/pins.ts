// The ports of the contract, for drivers. A driver has a row of bits for its lane, while the memory has
// a word of lanes for each bit, so the rows of all who act in a cycle are turned round together.
import { countOnes } from '../../lib/bits';
import { netWords } from './compile';
import { laneCount, type Lanes } from './lanes';
import { transpose } from './pieces';

const square = new Int32Array(32);

/** For fewer bits than this, moving each by itself is quicker than to transpose. */
const fewBits = 96;

export class Pin {
  readonly rows: Int32Array;
  /** The pieces in a row. */
  private readonly stride: number;
  /** As bits: the lanes whose rows are to go to the memory. */
  private readonly written = new Int32Array(netWords);
  private isWritten = false;

  /** `first` is its first word in the memory. A port that the core lacks has no width. */
  constructor(
    private readonly first: number,
    readonly width: number,
  ) {
    this.stride = Math.max(1, Math.ceil(width / 32));
    this.rows = new Int32Array(laneCount * this.stride);
  }

  /** Where a lane's row starts, in bits. */
  rowOf(lane: number): number {
    return 32 * this.stride * lane;
  }

  /** Gives the lane zeros, or a number, to which more can be added in its row. */
  write(lane: number, value = 0): number {
    const { rows, stride } = this;
    rows[stride * lane] = value;
    for (let piece = 1; piece < stride; piece++) rows[stride * lane + piece] = 0;
    (this.written[lane >> 5] as number) |= 1 << lane;
    this.isWritten = true;
    return this.rowOf(lane);
  }

  flush(memory: Int32Array): void {
    if (!this.isWritten) return;
    this.isWritten = false;
    const { rows, stride, written } = this;
    for (let word = 0; word < netWords; word++) {
      const lanes = written[word] as number;
      written[word] = 0;
      for (let piece = 0; lanes && 32 * piece < this.width; piece++) {
        const bits = Math.min(32, this.width - 32 * piece);
        const row = 32 * word * stride + piece;
        if (bits * countOnes(lanes) < fewBits) {
          for (let bit = 0; bit < bits; bit++) square[bit] = 0;
          for (let rest = lanes; rest; rest &= rest - 1) {
            const lane = 31 - Math.clz32(rest & -rest);
            const value = rows[row + lane * stride] as number;
            for (let bit = 0; bit < bits; bit++)
              (square[bit] as number) |= ((value >> bit) & 1) << lane;
          }
        } else {
          for (let lane = 0; lane < 32; lane++) square[lane] = rows[row + lane * stride] as number;
          transpose(square);
        }
        for (let bit = 0; bit < bits; bit++) {
          const place = this.first + netWords * (32 * piece + bit) + word;
          (memory[place] as number) ^=
            ((memory[place] as number) ^ (square[bit] as number)) & lanes;
        }
      }
    }
  }

  /** Fills the rows of these lanes among the 32 of a word. */
  fetch(memory: Int32Array, word: number, lanes: number): void {
    const { rows, stride } = this;
    for (let piece = 0; piece < stride; piece++) {
      const bits = Math.min(32, this.width - 32 * piece);
      const row = 32 * word * stride + piece;
      for (let bit = 0; bit < bits; bit++) {
        square[bit] = memory[this.first + netWords * (32 * piece + bit) + word] as number;
      }
      const isFew = bits * countOnes(lanes) < fewBits;
      if (!isFew) transpose(square);
      for (let rest = lanes; rest; rest &= rest - 1) {
        const lane = 31 - Math.clz32(rest & -rest);
        let value = isFew ? 0 : (square[lane] as number);
        for (let bit = 0; isFew && bit < bits; bit++)
          value |= (((square[bit] as number) >> lane) & 1) << bit;
        rows[row + lane * stride] = value;
      }
    }
  }
}

export const inputNames = [
  'rst_i',
  'key_valid_i',
  'key_i',
  'data_valid_i',
  'data_i',
  'decrypt_i',
  'result_ready_i',
  'data_label_i',
  'random_i',
] as const;

export type Inputs = Record<(typeof inputNames)[number], Pin>;

export function inputPins({ compiled }: Lanes): Inputs {
  const pins = inputNames.map((name) => {
    const bits = compiled.circuit.inputs[name] ?? [];
    return [name, new Pin(compiled.wordOf(bits[0] ?? 0), bits.length)];
  });
  return Object.fromEntries(pins) as Inputs;
}
