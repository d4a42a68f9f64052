import type { Design } from '../../../designs/design';

/** What a core's state register holds next, which decides the hypothesis that fits it. */
export type CoreKind = 'iterative' | 'unrolled' | 'serial' | 'pipeline' | 'software' | 'masked';

/** Both counts are from simulation: one block's cycles in the rounds, and the spacing of blocks. */
export function coreKindOf(design: Design, inRounds: number, perBlock: number): CoreKind {
  const { cipher, ports, programmable } = design;
  const perRound = inRounds / cipher.rounds;
  if (ports.shares) return 'masked';
  if (programmable) return 'software';
  if (perBlock === 1) return 'pipeline';
  if (perRound < 0.75) return 'unrolled';
  // A partial pipeline counts here: each of its stages loops over one block.
  if (perRound < 1.5) return 'iterative';
  // Blocks take turns inside a round.
  if (perBlock < 0.75 * inRounds) return 'pipeline';
  // A core that keeps its state in RAM takes two cycles, but for a whole round.
  return perRound < 2.5 && ports.data.width === cipher.blockBits ? 'iterative' : 'serial';
}
