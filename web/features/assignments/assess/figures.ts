// The figures of right work, and the goals that they meet.
import { count } from '../../../lib/text';
import type { Yosys } from '../../../synthesis/tool/yosys';
import { type CoreFlow, type Figures, figuresIn } from '../../build/measure/figures';
import { measureCore } from '../../build/measure/measure';
import { storageOf, whyUntimed } from '../../build/measure/storage';
import type { CheckResult, Measures } from '../assessment';
import type { GoalName, Goals } from '../assignment';
import { standingOf } from '../contest';
import { goalResults } from '../goals';
import type { Judged } from './judged';

const flowOf = { areaUm2: 'ihp', clock: 'ihp', ge: 'gates', luts: 'lut6' } as const;
const synthesised = Object.keys(flowOf) as (keyof typeof flowOf)[];

/** All work gets an area and a clock. The other flows take longer, so they run only for a goal. */
const flowsFor = (goals: Goals): CoreFlow[] => [
  ...new Set(
    synthesised.flatMap((name) => (flowOf[name] === 'ihp' || name in goals ? flowOf[name] : [])),
  ),
];

const unfaithful = {
  status: 'failed',
  reason:
    'The netlist does not do what the source does. Look for an x, an undriven signal or a register that is never set, on the way to the result.',
} as const;

/**
 * Synthesis may drop all logic behind an x, even one that cancels out in our simulation. So its netlist
 * is run too, and one that fails has no figures.
 */
export async function measure(
  yosys: Yosys,
  { rtl, holdsFor }: Judged,
  goals: Goals,
  signal: AbortSignal | undefined,
  onFigures: (figures: Figures) => void,
): Promise<void> {
  if (!rtl) return;
  const flows = flowsFor(goals);
  let isFaithful = true;
  const refused = Object.fromEntries(flows.map((flow) => [flow, unfaithful]));
  await measureCore(
    yosys,
    rtl,
    (figures) => onFigures(isFaithful ? figures : { ...figures, ...refused }),
    signal,
    { flows, isBrief: true, onNetlist: (netlist) => (isFaithful = holdsFor?.(netlist) ?? true) },
  );
}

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
    if (flow?.status === 'failed') reasons[name] = `Synthesis gave no figures. ${flow.reason}`;
    if (flow?.status === 'timeout')
      reasons[name] = `Synthesis was stopped after ${count(flow.limitSeconds, 'second')}.`;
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
    notes: [
      ...new Set([judged.notes ?? [], judged.choices ?? [], flowNotes, reasons.clock ?? []].flat()),
    ],
  };
}
