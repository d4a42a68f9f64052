// What to tell a student whose guess has not been singled out.
import type { CoreKind } from '../cpa/coreKind';
import type { Analysis, Leakage } from './study';

const misfits: Record<CoreKind, string> = {
  masked: 'it holds each value in random shares, whose flips cannot be predicted',
  iterative: 'it stores its state with the round key added, so other key bits invert the flips',
  unrolled: 'it does several rounds in a cycle, and never stores the first round’s result',
  serial: 'its bits land on their neighbours, and not on the plaintext',
  pipeline: 'each block replaces the one before, so the first round key cancels out of the flips',
  software: 'its program moves the bytes in a way that none of them predicts',
};

export const noneFits = ({ analyses }: Leakage): boolean => !analyses.some(({ fits }) => fits);

export function adviceOn({ kind, analyses }: Leakage, shown: Analysis): string {
  if (shown.fits) {
    return kind === 'pipeline'
      ? 'The hypothesis fits, but the other blocks in the pipeline act as noise: try five times the traces.'
      : 'The hypothesis fits this core: try more traces, or less noise.';
  }
  const better = analyses.find(({ fits }) => fits);
  return better
    ? `This hypothesis does not fit this core, but “${better.title}” does.`
    : `This screen has no hypothesis for this core: ${misfits[kind]}. Do not count on more traces, nor take the core for safe.`;
}
