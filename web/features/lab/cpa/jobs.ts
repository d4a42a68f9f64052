import type { Design } from '../../../designs/design';
import { modelOf } from '../../../ciphers/models';
import type { Job } from '../crew/job';
import { leakageJobs } from '../leakage/jobs';
import { observersOf } from './attack/attacks';
import { outline } from './outline';
import type { Pair } from './source';
import { summing } from './sums/summing';

/** Finds the place of the key that encrypts the pair, or -1. */
const tryKeys: Job<{ design: Design; pair: Pair }, bigint[], number> = async ({ design, pair }) => {
  const { crypt } = modelOf(design.cipher);
  return (keys) => keys.findIndex((key) => crypt(key, pair.plaintext, false) === pair.ciphertext);
};

export const cpaJobs = { outline, keySums: summing(observersOf), tryKeys, ...leakageJobs };
