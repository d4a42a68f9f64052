import type { BuildOptions, Fit } from './stages';

/** For each way in which a core works, whether that is decrypting. */
export const directionsOf = (fit: Pick<Fit, 'decrypts' | 'onlyDecrypts'>): boolean[] =>
  fit.onlyDecrypts ? [true] : fit.decrypts ? [false, true] : [false];

export function narrowedTo(only: BuildOptions['only'], fit: Fit): Fit {
  const decrypts = only === 'decrypt';
  return only ? { ...fit, decrypts, onlyDecrypts: decrypts } : fit;
}
