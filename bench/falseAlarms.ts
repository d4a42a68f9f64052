// How often the t-test and the probing test fail when both groups get the same block.
import { max } from 'd3-array';
import { loadGates } from '../wasm/cores/gates';
import { designById } from '../web/designs/registry';
import { Crew, lastResult } from '../web/features/lab/crew/crew';
import { deskFor } from '../web/features/lab/crew/desk';
import { usualNoise } from '../web/features/lab/limits';
import type { Findings } from '../web/features/lab/probing/findings';
import { probing } from '../web/features/lab/probing/study';
import { setupOf } from '../web/features/lab/ttest/setup';
import { thresholdFor, tValues, usualThreshold } from '../web/features/lab/ttest/statistics';
import { summing } from '../web/features/lab/ttest/summing';
import { printRow } from './screen';

const cases: [id: string, testsOfSeed: number][] = [
  ['simon64_128-otfk', 1000],
  ['simon64_128-threshold', 500],
  ['simon64_128-serial1', 300],
];
const [seeds, traces] = [10, 2048];
const [probed, probingSeeds, probingTraces] = [
  ['simon64_128-threshold', 'simon64_128-dom'],
  150,
  5000,
];

const loader = { core: loadGates, gates: loadGates };

async function ttestAlarms(): Promise<void> {
  printRow(`Tests of ${traces} traces`, ['tests', 'over 4.5', 'alarms', 'second: 4.5', 'alarms']);
  for (const [id, tests] of cases) {
    const design = designById(id);
    const counts = ([1, 2] as const).map((order) => ({ order, overUsual: 0, alarms: 0 }));
    for (let seed = 1; seed <= seeds; seed++) {
      const asked = { seed, noise: usualNoise, fixed: 0n, masks: true };
      const setup = setupOf(design, { ...asked, order: 2, against: 'fixed' });
      const sum = await summing({ design, setup }, loader);
      for (let test = 0; test < tests; test++) {
        const sums = sum({ from: traces * test, to: traces * (test + 1) });
        const { from, to } = sums.shape.tested;
        for (const count of counts) {
          const peak = max(tValues(sums, count.order).subarray(from, to), (t) => Math.abs(t)) ?? 0;
          count.overUsual += Number(peak > usualThreshold);
          count.alarms += Number(peak > thresholdFor(to - from, sums.counts));
        }
      }
    }
    const cells = counts.flatMap(({ overUsual, alarms }) => [overUsual, alarms]);
    printRow(id, [seeds * tests, ...cells].map(String));
  }
}

async function probingAlarms(): Promise<void> {
  printRow(`Probing with ${probingTraces} traces`, [
    'tests',
    'over 5',
    'alarms',
    'highest',
    'threshold',
  ]);
  const desk = deskFor(loader);
  const crew = new Crew(1, () => desk);
  const asked = { traces: probingTraces, glitches: true, transitions: true, masks: true };
  for (const id of probed) {
    const results: Findings[] = [];
    for (let seed = 1; seed <= probingSeeds; seed++) {
      const study = probing(crew, designById(id), { ...asked, against: 'fixed', seed });
      results.push(await lastResult(study));
    }
    const scores = results.map(({ minusLog10P }) => minusLog10P);
    const counts = [
      scores,
      scores.filter((score) => score > 5),
      results.filter(({ leaks }) => leaks),
    ];
    printRow(id, [
      ...counts.map(({ length }) => String(length)),
      max(scores),
      results[0]?.threshold,
    ]);
  }
}

export async function benchFalseAlarms(): Promise<void> {
  console.log('== alarms');
  await ttestAlarms();
  await probingAlarms();
  console.log();
}
