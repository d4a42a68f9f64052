// Where an attack gets its traces. It reads them many times, a batch at a time.
import { laneCount } from '../../../engine/gates/lanes';

/** Tells a right key from a wrong one. */
export interface Pair {
  plaintext: bigint;
  ciphertext: bigint;
}

/** Texts are four words for each trace, lowest first. */
export interface HeldTraces {
  count: number;
  cycles: number;
  /** Trace after trace, as in a NumPy array of shape (count, cycles). */
  power: Float32Array;
  plaintexts: Uint32Array;
  ciphertexts: Uint32Array;
  /** The block that the core took before each. Without it, a full pipeline cannot be attacked. */
  before?: { plaintexts: Uint32Array; ciphertexts: Uint32Array };
}

/** 128 traces. It is valid only until the next batch comes. */
export interface Batch {
  /** 128 samples for each cycle. */
  power(): Float32Array;
  /** `back` by one gives the blocks that went before, or zeros if they are not known. */
  plaintexts(back: 0 | 1): Uint32Array;
  ciphertexts(back: 0 | 1): Uint32Array;
}

export interface Source {
  cycles: number;
  /** So many batches are made together. A read is quickest if it is of whole runs. */
  run: number;
  /** Gives the batches from one number up to another, the same each time. */
  read(from: number, to: number, take: (batch: Batch, index: number) => void): void;
}

/** The last batch is filled up with zeros. */
export function heldSource(held: HeldTraces): Source {
  const { count, cycles } = held;
  const power = new Float32Array(laneCount * cycles);
  const batchAt = (first: number): Batch => {
    const size = Math.min(laneCount, count - first);
    const texts = (all?: Uint32Array): Uint32Array => {
      const some = new Uint32Array(4 * laneCount);
      if (all) some.set(all.subarray(4 * first, 4 * (first + size)));
      return some;
    };
    return {
      power() {
        power.fill(0);
        for (let trace = 0, place = first * cycles; trace < size; trace++) {
          for (let cycle = 0; cycle < cycles; cycle++)
            power[laneCount * cycle + trace] = held.power[place++] as number;
        }
        return power;
      },
      plaintexts: (back) => texts((back ? held.before : held)?.plaintexts),
      ciphertexts: (back) => texts((back ? held.before : held)?.ciphertexts),
    };
  };
  return {
    cycles,
    run: 1,
    read(from, to, take) {
      for (let index = from; index < to; index++) take(batchAt(laneCount * index), index);
    },
  };
}
