import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { loadGates } from '../../wasm/cores/gates';
import { designById } from '../../web/designs/registry';
import { Bench } from '../../web/features/lab/bench/bench';
import { Random } from '../../web/features/lab/experiments/random';
import { summed } from '../../web/features/lab/probing/count';
import { gTest, minusLog10Tail, thresholdFor } from '../../web/features/lab/probing/gTest';
import { distributionOf } from '../../web/features/lab/probing/patterns';
import { probing } from '../../web/features/lab/probing/study';
import { firstFreeAddress, listAddress, tallyFor } from '../../web/features/lab/probing/tally';
import { setupOf } from '../../web/features/lab/probing/taps';
import { coverageInWords, headline, tracesForAll } from '../../web/features/lab/probing/words';
import { range } from '../../web/lib/arrays';
import { scrambled } from '../../web/lib/bits';
import { studied } from '../support/lab';

const usual = { glitches: true, transitions: true, masks: true, against: 'random', seed: 1 };
const probed = (name, traces, changes = {}, workers = 1) =>
  studied(probing, `simon64_128-${name}`, { ...usual, traces, ...changes }, workers);

describe('the G-test', () => {
  test('follows its formula, with rare patterns as one', () => {
    const cells = [30, 10, 20, 40, 9, 3];
    const [groups, patterns] = [
      [59, 53],
      [40, 60, 12],
    ];
    const g =
      2 * sum(cells, (o, i) => o * Math.log((o * 112) / (groups[i % 2] * patterns[i >> 1])));
    const score = gTest([30, 10, 5, 1, 20, 40, 0, 0, 4, 2]);
    expect(score).toMatchObject({ g: expect.closeTo(g, 9), degrees: 2, isSparse: false });
    expect(gTest([6, 6, 4, 4, 0, 1]).isSparse).toBe(true);
    expect(gTest([500, 480, 0, 0])).toMatchObject({ degrees: 0, minusLog10P: 0 });
  });

  test.for([0.5, 3, 40, 1e6])('has the tail exp(-x / 2) at two degrees of freedom: %d', (x) => {
    expect(minusLog10Tail(x, 2)).toBeCloseTo(x / 2 / Math.LN10, 7);
  });

  test('keeps p even on wide tables with few traces for each pattern', () => {
    const random = new Random(5);
    const tables = range(100).map(() => {
      const table = new Uint32Array(2 ** 13);
      for (let trace = 0; trace < 6 * table.length; trace++) table[random.word() >>> 19]++;
      return gTest(table);
    });
    const below = (p, scores) => scores.filter((score) => 10 ** -score < p).length;
    const corrected = tables.map(({ minusLog10P }) => minusLog10P);
    expect(Math.abs(below(0.5, corrected) - 50)).toBeLessThan(15);
    expect(below(0.01, corrected)).toBeLessThan(5);
    const plain = tables.map(({ g, degrees }) => minusLog10Tail(g, degrees));
    expect(below(0.01, plain)).toBeGreaterThan(10);
  });

  test('has a threshold that rises with the number of tests', () => {
    expect([0, 100, 1e5].map(thresholdFor)).toEqual([5, 5, 8]);
  });
});

test.for([2, 4, 5, 9, 16, 17, 21])(
  'counts the patterns of %d columns as a plain loop does',
  (bits) => {
    const [memory, length] = [new WebAssembly.Memory({ initial: 140 }), 12];
    const words = new Uint32Array(memory.buffer);
    const starts = range(bits).map((bit) => firstFreeAddress / 4 + length * bit);
    for (const word of range(bits * length)) words[starts[0] + word] = scrambled(word + bits);
    words.set(
      starts.map((start) => 4 * start),
      listAddress / 4,
    );
    const expected = new Map();
    for (const trace of range(32 * length)) {
      const cell = sum(
        starts,
        (start, bit) => ((words[start + (trace >> 5)] >>> trace) & 1) << bit,
      );
      expected.set(cell, (expected.get(cell) ?? 0) + 2);
    }
    const [tally, table] = [tallyFor(bits, memory), words.subarray(4096, 4096 + 2 ** bits)];
    range(2).forEach(() => tally(table.byteOffset, 4 * length));
    const found = new Map();
    table.forEach((count, cell) => count && found.set(cell, count));
    expect(found).toEqual(expected);
  },
);

test('sums a table over the columns that a part leaves out', () => {
  const table = Uint32Array.from(range(16));
  expect([...summed(table, Int32Array.of(7, 8, 9), Int32Array.of(9, 7))]).toEqual([
    ...[0 + 4, 1 + 5, 8 + 12, 9 + 13, 2 + 6, 3 + 7, 10 + 14, 11 + 15],
  ]);
});

test('gives patterns in the order and sense of the bits that are seen', () => {
  const digits = [
    { place: 1, isInverse: true },
    { place: 0, isInverse: false },
  ];
  const { patterns, parity } = distributionOf(Uint32Array.of(50, 20, 0, 21, 0, 22, 51, 23), digits);
  expect(patterns.map(({ digits, counts }) => `${digits} ${counts}`)).toEqual([
    ...['00 0,22', '01 51,23', '10 50,20', '11 0,21'],
  ]);
  expect(parity).toEqual({ digits: [0, 1], ones: [101, 43] });
});

describe('on the protected cores', () => {
  test('glitches bring two shares of a bit to the AND, with the counts of a plain bench', async () => {
    const traces = 3100;
    const { leaks, worst } = await probed('leaky-glitches', traces);
    expect(leaks).toBe(true);
    expect(worst.signal).toMatch(/u_and\.product_o$/);
    const [one, other, ...more] = worst.parity.digits.map((digit) => worst.sees[digit]);
    expect([one.signal, other, more]).toEqual([
      ...['g_share[0].x_q', { ...one, signal: 'g_share[1].x_q' }, []],
    ]);

    const core = await loadGates(designById('simon64_128-leaky-glitches'));
    const bench = Bench.of(core, setupOf(core, usual));
    const seen = range(3200).map(() => ({ digits: [], group: 0 }));
    bench.watch(0, 25, {
      onCycle(batch, now) {
        worst.sees.forEach(({ signal, bit, cycle }, digit) => {
          if (cycle !== now) return;
          const literal = core.circuit.wires.find(({ name }) => name === signal).bits[bit];
          for (const lane of range(128)) {
            const read = (first) => (bench.lanes.words[first + (lane >> 5)] >>> lane) & 1;
            seen[128 * batch + lane].digits[digit] = read(bench.lanes.wordOf(literal));
            seen[128 * batch + lane].group = read(bench.sidesOf(batch));
          }
        });
      },
    });
    const counts = {};
    for (const { digits, group } of seen.slice(0, traces))
      (counts[digits.join('')] ??= [0, 0])[group]++;
    for (const pattern of worst.patterns) expect(pattern.counts).toEqual(counts[pattern.digits]);
    expect(worst.g).toBeCloseTo(gTest(Object.values(counts).flat()).g, 6);
  });

  test('without glitches that core passes, and without its masks too it leaks', async () => {
    const settled = { glitches: false, transitions: false };
    expect(await probed('leaky-glitches', 790, settled)).toMatchObject({
      leaks: false,
      tooWide: 0,
    });
    const { leaks, traces } = await probed('leaky-glitches', 1e9, { ...settled, masks: false });
    expect([leaks, traces < 4000]).toEqual([true, true]);
  });

  test('a transition leaks at one flip-flop, more with more traces, and alike on any crew', async () => {
    const result = await probed('leaky-transitions', 801);
    const { worst, growth, byCycle, threshold } = result;
    expect(worst.signal).toMatch(/\.x_q$/);
    expect(worst.sees.map(({ cycle }) => worst.cycle - cycle)).toEqual([0, 1]);
    expect(sum(worst.groupSizes)).toBe(801);
    expect(growth[1].minusLog10P).toBeGreaterThan(2 * growth[0].minusLog10P);
    expect(byCycle.slice(10, 14).map((score) => score > threshold)).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(await probed('leaky-transitions', 801, {}, 3)).toEqual(result);
  });

  test.for([{ transitions: false }, { against: 'fixed' }])('but not with %o', async (changes) => {
    expect((await probed('leaky-transitions', 400, changes)).leaks).toBe(false);
  });

  test('a pass says what went untested, and how many traces would test it', async () => {
    const result = await probed('threshold', 400);
    expect(headline(result, usual)).toMatch(/^No leak shows in 400 traces, but [\d,]+ probes went/);
    expect(coverageInWords(result)).toContain('see 6 to 16 bits');
    expect(tracesForAll(result)).toBe(800_000);
  });
});

test('a processor is cut short, and says so', async () => {
  const result = await studied(probing, 'present80-softcore', { ...usual, traces: 200 });
  expect(headline(result, usual)).toContain('Without masks');
  expect(coverageInWords(result)).toMatch(/only the first \d+ of its [\d,]+ cycles/);
});

test('refuses more traces than a table can count', async () => {
  await expect(probed('dom', 5e9)).rejects.toThrow('100 to 1,000,000,000 traces');
});
