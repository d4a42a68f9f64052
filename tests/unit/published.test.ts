import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { warningKinds } from '../../web/features/compare/entries/entry';
import { designIdsOf } from '../../web/results/published/designIds';
import { citation } from '../../web/results/published/point';
import { pointsOfDesign, publishedPoints } from '../../web/results/published/points';
import { tableNames } from '../../web/results/published/schemas';
import { loadTables, parseTable, tablePath } from '../../web/results/published/tables';
import { technologies } from '../../web/results/published/technologies';
import { entriesOn, entryOn } from '../support/compare';
import { points, readPublic, tables } from '../support/published';

const speeds = await readPublic(tablePath('wetzels-table2'));

describe('tables', () => {
  test('every file has a schema', () => {
    const files = readdirSync(new URL('../../public/data/published', import.meta.url));
    expect(files.sort()).toEqual(tableNames.map((name) => `${name}.csv`).sort());
  });

  test('cells keep their printed digits, wrong ones too', () => {
    expect(tables['wetzels-table3'][4]).toMatchObject({
      throughput_mbps: '479.300',
      throughput_per_area_mbps_per_slice: '0.163',
    });
    expect(tables['shrivastava-table2'][6]).toMatchObject({
      key_bits_as_printed: '80/12',
      energy_per_block_at_13_56mhz_uj: '.022',
    });
  });

  test('a byte order mark and Windows line ends do no harm', () => {
    const saved = `\uFEFF${speeds.replaceAll('\n', '\r\n')}`;
    expect(parseTable('wetzels-table2', saved)).toEqual(tables['wetzels-table2']);
  });

  test.each([
    ['\n', 'is empty'],
    ['<!doctype html><title>Home</title>', 'is missing: the server sent a web page'],
    [speeds.replace('throughput_mbps', 'speed'), 'has no column throughput_mbps'],
    [speeds.replace('242.303', 'fast'), 'is damaged in line 3: throughput_mbps is "fast"'],
    [speeds.replace('242.303', '0.0'), 'must be a number above zero'],
    [speeds.replace('242.303', ''), 'must be a number above zero'],
    [speeds.replace('242.303', '242,303'), 'is damaged in line 3: 10 cells, not 9'],
    [speeds.replace('Spartan-6', 'Spartan-9'), 'must be one of Spartan-3'],
    [speeds.split('\n').slice(0, 4).join('\n'), 'has 3 rows, not 7'],
  ])('bad table %# is refused', (csv, reason) => {
    expect(() => parseTable('wetzels-table2', csv)).toThrow(reason);
  });

  test('a file that cannot be read is named', async () => {
    const read = (path: string) =>
      path.includes('diehl-table5') ? Promise.reject(new Error('status 404')) : readPublic(path);
    await expect(loadTables(read)).rejects.toThrow(
      'data/published/diehl-table5.csv could not be loaded: status 404.',
    );
  });

  test('tables that do not join are refused', () => {
    expect(() => publishedPoints({ ...tables, 'wetzels-table2': [] })).toThrow(
      'wetzels-table2.csv has no row for round-function',
    );
  });
});

describe('rows and designs', () => {
  test.each([
    ['beaulieu-table1', 0, ['simon32_64-serial1']],
    ['beaulieu-table1', 11, ['speck32_64-multi3']],
    ['beaulieu-table2', 0, ['simon32_64-iterated-wide']],
    ['beaulieu-table2', 4, ['speck32_64-iterated']],
    ['beaulieu-table2', 40, ['simon96_96-iterated']],
    ['beaulieu-prose-own', 1, ['speck64_128-serial1']],
    ['beaulieu-prose-own', 12, ['simon128_256-nkap']],
    ['shrivastava-table2', 6, ['rectangle80-unroll5', 'rectangle128-unroll5']],
    ['diehl-table5', 0, ['aes128-axis']],
    ['diehl-table5', 1, []],
    ['diehl-table7', 1, ['aes128-softcore']],
    ['wetzels-table3', 4, ['simon64_128-unroll44']],
  ] as const)('%s, row %i', (name, index, ids) => {
    expect(designIdsOf(name, tables[name][index])).toEqual(ids);
  });

  test('the points of a live design are from its paper and have its cipher', () => {
    const pairs = designs.flatMap((design) =>
      pointsOfDesign(points, design.id).map((point) => ({ design, point })),
    );
    expect(pairs.length).toBeGreaterThanOrEqual(3);
    for (const { design, point } of pairs) {
      expect(point.paper, design.id).toBe(design.paper);
      expect(design.cipher.name.toUpperCase()).toContain(point.cipher);
    }
  });

  test('a design has one point for each technology', () => {
    const areas = pointsOfDesign(points, 'speck64_128-iterated').map(
      ({ metrics }) => metrics.gates,
    );
    expect(areas).toMatchObject([
      { value: 1658, source: 'Table 1' },
      { value: 2014, source: 'Table 2' },
    ]);
    expect(pointsOfDesign(points, 'rectangle128-unroll5')).toHaveLength(4);
    expect(pointsOfDesign(points, 'simon64_128-inner1')).toEqual([]);
  });
});

describe('points', () => {
  const first = (id: string) => pointsOfDesign(points, id)[0];

  test('each is on one chart under an id of its own, but for those without an area', () => {
    const charts = technologies.map(({ id, area }) =>
      points.filter(
        ({ technology, metrics }) => technology === id && metrics[area] && metrics.throughput,
      ),
    );
    const distinct = charts.map((chart) => new Set(chart.map(({ id }) => id)).size);
    expect(distinct).toEqual([20, 9, 8, 8, 12, 168, 80]);
    const left = points.filter((point) => !charts.flat().includes(point));
    expect(left.map(({ metrics }) => Object.keys(metrics))).toEqual([
      ['throughput'],
      [],
      ['throughput'],
    ]);
  });

  test('a figure has a value in the common unit, its printed text and its table', () => {
    expect(first('simon64_128-serial1').metrics.throughput).toEqual({
      value: expect.closeTo(0.0042, 9),
      text: '4.2 kbps',
      origin: 'published',
      source: 'Table 1',
    });
    expect(citation(first('simon64_128-outer'), ['throughput', 'slices'])).toBe(
      'Wetzels & Bokslag 2016, Table 1 and Table 2',
    );
  });

  test('the Spartan-6 chart marks these and no others', () => {
    const marked = entriesOn('spartan-6')
      .map((entry) => [entry.id, warningKinds(entry, ['area', 'throughput'])])
      .filter(([, kinds]) => kinds);
    expect(Object.fromEntries(marked)).toEqual({
      'simon64_128-round': 'not comparable',
      'simon64_128-iter-ram': 'doubtful',
      'simon64_128-iter-separate': 'doubtful',
      'simon64_128-unroll44': 'not comparable',
      'simon64_128-outer': 'doubtful, not comparable',
      'simon64_128-mixed': 'provisional, not comparable',
      'rectangle128-serial16': 'doubtful',
      'rectangle80-ram': 'not comparable',
      'rectangle80-ram-sbox': 'not comparable',
      'rectangle80-unroll5': 'not comparable, doubtful',
    });
  });

  test('a doubt about one figure marks the point only while that figure is shown', () => {
    const entry = entryOn('spartan-6', 'simon64_128-unroll44');
    expect(warningKinds(entry, ['cycles', 'throughput'])).toBe('');
    expect(warningKinds(entry, ['flipflops'])).toBe('doubtful, not comparable');
  });
});
