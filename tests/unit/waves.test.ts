import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { Comparison } from '../../web/engine/runs/comparison';
import { tileOf } from '../../web/engine/runs/overview';
import { Run } from '../../web/engine/runs/run';
import { find } from '../../web/engine/runs/search';
import { finish } from '../../web/engine/work';
import { range } from '../../web/lib/arrays';
import { field, onesIn } from '../../web/lib/bits';
import { signalSearch, treeOf, visibleNodes } from '../../web/ui/waves/hierarchy';
import { opened, regrouped } from '../../web/ui/waves/laneEdits';
import { laneText, plotId, requestFor, rowsOf } from '../../web/ui/waves/lanes';
import { fitted, marksOf } from '../../web/ui/waves/paintWaves';
import { readGoal } from '../../web/ui/waves/readGoal';
import { shapeOf, valueOf } from '../../web/ui/waves/stretches';
import { Tiles } from '../../web/ui/waves/tiles';
import { loadCore } from '../support/cores';
import { scan } from '../support/scan';

const core = await loadCore(designById('simon64_128-prek'));
const signals = core.signals;
const lane = (signal, more) => ({ signal, role: 'data', group: '', ...more });
const rowsFor = (...lanes) => rowsOf(lanes, signals, new Map(), 18);
const check = (...property) => fc.assert(fc.property(...property), { seed: 7, numRuns: 60 });

describe('two runs, against every sample of both', () => {
  const rows = rowsFor(
    lane('state_q'),
    lane('data_ready_o'),
    lane('x_q', { format: 'weight' }),
    lane('key_i', { slice: { low: 27, bits: 44 } }),
    lane('key_ram_q[7]', { slice: { low: 8, bits: 8 }, format: 'plot' }),
  );
  const request = requestFor(rows, false);
  let runs, exact, second;
  beforeAll(() => {
    const runOf = (key) =>
      new Run(core, {
        blocks: 120,
        cues: [
          { block: 0, key: 3n << 60n, decrypt: false },
          { block: 50, key, decrypt: false, gap: 300 },
        ],
      });
    runs = new Comparison(runOf(7n << 30n), runOf(5n << 30n));
    [exact, second] = [runs.run, runs.second].map((run) => {
      const values = rows.map(() => []);
      scan(run, run.select(request.signals), 0, run.cycles, (frame) =>
        rows.forEach((row, index) =>
          values[index].push(field(frame.value(row.signal), row.low, row.bits)),
        ),
      );
      return values;
    });
  });
  const remote = (asked = []) => ({
    lastSample: runs.run.cycles - 1,
    task: async (_, [wanted, step, index]) => {
      asked.push([step, index]);
      return finish(tileOf(runs, wanted, step, index));
    },
  });

  test.each([1, 2])(
    'at step %i a lane shows no wrong value, and hides no difference',
    async (step) => {
      const { cycles } = runs.run;
      const [tiles, span] = [
        new Tiles(remote()),
        { step, first: 0, end: Math.ceil(cycles / 512 / step) },
      ];
      await tiles.want({ span, request });
      rows.forEach((row, index) => {
        const { stretches, differences } = shapeOf(row, tiles.pieces(span), 0, cycles, 0);
        expect(stretches.map(({ from }) => from)).toEqual([
          0,
          ...stretches.map(({ to }) => to).slice(0, -1),
        ]);
        expect(stretches.at(-1).to).toBe(cycles);
        const steady = stretches.filter(({ busy }) => !busy);
        expect(
          steady.filter((each) =>
            exact[index].slice(each.from, each.to).some((value) => value !== valueOf(each)),
          ),
        ).toEqual([]);
        const changes = exact[index].filter((value, cycle) => value !== exact[index][cycle - 1]);
        if (step === 1) expect(steady).toHaveLength(changes.length);

        const differs = (cycle) => exact[index][cycle] !== second[index][cycle];
        expect(
          differences.flatMap(({ from, to }) => range(to - from).map((offset) => from + offset)),
        ).toEqual(
          range(cycles).filter((cycle) =>
            range(step).some((offset) => differs(cycle - (cycle % step) + offset)),
          ),
        );
      });
    },
  );

  test('a plot keeps the least and the greatest of each bucket, of values or of XORs', () => {
    for (const xor of [false, true]) {
      const { levels } = finish(tileOf(runs, { ...request, xor }, 16, 0));
      for (const [index, level] of [
        [2, (value) => onesIn(value) / 32],
        [4, (value) => Number(value) / 255],
      ]) {
        const all = exact[index].map((value, cycle) =>
          level(xor ? value ^ second[index][cycle] : value),
        );
        const buckets = range(Math.ceil(all.length / 16)).map((bucket) =>
          all.slice(16 * bucket, 16 * bucket + 16),
        );
        expect(levels.get(plotId(rows[index]))).toEqual(
          Float32Array.from(buckets.flatMap((some) => [Math.min(...some), Math.max(...some)])),
        );
      }
    }
  });

  test('tiles are fetched once, and a coarse one stands in for a fine one', async () => {
    const asked = [];
    const [tiles, span] = [new Tiles(remote(asked)), { step: 2, first: 1, end: 3 }];
    await tiles.want({ span, request });
    await tiles.want({ span, request: requestFor(rows.slice(1), false) });
    expect(asked).toEqual([
      [2, 1],
      [2, 2],
    ]);
    expect(tiles.pieces({ step: 1, first: 3, end: 4 })).toMatchObject([
      { tile: { step: 2 }, from: 1536, to: 2048 },
    ]);
  });

  test('a search finds the nearest change, value, count or difference', () => {
    const kinds = fc.constantFrom('change', 'value', 'ones', 'difference');
    check(
      fc.nat(4),
      kinds,
      fc.nat(),
      fc.nat(),
      fc.constantFrom(1, -1),
      (index, kind, start, pick, direction) => {
        const [values, part] = [exact[index], rows[index]];
        const [from, value] = [start % values.length, values[pick % values.length]];
        const holds = {
          value: (cycle) => values[cycle] === value,
          ones: (cycle) => cycle >= 0 && onesIn(values[cycle]) === onesIn(value),
          difference: (cycle) => values[cycle] !== second[index][cycle],
        }[kind];
        const hits = range(values.length).filter((cycle) =>
          holds
            ? holds(cycle) && !holds(cycle - 1)
            : cycle > 0 && values[cycle] !== values[cycle - 1],
        );
        const goal = { kind, value, care: -1n, ones: onesIn(value) };
        expect(finish(find(runs, { part, goal, from, direction, xor: false }))).toBe(
          direction > 0
            ? hits.find((cycle) => cycle > from)
            : hits.findLast((cycle) => cycle < from),
        );
      },
    );
  });
});

test('a value to find is read as people write it', () => {
  const [hex, dec, state] = rowsFor(lane('x_q'), lane('y_q', { format: 'dec' }), lane('state_q'));
  for (const text of ['00000b10', 'B10', '0b10', '0xb10', "32'h0000_0b10", "'d2832", ' 0b 10 ']) {
    expect(readGoal(text, hex)).toEqual({ kind: 'value', value: 0xb10n, care: 0xffffffffn });
  }
  expect(readGoal('a?x1', hex)).toMatchObject({ value: 0xa001n, care: 0xfffff00fn });
  expect(['2,832', '0xb10', '0b101100010000'].map((text) => readGoal(text, dec).value)).toEqual([
    2832n,
    2832n,
    2832n,
  ]);
  expect(readGoal(state.states[1].toUpperCase(), state).value).toBe(1n);
  expect(readGoal('asleep', state).problem).toContain(state.states[1]);
  expect(readGoal('123456789', hex).problem).toBe('That does not fit in 32 bits.');
  expect(readGoal('b10', dec).problem).toBe('That is not a whole decimal number.');
  expect(["'d28_32", "32'd 2,832", "'d2.832k"].map((text) => readGoal(text, hex).value)).toEqual(
    Array(3).fill(2832n),
  );
  expect(readGoal('18,446,744,073,709,551,615', { bits: 64, format: 'dec' }).value).toBe(
    2n ** 64n - 1n,
  );
});

test('formats', () => {
  const texts = ['hex', 'bin', 'dec', 'ones'].map((format) =>
    laneText(0x2dn, rowsFor(lane('x_q', { format, slice: { low: 0, bits: 9 } }))[0]),
  );
  expect(texts).toEqual(['02d', '000101101', '45', '4']);
});

test('a value that is cut short keeps its first changed digit in sight, and in its place', () => {
  check(fc.nat(63), fc.integer({ min: 3, max: 70 }), (place, room) => {
    const whole = '0'.repeat(place) + 'f' + '0'.repeat(63 - place);
    const [text, skipped] = fitted(whole, marksOf(whole, '0'.repeat(64)), room);
    expect(text.length).toBeLessThanOrEqual(room);
    expect(text[place - skipped]).toBe('f');
  });
});

test('a bus opens into parts, takes them to another group, and closes', () => {
  const lanes = [
    lane('x_q', { group: 'A' }),
    lane('y_q', { group: 'A' }),
    lane('key_i', { group: 'B' }),
  ];
  const [row] = rowsFor(...lanes);
  const names = (some) => rowsFor(...some).map(({ group, label }) => `${group} ${label}`);
  const open = opened(opened(lanes, row, 1), row, 16);
  expect(names(regrouped(open, row, 'C'))).toEqual([
    'A y_q',
    'C x_q',
    'C x_q[31:16]',
    'C x_q[15:0]',
    'B key_i',
  ]);
  expect(opened(open, row, 0)).toEqual(lanes);
});

test('the tree holds every signal once, with a memory as one branch', () => {
  const all = [...signals.values()];
  const nodes = visibleNodes(treeOf(all), () => true);
  expect(
    nodes
      .filter(({ children }) => !children.length)
      .map(({ path }) => path)
      .sort(),
  ).toEqual([...signals.keys()].sort());
  expect(nodes.find(({ path }) => path === 'key_ram_q').children.map(({ name }) => name)).toEqual(
    range(44).map((word) => `[${word}]`),
  );
  expect(signalSearch(all)('KEY_*_q [43').map(({ name }) => name)).toEqual(['key_ram_q[43]']);
  expect(signalSearch(all)(signals.get('state_q').states[1])).toContain(signals.get('state_q'));
});
