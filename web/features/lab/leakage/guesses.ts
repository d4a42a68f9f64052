/** From the left, as a guess is written: "7–4", or "8, 7, 1, 0". */
export function keyBitsText(keyBits: number[]): string {
  const inRow = keyBits.every((bit, index) => bit === (keyBits[0] ?? 0) + index);
  return inRow ? `${keyBits.at(-1)}–${keyBits[0]}` : keyBits.toReversed().join(', ');
}

export const guessText = (guess: number, keyBits: number[]): string =>
  `${guess.toString(2).padStart(keyBits.length, '0')} (0x${guess.toString(16)})`;
