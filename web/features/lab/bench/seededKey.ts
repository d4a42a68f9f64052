import { type Design, keyFor } from '../../../designs/design';
import { Random } from '../experiments/random';

/** The key of an experiment that is given none. A core with a key written into it has no choice. */
export const seededKey = (design: Design, seed: number): bigint =>
  keyFor(design, new Random(seed).bits(design.cipher.keyBits));
