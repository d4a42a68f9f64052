/** If the two bounds cross, `least` holds. */
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const modulo = (value: number, modulus: number): number =>
  ((value % modulus) + modulus) % modulus;

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));
