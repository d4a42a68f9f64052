// The few keys and blocks with which cores are tried. They never change, so neither does a result.
import { range } from '../../../lib/arrays';

export function sampleBits(bits: number, which: number): bigint {
  const words = range(Math.ceil(bits / 64)).map((word) => {
    const mixed = BigInt.asUintN(64, BigInt(97 * which + word + 1) * 0x9e3779b97f4a7c15n);
    return BigInt.asUintN(64, (mixed ^ (mixed >> 29n)) * 0xbf58476d1ce4e5b9n);
  });
  return BigInt.asUintN(
    bits,
    words.reduce((value, word) => (value << 64n) | word, 0n),
  );
}

export interface Sample {
  key: bigint;
  block: bigint;
}

/** One pair, then the same with another block, and with another key. */
export function samplesOf({
  keyBits,
  blockBits,
}: {
  keyBits: number;
  blockBits: number;
}): [Sample, Sample, Sample] {
  const first = { key: sampleBits(keyBits, 0), block: sampleBits(blockBits, 1) };
  return [
    first,
    { ...first, block: sampleBits(blockBits, 2) },
    { ...first, key: sampleBits(keyBits, 3) },
  ];
}
