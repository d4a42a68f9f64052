// The figures of right work, and the goals that they meet.
import { problemOf } from '../../../results/synthesised/results';
import { type CoreFlow, type Figures, figuresIn } from '../../build/measure/figures';
import { storageOf, whyUntimed } from '../../build/measure/storage';
import type { CheckResult, Measures } from '../assessment';
import type { GoalName, Goals } from '../assignment';
import { standingOf } from '../contest';
import { goalResults } from '../goals';
import type { Judged } from './judged';

const flowOf = { areaUm2: 'ihp', clock: 'ihp', ge: 'gates', luts: 'lut6' } as const;
const synthesised = Object.keys(flowOf) as (keyof typeof flowOf)[];

/** All work gets an area and a clock. The other flows take longer, so they run only for a goal. */
export const flowsFor = (goals: Goals): CoreFlow[] => [
  ...new Set(
    synthesised.flatMap((name) => (flowOf[name] === 'ihp' || name in goals ? flowOf[name] : [])),
  ),
];

function measuresOf({ pace }: Judged, figures: Figures): Measures {
  const ihp = figuresIn(figures, 'ihp');
  const all = {
    ...{ cycles: pace?.cycles, latency: pace?.latency, areaUm2: ihp?.areaUm2, clock: ihp?.clock },
    // Until the last recipe has run, the figure may still fall.
    ge: figures.finished ? figuresIn(figures, 'gates')?.ge : undefined,
    luts: figuresIn(figures, 'lut6')?.luts,
  };
  const known = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  return { ...known, ...(pace && standingOf(pace.cipher, known)) };
}

function reasonsIn({ rtl }: Judged, figures: Figures): Partial<Record<GoalName, string>> {
  const noCycles = 'Logic without a clock takes no cycles.';
  const reasons: Partial<Record<GoalName, string>> = { cycles: noCycles, latency: noCycles };
  for (const name of synthesised) {
    const flow = figures[flowOf[name]];
    const problem = flow?.status === 'ok' ? undefined : flow && problemOf(flow);
    if (problem) reasons[name] = `Synthesis gave no figure. ${problem.replace(/\.?$/, '.')}`;
  }
  const ihp = figuresIn(figures, 'ihp');
  if (rtl && ihp && !ihp.clock)
    reasons.clock =
      whyUntimed(storageOf(rtl)) ?? 'No path joins two registers, so there is no clock.';
  return reasons;
}

export function measured(
  judged: Judged,
  goals: Goals,
  figures: Figures,
): Pick<CheckResult, 'measures' | 'goals' | 'notes'> {
  const [measures, reasons] = [measuresOf(judged, figures), reasonsIn(judged, figures)];
  const flowNotes = Object.values(flowOf).flatMap((flow) => {
    const each = figures[flow];
    return each?.status === 'ok' ? each.notes : [];
  });
  return {
    measures,
    goals: goalResults(goals, judged.verdict, measures, reasons),
    notes: [...new Set([judged.notes ?? [], flowNotes, reasons.clock ?? []].flat())],
  };
}
