// The probing test, in stages with ever more traces. Each stage is a whole test of its own.
import { sum } from 'd3-array';
import { laneCount } from '../../../engine/gates/lanes';
import { range } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import { hasMasks } from '../bench/masks';
import { askOnce } from '../crew/askOnce';
import type { Crew, Study, Task } from '../crew/crew';
import type { Scores } from './count';
import { type Findings, findingsOf } from './findings';
import type { Plan } from './plan';
import { probingLimits, type ProbingSettings } from './settings';
import { batchesFor, type Shift, shiftsFor } from './shifts';

export interface Probing extends Findings {
  /** The cycles that were probed, and those of a whole encryption. */
  cycles: number;
  latency: number;
  isMasked: boolean;
  /** The highest score of each stage so far. */
  growth: Pick<Findings, 'traces' | 'minusLog10P' | 'threshold'>[];
}

const [growthOfStages, fewestInStage] = [4, 200];

/** A core without masks is not probed further once it has leaked with so many traces. */
const enoughWithoutMasks = 1000;

function stagesUpTo(traces: number): number[] {
  const earlier = Math.floor(traces / growthOfStages);
  return [...(earlier < fewestInStage ? [] : stagesUpTo(earlier)), traces];
}

/** Each worker takes one shift after another. It yields the cost of each order, and gives the scores. */
async function* runShifts(
  { size }: Crew,
  task: Task<'probeCount'>,
  plan: Plan,
  { traces, shifts }: { traces: number; shifts: Shift[] },
): AsyncGenerator<{ cost: number; scores?: Scores }, void> {
  const [batches, step] = [Math.ceil(traces / laneCount), batchesFor(plan, traces)];
  const waiting = [...shifts];
  const finished: { seat: number; shift: Shift; to: number; cost: number; scores?: Scores }[] = [];
  let [busy, wake] = [0, (): void => undefined];
  let failure: Error | undefined;

  function order(seat: number, shift: Shift | undefined, from: number): void {
    if (!shift) return;
    const to = Math.min(batches, from + step);
    busy++;
    void task
      .run({ hosts: from ? undefined : shift.hosts, from, to, traces }, seat)
      .then(
        (scores) => finished.push({ seat, shift, to, scores, cost: shift.cost * (to - from) }),
        (error: Error) => (failure = error),
      )
      .then(() => wake());
  }

  for (const seat of range(size)) order(seat, waiting.shift(), 0);
  for (; busy; busy--) {
    while (!finished.length && !failure) await new Promise<void>((resolve) => (wake = resolve));
    const next = finished.shift();
    if (failure || !next) throw failure;
    if (next.scores) order(next.seat, waiting.shift(), 0);
    else order(next.seat, next.shift, next.to);
    yield next;
  }
}

export const probing: Study<ProbingSettings, Probing> = async function* (crew, design, settings) {
  const { least, most } = probingLimits.traces;
  if (settings.traces < least || settings.traces > most) {
    throw new InputError(`The probing test takes ${least} to ${most.toLocaleString('en')} traces.`);
  }
  const plan = await askOnce(crew, 'probePlan', { ...settings, design }, null);
  const stages = stagesUpTo(settings.traces).map((traces) => ({
    traces,
    shifts: shiftsFor(plan, traces),
  }));
  const wholeCost = sum(
    stages,
    ({ traces, shifts }) => Math.ceil(traces / laneCount) * sum(shifts, ({ cost }) => cost),
  );
  const isMasked = settings.masks && hasMasks(design);
  const task = crew.task('probeCount', { ...settings, design, plan });
  try {
    let [done, growth]: [number, Probing['growth']] = [0, []];
    for (const stage of stages) {
      const parts: Scores[] = [];
      for await (const { cost, scores } of runShifts(crew, task, plan, stage)) {
        if (scores) parts.push(scores);
        yield { done: (done += cost / wholeCost) };
      }
      const findings = findingsOf(plan, parts, stage.traces, settings.transitions);
      const { traces, minusLog10P, threshold, leaks } = findings;
      growth = [...growth, { traces, minusLog10P, threshold }];
      const { cycles, latency } = plan;
      yield { done, result: { ...findings, cycles, latency, isMasked, growth } };
      if (leaks && !isMasked && traces >= enoughWithoutMasks) return;
    }
  } finally {
    task.close();
  }
};
