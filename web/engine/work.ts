import type { Design } from '../designs/design';
import type { Core } from './machine';

/** Long work, cut into short steps. Each step yields how much is done, from 0 to 1. */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** How a caller follows and stops long work. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** A step of long work on the bulk build: a tenth of a second, even on a large core of gates. */
export const stepCycles = ({ cycleCost }: Core): number =>
  Math.min(100_000, Math.ceil(2e8 / cycleCost));

export const mostCycles = 12_000_000;

/** Far more than any core takes to prepare its key and fill its pipeline. */
export const cycleLimit = ({ cycles }: Design): number => 2 * cycles.atMost + 500;

/** No design comes near this many cycles without a result, unless it is stuck. */
export const patienceCycles = 2_000_000;

export const limitNote = `A run can have at most ${mostCycles.toLocaleString('en')} cycles.`;
