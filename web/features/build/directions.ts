import type { Fit } from './stages';

/** For each way in which a core works, whether that is decrypting. */
export const directionsOf = (fit: Pick<Fit, 'decrypts' | 'onlyDecrypts'>): boolean[] =>
  fit.onlyDecrypts ? [true] : fit.decrypts ? [false, true] : [false];
