// Chance that follows from no seed. The Lab's seeds are short enough to be found by trying.

/** What one call of `getRandomValues` can give. */
const wordsAtOnce = 2 ** 14;

export function secretWords(count: number): Uint32Array {
  const words = new Uint32Array(count);
  for (let first = 0; first < count; first += wordsAtOnce)
    crypto.getRandomValues(words.subarray(first, first + wordsAtOnce));
  return words;
}

export const secretBits = (bits: number): bigint =>
  BigInt.asUintN(
    bits,
    secretWords(Math.ceil(bits / 32)).reduce((all, word) => (all << 32n) | BigInt(word), 0n),
  );

/** Adds normal noise, by Box and Muller, and rounds as a converter of 16 bits does. */
export function digitised(power: Float32Array, noise: number): Int16Array<ArrayBuffer> {
  const words = secretWords(2 * power.length);
  const uniform = (index: number): number => ((words[index] as number) + 0.5) / 2 ** 32;
  const samples = new Int16Array(power.length);
  for (let index = 0; index < power.length; index++) {
    const normal =
      Math.sqrt(-2 * Math.log(uniform(2 * index))) * Math.cos(2 * Math.PI * uniform(2 * index + 1));
    const sample = Math.round((power[index] as number) + noise * normal);
    samples[index] = Math.max(-(2 ** 15), Math.min(2 ** 15 - 1, sample));
  }
  return samples;
}
