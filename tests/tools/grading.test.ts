// `grade`, `starter` and `check --assignment`, as the built command. Needs Linux, for /proc and mkfifo.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { marked } from 'marked';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { coreFiles, endless } from '../../bench/classWork';
import { zipOf } from '../../web/features/build/projects/zip';
import { buildCommand } from '../support/command';

const top = mkdtempSync(join(tmpdir(), 'roundscope-grading-'));
let command;
beforeAll(async () => void (command = await buildCommand(top)));
afterAll(() => rmSync(top, { recursive: true }));

function folderWith(files, folder = mkdtempSync(join(top, 'work-'))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const roundscope = (cwd, line, env = process.env) =>
  new Promise((done) =>
    execFile(
      process.execPath,
      [command, ...line.split(' ')],
      { cwd, env },
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

const rowsIn = (...path) =>
  Object.fromEntries(
    Papa.parse(readFileSync(join(...path), 'utf8'), {
      header: true,
      skipEmptyLines: true,
    }).data.map((row) => [row.name, row]),
  );
const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const round = readFileSync('tests/fixtures/assignments/simon32_64-round/simon_round.sv', 'utf8');

describe('a class that tries to get out of its folders', () => {
  const cwd = mkdtempSync(join(top, 'class-'));
  const at = (path) => join(cwd, 'class', path);
  const [, ports, body] = /^(.*?\);\n)(.*)endmodule/s.exec(round);
  const including = (path) => `${ports}\`include "${path}"\nendmodule\n`;
  // It is right if the table is read, whose one word is ffff.
  const reading = (path) => `${round.replace('module simon_round', 'module inner')}
    module simon_round (input [15:0] x, y, k, output [15:0] x_next, y_next);
      reg [15:0] table_[0:0];
      initial $readmemh("${path}", table_);
      inner inner (.x, .y, .k(k & table_[0]), .x_next, .y_next);
    endmodule`;
  const line = 'grade simon32_64-round class --output class/out/grades.csv --seed 5';
  let outcome, rows;

  beforeAll(async () => {
    folderWith(
      {
        'bin/ghdl': `#!/bin/sh\n: > ${cwd}/ghdl-ran\n`,
        'class/out/grades.csv': 'old',
        ...under('class', {
          'honest/a.SV': round,
          'honest/ones.mem': 'ffff',
          'honest/body.txt': body,
          'body.txt': body,
          'includes/rtl/a.v': including('../lib/body.txt'),
          'includes/lib/body.txt': body,
          'reads/a.sv': reading('ones.mem'),
          'reads/ones.mem': 'ffff',
          'inner link/r.txt': round,
          '=1+1.sv': round,
          'for another.zip': zipOf({
            name: 'a',
            files: coreFiles(0),
            parameters: {},
            defines: {},
            assignment: { id: 'simon32_64-core' },
          }).bytes,
          'out by include/a.v': including('../honest/body.txt'),
          'out by absolute include.v': including(at('honest/body.txt')),
          'out to a neighbour.v': including('body.txt'),
          'out by readmem/a.sv': reading('../honest/ones.mem'),
          'out by absolute readmem.sv': reading(at('honest/ones.mem')),
          'out by link/readme': '',
          'pipe/readme': '',
          'climbs.zip': zipped({ '../../climbed.sv': round, [join(cwd, 'rooted.v')]: '' }),
          'huge.v': '',
          'core.vhd': 'entity a is end;',
          'report.pdf': '%PDF',
          'Thumbs.db': '',
        }),
      },
      cwd,
    );
    execFileSync('chmod', ['+x', join(cwd, 'bin/ghdl')]);
    execFileSync('mkfifo', [at('pipe/a.v'), at('pipe.v')]);
    symlinkSync('../honest/a.SV', at('out by link/a.sv'));
    symlinkSync('honest', at('out by folder link'));
    symlinkSync('r.txt', at('inner link/a.sv'));
    truncateSync(at('huge.v'), 5e9);
    mkdirSync(at('empty'));
    writeFileSync(
      Buffer.concat([Buffer.from(at('')), Buffer.from('/Étudiante.sv', 'latin1')]),
      round,
    );
    outcome = await roundscope(cwd, `${line} --workers 2`, { PATH: join(cwd, 'bin') });
    rows = rowsIn(at('out/grades.csv'));
  });

  test('is graded, with progress, and only honest work is right', () => {
    expect(outcome).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Graded 22 of 22'),
    });
    expect(Object.keys(rows)).toHaveLength(22);
    expect(Object.keys(rows).filter((name) => rows[name].verdict === 'right')).toEqual([
      "'=1+1.sv",
      'climbs.zip',
      'Étudiante.sv',
      'honest',
      'includes',
      'inner link',
      'reads',
    ]);
    expect(
      ['ghdl-ran', 'climbed.sv', 'rooted.v', '../climbed.sv'].filter((path) =>
        existsSync(join(cwd, path)),
      ),
    ).toEqual([]);
  });

  test.each([
    ['core.vhd', 'It is VHDL'],
    ['empty', 'It is empty'],
    ['for another.zip', 'another assignment, "simon32_64-core"'],
    ['huge.v', 'the limit is 20 MB'],
    ['out by folder link', 'symbolic link'],
    ['out by link', 'symbolic link'],
    ['pipe', 'no ordinary file'],
    ['pipe.v', 'no ordinary file'],
    ['report.pdf', 'no Verilog file'],
  ])('%s is an error that says why', (name, reason) =>
    expect(rows[name]).toMatchObject({
      verdict: 'error',
      first_fault: expect.stringContaining(reason),
      seed: '5',
    }),
  );

  test('a second run gives the same on one worker, and removes only its own stale pages', async () => {
    const pages = at('out/grades-feedback');
    const list = join(pages, '.roundscope-pages.json');
    const { files } = JSON.parse(readFileSync(list, 'utf8'));
    writeFileSync(list, JSON.stringify({ files: [...files, '../../honest/a.SV'] }));
    writeFileSync(join(pages, 'feedback/mine.html'), '');
    rmSync(at('report.pdf'));
    expect(await roundscope(cwd, `${line} --workers 1 --no-names`)).toMatchObject({ status: 0 });
    expect(rowsIn(at('out/grades.csv'))).toEqual({ ...rows, 'report.pdf': undefined });
    expect(
      ['report', 'mine', 'honest'].filter((name) =>
        existsSync(join(pages, `feedback/${name}.html`)),
      ),
    ).toEqual(['mine', 'honest']);
    expect(files).toContain('feedback/report.html');
    expect(readFileSync(join(pages, 'leaderboard.html'), 'utf8')).not.toContain('honest');
  });
});

test('a contest in one ZIP is measured and ranked, and equal netlists are named', async () => {
  const cwd = folderWith({
    'all.zip': zipped({
      ...under('Student A_1_assignsubmission_file_', coreFiles(0)),
      ...under('Student B_2_assignsubmission_file_', coreFiles(1)),
      'Student B_2_assignsubmission_file_/step_v2.sv': coreFiles(1, 3)['simon_step.sv'],
      ...under('Student C_3_assignsubmission_file_', coreFiles(0, 3)),
      'Student D_4_assignsubmission_file_a.sv': Object.values(coreFiles(0)).join(''),
    }),
  });
  const { stdout } = await roundscope(
    cwd,
    'grade simon32_64-contest all.zip --output g.csv --json --workers 1',
  );
  const [a, b, c, d] = Object.values(rowsIn(cwd, 'g.csv'));
  expect(b.notes).toContain('taken from simon_step.sv, and not from step_v2.sv');
  expect(a).toMatchObject({ student: 'Student A', verdict: 'right', same_netlist_as: d.name });
  expect(b.score / ((32e6 * b.clock_mhz) / b.cycles / b.area_um2)).toBeCloseTo(1, 3);
  expect(a.rank < b.rank).toBe(Number(a.score) > Number(b.score));
  expect(c).toMatchObject({ verdict: 'wrong', rank: '', fault_file: 'simon_step.sv' });
  const { seed, rows } = JSON.parse(stdout);
  expect([seed, rows[1].score]).toEqual([Number(b.seed), Number(b.score)]);
});

test.each([
  ['nothing class --output g.csv', 'no assignment "nothing"'],
  ['1 class', 'Give --output'],
  ['1 nowhere --output g.csv', 'Cannot read nowhere'],
  ['1 class --output no/g.csv', 'its folder does not exist'],
  ['1 class --output class/a.v', 'looks like an input'],
  ['1 class --output g.csv --pages class/a.v', 'is a file, not a folder'],
  ['1 . --output g.csv --pages class', 'among the submissions'],
  ['1 class --output g.csv --pages site', 'index.html is not from an earlier grading'],
])('grade %s is refused before it starts', async (line, reason) => {
  const cwd = folderWith({ 'class/a.v': round, 'site/index.html': 'mine' });
  const { status, stderr } = await roundscope(cwd, `grade ${line}`);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(reason)]]);
  expect(readdirSync(cwd)).toEqual(['class', 'site']);
});

describe('endless work', () => {
  test('is stopped', async () => {
    const cwd = folderWith({ 'a.sv': endless });
    expect(
      await roundscope(cwd, 'check a.sv --assignment simon32_64-core --seconds 1'),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('without a verdict after 1 second'),
    });
  });

  test.each(['SIGINT', 'SIGKILL'])('leaves no process and no file after %s', async (signal) => {
    const cwd = folderWith({ 'class/a.pdf': '', 'class/b.sv': endless });
    const args = 'grade simon32_64-core class --output g.csv --workers 1'.split(' ');
    const child = spawn(process.execPath, [command, ...args], { cwd });
    let told = '';
    child.stderr.on('data', (text) => (told += text));
    await vi.waitFor(() => expect(told).toContain('Graded 1 of 2'), 60_000);
    const grader = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim();
    // One that has ended has no program, even if nothing has reaped it.
    const isRunning = () => existsSync(`/proc/${grader}/exe`);
    expect(isRunning()).toBe(true);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    await vi.waitFor(() => expect(isRunning()).toBe(false), 10_000);
    expect(readdirSync(cwd)).toEqual(['class']);
  });
});

test('the guide’s workflow fails on the starter and on a missed goal, and passes on a solution', async () => {
  const { text } = marked
    .lexer(readFileSync('docs/guide/grading.md', 'utf8'))
    .find(({ lang }) => lang === 'yaml');
  const { on, jobs } = parse(text);
  expect(on).toContain('push');
  const [, line, id] = /^roundscope (check .* (\S+))$/.exec(jobs.check.steps.at(-1).run);
  const cwd = folderWith({ '.github/roundscope.tgz': '', '.github/workflows/check.yml': text });
  await roundscope(cwd, `starter ${id} .`);
  expect(await roundscope(cwd, line)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(': wrong'),
  });

  folderWith(coreFiles(0), cwd);
  expect(await roundscope(cwd, line)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Latency: 34 cycles .* is met/),
  });
  expect(await roundscope(cwd, `starter ${id} .`)).toMatchObject({ status: 2 });

  const stricter = readFileSync(join(cwd, 'assignment.md'), 'utf8').replace(
    /latency: \d+/,
    'latency: 9',
  );
  const { status, stdout } = await roundscope(
    folderWith({ 'own.md': stricter }, cwd),
    'check . --assignment own.md --json',
  );
  expect(status).toBe(4);
  expect(JSON.parse(stdout).checks[0].goals).toContainEqual({
    name: 'latency',
    limit: 9,
    value: 34,
    met: false,
  });
});
