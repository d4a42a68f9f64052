export interface ProbingSettings {
  traces: number;
  /** A probe sees all the flip-flops and inputs that feed its net. */
  glitches: boolean;
  /** A probe sees the cycle before too. */
  transitions: boolean;
  masks: boolean;
  /** What the second group encrypts. */
  against: 'random' | 'fixed';
  seed: number;
  /** Left out, it is drawn from the seed. */
  key?: bigint;
  /** The first group's block. Left out, it is zeros. */
  fixed?: bigint;
}

export const probingLimits = {
  /** A table for so many bits takes 8 MB. */
  bits: 20,
  /** A net that more flip-flops feed is not measured further. */
  cone: 64,
  /** Nets times cycles. Later cycles are left out. */
  probes: 2_000_000,
  probesWithoutMasks: 500_000,
  /** A cell of a table has 32 bits. */
  traces: { least: 100, most: 1_000_000_000 },
};

/** With fewer traces for each pattern, most patterns would be merged as rare. */
const tracesForEachPattern = 12;

export const tracesFor = (bits: number): number => tracesForEachPattern * 2 ** bits;

/** The widest probe that so many traces can test. */
export const bitsFor = (traces: number): number =>
  Math.min(probingLimits.bits, Math.floor(Math.log2(traces / tracesForEachPattern)));
