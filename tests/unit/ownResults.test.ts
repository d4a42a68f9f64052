import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { platforms } from '../../web/catalog/compare/platforms';
import { csvRows, readCsv } from '../../web/catalog/own/csv';
import { fromSaved, parseSaved, toSaved } from '../../web/catalog/own/format';
import { Refusal } from '../../web/catalog/own/numbers';
import {
  areaMetrics,
  limits,
  ownMetrics,
  ownMetricSpecs,
  ownPoints,
} from '../../web/catalog/own/point';
import { tidy } from '../../web/catalog/own/result';
import { identifyTechnology, knownTechnologies } from '../../web/catalog/own/technology';
import { readableParts } from '../../web/pages/compare/own/export';
import { csvText } from '../../web/ui/downloadCsv';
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

describe('export', () => {
  const awkward = fc.constantFrom(...`='+-@",;| 1.aé😀`, 'Name', '<b>');
  const text = fc.string({ unit: awkward, maxLength: 6 }).map(tidy);
  const filled = text.filter(Boolean);
  const figure = (metric) =>
    ownMetricSpecs[metric].whole
      ? fc.integer({ min: 1, max: 1e6 })
      : fc.oneof(fc.constant(1.234), fc.double({ min: 1e-9, max: 1e9, noNaN: true }));
  const result = fc
    .oneof(filled, fc.constantFrom(...knownTechnologies.map(({ id }) => id)))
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
    const results = fromSaved(parseSaved(version1));
    expect(ownPoints(results)).toMatchObject([
      { id: 'own:=Tiny', technologyName: '130 nm, small', family: 'SIMON', size: '64/128' },
      { id: 'own:Müller', technology: 'spartan-6', metrics: { luts: 210, flipFlops: 0 } },
      { id: 'own1:Müller', technology: 'own:tsmc28nm', metrics: { cellArea: 1200.25 } },
    ]);
    expect(toSaved(results)).toEqual(version1);
  });

  test('a later version is not taken for this one', () => {
    expect(() => parseSaved({ ...version1, version: 2 })).toThrow();
  });

  test('every technology of the chart is known by the name that it has there', () => {
    const found = platforms.map(({ name }) => identifyTechnology(name).id);
    expect(found).toEqual(platforms.map(({ id }) => id));
  });
});
