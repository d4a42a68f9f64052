import { describe, expect, test } from 'vitest';
import { blockAt, blockCount, expectedOutputs } from '../../web/ciphers/message';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { jobFor } from '../../web/engine/job';
import { Checkpoints } from '../../web/engine/runs/checkpoints';
import { Comparison } from '../../web/engine/runs/comparison';
import { Run } from '../../web/engine/runs/run';
import { stopNear } from '../../web/engine/runs/search';
import { paceOf, resultsOf, wholeJobFor } from '../../web/engine/runs/seeded';
import { segmentIndexAt } from '../../web/engine/runs/timeline';
import { range } from '../../web/lib/arrays';
import { loadCore } from '../support/cores';

const messageOf = (count, more) => ({
  blocks: [
    { value: 1n, key: 5n, gap: 0 },
    { value: 2n, key: 6n, gap: 3 },
  ],
  ...{ decrypt: false, mode: 'ecb', order: 'paper', iv: 9n, seeded: { count, seed: 11 }, ...more },
});

// The yardstick is the same message with every block listed, so that nothing is drawn or slid along.
describe.each([
  ['simon32_64-kap', 1500, {}],
  ['simon32_64-kap', 700, { mode: 'ctr', order: 'bytes' }],
  ['simon64_128-prek', 600, { mode: 'cbc' }],
  ['simon64_128-prek', 40, { mode: 'cbc', decrypt: true }],
  ['simon64_128-inner2', 40, {}],
  ['simon128_128-serial32', 30, {}],
])('%s with %i seeded blocks, %o', async (id, count, more) => {
  const design = designById(id);
  const core = await loadCore(design);
  const message = messageOf(count, more);
  const blocks = range(blockCount(message)).map((index) => blockAt(message, design.cipher, index));
  const listed = { ...message, blocks, seeded: undefined };
  const [run, whole] = [wholeJobFor(design, message), jobFor(design, listed)].map(
    (job) => new Run(core, job),
  );
  const backAndForth = [0.9, 0.1, 0.5, 0.49, 1, 0];

  test('keeps only the typed blocks, and knows its length beforehand', () => {
    expect([run.cycles, run.outcomes]).toEqual([whole.cycles, whole.outcomes.slice(0, 2)]);
    const { base, perBlock } = paceOf(core, message);
    expect((base + count * perBlock) / run.cycles).toBeCloseTo(1, 1);
  });

  test('gives the result and the rounds of any block, as the model does', () => {
    const expected = expectedOutputs(modelOf(design.cipher), listed);
    for (const first of backAndForth.map((share) => Math.floor(share * count))) {
      expect(resultsOf(run, message, first, 3)).toEqual(
        whole.outcomes.slice(first, first + 3).map((outcome, index) => {
          const output = expected[first + index];
          const input = whole.rounds(first + index)[0].before;
          return { ...outcome, block: first + index, input, output, expected: output };
        }),
      );
      expect(run.rounds(first)).toEqual(whole.rounds(first));
    }
  });

  test('gives the timeline, and the next round and block, at any cycle', () => {
    for (const from of backAndForth.map((share) => Math.floor(share * (run.cycles - 5)))) {
      const [first, last] = [from, from + 4].map((cycle) => segmentIndexAt(whole.segments, cycle));
      expect(run.timeline(from, from + 5)).toEqual(whole.segments.slice(first, last + 1));
      for (const [stride, stops] of [
        ['round', whole.segments.map(({ start }) => start)],
        ['block', whole.outcomes.map(({ firstIn }) => firstIn)],
      ]) {
        expect([1, -1].map((way) => stopNear(new Comparison(run), from, stride, way))).toEqual([
          stops.find((stop) => stop > from),
          stops.findLast((stop) => stop < from),
        ]);
      }
    }
  });
});

test('checkpoints stay within their budget, and still lead to every cycle', async () => {
  const design = designById('simon64_128-otfk');
  const core = await loadCore(design);
  const fresh = () => core.start('trace', wholeJobFor(design, messageOf(2000)));
  const [machine, budget] = [fresh(), 10 * fresh().checkpoint().length];
  const checkpoints = new Checkpoints(machine, 50, budget);
  while (!machine.finished) machine.runTo(checkpoints.save());
  expect(checkpoints.bytes).toBe(budget);
  for (const cycle of [80_000, 51_200, 51_199, 7, 79_950, 80_001]) {
    checkpoints.goTo(cycle);
    expect(machine.checkpoint()).toEqual(fresh().runTo(cycle).checkpoint());
  }
});

test('a run that outgrows the limit is stopped', async () => {
  const design = designById('simon64_128-round');
  const core = await loadCore(design);
  expect(() => new Run(core, wholeJobFor(design, messageOf(13e6)))).toThrow(/at most 12,000,000/);
});
