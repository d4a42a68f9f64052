// Who handed in what, and what of it is read.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { submissionsIn } from '../../web/features/assignments/grading/submissions';
import { unpack } from '../../web/features/assignments/grading/unpack';
import { zipOf } from '../../web/features/build/projects/zip';

const core = 'module core; endmodule';
const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const offered = (files, prefix = '') =>
  Object.entries(files).map(([path, content]) => ({
    path: prefix + path,
    size: bytesOf(content).length,
    bytes: async () => bytesOf(content),
  }));
const zipped = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)]))),
  );
const named = (...paths) =>
  Object.fromEntries(paths.map((path) => [path, path.endsWith('/') ? '' : core]));
const inFolder = (files, title = 'class') => submissionsIn(offered(files, `${title}/`));
const inZip = (files) => submissionsIn(offered({ 'all.ZIP': zipped(files) }));
const brief = (submissions) =>
  submissions.map(({ student, files }) => [student, ...files.map(({ path }) => path)]);

describe.each([
  ['a folder', inFolder],
  ['a ZIP', inZip],
])('in %s', (_, classOf) => {
  test('each entry but junk and earlier output is a submission, under its exact name', async () => {
    const decomposed = 'Étudiante B'.normalize('NFD');
    const found = await classOf({
      ...named(
        'a.V',
        `${decomposed}/rtl/a.v`,
        '学生丙.ZIP',
        'empty/',
        'only.pdf',
        '.d.v',
        'db/a.v',
      ),
      ...named('__MACOSX/._a.V', '.DS_Store', 'Thumbs.db', '._a.V', '~$grades.xlsx', '.git/HEAD'),
      ...named('old/.roundscope-pages.json', 'old/index.html'),
      'old.csv': '\ufeffname,student,verdict,goals_met\r\n',
      'other.csv': 'a,b',
    });
    expect(found.map(({ name, student }) => [name, student])).toEqual([
      ['.d.v', '.d'],
      ['a.V', 'a'],
      ['db', 'db'],
      ['empty', 'empty'],
      [decomposed, 'Étudiante B'],
      ['only.pdf', 'only'],
      ['other.csv', 'other'],
      ['学生丙.ZIP', '学生丙'],
    ]);
  });

  test.each([
    [
      'Moodle',
      [
        'Student A_11_assignsubmission_file_/a.v',
        'Student A_11_assignsubmission_onlinetext_/onlinetext.html',
        'Student A_12_assignsubmission_file_a.v',
        'Student A_12_assignsubmission_file_b_c.v',
        '学生丙_13_assignsubmission_file/a.v',
      ],
      [
        ['Student A', 'a.v', 'onlinetext.html'],
        ['Student A', 'a.v', 'b_c.v'],
        ['学生丙', 'a.v'],
      ],
    ],
    [
      'Canvas',
      [
        'astudent_LATE_1001_5001_core-1.v',
        'astudent_LATE_1001_5002_defs-2.vh',
        'astudent_1002_5003_core.v',
        'bstudent_1003_5004_part-1.v',
        'bstudent_1003_5005_part-2.v',
      ],
      [
        ['astudent', 'core.v'],
        ['astudent', 'core.v', 'defs.vh'],
        ['bstudent', 'part-1.v', 'part-2.v'],
      ],
    ],
    [
      'Blackboard',
      [
        'Lab_3_student_a_attempt_2026-01-30-10-00-00_a.v',
        'Lab_3_student_a_attempt_2026-01-31-10-00-00_a.v',
        'Lab_3_student_a_attempt_2026-01-31-10-00-00_b.v',
        'Lab_3_b_attempt_2026-01-31-10-00-00.txt',
      ],
      [
        ['b', 'receipt.txt'],
        ['student_a', 'a.v'],
        ['student_a', 'a.v', 'b.v'],
      ],
    ],
    [
      'Brightspace',
      [
        '11-70 - Student A-B - Jan 31, 2026 1159 PM/a.v',
        '12-70 - Student C - Jan 3, 2026 905 AM - a - b.v',
        '12-70 - Student C - Jan 3, 2026 905 AM - c.v',
        'index.html',
      ],
      [
        ['Student A-B', 'a.v'],
        ['Student C', 'a - b.v', 'c.v'],
      ],
    ],
    [
      'GitHub Classroom',
      ['lab-3-a-x/.git/', 'lab-3-a-x/a.v', 'lab-3-b/.git/', 'lab-3-b/a.v'],
      [
        ['a-x', '.git/', 'a.v'],
        ['b', '.git/', 'a.v'],
      ],
    ],
  ])('%s’s names are understood', async (_, paths, due) =>
    expect(brief(await classOf(named(...paths)))).toEqual(due),
  );
});

test('Gradescope’s list names the students, inside the folder that wraps its export', async () => {
  const found = await inZip({
    ...named('export/submission_1/a.v', 'export/submission_2/a.v'),
    'export/submission_metadata.yml':
      '---\nsubmission_1:\n  :submitters:\n  - :name: Student A\n    :sid: "1"\n  - :name: 学生丙\n',
  });
  expect(brief(found)).toEqual([
    ['Student A, 学生丙', 'a.v'],
    ['submission_2', 'a.v'],
  ]);
});

test.each([
  [['lab_2026_1001_a.v', 'lab_2026_1002_b.v', 'c.v']],
  [['ece_4750_1001_a.v', 'ece_4750_1002_b.v', 'cs_4750_1003_c.v']],
  [['lab_301_2026_a.v', 'lab_301_2026_b.v', 'hw_302_2026_c.v']],
  [['a.v', 'a.zip', 'a/a.v']],
])('names that are merely alike are never merged: %j', async (paths) =>
  expect(await inFolder(named(...paths))).toHaveLength(3),
);

test('of two versions from Canvas, the later upload is graded', async () => {
  const [{ files, notes, otherEntries }] = await inFolder({
    'a_LATE_1001_9999_core.v': 'old',
    'a_LATE_1001_10000_core-1.v': 'new',
  });
  expect((await unpack(files, {})).project.files).toEqual({ 'core.v': 'new' });
  expect(otherEntries).toEqual(['a_LATE_1001_10000_core-1.v']);
  expect(notes).toEqual([expect.stringContaining('late'), expect.stringContaining('last one')]);
});

test('no path in a class’s ZIP leads into a classmate’s folder', async () =>
  expect(brief(await inZip(named('a/../b/x.v', 'a/..\\b\\y.v', 'b/core.v')))).toEqual([
    ['a', '__/b/x.v', '__/b/y.v'],
    ['b', 'core.v'],
  ]));

test('names in a ZIP need no flag to be UTF-8, and are otherwise those of DOS', async () => {
  const bytes = zipped(named('123.v', 'q#.v'));
  const patched = bytes
    .toString('latin1')
    .replaceAll('123.v', '\xe4\xb8\x99.v')
    .replaceAll('q#.v', 'q\x82.v');
  const found = await submissionsIn(offered({ 'a.zip': Buffer.from(patched, 'latin1') }));
  expect(found.map(({ name }) => name)).toEqual(['qé.v', '丙.v']);
});

const project = { name: 'Mine', files: { 'core.v': core }, parameters: {}, defines: {} };
const handIn = zipOf({ ...project, protocol: 'clock clk' }).bytes;

test('what is no class is refused', async () => {
  await expect(inFolder(named('.DS_Store'))).rejects.toThrow('no submission');
  await expect(submissionsIn(offered({ 'a.zip': handIn }))).rejects.toThrow('one piece of work');
});

describe('a submission', () => {
  const unpacked = (files, starter = {}) => unpack(offered(files), starter);

  test('keeps the settings of a hand-in ZIP, deep among a bench and an untouched starter', async () => {
    const inner = zipped({ 'x/Mine.ZIP': handIn, '__MACOSX/x/._Mine.ZIP': 'junk' });
    const files = { 'a/b.zip': inner, 'core_tb.v': 'bench', 'core.v': 'to do\r\n' };
    expect((await unpacked(files, { 'core.v': 'to do\n' })).project).toMatchObject({
      files: { 'core.v': core },
      protocol: 'clock clk',
    });
  });

  test('with sources beside its ZIPs is graded on those, and says so', async () => {
    const { project, notes } = await unpacked({
      'core.v': 'new',
      'old.zip': zipped(named('CORE.v')),
      'x.zip': '?',
    });
    expect(project.files).toEqual({ 'core.v': 'new' });
    expect(notes.join(' ')).toMatch(/x.zip, which could not.*CORE.v, for the sources beside/);
  });

  test('finds a file whose name macOS has decomposed', async () => {
    const files = { 'a.v': '`include "zähler.def"', ['zähler.def'.normalize('NFD')]: '' };
    expect(Object.keys((await unpacked(files)).project.files)).toEqual(['a.v', 'zähler.def']);
  });

  function understated() {
    const bytes = zipped({ 'a.v': new Uint8Array(1e6).fill(32) });
    bytes.writeUInt32LE(10, 22);
    bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }
  const nested = (depth) => zipped(depth ? { 'a.zip': nested(depth - 1) } : named('a.v'));

  test.each([
    ['It is empty', {}],
    ['no source uses: report.pdf', named('report.pdf')],
    ['It is VHDL', named('core.VHD')],
    ['work.rar cannot be unpacked', named('work.rar')],
    ['a.zip cannot be unpacked', { 'a.zip': understated() }],
    ['too many ZIPs', { 'a.zip': nested(4) }],
    [
      'the work of 2 students',
      {
        'a.zip': zipped(named('A_1_assignsubmission_file_/a.v', 'B_2_assignsubmission_file_/a.v')),
      },
    ],
  ])('says why it cannot be graded: %s', (reason, files) =>
    expect(unpacked(files)).rejects.toThrow(reason),
  );
});
