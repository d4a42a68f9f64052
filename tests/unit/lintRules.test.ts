// The rules on imports fire: each is broken once in a small tree of files.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

/** Each file, its text, and the rule that it breaks. */
const files = [
  ['node_modules/react/index.js', ''],
  ['wasm/tool.ts', "import '../web/lib/plain';"],
  ['web/lib/plain.ts', ''],
  ['web/lib/one.ts', "import type { B } from './two'; export type A = B[];", 'no-circles'],
  ['web/lib/two.ts', "import type { A } from './one'; export type B = { a: A };"],
  ['web/lib/up.ts', "import('../ui/plain');", 'layers'],
  ['web/ui/plain.ts', "import '../lib/plain';"],
  ['web/ui/out.ts', "import '../../wasm/tool';", 'web-stands-alone'],
  ['web/features/exports/plain.ts', ''],
  ['web/features/simulate/plain.ts', "import '../exports/plain';"],
  ['web/features/exports/back.ts', "import '../simulate/plain';", 'order-of-features'],
  ['web/features/other/new.ts', "import '../exports/plain';", 'unlisted-feature'],
  ['web/features/lab/hook.ts', "import 'react';"],
  ['web/features/lab/worker.ts', "import './hook';", 'no-react-in-pure-code'],
  ['web/engine/verilated/layout.ts', ''],
  ['web/engine/verilated/core.ts', "import './layout';"],
  ['web/engine/worker/coreCache.ts', "import '../verilated/core';"],
  ['web/engine/run.ts', "import './verilated/core';", 'verilated-only-to-load-a-core'],
  ['wasm/cores/peek.ts', "import '../../web/engine/verilated/layout';", 'verilated-is-private'],
];

test('each wrong import is reported, and no other', { timeout: 60_000 }, () => {
  const cwd = mkdtempSync(join(tmpdir(), 'roundscope-lint-'));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const options = ['--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const command = [resolve('node_modules/.bin/depcruise'), 'web', 'wasm', ...options];
  const { stdout } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => [from, rule.name]);
  const expected = files.flatMap(([path, , rule]) => (rule ? [[path, rule]] : []));
  expect(found.sort()).toEqual(expected.sort());
});

const worker = (path) => `new Worker(new URL('${path}', import.meta.url));`;

test.each([
  ['web/ui/a.ts', worker('./worker.ts'), []],
  ['web/ui/a.ts', worker('../features/lab/worker.ts'), ['no-restricted-syntax']],
  ['web/ui/a.ts', 'localStorage.clear();', ['no-restricted-globals']],
  ['web/features/lab/experiments/a.ts', 'document.close();', ['no-restricted-globals']],
])('ESLint on %s with %s', { timeout: 60_000 }, async (filePath, text, rules) => {
  const [{ messages }] = await new ESLint().lintText(text, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
