// Installs the package as a user would, in an empty folder. The git URL gives the last commit.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { repository } from '../../wasm/tools';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd });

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
  const roundscope = (...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });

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

  test('it serves the site', async () => {
    const server = spawn(command, ['--port', '0'], { cwd: folder });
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
