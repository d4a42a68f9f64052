import { max, ticks } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { endRoom, spacedTicks, type ValueAxis, type Window } from './logAxis';

/** Like `logAxis`. It starts at zero, so that lengths compare. */
export function linearAxis(
  values: number[],
  ends: [number, number],
  spacing: number,
  [from, to]: Window = [0, 1],
): ValueAxis {
  const whole = (max(values) || 1) * (1 + endRoom);
  const domain: [number, number] = [from * whole, to * whole];
  const position = scaleLinear(domain, ends);
  const choices = [10, 5, 3, 2].map((count) => ticks(...domain, count));
  return { position, domain, ticks: spacedTicks(choices, position, spacing), grid: [] };
}
