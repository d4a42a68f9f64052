// Installs the package as a user would, in an empty folder. The git URL gives the last commit.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { repository } from '../../wasm/tools';

// npm puts our own Node 24 first on the PATH. A user has only the machine's.
const folders = process.env.PATH.split(delimiter);
const PATH = folders.filter((path) => !/node_modules.\.bin$/.test(path)).join(delimiter);
const env = { ...process.env, PATH };
const [major, minor] = execFileSync('node', ['-p', 'process.versions.node'], { env })
  .toString()
  .split('.')
  .map(Number);
const runsYosys = major >= 24 || (major === 22 && minor >= 22);

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, env });
const checkArgs = [
  'check',
  join(repository, 'web/features/build/templates/simon64_128.sv'),
  '--json',
];
const outcomeOf = (program, args, cwd) => spawnSync(program, args, { cwd, env, encoding: 'utf8' });
const right = { status: 0, stdout: expect.stringContaining('"verdict":"right"') };

const gradeArgs = (folder) => ['grade', 'simon32_64-round', join(folder, 'class'), '--json'];
const graded = { status: 0, stdout: expect.stringContaining('"verdict":"wrong"') };

function packed(folder) {
  npm(repository, 'pack', '--pack-destination', folder);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

const design = 'simon64_128-otfk';
const inputs = ['--key', '1b1a1918131211100b0a090803020100', '--block', '656b696c20646e75'];

describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(repository)}`],
])('installed from %s', (_, source) => {
  const folder = mkdtempSync(join(tmpdir(), 'roundscope-package-'));
  const command = join(folder, 'node_modules/.bin/roundscope');
  const roundscope = (...args) =>
    execFileSync(command, args, { cwd: folder, env, encoding: 'utf8' });

  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--prefer-offline', '--no-audit', '--allow-git=root', source(folder));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('it brings no other package', () => {
    const installed = readdirSync(join(folder, 'node_modules'));
    expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['roundscope']);
  });

  test('list, run, trace and export work', () => {
    const listed = JSON.parse(roundscope('list', '--json')).find(({ id }) => id === design);
    expect(listed.synthesis.ge).toBeGreaterThan(0);
    expect(roundscope('run', design, ...inputs)).toContain('44c8fc20b9dfa07a');
    expect(roundscope('trace', design, ...inputs, '--format', 'vcd')).toContain('$enddefinitions');
    roundscope('export', design, 'rtl');
    expect(existsSync(join(folder, 'rtl/files.f'))).toBe(true);
  });

  test('check reads HDL on a new Node, and on an old one says in one line what to do', () => {
    expect(outcomeOf(process.execPath, [command, ...checkArgs], folder)).toMatchObject(right);
    const advice = {
      status: 2,
      stderr: expect.stringMatching(/^roundscope: .*Node 22.22 or 24.*\n$/),
    };
    expect(outcomeOf(command, checkArgs, folder)).toMatchObject(runsYosys ? right : advice);
    writeFileSync(join(folder, 'log.txt'), 'ct = 44c8fc20b9dfa07a');
    expect(roundscope('check', 'log.txt', '--json')).toContain('"verdict":"right"');
  });

  test('a starter is graded', () => {
    roundscope('starter', 'simon32_64-round', 'class/student-a');
    expect(outcomeOf(process.execPath, [command, ...gradeArgs(folder)], folder)).toMatchObject(
      graded,
    );
  });

  test('it holds Yosys once, and stays under 40 MB', () => {
    const files = readdirSync(join(folder, 'node_modules/roundscope'), { recursive: true });
    const sizes = files.map((path) => statSync(join(folder, 'node_modules/roundscope', path)).size);
    expect(sizes.filter((size) => size > 5e6)).toHaveLength(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(40e6);
  });

  test('it serves the site', async () => {
    const server = spawn(command, ['--port', '0'], { cwd: folder, env });
    try {
      const [url] = /http:\S+/.exec((await once(server.stdout, 'data')).toString());
      const page = await (await fetch(url)).text();
      const [, script] = /<script type="module".*? src="(.+?)"/.exec(page);
      expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch('javascript');
    } finally {
      server.kill();
    }
  });
});

test("in a clone, check and grade work whatever the machine's Node, and keep their exit status", () => {
  npm(repository, 'run', 'build');
  // npx relies on this, from the second build on.
  expect(outcomeOf('dist/cli/roundscope.js', ['list'], repository).status).toBe(0);
  const inClone = (...args) => outcomeOf('node', ['dist/cli/roundscope.js', ...args], repository);
  expect(inClone(...checkArgs)).toMatchObject(right);
  expect(inClone(...checkArgs, '--top', 'nothing').status).toBe(2);
  const folder = mkdtempSync(join(tmpdir(), 'roundscope-class-'));
  inClone('starter', 'simon32_64-round', join(folder, 'class/student-a'));
  expect(inClone(...gradeArgs(folder))).toMatchObject(graded);
  rmSync(folder, { recursive: true });
  expect(outcomeOf('npx', ['--no', 'roundscope', ...checkArgs], repository)).toMatchObject(right);
});
