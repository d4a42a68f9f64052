// Every flip-flop in every cycle, on all workers.
import { sum } from 'd3-array';
import { at } from '../../../lib/arrays';
import { askOnce } from '../crew/askOnce';
import type { Study } from '../crew/crew';
import { type Effect, effects, seededInputs } from './effects';
import { effectAt, type Outcomes } from './outcomes';
import { faultsIn, ordersOf, type Plan, planFor, type SweepSettings } from './plan';

/** Some faults, as `ordersOf` lists them, and what came of each. */
export interface Part {
  order: Int32Array;
  outcomes: Outcomes;
}

export type Counts = Record<Effect, number>;

export interface Sweep {
  plan: Plan;
  counts: Counts;
  /** In the order of the RTL. */
  registers: { name: string; bits: number; counts: Counts }[];
  /** The faults since the step before. */
  latest: Part;
}

const noCounts = (): Counts => Object.fromEntries(effects.map((name) => [name, 0])) as Counts;

export const totalOf = (counts: Counts): number => sum(effects, (effect) => counts[effect]);

/** It keeps only counts, so its memory does not grow. */
export const sweep: Study<SweepSettings, Sweep> = async function* (crew, design, settings) {
  const seeded = seededInputs(design, settings.seed);
  const inputs = { key: settings.key ?? seeded.key, block: settings.block ?? seeded.block };
  const layout = await askOnce(crew, 'faultLayout', { design, ...inputs }, undefined);
  const plan = planFor(design, layout, { ...settings, ...inputs });
  const registers = new Map<string, Sweep['registers'][0]>();
  const countsOf: Counts[] = [];
  for (const flipFlop of plan.chosen) {
    const name = at(plan.flipFlops, flipFlop).register;
    const register = registers.get(name) ?? { name, bits: 0, counts: noCounts() };
    registers.set(name, register);
    register.bits++;
    countsOf[flipFlop] = register.counts;
  }
  const [counts, orders] = [noCounts(), ordersOf(plan)];
  for await (const outcomes of crew.each('faultBatch', { design, ...inputs }, ordersOf(plan))) {
    const order = orders.next().value as Int32Array;
    for (let index = 0; 2 * index < order.length; index++) {
      const effect = effectAt(outcomes, index);
      counts[effect]++;
      at(countsOf, at(order, 2 * index))[effect]++;
    }
    yield {
      done: totalOf(counts) / faultsIn(plan),
      result: {
        ...{ plan, counts: { ...counts }, latest: { order, outcomes } },
        registers: structuredClone([...registers.values()]),
      },
    };
  }
};

/** The page keeps the faults for its CSV up to so many, which a spreadsheet can still open. */
export const mostKept = 1_000_000;

export type KeptSweep = Sweep & { parts?: Part[] };

export const keptSweep: Study<SweepSettings, KeptSweep> = async function* (crew, design, settings) {
  let parts: Part[] = [];
  for await (const { done, result } of sweep(crew, design, settings)) {
    if (!result || faultsIn(result.plan) > mostKept) yield { done, result };
    else yield { done, result: { ...result, parts: (parts = [...parts, result.latest]) } };
  }
};
