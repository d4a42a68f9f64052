// `roundscope probe` on the catalogue and on a user's core, and its statistics against SciPy.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gTest, minusLog10Tail } from '../../web/features/lab/probing/gTest';
import { buildCommand } from '../support/command';
import { python } from '../support/python';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-probing-'));
let command;
beforeAll(async () => {
  command = await buildCommand(folder);
  cpSync('tests/fixtures/masked', folder, { recursive: true });
});
afterAll(() => rmSync(folder, { recursive: true }));

const probe = (line) =>
  spawnSync(process.execPath, [command, 'probe', ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });

function json(line) {
  const { status, stdout } = probe(`${line} --json`);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

const lineAt = ({ file, line }, root = '.') =>
  readFileSync(join(root, file), 'utf8').split('\n')[line - 1];

const judge = `
import json, numpy as np
from scipy import special, stats
random = np.random.default_rng(1)
def moments(n):
    k = np.arange(n + 1)
    chance, g = stats.binom.pmf(k, n, 0.5), 2 * (special.xlogy(k, 2 * k / n) + special.xlogy(n - k, 2 * (n - k) / n))
    return chance @ g, chance @ (g - chance @ g) ** 2
def case(patterns, each, bias):
    table = random.poisson(each * (1 + bias * random.uniform(-1, 1, (patterns, 2))))
    rare = table.sum(1) < 10
    merged = np.vstack([table[~rare], table[rare].sum(0)])
    merged = merged[merged.sum(1) > 0]
    g, _, degrees, _ = stats.chi2_contingency(merged, correction=False, lambda_='log-likelihood')
    mean, variance = degrees * np.mean([moments(n) for n in merged.sum(1)], 0)
    return dict(table=table.ravel().tolist(), g=g, degrees=int(degrees), score=-stats.gamma.logsf(g, mean ** 2 / variance, scale=variance / mean) / np.log(10))
tails = [(x * n + z * n ** 0.5, n) for n in (1, 3, 255, 65535, 2 ** 20) for x, z in ((0.5, 0), (1, 0), (1, 2), (1, 9), (1, 40))]
print(json.dumps(dict(
    tables=[case(*each) for each in ((2, 5000, 0.1), (16, 40, 0), (256, 6, 0), (256, 8, 0.9), (4096, 7, 0.2))],
    tails=[(x, n, -stats.chi2.logsf(x, n) / np.log(10)) for x, n in tails])))`;

test('G and p are those of SciPy', () => {
  const { tables, tails } = JSON.parse(python(judge, folder));
  expect([tables.length, tails.length]).toEqual([5, 25]);
  for (const { table, g, degrees, score } of tables) {
    expect(gTest(table)).toMatchObject({
      g: expect.closeTo(g, 6),
      degrees,
      // From 256 traces a pattern, G's moments come from a series, where SciPy sums them exactly.
      minusLog10P: expect.closeTo(score, 4),
    });
  }
  for (const [x, degrees, score] of tails) expect(minusLog10Tail(x, degrees)).toBeCloseTo(score, 6);
});

test('names the net and the line that leak by glitches', () => {
  const { leaks, worst, probes, tooWide, untestedNets } = json(
    'simon64_128-leaky-glitches --traces 4000',
  );
  expect([leaks, worst.file]).toEqual([true, 'hdl/protected/dom_and.sv']);
  expect(lineAt(worst)).toContain('product_o = inner ^ remasked;');
  expect(worst.minusLog10P).toBeGreaterThan(100);
  expect(probes).toBeGreaterThan(tooWide);
  expect(untestedNets.reduce((all, net) => all + net.probes, 0)).toBe(tooWide);
  expect(json('simon64_128-leaky-glitches --traces 4000 --no-glitches').leaks).toBe(false);
});

test.for(['threshold', 'threshold-serial', 'dom'])(
  'passes %s, and lists what was too wide',
  (name) => {
    const { stdout } = probe(`simon64_128-${name} --traces 4000`);
    expect(stdout).toMatch(/No leak shows in 4,000 traces, but [\d,]+ probes went untested/);
    expect(stdout).toMatch(/^ {2}g_share\[\d\]\.\w+: [\d,]+ probes of \d+ to \d+ bits$/m);
  },
);

test('finds the missing register in a user’s core, and leaves its adapter out', () => {
  const own = 'simon32_dom.sv --protocol simon32_dom.protocol --traces 3000';
  expect(json(own).leaks).toBe(false);
  const found = json(`${own} --define UNREGISTERED`);
  expect(found.worst.net).toMatch(/^and[01]$/);
  expect(lineAt(found.worst, folder)).toMatch(/and[01] = .* \^ hidden[01];/);
  expect(JSON.stringify(found)).not.toContain('$driver');
});

test.for([
  ['simon64_128-dom --traces 50', 'takes 100 to'],
  ['simon64_128-dom --traces 500 --fixed 12', 'The fixed block'],
])('refuses %s', ([line, words]) => {
  expect(probe(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
