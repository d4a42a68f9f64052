import { deviation, mean, variance } from 'd3-array';
import { expect, test } from 'vitest';
import { loadGates } from '../../wasm/cores/gates';
import { designById } from '../../web/designs/registry';
import { Bench, textOf } from '../../web/features/lab/bench/bench';
import { leftInWords, timeLeft } from '../../web/features/lab/crew/timeLeft';
import { causesIn, causesStudy } from '../../web/features/lab/ttest/causes';
import { setupOf } from '../../web/features/lab/ttest/setup';
import { thresholdFor } from '../../web/features/lab/ttest/statistics';
import { latestPeak, leaks, ttestStudy } from '../../web/features/lab/ttest/study';
import { range } from '../../web/lib/arrays';
import { studied } from '../support/lab';

const usual = {
  traces: 20_000,
  order: 1,
  noise: 2,
  seed: 1,
  fixed: 0n,
  against: 'random',
  masks: true,
};
const simon = (name) => `simon64_128-${name}`;
const tested = (name, settings, workers) =>
  studied(ttestStudy, simon(name), { ...usual, ...settings }, workers);

async function tracesOf(name, setup, count) {
  const bench = Bench.of(await loadGates(designById(simon(name))), setup);
  const traces = [];
  bench.watch(0, Math.ceil(count / 128), {
    onBatch(batch) {
      const [power, groups, texts] = [
        bench.power(batch),
        bench.groups(batch),
        bench.plaintexts(batch),
      ];
      for (const trace of range(128)) {
        const samples = range(bench.cycles).map((cycle) => power[128 * cycle + trace]);
        traces.push({ samples, group: groups[trace], block: textOf(texts, trace) });
      }
    },
  });
  return traces.slice(0, count);
}

test.for([1, 2])('at order %i, t is that of the traces themselves', async (order) => {
  const settings = { ...usual, order, traces: 3001, fixed: 0xabcn };
  const traces = await tracesOf('otfk', setupOf(designById(simon('otfk')), settings), 3001);
  expect(traces.every(({ group, block }) => (block === 0xabcn) === (group === 0))).toBe(true);
  const { t } = await tested('otfk', settings);
  t.forEach((ours, cycle) => {
    const [a, b] = [0, 1].map((side) => {
      const values = traces
        .filter(({ group }) => group === side)
        .map(({ samples }) => samples[cycle]);
      const centre = mean(values);
      return order === 1 ? values : values.map((value) => (value - centre) ** 2);
    });
    const plain = (mean(a) - mean(b)) / Math.sqrt(variance(a) / a.length + variance(b) / b.length);
    expect(ours).toBeCloseTo(plain, 3);
  });
});

test('playing steady logic back changes no trace, and noise has the spread that was asked for', async () => {
  const setup = { key: 99n, seed: 2, noise: 3, groups: [0n, undefined] };
  for (const name of ['otfk', 'dom']) {
    const whole = await tracesOf(name, setup, 256);
    expect(await tracesOf(name, { ...setup, powerOnly: true }, 256)).toEqual(whole);
    const quiet = await tracesOf(name, { ...setup, noise: 0 }, 256);
    const noise = whole.flatMap(({ samples }, trace) =>
      samples.map((sample, cycle) => sample - quiet[trace].samples[cycle]),
    );
    expect(deviation(noise)).toBeCloseTo(3, 0.8);
    expect(Math.abs(mean(noise))).toBeLessThan(0.15);
  }
});

test('a seed gives the same result on any number of workers, and another seed another', async () => {
  const one = await tested('otfk', { traces: 600_000 });
  expect(await tested('otfk', { traces: 600_000 }, 3)).toEqual(one);
  expect((await tested('otfk', { traces: 600_000, seed: 2 })).t).not.toEqual(one.t);
});

test.for([
  ['otfk', {}, true],
  ['otfk', { noise: 0, against: 'fixed' }, false],
  ['otfk', { noise: 0, against: 'fixed', order: 2 }, false],
  ['unroll44', { traces: 1000 }, true],
  ['unroll44', { traces: 1000, against: 'fixed' }, false],
  ['duplicated', {}, true],
  ['threshold', {}, false],
  ['threshold', { masks: false }, true],
  ['threshold-serial', { traces: 5000 }, false],
  ['dom', { traces: 100_000 }, false],
  ['dom', { traces: 100_000, order: 2 }, true],
  ['leaky-transitions', {}, true],
  ['leaky-glitches', { traces: 100_000 }, false],
])('%s with %o leaks: %s', async ([name, settings, expected]) => {
  expect(leaks(latestPeak(await tested(name, settings)))).toBe(expected);
});

test('on fixed against fixed, t is normal', async () => {
  const values = [];
  for (const order of [1, 2]) {
    const result = await tested('serial1', { against: 'fixed', traces: 2000, order });
    expect(leaks(latestPeak(result))).toBe(false);
    values.push(...result.t);
  }
  expect(deviation(values)).toBeCloseTo(1, 1);
  expect(mean(values, (t) => Math.abs(t) > 2)).toBeCloseTo(0.0455, 1.6);
});

test('the threshold allows for many samples and for few traces', () => {
  const many = [1e6, 1e6];
  expect(thresholdFor(45, many)).toBe(4.5);
  expect(thresholdFor(100_000, many)).toBeCloseTo(5.73, 2);
  expect(thresholdFor(45, [10, 10])).toBeGreaterThan(7.9);
});

test('the cycles in which a plain block goes in or out do not count, but those of shares do', async () => {
  expect((await tested('otfk', { traces: 20 })).tested).toEqual({ from: 2, to: 45 });
  const { tested: span, t } = await tested('threshold', { traces: 20 });
  expect(span).toEqual({ from: 0, to: t.length });
});

test('the registers behind a peak add up to it', async () => {
  const result = await tested('leaky-transitions');
  const { cycle } = latestPeak(result);
  const { found } = await studied(
    causesStudy,
    simon('leaky-transitions'),
    causesIn(cycle, result, usual),
  );
  expect(found.flatMap(({ registers }) => registers).sort()).toEqual([
    'g_share[0].x_q',
    'g_share[1].x_q',
  ]);
  const [fixed, random] = result.levels.map((levels) => levels[cycle]);
  const explained = found.reduce((sum, { levels }) => sum + levels[0] - levels[1], 0);
  expect(explained / (fixed - random)).toBeCloseTo(1, 1);
});

test('at second order, the cause is a register of each share', async () => {
  const settings = { ...usual, order: 2, traces: 100_000 };
  const result = await tested('dom', settings);
  const asked = causesIn(latestPeak(result).cycle, result, settings);
  const { found } = await studied(causesStudy, simon('dom'), asked);
  expect(found[0].registers.map((name) => name.split('.')[0])).toEqual([
    'g_share[0]',
    'g_share[1]',
  ]);
});

test('the time left is told once the pace is known', () => {
  let now = 0;
  const estimate = timeLeft(() => now);
  const at = (time, done) => ((now = time), leftInWords(estimate(done)));
  expect([at(5000, 0.01), at(5500, 0.02), at(7000, 0.11), at(100_000, 0.21)]).toEqual([
    ...[undefined, undefined],
    ...['18 s left', '6 min left'],
  ]);
});
