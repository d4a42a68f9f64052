import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { findCrossing } from '../../web/features/compare/entries/crossing';
import { cyclesAt, lengthOf, standings } from '../../web/features/compare/race/lane';
import { Runner } from '../../web/features/compare/workload/runner';
import { laneFor } from '../support/compareViews';
import { loadCore } from '../support/cores';

const coreOf = (name) => loadCore(designById(`simon64_128-${name}`));
const hundred = { length: 100, unit: 'blocks', mode: 'ecb', decrypt: false };

describe('workload', () => {
  test.each([
    ['outer', {}, 43 + 100],
    ['outer', { mode: 'ctr', decrypt: true }, 43 + 100],
    ['outer', { mode: 'cbc' }, 44 * 100],
    // The core starts out encrypting, and takes a cycle to turn round.
    ['outer', { mode: 'cbc', decrypt: true }, 1 + 43 + 100],
    ['outer', { perKey: 10 }, 10 * (43 + 10)],
    ['kap', { perKey: 1 }, 23 + 100],
    ['otfk', { unit: 'bytes', length: 9 }, 1 + 2 * 45],
    ['otfk', { perKey: 1 }, 1 + 100 * 45],
    ['prek', { perKey: 1 }, 1 + 100 * 90],
  ])('%s under %j takes %i cycles', async (name, changes, cycles) => {
    const runner = new Runner(await coreOf(name), { workload: { ...hundred, ...changes } });
    expect(runner.advance(Infinity)).toEqual({ share: 1, finishes: [cycles] });
  });

  test('a long run reports on its way, and can give every block', async () => {
    const runner = new Runner(await coreOf('serial1'), { workload: hundred, eachBlock: true });
    expect(runner.advance(0)).toEqual({ share: 0.65 });
    expect(runner.advance(0).finishes).toEqual(range(1, 101).map((blocks) => 1536 * blocks));
  });
});

describe('crossing', () => {
  const times = (setUp, each) => range(1, 97).map((blocks) => (setUp + each * blocks) * 1e-9);
  test.each([
    [times(0, 10), times(45, 9), { leader: 0, from: 46 }],
    [times(45.5, 9), times(0, 10), { leader: 1, from: 46 }],
    [times(0, 10), times(500.5, 9), { leader: 0, from: 501, extrapolated: true }],
    [times(0, 10), times(45, 10), { leader: 0 }],
    [times(0, 10), times(0, 10), {}],
  ])('case %#', (first, second, crossing) => {
    expect(findCrossing(first, second)).toEqual(crossing);
  });
});

describe('race', () => {
  const laneOf = (name, changes = {}) =>
    laneFor(designById(`simon64_128-${name}`), { ...hundred, length: 2, ...changes });

  test('by round, all designs hold the same values', async () => {
    const lanes = await Promise.all(
      ['serial16', 'unroll2', 'kap', 'unroll44'].map((name) => laneOf(name)),
    );
    for (const round of range(45)) {
      const states = lanes.map((lane) =>
        standings(lane, 'round', round)
          .map(({ value }) => value)
          .join(),
      );
      expect(new Set(states).size).toBe(1);
    }
    expect(standings(lanes[0], 'round', 44)[0].value).toBe(0x44c8fc20b9dfa07an);
  });

  test('by time, a lane stands still while each new key settles', async () => {
    const lane = await laneOf('outer', { perKey: 1 });
    const pace = { hertz: 1e9, keyWait: 30e-9 };
    expect(lane.cycles).toBe(88);
    expect(lengthOf(lane, 'time', pace)).toBeCloseTo(88 + 2 * 30);
    const cycles = [29, 31, 74, 103, 105, 148].map((ns) => cyclesAt(lane, 'time', ns, pace));
    expect(cycles).toEqual([0, 1, 44, 44, 45, 88]);
  });

  test('by cycle and by time, a block is done once its last cycle is', async () => {
    const lane = await laneOf('otfk');
    const stages = (cycle) => standings(lane, 'cycle', cycle).map(({ stage }) => stage);
    expect([0, 1, 45, 46, 1000].map(stages)).toEqual([
      ['waiting', 'waiting'],
      ['in', 'waiting'],
      ['rounds', 'waiting'],
      ['done', 'in'],
      ['done', 'done'],
    ]);
    expect(
      [3.3, 3.333, 100].map((ns) => cyclesAt(lane, 'time', ns, { hertz: 300e6, keyWait: 0 })),
    ).toEqual([0, 1, 30]);
  });
});
