import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { platforms } from '../../web/features/compare/entries/platforms';
import { readableParts } from '../../web/features/compare/own/export';
import { fromSaved, parseSaved, toSaved } from '../../web/features/compare/own/format';
import { areaMetrics, ownMetrics, ownMetricSpecs } from '../../web/features/compare/own/metrics';
import { limits, ownPoints } from '../../web/features/compare/own/point';
import { csvRows, readCsv } from '../../web/features/compare/own/reading/csv';
import { withoutMarkup } from '../../web/features/compare/own/reading/markup';
import { Refusal } from '../../web/features/compare/own/reading/numbers';
import { isBlank, tidy } from '../../web/features/compare/own/reading/result';
import {
  identifyTechnology,
  knownTechnologies,
} from '../../web/features/compare/own/reading/technology';
import { csvText } from '../../web/lib/csv';
import version1 from '../fixtures/own-results-v1.json';

const core = {
  name: 'Core',
  technology: 'spartan-6',
  cipher: '',
  note: '',
  metrics: { luts: 1210, throughput: 2480.5 },
};
const head = 'Name,Technology,LUTs,Throughput (Mbps)\n';

describe('reading', () => {
  test.each([
    `${head}Core,Spartan-6,1210,2480.5`,
    '\ufeffsep=;\r\nMy results;;;\r\n;;;\r\nNAME;TECHNOLOGY;LUTS;THROUGHPUT (MBPS)\r\n\r\nCore;SPARTAN 6;1.210;2.480,5\r\n;;;\r\n',
    'Design\tDevice\tArea [LUTs]\tthroughput_gbps\rCore\tXilinx Spartan6\t1\u202f210\t2,4805',
    `${head}Core , spartan–6,"1,210 LUTs",2.4805 Gbit/s\n${head}`,
    '| Name | FPGA | Area | Throughput in kbps |\n|--|--|--:|--|\n| Core | Spartan-6 | 1210 LUT | 2.4805E+06 |',
    'Device,Name,Technology,LUTs,Slices,Throughput per area,TP (Mb/s)\nxc6slx16,Core,Spartan-6,1210,n/a,2.05,2480.5',
  ])('spelling %# gives the same result', (text) => {
    expect(readCsv(text)).toMatchObject({ results: [core], problems: [] });
  });

  test.each([
    ['Bad,Spartan-6,12,fast', 'Throughput (Mbps) "fast" is not a number'],
    ['Bad,Spartan-6,-12,1', 'is negative'],
    ['Bad,Spartan-6,0,1', 'must be above zero'],
    ['Bad,Spartan-6,12.5,1', 'reads as 12.5, but must be a whole number'],
    ['Bad,Spartan-6,12,1e400', 'out of range'],
    ['Bad,Spartan-6,12,5 MHz', 'a unit that does not fit'],
    ['Bad,Spartan-6,12,5 MB/s', 'a unit that does not fit'],
    ['Bad,Spartan-6,12,13,56', '5 cells under 4 headings'],
    ['Bad,asic-small,12,1', 'area is in GE, not in LUTs'],
    ['Bad,Spartan-6,,', 'has no figure'],
    ['Bad,,12,1', 'technology is missing'],
    ['"Bad,Spartan-6,12,1', 'quotation mark'],
    ['M\ufffdller,Spartan-6,12,1', 'CSV UTF-8'],
  ])('%s is left out with its line, and the others are kept', (row, message) => {
    const text = `Title\n\n${head}"Two\nlines",ecp5,1,1\n\n${row}\n"Core",Spartan-6,1210,2480.5\n`;
    const { results, problems } = readCsv(text);
    expect(problems).toEqual([{ line: 7, message: expect.stringContaining(message) }]);
    expect(results).toMatchObject([{ name: 'Two lines' }, core]);
  });

  test('1.234 is settled by the other cells or by the user, and otherwise refused', () => {
    const text = 'Name;Technology;Clock (MHz)\nA;ecp5;1.234\n';
    const clock = (...input) => readCsv(...input).results[0].metrics.clock;
    expect(readCsv(text).problems[0].message).toContain('ambiguous: 1234 or 1.2340');
    expect(clock(`${text}B;ecp5;13,56`)).toBe(1234);
    expect(clock(`${text}B;ecp5;13.56`)).toBe(1.234);
    expect(readCsv(`${text}B;ecp5;13,56\nC;ecp5;13.56`).problems).toMatchObject([{ line: 2 }]);
    expect(clock(text, { mark: ',' })).toBe(1234);
  });

  test('a bare area takes the one unit of its technology', () => {
    const { results, problems } = readCsv('name,technology,area\nA,gates,950\nB,Virtex-5,70');
    expect(results[0].metrics).toEqual({ gates: 950 });
    expect(problems[0].message).toContain('needs a unit: slices or LUTs');
  });

  test('what was assumed or not read is said', () => {
    const text = 'name,clock,latency (ns),energy (nJ)\nA,50,7,3';
    const { results, notes } = readCsv(text, { technology: 'ECP5' });
    expect(results).toMatchObject([{ technology: 'ecp5' }]);
    expect(results[0].metrics).toEqual({ clock: 50 });
    expect(notes.join(' ')).toMatch(/"latency \(ns\)", "energy \(nJ\)".*"clock" was read in MHz/);
  });

  test.each(
    [
      [' \n', 'nothing in it'],
      ['PK\x03\x04\0\0', 'CSV UTF-8'],
      ['Core,Spartan-6,1,2', 'No row of headings'],
      [head, 'no rows below'],
      ['Name,LUTs\nA,1', 'have no Technology'],
      ['Name,Technology,Clock,Fmax\nA,ecp5,1,2', '"Clock" and "Fmax" mean the same'],
      [head + '"A"x,ecp5,1,1\n'.repeat(102), 'stray quotation mark'],
      [head + 'A,ecp5,1,1\n'.repeat(limits.rows + 1), 'more than 50,000 rows'],
      [`${head}${'\r'.repeat(1_200_000)}A`, 'more than 50,000 rows'],
      [head + 'a '.repeat(50_001), 'Line 2 has more than 100,000 characters'],
      ['x'.repeat(limits.bytes + 1), 'larger than 10 MB'],
    ].map(([text, message]) => [message, text]),
  )('a whole file is refused: %s', (message, text) => {
    expect(() => readCsv(text)).toThrow(message);
  });

  test('any text is read or refused, and never crashes the reader', () => {
    const piece = fc.constantFrom(...'",;\t\n\r .-e19µ', 'ecp5', 'constructor', head);
    const property = fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      try {
        const figures = readCsv(head + text).results.flatMap((one) => Object.values(one.metrics));
        return figures.every((value) => value > 0 && value < Infinity);
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe('headings and units that change', () => {
  const first = `${head}A,Spartan-6,200,480\n`;
  const bare = 'Name,Technology,Area,Throughput,Clock\n';
  const figures = (text) => readCsv(text).results.map(({ metrics }) => metrics);

  test.each([
    '\nName,Technology,Slices,Throughput (Gbps)\nB,Spartan-6,60,1.2',
    '\nSecond table,,,\nDesign,TP [Gbps],Slices,Device,Note\nB,1.2,60,Spartan-6,',
    'Name,Technology,Area,Throughput\n,,slices,Gbps\nB,Spartan-6,60,1.2',
  ])('a second table has its own: %j', (second) => {
    expect(readCsv(first + second)).toMatchObject({ problems: [], notes: [] });
    expect(figures(first + second)).toEqual([
      { luts: 200, throughput: 480 },
      { slices: 60, throughput: 1200 },
    ]);
  });

  test.each([',,GE,kbps,kHz', ',,[GE],(kbit/s),[kHz]', 'Unit,-,,in kbps,kHz'])(
    'a row of units holds for the rows below: %s',
    (units) => {
      const text = `${bare}${units}\nA,gates,1200,12.5,100`;
      expect(readCsv(text)).toMatchObject({ problems: [], notes: [] });
      expect(figures(text)).toEqual([{ gates: 1200, throughput: 0.0125, clock: 0.1 }]);
    },
  );

  test('units tell two areas apart, and may change further down', () => {
    const text =
      'Name,Technology,Area,Area,Clock\n,,LUTs,slices,kHz\nA,Artix-7,9,3,5\n,,,,GHz\nB,Artix-7,8,2,5';
    expect(figures(text)).toEqual([
      { luts: 9, slices: 3, clock: 0.005 },
      { luts: 8, slices: 2, clock: 5000 },
    ]);
  });

  test.each([
    [',,LUTs,Gbps', '"Gbps" in line 3 does not fit "Throughput (Mbps)"'],
    [',,slices,Mbps', '"slices" in line 3 does not fit "LUTs"'],
    ['Units,,,MB/s', 'Line 3 seems to have new headings'],
    [',,x1000,', 'Line 3 seems to have new headings'],
    [',,Slices,Throughput (Gbps)', 'Line 3 seems to have new headings'],
    ['Nom,Puce,Tranches,Débit', 'Line 3 seems to have new headings'],
    ['Name;Technology;Slices', 'Line 3 seems to have new headings'],
    ['Name,Chip,Slices,Speed', 'line 3 have no Technology'],
  ])('below %s, rows are refused until the next headings', (row, message) => {
    const { results, problems } = readCsv(`${first}${row}\nB,Spartan-6,60,1.2\n${head}C,ecp5,1,1`);
    expect(results.map(({ name }) => name)).toEqual(['A', 'C']);
    expect(problems.at(-1)).toEqual({ line: 4, message: expect.stringContaining(message) });
  });

  test('repeated headings need their units again', () => {
    const page = `${bare},,GE,kbps,kHz\nA,gates,900,1,1\n`;
    expect(figures(page + page)).toHaveLength(2);
    expect(readCsv(`${page}${bare}B,gates,900,1,1`).problems).toEqual([
      { line: 5, message: expect.stringContaining('but not their units') },
    ]);
  });

  test.each(['B,Spartan-6,unknown,fast', 'B,My chip,tbd,tbd', 'Design,FPGA,12,fast'])(
    '%s is only a bad result',
    (row) => expect(figures(`${first}${row}\nC,ecp5,1,1`)).toHaveLength(2),
  );

  test.each([
    [`${bare},,GE,MB/s,kHz\nA,gates,1,1,1`, '"MB/s" in line 2 does not fit'],
    ['Name,Technology,GE,Energy\n,,GE,nJ\nA,gates,900,1', '"nJ" in line 2 does not fit'],
    ['Name,Technology,LUTs,,Name,Slices\nA,Artix-7,9,,B,3', 'side by side'],
  ])('nothing is taken from %j', (text, message) => expect(() => readCsv(text)).toThrow(message));
});

test.each([
  ['GE', '1,200', '5', 1200],
  ['GE', '1.200', '5', 1200],
  ['GE', '12,500', '5', 12500],
  ['GE', '1,200', '13,56', 1200],
  ['GE', '25,125', '13,56', 25.125],
  ['GE', '950,125', '5', undefined],
  ['kGE', '1,200', '13,56', 1200],
  ['kGE', '1,200', '5', undefined],
  ['LUTs', '1,200', '5', 1200],
  ['LUTs', '1,200', '13,56', 1200],
])('under %s, %s beside a clock of %s is %s', (heading, cell, clock, value) => {
  const [result] = readCsv(`Name;Technology;${heading};Clock\nA;Mine;${cell};${clock}`).results;
  expect(result?.metrics.gates ?? result?.metrics.luts).toBe(value);
});

test.each([
  ['Clock', '1.234', 1.234],
  ['Clock', '"1,234"', undefined],
  ['LUTs', '1.234', 1234],
  ['LUTs', '"2,000"', 2000],
  ['LUTs', '2.000', undefined],
])('in a comma-separated table, under %s, %s is %s', (heading, cell, value) => {
  const [result] = readCsv(`Name,Technology,${heading}\nA,Mine,${cell}`).results;
  expect(result?.metrics.clock ?? result?.metrics.luts).toBe(value);
});

test('the mark that the user chooses outranks every other clue', () => {
  const text = 'Name;Technology;GE;Clock\nA;Mine;1,200;13';
  expect(readCsv(text).results[0].metrics.gates).toBe(1200);
  expect(readCsv(text, { mark: ',' }).results[0].metrics.gates).toBe(1.2);
});

describe('export', () => {
  const awkward = fc.constantFrom(...`='+-@",;| 1.aé😀*_&`, 'Name', '<b>');
  const text = fc.string({ unit: awkward, maxLength: 6 }).map(tidy).map(withoutMarkup);
  const filled = text.filter(Boolean);
  const figure = (metric) =>
    ownMetricSpecs[metric].whole
      ? fc.integer({ min: 1, max: 1e6 })
      : fc.oneof(fc.constant(1.234), fc.double({ min: 1e-9, max: 1e9, noNaN: true }));
  const result = fc
    .oneof(
      filled.filter((one) => !isBlank(one)),
      fc.constantFrom('XC6SLX9', ...knownTechnologies.map(({ id }) => id)),
    )
    .chain((technology) => {
      const { areas = areaMetrics } = identifyTechnology(technology);
      const allowed = ownMetrics.filter((one) => !areaMetrics.includes(one) || areas.includes(one));
      const figures = Object.fromEntries(allowed.map((one) => [one, figure(one)]));
      const metrics = fc.record(figures, { requiredKeys: ['throughput'] });
      const fields = { name: filled, cipher: text, note: text, metrics };
      return fc.record({ ...fields, technology: fc.constant(technology) });
    });

  test('reads back unchanged, and no cell would run as a formula', () => {
    const property = fc.property(fc.array(result, { minLength: 1, maxLength: 5 }), (results) => {
      const csv = csvText(csvRows(results));
      expect(readCsv(`\ufeff${csv}`)).toEqual({ results, problems: [], notes: [] });
      expect(csv).not.toMatch(/^"?[=+\-@]/m);
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test('is cut into files that are within the limit', () => {
    const results = Array(11_000).fill({ ...core, note: 'n'.repeat(limits.note) });
    expect(readableParts(results).map(({ length }) => length)).toEqual([5500, 5500]);
  });
});

describe('storage', () => {
  test('version 1 opens, and is written back the same', () => {
    const held = fromSaved(parseSaved(version1));
    expect(ownPoints(held.results)).toMatchObject([
      { id: 'own:=Tiny', technologyName: '130 nm, small', family: 'SIMON', sizes: ['64/128'] },
      { id: 'own:Müller', technology: 'spartan-6', metrics: { luts: 210, flipFlops: 0 } },
      { id: 'own1:Müller', technology: 'own:tsmc28nm', metrics: { cellArea: 1200.25 } },
    ]);
    expect(toSaved(held)).toEqual(version1);
  });

  test('a later version is not taken for this one', () => {
    expect(() => parseSaved({ ...version1, version: 2 })).toThrow();
  });

  test('every technology of the chart is known by the name that it has there', () => {
    const found = platforms.map(({ name }) => identifyTechnology(name).id);
    expect(found).toEqual(platforms.map(({ id }) => id));
  });
});
