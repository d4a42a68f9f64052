// What each goal is called, and how it is held to a figure.
import type { GoalResult, Mark, Measures } from './assessment';
import type { GoalName, Goals } from './assignment';

export interface GoalSpec {
  title: string;
  /** After a figure other than 1. */
  unit: string;
  bound: 'most' | 'least';
  origin: 'simulated' | 'synthesised';
}

/** In the order in which they are shown. */
export const goalSpecs: Record<GoalName, GoalSpec> = {
  cycles: { title: 'Cycles per block', unit: 'cycles', bound: 'most', origin: 'simulated' },
  latency: { title: 'Latency', unit: 'cycles', bound: 'most', origin: 'simulated' },
  ge: { title: 'Gate equivalents', unit: 'GE', bound: 'most', origin: 'synthesised' },
  luts: { title: '6-input LUTs', unit: 'LUTs', bound: 'most', origin: 'synthesised' },
  areaUm2: { title: 'Area at 130 nm', unit: 'µm²', bound: 'most', origin: 'synthesised' },
  clock: { title: 'Clock at 130 nm', unit: 'MHz', bound: 'least', origin: 'synthesised' },
};

export const goalNames = Object.keys(goalSpecs) as GoalName[];

export const limitsIn = (goals: Goals): [name: GoalName, limit: number][] =>
  goalNames.flatMap((name) => (goals[name] === undefined ? [] : [[name, goals[name]]]));

/** "1,250.5 GE". It keeps the figure's decimals, so that a near miss does not look like a hit. */
export function figureText(name: GoalName, value: number): string {
  const { unit } = goalSpecs[name];
  const number = value.toLocaleString('en', { maximumFractionDigits: 2 });
  return `${number} ${value === 1 ? unit.replace(/s$/, '') : unit}`;
}

/** "at most 33 cycles". */
export const limitText = (name: GoalName, limit: number): string =>
  `at ${goalSpecs[name].bound} ${figureText(name, limit)}`;

/** "Latency: at most 33 cycles". */
export const goalText = (name: GoalName, limit: number): string =>
  `${goalSpecs[name].title}: ${limitText(name, limit)}`;

/** `reasons` says why a figure will never come. One that has neither a value nor a reason is awaited. */
export function goalResults(
  goals: Goals,
  verdict: Mark,
  measures: Measures,
  reasons: Partial<Record<GoalName, string>> = {},
): GoalResult[] {
  return limitsIn(goals).map(([name, limit]): GoalResult => {
    if (verdict !== 'right')
      return { name, limit, status: 'missed', reason: 'Only right work is measured.' };
    const [value, reason] = [measures[name], reasons[name]];
    if (value === undefined)
      return reason
        ? { name, limit, status: 'missed', reason }
        : { name, limit, status: 'pending' };
    const isMet = goalSpecs[name].bound === 'most' ? value <= limit : value >= limit;
    return { name, limit, value, status: isMet ? 'met' : 'missed' };
  });
}
