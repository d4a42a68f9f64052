// Our areas against the papers'.
import type { Synthesis } from '../../synthesis/schemas';
import type { Point } from '../published/point';
import { pointsOfDesign } from '../published/points';
import { fastAsic, smallAsic } from '../published/technologies';
import { gapCauses, savingCause } from './causes';
import { figuresOf } from './results';

type AreaFlow = 'gates' | 'lut6' | 'lut4';

/** The flow that counts in the unit of a technology, and how far above the paper we may be. */
const counterparts: Record<string, { flow: AreaFlow; tolerance?: number }> = {
  [smallAsic]: { flow: 'gates', tolerance: 0.03 },
  // Built for speed, whereas our count is for least area: a comparison, but no target.
  [fastAsic]: { flow: 'gates' },
  'spartan-6': { flow: 'lut6', tolerance: 0 },
  'virtex-5': { flow: 'lut6', tolerance: 0 },
  'kintex-7': { flow: 'lut6', tolerance: 0 },
  'spartan-3': { flow: 'lut4', tolerance: 0 },
  'virtex-4': { flow: 'lut4', tolerance: 0 },
};

/** So much less area wants a reason as much as more does. */
const farBelow = 0.2;

export interface AreaComparison {
  point: Point;
  flow: AreaFlow;
  /** Both in gate equivalents, or both in LUTs. */
  published: number;
  ours: number;
  /** 0.05 where ours is 5 % larger. */
  excess: number;
  /** The most that `excess` may be; absent where there is no target. */
  tolerance?: number;
  missed: boolean;
  /** Only for a miss. */
  cause?: string;
  /** Ours is 20 % or more below the paper's, and what is known of the reason. */
  saves: boolean;
  saving?: string;
}

/** One for each technology on which the design has a published area, if its flow gave figures. */
export function areaComparisons(
  synthesis: Synthesis,
  points: Point[],
  designId: string,
): AreaComparison[] {
  return pointsOfDesign(points, designId).flatMap((point) => {
    const counterpart = counterparts[point.technology];
    if (!counterpart) return [];
    const { flow, tolerance } = counterpart;
    const [published, ours] =
      flow === 'gates'
        ? [point.metrics.gates?.value, figuresOf(synthesis, flow, designId)?.ge]
        : [point.metrics.luts?.value, figuresOf(synthesis, flow, designId)?.luts];
    if (published === undefined || ours === undefined) return [];
    const excess = (ours - published) / published;
    const missed = excess > (tolerance ?? Infinity);
    const cause = missed ? gapCauses[flow]?.[designId] : undefined;
    const saves = excess <= -farBelow;
    const saving = saves ? savingCause(point, flow, designId) : undefined;
    return { point, flow, published, ours, excess, tolerance, missed, cause, saves, saving };
  });
}
