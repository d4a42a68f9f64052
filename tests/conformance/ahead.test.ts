import { sum } from 'd3-array';
import { describe, expect, test, vi } from 'vitest';
import { Ahead } from '../../web/engine/runs/ahead';
import { Comparison } from '../../web/engine/runs/comparison';
import { tileOf } from '../../web/engine/runs/overview';
import { Run } from '../../web/engine/runs/run';
import { find } from '../../web/engine/runs/search';
import { wholeJobFor } from '../../web/engine/runs/seeded';
import { maskOf } from '../../web/engine/samples';
import { finishedSignal, isRegister, offeredSignal } from '../../web/engine/signals';
import { finish } from '../../web/engine/work';
import { range } from '../../web/lib/arrays';
import { designsUnderTest, familyExtremes, loadCore, randomSource } from '../support/cores';

/** The same message twice: run ahead on the bulk build, and traced in every cycle. */
async function bothWays(design, count, more) {
  const core = await loadCore(design);
  const { bits } = randomSource(count);
  const { blockBits, keyBits } = design.cipher;
  const registers = [...core.signals.values()].filter(isRegister);
  const job = wholeJobFor(design, {
    blocks: [0, 3].map((gap) => ({ value: bits(blockBits), key: bits(keyBits), gap })),
    ...{ decrypt: design.decrypts, mode: 'ecb', order: 'paper', iv: bits(blockBits) },
    powerUp: registers.map((signal) => [signal.name, bits(signal.bits)]),
    seeded: { count, seed: 11 },
    ...more,
  });
  const fast = new Run(core, job, 'later');
  finish(fast.simulate(new Ahead(fast)));
  expect(fast.ahead).toBeDefined();
  return [fast, new Run(core, job)];
}

const everyName = (run) => [...run.signals.keys(), finishedSignal, offeredSignal];

/** Samples also hold whatever lies between the signals. */
function masked(words, selection) {
  const mask = maskOf(selection, [...selection.signals.values()]);
  return Buffer.from(words.map((word, index) => word & mask[index % mask.length]).buffer);
}

function expectSameSignals([fast, slow]) {
  const facts = ({ cycles, listedCycles, outcomes, segments }) => [
    cycles,
    listedCycles,
    outcomes,
    segments,
  ];
  expect(facts(fast)).toEqual(facts(slow));
  const selection = slow.select(everyName(slow));
  const { below } = randomSource(slow.cycles);
  for (const cycle of [slow.cycles - 2, 0, ...range(4).map(() => below(slow.cycles - 2))]) {
    const [ours, theirs] = [fast, slow].map((run) =>
      masked(run.words(selection, cycle, cycle + 2), selection),
    );
    expect(ours.equals(theirs), `cycle ${cycle}`).toBe(true);
    const progress = slow.progressAt(cycle);
    expect(fast.progressAt(cycle)).toEqual(progress);
    expect(fast.outcomesOf(progress.received, 2)).toEqual(slow.outcomesOf(progress.received, 2));
  }
}

/** Gives the share of the run's cycles that the fast one sampled. */
function expectSameTile([fast, slow], signals, step) {
  const words = fast.words.bind(fast);
  let sampled = 0;
  fast.words = (selection, from, to) => ((sampled += to - from), words(selection, from, to));
  const [ours, theirs] = [fast, slow].map((run) =>
    finish(
      tileOf(
        new Comparison(run),
        { signals, plots: [], xor: false },
        step * run.core.samplesPerCycle,
        0,
      ),
    ),
  );
  const selection = slow.select(signals);
  for (const table of ['values', 'changes']) {
    expect(masked(ours[table], selection).equals(masked(theirs[table], selection)), table).toBe(
      true,
    );
  }
  return sampled / slow.cycles;
}

const feedForward = (designs) =>
  designs.filter((each) => each.feedForward).map((each) => [each.id, each]);

test.each(feedForward(designsUnderTest))(
  '%s has the same signals after a leap',
  async (_, design) => {
    expectSameSignals(await bothWays(design, 1200));
  },
);

describe.each(feedForward(familyExtremes))('%s', (_, design) => {
  test('zoomed out, shows the changes of every bit without tracing every cycle', async () => {
    const runs = await bothWays(design, (2600 * design.cycles.atMost ** 0.5) | 0);
    const step = design.cycles.atMost > 1 ? 2048 : 1024;
    const share = expectSameTile(runs, everyName(runs[0]), step);
    if (design.cycles.atMost === 1) expect(share).toBeLessThan(0.9);
  });

  test('a search passes over the cycles in which its signal stands still', async () => {
    const runs = await bothWays(design, 1500);
    const [fast, { cycles, signals, core }] = runs;
    const words = vi.spyOn(fast, 'words');
    for (const signal of ['key_i', 'data_valid_i', 'data_i', finishedSignal]) {
      const part = { signal, low: 0, bits: signals.get(signal)?.bits ?? 8 };
      for (const [share, direction] of [
        [0.2, 1],
        [0.8, -1],
      ]) {
        const from = Math.floor(share * cycles) * core.samplesPerCycle;
        for (const goal of [{ kind: 'change' }, { kind: 'ones', ones: 0 }]) {
          words.mockClear();
          const [ours, theirs] = runs.map((run) =>
            finish(find(new Comparison(run), { part, goal, from, direction, xor: false })),
          );
          expect(ours, `${signal}, ${goal.kind}, ${direction}`).toBe(theirs);
          const sampled = sum(words.mock.calls, ([, start, end]) => end - start);
          if (signal === 'key_i') expect(sampled).toBeLessThan(cycles / 2);
        }
      }
    }
  });

  test('never leaps among typed blocks, whose keys and gaps differ', async () => {
    const blocks = range(700).map((index) => ({
      value: BigInt(index),
      key: BigInt(index >> 7),
      gap: Number(index % 50 === 0),
    }));
    const runs = await bothWays(design, 200, { blocks });
    expectSameSignals(runs);
  });

  test('leaps under feedback', async () => {
    const runs = await bothWays(design, 300, { mode: 'cbc', decrypt: false });
    expectSameSignals(runs);
    expectSameTile(runs, ['data_i', 'key_i', 'result_valid_o', 'result_o', finishedSignal], 2048);
  });

  test('misses no rare change in the high bits of a counter', async () => {
    const runs = await bothWays(design, 3000, { mode: 'ctr', iv: 2n ** 24n - 1900n });
    expectSameTile(runs, ['data_i', offeredSignal], 512);
  });
});
