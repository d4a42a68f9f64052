import { describe, expect, test } from 'vitest';
import { findings } from '../../web/features/papers/audit/findings/all';
import { checksOf } from '../../web/features/papers/audit/formulas';
import { scoreOf } from '../../web/features/papers/audit/scorecard';
import { sheetCsv } from '../../web/features/papers/audit/sheetCsv';
import { differs, sheetsOf } from '../../web/features/papers/audit/sheets';
import { duels } from '../../web/features/papers/audit/versus';
import { linkTo, paperIds, readLink } from '../../web/features/papers/link';
import { loadCompareData } from '../../web/results/data';
import { tableNames } from '../../web/results/published/schemas';
import { savingCauses } from '../../web/results/synthesised/causes';
import { formatAddress, parseAddress } from '../../web/ui/address/address';
import { readPublic } from '../support/published';

const data = await loadCompareData(readPublic);
const sheets = paperIds.flatMap((paper) => sheetsOf(data, paper));
const sheet = (name, among = sheets) => among.find((one) => one.name === name);
const score = (paper, from = data) => scoreOf(from, [paper], sheetsOf(from, paper));

describe('recomputed cells', () => {
  test.each([
    ['wijesinghe-2025', 0, 0, 0],
    ['wetzels-2016', 7, 1, 0],
    ['beaulieu-2014', 496, 3, 1],
    ['shrivastava-2019', 160, 52, 26],
    ['diehl-2017', 84, 15, 1],
  ])(
    '%s has %i, of which %i disagree and %i by over a hundredth',
    (paper, cells, off, farCells) => {
      expect(score(paper)).toMatchObject({ cells, agreeingCells: cells - off, farCells });
    },
  );

  test.each([
    ['shrivastava-table2', 23, '.024', '0.121', 'one cycle, where the row has 5'],
    ['shrivastava-table2', 20, '54.235', '56.247', '112 cycles, where the row has 108'],
    ['shrivastava-table2', 21, '181.149', '180.800', 'a clock of 141.52 MHz'],
    ['shrivastava-table2', 16, '.596', '0.330', 'about 56 slices'],
    ['shrivastava-table2', 17, '.849', '0.852', '13.6 MHz'],
    ['shrivastava-table2', 9, '562.96', '565.88', 'repeats the total'],
    ['beaulieu-table1', 6, '0.026', '0.024', 'typing'],
    ['wetzels-table3', 5, '0.163', '0.162', 'rounding'],
    ['diehl-table4', 1, '2.501', '2.496', '14328 cycles of Table VI'],
  ])('%s, row %i: %s should be %s', (name, number, printed, recomputed, cause) => {
    const checks = Object.values(checksOf(data.tables, name, data.tables[name][number - 1]));
    expect(checks).toContainEqual(
      expect.objectContaining({ printed, recomputed, cause: expect.stringContaining(cause) }),
    );
  });

  test('the rounding of a printed clock is allowed for, but no more', () => {
    const [row] = data.tables['beaulieu-table2'];
    const rate = (throughput_mbps) =>
      checksOf(data.tables, 'beaulieu-table2', { ...row, throughput_mbps }).throughput_mbps;
    expect(rate('589')).toMatchObject({ recomputed: '588', cause: undefined });
    expect(rate('590').cause).toBeDefined();
  });
});

describe('tables', () => {
  test('every published table is shown, and every row of a paper’s own has a core', () => {
    const names = sheets.map(({ name }) => name);
    expect([...names, 'sources'].sort()).toEqual(tableNames.toSorted());
    expect(scoreOf(data, paperIds, sheets)).toMatchObject({ rows: 373, liveRows: 373 });
    expect(sheet('diehl-table5').rows[1]).toMatchObject({ own: false, designs: [] });
  });

  test('our columns of one origin stand together, under one heading', () => {
    const order = ['simulated', 'synthesised', 'derived'];
    for (const { ours } of sheets) {
      const places = ours.map(({ origin }) => order.indexOf(origin));
      expect(places).toEqual(places.toSorted());
    }
  });

  test('cells, scorecard and filters follow the counts and the synthesis', () => {
    const changed = structuredClone(data);
    changed.counts['simon32_64-serial1'].encrypt.perBlock = 577;
    const result = (ge) => ({ status: 'ok', tool: 'Yosys', figures: { ge } });
    changed.synthesis.gates = {
      'simon32_64-serial1': result(523 * 1.04),
      'speck32_64-serial1': result(580 * 1.02),
      'simon32_64-serial2': { status: 'timeout', limitSeconds: 600 },
    };
    const tally = { areas: 168, metAreas: 1, missedAreas: 1, moreCycles: 1, fewerCycles: 0 };
    expect(score('beaulieu-2014', changed)).toMatchObject(tally);
    const { rows } = sheet('beaulieu-table1', sheetsOf(changed, 'beaulieu-2014'));
    expect(rows[0].ours.flat()).toMatchObject([{ gap: '+1' }, { gap: '+4.0 %' }, {}]);
    expect(rows[2].ours[1][0]).toEqual({ source: 'Timed out after 600 s' });
    expect(rows.filter((row) => differs(row, 'areas'))).toEqual([rows[0]]);
    expect(rows.filter((row) => differs(row, 'cycles'))).toEqual([rows[0]]);
  });

  test('no throughput is made up where the paper has none', () => {
    const needed = sheet('wijesinghe-abstract').rows.map(({ ours }) => ours.at(-1)[0].value);
    expect(needed).toEqual([expect.closeTo((918.4 * 45) / 64), undefined, expect.any(Number)]);
  });

  test('CSV keeps the printed digits, and has a line for each core', () => {
    const table = sheet('shrivastava-table2');
    const [headings, ...lines] = sheetCsv(table, [table.rows[22]], 'The paper');
    const cells = lines.map((line) =>
      Object.fromEntries(line.map((one, at) => [headings[at], one])),
    );
    expect(cells).toMatchObject([
      { 'Energy* (µJ), published': '.024', 'Energy* (µJ), recomputed': 0.121088 },
      { 'Our design': 'rectangle128-unroll5', Source: 'The paper, Table II' },
    ]);
  });
});

describe('findings', () => {
  test.each([
    ['wijesinghe-2025', /needs 631 MHz.*needs 489 MHz/],
    [
      'wetzels-2016',
      /1\.64, 1\.92 and 1\.18 Mbps.*2\.84 times slower.*1\.88 times larger.*517 MHz/,
    ],
    ['beaulieu-2014', /the 4352 NAND.*95236 GE/],
    ['shrivastava-2019', /9\.27 against 5\.69 on Spartan-6.*25\.74 %.*which 3[23] %/],
    ['diehl-2017', /1190 to 2382.*48 times for AES and 197.*10\.7 %.*AES and LED.*TWINE.*SPECK/],
  ])('%s: the figures are worked out, and each leads to a table', (paper, figures) => {
    const found = findings[paper](data);
    expect(found.map(({ text }) => text).join(' ')).toMatch(figures);
    const ids = sheetsOf(data, paper).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(found.map(({ table }) => table)));
  });

  test('hardware leads where less is better, too', () => {
    expect(duels(data, 'energy')[0].lead).toBeCloseTo(46 / 0.914);
    expect(duels(data, 'power')[1].lead).toBeCloseTo(115 / 148);
  });
});

describe('links', () => {
  test('a view comes back from its link', () => {
    const view = {
      paper: 'diehl-2017',
      table: 'table7',
      row: 2,
      only: 'cells',
      find: 'a&b #',
      versus: 'power',
    };
    expect(readLink(parseAddress(formatAddress(linkTo(view))))).toEqual({ view, problems: [] });
  });

  test.each([
    ['#/papers/nobody', 'no paper "nobody"'],
    ['#/papers/Diehl-2017?row=x', 'row is "x"'],
    ['#/papers/diehl-2017?only=all', 'cells or cycles or areas'],
    ['#/papers?table=table1', 'means nothing here'],
  ])('%s gets a message', (hash, message) => {
    expect(readLink(parseAddress(hash)).problems).toEqual([expect.stringContaining(message)]);
  });
});

describe('an area 20 % or more below the paper’s', () => {
  const farBelow = sheets
    .flatMap(({ rows }) => rows)
    .filter(({ ours }) =>
      ours
        .flat()
        .some(({ gap = '' }) => gap.endsWith('%') && Number(/−(\S+)/.exec(gap)?.[1]) >= 20),
    );

  test('has a reason, and the filter finds it', () => {
    const lacking = farBelow.filter(
      (row) =>
        !differs(row, 'savings') || row.ours.flat().some((cell) => cell.saves && !cell.cause),
    );
    expect(farBelow).not.toEqual([]);
    expect(lacking.map(({ label }) => label)).toEqual([]);
  });

  test('is the only kind to have such a reason', () => {
    const given = new Set(
      farBelow.flatMap(({ designs, ours }) =>
        ours.flatMap((cells) => cells.map(({ cause }, at) => `${designs[at].id} ${cause}`)),
      ),
    );
    const written = Object.values(savingCauses).flatMap((causes) => Object.entries(causes));
    expect(written.filter(([id, cause]) => !given.has(`${id} ${cause}`))).toEqual([]);
  });

  test('is explained with the figures as they stand', () => {
    const ours = (id) => data.synthesis.lut6[id].figures;
    const theirs = (config, device = 'Spartan-6') =>
      data.tables['shrivastava-table2'].find(
        (row) => row.config === config && row.device === device,
      ).area_luts;
    const longerKey = (device) => theirs('A2', device) - theirs('A1', device);
    const { lut6, lut4 } = savingCauses;
    const aes = ours('aes128-axis');
    for (const [text, ...figures] of [
      [
        lut6['rectangle128-iterative'],
        longerKey('Spartan-6'),
        longerKey('Virtex-5'),
        ours('rectangle128-iterative').luts - ours('rectangle80-iterative').luts,
      ],
      [lut6['rectangle80-ram'], theirs('A5'), theirs('A5', 'Virtex-5')],
      [
        lut6['rectangle80-ram-sbox'],
        theirs('A6'),
        ours('rectangle80-ram-sbox').luts,
        theirs('A6', 'Virtex-5'),
      ],
      [
        lut6['rectangle80-unroll5'],
        theirs('A7'),
        ours('rectangle80-unroll5').luts,
        theirs('A7', 'Virtex-5'),
      ],
      [lut6['aes128-axis'], aes.ramLuts + aes.shiftRegisterLuts, aes.flipFlops],
      [lut4['rectangle80-serial16'], theirs('A3'), ours('rectangle80-serial16').luts],
    ])
      expect(text).toMatch(new RegExp(figures.map((figure) => ` ${figure}\\b`).join('.*')));
  });
});

test('each of the processor’s two published counts names its table', () => {
  const causeIn = (name) => sheet(name).rows[1].ours[0][0].cause;
  expect(causeIn('diehl-table3')).toBe('Table III counts 58234.');
  expect(causeIn('diehl-table4')).toBe('Table VI counts 58210.');
});
