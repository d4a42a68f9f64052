import { figuresOf } from '../../../results/synthesised/results';
import type { FlowId, Synthesis } from '../../../synthesis/schemas';

/**
 * `own` covers every path of a design. `settled` leaves out those from the key port, and pays for
 * them with a wait at each new key. A number is a common clock in Hz.
 */
export type ClockChoice = 'own' | 'settled' | number;

/** How cycles become time. */
export interface Pace {
  hertz: number;
  /** Seconds for which each new key must stand still. */
  keyWait: number;
}

/** In Hz. Nothing if the flow has no timing, or no result for the design. */
export function clocksOf(
  synthesis: Synthesis,
  flow: FlowId,
  id: string,
): { all: number; settled?: number } | undefined {
  const figures = figuresOf(synthesis, flow, id);
  if (!figures || !('clock' in figures) || !figures.clock) return undefined;
  const hertz = (mhz: typeof figures.clock): number =>
    Math.round(1e6 * (typeof mhz === 'number' ? mhz : mhz.median));
  const { clock, settledKeyClock } = figures;
  return { all: hertz(clock), settled: settledKeyClock ? hertz(settledKeyClock) : undefined };
}

export function paceOf(clocks: ReturnType<typeof clocksOf>, choice: ClockChoice): Pace | undefined {
  if (typeof choice === 'number') return { hertz: choice, keyWait: 0 };
  if (choice === 'settled' && clocks?.settled) {
    return { hertz: clocks.settled, keyWait: 1 / clocks.all };
  }
  return clocks && { hertz: clocks.all, keyWait: 0 };
}

export const secondsFor = ({ hertz, keyWait }: Pace, cycles: number, keys: number): number =>
  cycles / hertz + keys * keyWait;
