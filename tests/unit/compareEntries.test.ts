import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { warningKinds } from '../../web/features/compare/entries/entry';
import { facetIds, filterEntries } from '../../web/features/compare/entries/filters';
import { paretoFront } from '../../web/features/compare/entries/pareto';
import { ourPlatforms, platforms } from '../../web/features/compare/entries/platforms';
import { yourEntries, yourPlatforms } from '../../web/features/compare/entries/yourEntries';
import { ownPoints } from '../../web/features/compare/own/point';
import { figuresOf } from '../../web/results/synthesised/results';
import { data, entriesOn, entryOn, platform } from '../support/compare';

const ids = (entries) => entries.map(({ id }) => id);

test('every published point and every result of ours is on a chart', () => {
  const all = platforms.flatMap(({ id }) => entriesOn(id));
  expect(all.filter(({ source }) => source === 'published')).toHaveLength(data.points.length);
  for (const { id, flow } of ourPlatforms) {
    const measured = designs.filter((design) => figuresOf(data.synthesis, flow, design.id));
    expect(ids(entriesOn(id))).toEqual(ids(measured));
  }
});

test('our areas join a published chart only where cells and unit agree', () => {
  const mixed = platforms.flatMap(({ id, units }) =>
    units
      .filter((unit) => new Set(entriesOn(id, { unit }).map(({ source }) => source)).size > 1)
      .map((unit) => `${id} ${unit}`),
  );
  expect(mixed).toEqual(['spartan-6 luts', 'virtex-4 luts', 'asic-small gates']);
});

describe('clocks', () => {
  test('RECTANGLE’s winner per slice depends on the clock', () => {
    const perSlice = (id, clock) =>
      entryOn('spartan-6', id, { clock }).values.efficiency.value / 1e6;
    expect(perSlice('rectangle80-unroll5', 13.56e6)).toBeCloseTo(1.249, 3);
    expect(perSlice('rectangle80-base', 13.56e6)).toBeCloseTo(0.439, 3);
    expect(perSlice('rectangle80-base', 'own')).toBeCloseTo(9.27, 2);
    expect(perSlice('rectangle80-unroll5', 'own')).toBeLessThan(9);
  });

  test('a printed figure stays as printed, and one without cycles has no common clock', () => {
    expect(entryOn('spartan-6', 'simon64_128-outer').values).toMatchObject({
      throughput: { printed: '33109.157 Mbps', origin: 'published' },
      clock: { value: expect.closeTo(517.33e6, -4), origin: 'derived' },
    });
    expect(entryOn('spartan-6', 'aes-quoted', { clock: 1e6 }).values.throughput).toBeUndefined();
  });

  test('a settled key is marked, and a workload pays for each key', () => {
    const id = 'simon64_128-outer';
    const { clock, settledKeyClock } = figuresOf(data.synthesis, 'ihp', id);
    const live = {
      workload: { length: 100, unit: 'blocks', perKey: 10, mode: 'ecb', decrypt: false },
      taken: new Map([[id, 530]]),
    };
    const [own, settled] = ['own', 'settled'].map((clock) =>
      entryOn('ihp', id, { ...live, clock }),
    );
    expect(own.values.time.value * 1e6).toBeCloseTo(530 / clock, 6);
    expect(settled.values.time.value * 1e6).toBeCloseTo(530 / settledKeyClock + 10 / clock, 6);
    expect([own, settled].map((one) => warningKinds(one, ['throughput']))).toEqual([
      '',
      'not comparable',
    ]);
  });

  test('a design that cannot reach the common clock is off the front', () => {
    const entries = entriesOn('virtex-5', { clock: 300e6 });
    const front = paretoFront(entries, 'area', 'throughput', true);
    expect(entries.find(({ id }) => id === 'rectangle80-unroll5').overclocked).toBe(true);
    expect(ids(front)).not.toContain('rectangle80-unroll5');
  });
});

test('padding counts against a message in bytes', () => {
  const workload = { length: 9, unit: 'bytes', mode: 'ecb', decrypt: false };
  const id = 'simon64_128-otfk';
  const { values } = entryOn('gates', id, { workload, taken: new Map([[id, 91]]) });
  expect(values.cycles.value).toBe(91 / 2);
  expect(values.throughput.value).toBeCloseTo((72 * 100e3) / 91);
});

test('filters of one facet add up, and those of several narrow down', () => {
  const none = Object.fromEntries(facetIds.map((id) => [id, []]));
  const filters = { ...none, cipher: ['simon', 'speck'], family: ['software'] };
  expect(ids(filterEntries(entriesOn('kintex-7'), filters))).toEqual([
    'simon96_96-softcore',
    'speck96_96-softcore',
  ]);
});

describe('Pareto front', () => {
  test('holds exactly those that nothing beats', () => {
    const small = fc.integer({ min: 1, max: 6 });
    const exact = (pairs) => {
      const entries = pairs.map(([a, t]) => ({
        a,
        t,
        values: { area: { value: a }, throughput: { value: t } },
      }));
      const beats = (one, other) =>
        one.a <= other.a && one.t >= other.t && (one.a < other.a || one.t > other.t);
      const unbeaten = entries.filter((entry) => !entries.some((other) => beats(other, entry)));
      const front = paretoFront(entries, 'area', 'throughput', false);
      return front.length === unbeaten.length && unbeaten.every((entry) => front.includes(entry));
    };
    fc.assert(fc.property(fc.array(fc.tuple(small, small)), exact), { seed: 6 });
  });

  test('takes a fixed key only when asked, and never a component', () => {
    const front = (fixedKeys) =>
      ids(paretoFront(entriesOn('spartan-6'), 'area', 'throughput', fixedKeys));
    expect(front(false)).not.toContain('rectangle80-unroll5');
    expect(front(true)).toContain('rectangle80-unroll5');
    expect(front(true)).not.toContain('simon64_128-round');
  });
});

test('a user’s result keeps to its technology, and follows a common clock', () => {
  const result = { name: 'Mine', cipher: 'SIMON 64/128', note: '' };
  const points = ownPoints([
    { ...result, technology: 'Spartan-6', metrics: { slices: 50, throughput: 200, clock: 100 } },
    { ...result, technology: '22 nm', metrics: { cellArea: 900 } },
  ]);
  const entries = yourEntries(points, platform('spartan-6'), { unit: 'slices', clock: 10e6 });
  expect(entries).toMatchObject([
    { source: 'yours', values: { area: { origin: 'yours' }, throughput: { value: 20e6 } } },
  ]);
  expect(yourPlatforms(points)).toMatchObject([{ name: '22 nm', units: ['um2'] }]);
});

describe.each([
  ['lut6', 'own'],
  ['lut6', 13.56e6],
  ['spartan-6', 13.56e6],
])('a user’s result on %s with clock %s', (technology, clock) => {
  const entryOf = (more) => {
    const metrics = { luts: 210, flipFlops: 9, throughput: 480.5, ...more };
    const points = ownPoints([
      { name: 'Mine', technology, cipher: 'SIMON 64/128', note: '', metrics },
    ]);
    return yourEntries(points, platform(technology), { unit: 'luts', clock })[0];
  };
  const onFront = (entry, y) => paretoFront([entry], 'area', y, false).length === 1;

  test('without a clock is marked, and off a front of throughput', () => {
    const entry = entryOf({});
    expect(entry.values.throughput.value).toBe(480.5e6);
    expect(warningKinds(entry, ['throughput'])).toBe('not comparable');
    const fronts = ['throughput', 'efficiency', 'flipflops'].map((y) => onFront(entry, y));
    expect(fronts).toEqual([false, false, true]);
  });

  test('is rescaled from its clock or its cycles, unless it is too slow', () => {
    const entries = [{ clock: 135.6 }, { cyclesPerBlock: 64 }, { clock: 1.356 }].map(entryOf);
    const mbps = entries.map(({ values }) => values.throughput.value / 1e6);
    expect(mbps).toEqual([48.05, 13.56, 4805].map((each) => expect.closeTo(each)));
    expect(entries.map((entry) => onFront(entry, 'throughput'))).toEqual([true, true, false]);
  });

  test('passes the filter on direction', () => {
    const filters = { ...Object.fromEntries(facetIds.map((id) => [id, []])), direction: ['both'] };
    expect(filterEntries([entryOf({})], filters)).toHaveLength(1);
  });
});
