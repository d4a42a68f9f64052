// How often the t-test fails when both groups get the same block.
import { max } from 'd3-array';
import { loadGates } from '../wasm/cores/gates';
import { designById } from '../web/designs/registry';
import { usualNoise } from '../web/features/lab/limits';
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

export async function benchFalseAlarms(): Promise<void> {
  console.log('== alarms');
  printRow(`Tests of ${traces} traces`, ['tests', 'over 4.5', 'alarms', 'second: 4.5', 'alarms']);
  for (const [id, tests] of cases) {
    const design = designById(id);
    const counts = ([1, 2] as const).map((order) => ({ order, overUsual: 0, alarms: 0 }));
    for (let seed = 1; seed <= seeds; seed++) {
      const asked = { seed, noise: usualNoise, fixed: 0n, masks: true };
      const setup = setupOf(design, { ...asked, order: 2, against: 'fixed' });
      const sum = await summing({ design, setup }, { core: loadGates, gates: loadGates });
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
  console.log();
}
