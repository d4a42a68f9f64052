import { deviation, mean, median } from 'd3-array';
import { expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { contrastingDesigns } from '../../web/features/lab/choices';
import { gather } from '../../web/features/lab/leakage/hypothesis';
import { leakage, rawTraces } from '../../web/features/lab/leakage/study';
import { Random } from '../../web/features/lab/experiments/random';
import { clearest, verdictOf } from '../../web/features/lab/leakage/verdict';
import { adviceOn } from '../../web/features/lab/leakage/advice';
import { bitOf, onesIn } from '../../web/lib/bits';
import { studied } from '../support/lab';

const seed = 1;

/** From the reference model, for the key that the seed gives. */
function modelSteps(id, block) {
  const { cipher } = designById(id);
  return modelOf(cipher).steps(new Random(seed).bits(cipher.keyBits), block, false);
}

async function analyse(id, traces, changes = {}) {
  const result = await studied(leakage, id, { traces, noise: 2, part: 0, seed, ...changes });
  const analysis = clearest(result);
  const truth = gather(result.keyBits, (bit) => bitOf(modelSteps(id, 0n)[0].key, bit));
  return { result, analysis, truth, ...verdictOf(result, analysis) };
}

test('a trace without noise is the flips of the state, plus what is the same for every block', async () => {
  const id = 'simon64_128-otfk';
  const traces = await studied(rawTraces, id, { traces: 20, noise: 0, seed });
  const rests = traces.map(({ plaintext, ciphertext, power }) => {
    const steps = modelSteps(id, plaintext);
    expect(ciphertext).toBe(steps.at(-1).after);
    return steps.map(({ before, after }, round) => power[round + 2] - onesIn(before ^ after));
  });
  expect(new Set(rests.map(String)).size).toBe(1);
  expect(new Set(traces.map(({ plaintext }) => plaintext)).size).toBe(20);
});

test('the noise has the chosen deviation', async () => {
  const [quiet, noisy] = await Promise.all(
    [0, 5].map((noise) => studied(rawTraces, 'simon32_64-iterated', { traces: 300, noise, seed })),
  );
  const added = noisy.flatMap(({ power }, index) => power.map((p, i) => p - quiet[index].power[i]));
  expect(Math.abs(mean(added))).toBeLessThan(0.3);
  expect(deviation(added) / 5).toBeCloseTo(1, 1);
});

test('four bits of a 64-bit state correlate as theory says', async () => {
  const { result, truth } = await analyse('simon64_128-otfk', 10_000, { noise: 4 });
  // Each flip has a variance of 1/4.
  const expected = Math.sqrt(4 / 4 / (64 / 4 + 4 ** 2));
  const peak = result.analyses[0].peaks.at(-1)[truth];
  expect(Math.abs(peak - expected)).toBeLessThan(0.03);
});

test('serial, iterative and pipelined SIMON give up the same bits, the pipeline last', async () => {
  const runs = [
    await analyse('simon32_64-serial1', 1000),
    await analyse('simon32_64-iterated', 1000),
    await analyse('simon32_64-nkap', 15_000),
  ];
  expect(runs.map(({ analysis }) => analysis.id)).toEqual(['shift', 'round', 'block']);
  expect(runs.map(({ leader }) => leader)).toEqual(Array(3).fill(runs[0].truth));
  const [serial, iterative, pipeline] = runs.map(({ singledOutAt }) => singledOutAt);
  expect(pipeline).toBeGreaterThan(2 * Math.max(serial, iterative));

  const { result } = runs[2];
  expect(verdictOf(result, result.analyses[0])).toMatchObject({
    standsOut: false,
    singledOutAt: undefined,
  });
});

test.each([
  ['present80-axis', 0],
  ['present80-axis', 15],
  ['aes128-axis', 0],
  ['aes128-axis', 9],
  ['simon32_64-serial8', 5],
  ['speck64_128-iterated', 3],
  ['rectangle80-base', 6],
  ['twine80-axis', 2],
  ['gift64_128-basic', 5],
])('%s gives up part %i of its first round key', async (id, part) => {
  const { result, leader, truth, singledOutAt } = await analyse(id, 2000, { part });
  expect([leader, result.answer]).toEqual([truth, truth]);
  expect(singledOutAt).toBeLessThan(2000);
});

test.each([
  ['simon64_128-prek', 'round', 2000],
  ['simon64_128-iter-ram', 'round', 2000],
  ['simon64_128-inner2', 'round', 2000],
  ['simon64_128-unroll2', 'round', 2000],
  ['simon48_96-pp', 'round', 5000],
  ['simon64_128-serial16', 'shift', 4000],
  ['simon64_128-interleaved', 'block', 20_000],
  ['simon64_128-outer', 'block', 100_000],
  ['simon32_64-kap', 'block', 30_000],
  ['speck32_64-pp', 'round', 3000],
  ['rectangle80-ram-sbox', 'round', 4000],
  ['rectangle128-basic', 'round', 2000],
  ['aes128-basic', 'block', 2000],
  ['aes128-softcore', 'lookup', 150],
  ['speck96_96-softcore', 'round', 250],
])('on %s, %s is said to fit, and finds the key', async (id, hypothesis, traces) => {
  const { analysis, leader, truth, singledOutAt } = await analyse(id, traces);
  expect([analysis.id, analysis.fits, leader]).toEqual([hypothesis, true, truth]);
  expect(singledOutAt).toBeDefined();
});

test('while a pipeline’s leak is faint, its own hypothesis is shown and more traces are advised', async () => {
  const { result, analysis, singledOutAt } = await analyse('simon64_128-outer', 4000);
  expect([analysis.id, singledOutAt]).toEqual(['block', undefined]);
  expect(adviceOn(result, analysis)).toContain('five times the traces');
  expect(adviceOn(result, result.analyses[0])).toContain('“Block over block” does');
});

test.each([
  ['speck32_64-nkap', 0],
  ['speck32_64-serial8', 0],
  ['simon64_128-multi5', 0],
  ['rectangle128-iterative', 0],
  ['rectangle80-two-sbox', 0],
  ['rectangle80-ram', 3],
])('%s is said to have no hypothesis, and keeps part %i of its key', async (id, part) => {
  const { result, analysis, singledOutAt } = await analyse(id, 3000, { part });
  expect(singledOutAt).toBeUndefined();
  expect(adviceOn(result, analysis)).toContain('no hypothesis for this core');
});

test.each([
  ['speck64_128', ['speck64_128-serial1', 'speck64_128-basic', 'speck64_128-nkap']],
  ['rectangle80', ['rectangle80-two-sbox', 'rectangle80-base']],
  ['aes128', ['aes128-axis', 'aes128-basic']],
  ['gift64_128', ['gift64_128-basic']],
  ['simon64_128', ['simon64_128-serial1', 'simon64_128-otfk', 'simon64_128-nkap']],
])('%s is compared on the kinds of core that it has', (cipher, ids) => {
  expect(contrastingDesigns(cipher).map(({ id }) => id)).toEqual(ids);
});

test('enough noise hides the key', async () => {
  const found = await analyse('simon32_64-iterated', 1000, { noise: 500 });
  expect(found).toMatchObject({ standsOut: false, singledOutAt: undefined });
});

test('a core without registers is refused', async () => {
  await expect(analyse('simon64_128-unroll44', 20)).rejects.toThrow('has no registers');
});

test('the counts of traces that the Lab and its docs quote hold', async () => {
  const needed = async (...settings) => (await analyse(...settings)).singledOutAt;
  // "Turn up the noise" starts at 4 and doubles it twice, within the opening 20,000 traces.
  const [quiet, loud] = [
    await needed('simon32_64-iterated', 20_000, { noise: 4 }),
    await needed('simon32_64-iterated', 20_000, { noise: 16 }),
  ];
  expect(loud).toBeGreaterThan(4 * quiet);
  for (const id of ['aes128-softcore', 'aes128-axis']) expect(await needed(id, 1000)).toBeDefined();
  const pipeline = [];
  for (const seed of [1, 2, 3]) pipeline.push(await needed('simon64_128-nkap', 75_000, { seed }));
  expect(median(pipeline)).toBeGreaterThanOrEqual(10_000);
  expect(pipeline).not.toContain(undefined);
});
