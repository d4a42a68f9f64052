import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aliasesOf } from '../../web/features/assignments/reports/aliases';
import { commonFaults } from '../../web/features/assignments/reports/faults';
import { fileNamer } from '../../web/features/assignments/reports/fileNames';
import { ranksOf } from '../../web/features/assignments/reports/ranks';
import { reportFiles } from '../../web/features/assignments/reports/reports';
import { tokens } from '../../web/features/assignments/reports/style';
import { range } from '../../web/lib/arrays';
import { gradedOf, rightCheck, rowOf, wrongCheck } from '../support/gradedClass';

const core = (figures = {}, isContest = false) =>
  rightCheck({ cycles: 32, areaUm2: 8000, clock: 1000, ...figures }, isContest);
const ranks = (graded) => graded.rows.map((row) => ranksOf(graded).get(row));
const filesOf = (graded, names = true) => reportFiles(graded, { names, catalogue: [] });
const textOf = (html) =>
  html
    .replace(/<style>.*<\/style>/s, '')
    .replace(/<\/?(bdi|code|a|strong)\b[^>]*>/g, '')
    .replace(/(<[^>]*>|\s)+/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

const same = (...submissions) => ({ same: { submissions, known: [] } });
const contest = gradedOf(
  [
    rowOf('student-a', [core({ clock: 500 }, true)]),
    rowOf('Étudiante B', [{ ...core({}, true), top: 'top_of_b' }], same('学生丙.zip')),
    rowOf('学生丙', [core({}, true)], same('Étudiante B.zip')),
    rowOf('student-d', [wrongCheck('top_of_d')], { notes: ['Left out d_notes.pdf.'] }),
    rowOf('student-e', [core({ clock: undefined }, true)]),
    rowOf('student-f', []),
  ],
  true,
);

describe('ranks', () => {
  test('go by score in a contest, are shared by ties, and need a right core with a clock', () => {
    expect(ranks(contest)).toEqual([3, 1, 1, undefined, undefined, undefined]);
  });

  test('otherwise go by verdict, checks passed and goals met', () => {
    const checks = [
      [],
      [wrongCheck(), wrongCheck()],
      [core(), wrongCheck()],
      [core({ cycles: 99, areaUm2: 1e5 }), core({ cycles: 99, areaUm2: 1e5 })],
      [core(), core()],
      [core({ clock: 1 }), core()],
    ];
    const rows = checks.map((each, index) => rowOf(`student-${index}`, each));
    expect(ranks(gradedOf(rows, false, 2))).toEqual([6, 5, 4, 3, 1, 1]);
  });
});

describe('a feedback page', () => {
  test('has the fault with its line, the case, the goals, the problems and the seed', () => {
    const page = filesOf(gradedOf([rowOf('a', [wrongCheck()])]))['feedback/a.html'];
    for (const text of [
      'The state in my_core.x goes wrong in round 3. core.sv, line 12 assign f = (x << 1) & (x << 8);',
      'The key schedule is right.',
      'block_out is first wrong in cycle 33',
      'Cycles per block at most 40 cycles Only right work is measured. ✗ Missed',
      'Warning: spare is never read. core.sv, line 4 logic spare;',
      '--seed 4711',
    ])
      expect(textOf(page)).toContain(text);
  });

  test('gives a goal’s figure with its origin, and the reason where nothing was read', () => {
    const files = filesOf(gradedOf([rowOf('a', [core({ areaUm2: 9000.25 })]), rowOf('b', [])]));
    expect(textOf(files['feedback/a.html'])).toContain('9,000.25 µm² synthesised ✗ Missed');
    expect(textOf(files['feedback/b.html'])).toMatch(/! Error .* It has no Verilog file\./);
  });

  test('gives the rank, but no classmate and no sameness with one', () => {
    const pages = Object.values(filesOf(contest)).slice(2);
    expect(textOf(pages[1])).toContain('Rank 1 of 3, shared Score (derived) 125,000 Mbit/s');
    expect(textOf(pages[4])).toContain('Only right cores with a clock are ranked.');
    contest.rows.forEach((row, index) => {
      expect(contest.rows.filter(({ student }) => pages[index].includes(student))).toEqual([row]);
      expect(pages[index]).not.toContain('netlist');
    });
  });
});

describe('a leaderboard without names', () => {
  const files = filesOf(contest, false);

  test('has nothing that a student wrote, and no link', () => {
    const telling = /student-|Étudiante|学生|top_of|core\.sv|d_notes|\.zip|href/;
    expect(files['leaderboard.html']).not.toMatch(telling);
    expect(textOf(filesOf(contest)['leaderboard.html'])).toContain('3 student-a ✓ Right');
  });

  test('lists a student under the alias that their page and the teacher’s give', () => {
    const [alias] = /Entry \d+/.exec(files['feedback/student-a.html']);
    expect(textOf(files['leaderboard.html'])).toContain(`3 ${alias} ✓ Right 32 8,000 500 62,500`);
    expect(textOf(files['index.html'])).toContain(`student-a ${alias}`);
  });

  const rows = range(40).map((index) => rowOf(`student-${index}`, [core()]));
  const order = (graded) => graded.rows.map((row) => aliasesOf(graded).get(row));

  test('is the same whoever of two students had which result, but for the aliases', () => {
    const board = (...checks) =>
      filesOf(gradedOf(checks.map((check, index) => rowOf(`s${index}`, [check]))), false)[
        'leaderboard.html'
      ].replace(/Entry \d+/g, '');
    const [one, other] = [core({ clock: 900 }), core({ cycles: 99 })];
    expect(board(one, other)).toBe(board(other, one));
  });

  test('has aliases that follow neither the names nor only what students know', () => {
    const aliases = order(gradedOf(rows));
    expect(new Set(aliases).size).toBe(40);
    const rises = aliases.filter((alias, index) => alias > aliases[index - 1]).length;
    expect(Math.abs(rises - 20)).toBeLessThan(7);
    expect(order(gradedOf(rows))).toEqual(aliases);
    expect(order(gradedOf(rows.with(7, rowOf('student-7', [wrongCheck()]))))).not.toEqual(aliases);
    const listed = filesOf(gradedOf(rows), false)['leaderboard.html'].match(/Entry \d+/g);
    expect(listed).toEqual(aliases.toSorted());
    const named = filesOf(gradedOf(rows))['leaderboard.html'].match(/student-\d+/g);
    expect(named).toEqual(rows.map(({ student }) => student));
  });
});

describe('the teacher’s page', () => {
  test('links to every other page', () => {
    const files = filesOf(contest);
    const links = [...files['index.html'].matchAll(/href="(.*?)"/g)].map(([, to]) => decodeURI(to));
    expect(new Set(['index.html', ...links])).toEqual(new Set(Object.keys(files)));
  });

  test('states each group of equal netlists once', () => {
    const known = { same: { submissions: [], known: ['the starter'] } };
    const rows = [...contest.rows, ...['g', 'h'].map((name) => rowOf(name, [wrongCheck()], known))];
    expect(textOf(filesOf(gradedOf(rows, true))['index.html'])).toContain(
      'The same netlist 2 submissions have the same netlist: Étudiante B, 学生丙. ' +
        '2 submissions have the same netlist as the starter: g, h. Two netlists',
    );
  });

  test('counts a fault as one, whatever the signals are called', () => {
    const checks = [[core({ cycles: 41 })], [wrongCheck('a')], [wrongCheck('b')], [core()], []];
    const faults = commonFaults(checks.map((each) => rowOf('a', each)));
    expect(faults.map(({ text, rows }) => [rows.length, text])).toEqual([
      [2, 'The state in … goes wrong in round 3.'],
      [1, 'A goal is missed. Cycles per block: at most 40 cycles.'],
      [1, 'It has no Verilog file.'],
    ]);
  });
});

test('whatever a student or a teacher wrote stays text on every page', () => {
  const evil = '"></title></bdi><img src=x>';
  const check = { ...wrongCheck(evil, evil), title: evil, advice: evil, notes: [evil] };
  const more = { notes: [evil], failure: evil, handedInFor: evil, lines: { [evil]: { 12: evil } } };
  const graded = gradedOf([rowOf(`${evil}\u2069\u202e`, [check], more)], true);
  graded.assignment.title = evil;
  for (const page of Object.values(filesOf(graded))) {
    expect(page).not.toContain('<img');
    expect(page).not.toMatch(/[\u2069\u202e]/);
    expect(textOf(page)).toContain(evil);
  }
});

describe('the name of a page', () => {
  test('keeps letters of any script, and differs on Windows and macOS too', () => {
    const names = [
      '学生丙',
      'Élève',
      'E\u0301le\u0300ve',
      'ÉLÈVE',
      'Élève-2',
      '../a:b?',
      'NUL',
      '..',
    ];
    expect(names.map(fileNamer())).toEqual(
      ['学生丙', 'Élève', 'Élève-2', 'ÉLÈVE-3', 'Élève-2-2', 'a-b', 'NUL_', 'student'].map(
        (stem) => `${stem}.html`,
      ),
    );
  });

  test('is short and harmless, whatever the name', () => {
    const name = fc.string({ unit: 'binary', maxLength: 300, size: 'max' });
    const property = fc.property(name, (each) => {
      const file = fileNamer()(each);
      expect(file).toMatch(/^[^-\s\p{C}<>:"/\\|?*.%#][^\s\p{C}<>:"/\\|?*.%#]*\.html$/u);
      expect(Buffer.byteLength(file)).toBeLessThan(220);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('the pages have the site’s colours', () => {
  const sheet = readFileSync(new URL('../../web/ui/tokens.css', import.meta.url), 'utf8');
  for (const [name, colours] of Object.entries(tokens))
    expect(sheet).toContain(`--${name}: light-dark(${colours.join(', ')});`);
});
