import { bisectLeft, bisectRight } from 'd3-array';
import type { Session } from './session';

export type Stride = 'cycle' | 'round' | 'block';

/** A round stops at each round and phase; a block, where each goes in. */
function stopsOf({ run }: Session, stride: Stride): number[] | undefined {
  const { segments, outcomes, unended } = run.facts;
  if (stride === 'round') return segments.map(({ start }) => start);
  if (stride === 'block') return [...outcomes, unended].flatMap((block) => block?.firstIn ?? []);
  return undefined;
}

/** The sample one stride on or back. Past the last stop it is the end of the run. */
export function stepFrom(
  session: Session,
  sample: number,
  stride: Stride,
  direction: 1 | -1,
): number {
  const { lastSample, facts } = session.run;
  const stops = stopsOf(session, stride);
  if (!stops) return Math.max(0, Math.min(lastSample, sample + direction));
  const cycle = sample / facts.samplesPerCycle;
  const stop = stops[direction > 0 ? bisectRight(stops, cycle) : bisectLeft(stops, cycle) - 1];
  if (stop === undefined) return direction > 0 ? lastSample : 0;
  return stop * facts.samplesPerCycle;
}
