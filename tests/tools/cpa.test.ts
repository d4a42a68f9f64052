// CPA, against SciPy on the files of `roundscope capture`, and on processors and users' cores.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mean } from 'd3-array';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { loadGateCore } from '../../web/engine/gates/core';
import { buildCore } from '../../web/features/build/build';
import { templates } from '../../web/features/build/templates';
import { seededKey } from '../../web/features/lab/bench/seededKey';
import { wholeKey } from '../../web/features/lab/cpa/wholeKey';
import { whyNot } from '../../web/features/lab/cpa/words';
import { lastResult } from '../../web/features/lab/crew/crew';
import { leakage } from '../../web/features/lab/leakage/study';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { buildCommand } from '../support/command';
import { crewOf, studied } from '../support/lab';
import { python } from '../support/python';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-cpa-'));
let command;
beforeAll(async () => void (command = await buildCommand(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

const [seed, noise, traces] = [7, 1.5, 20_001];

/** `body` has the traces and plaintexts, and prints what `pearson` gives for its predictions. */
function withSciPy(id, cycles, body) {
  const line = `capture ${id} --traces ${traces} --noise ${noise} --seed ${seed} --cycles ${cycles} --output ${id}`;
  execFileSync(process.execPath, [command, ...line.split(' ')], { cwd: folder });
  const head = `
import json, numpy as np
from scipy.stats import pearsonr
traces = np.load('${id}/traces.npy').astype(float)
blocks = np.load('${id}/plaintexts.npy').view('>u8').ravel().astype(np.uint64)
pearson = lambda values: pearsonr(np.bitwise_count(values).astype(float)[:, None], traces).statistic.tolist()`;
  return JSON.parse(python(head + body, folder));
}

test('one S-box of PRESENT: every guess correlates as in SciPy', async () => {
  const id = 'present80-axis';
  const { analyses, answer, firstTrace } = await studied(
    leakage,
    id,
    { traces, noise, seed, part: 5 },
    2,
  );
  const expected = withSciPy(
    id,
    firstTrace.length,
    `
sbox = np.array([12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2], np.uint64)
old = sum((blocks >> 5 + 16 * bit & 1) << bit for bit in range(4))
print(json.dumps([pearson(sbox[blocks >> 20 & 15 ^ guess] ^ old) for guess in range(16)]))`,
  );
  const [{ peaks, right }] = analyses;
  const close = (value) => expect.closeTo(value, 5);
  expect(peaks.at(-1)).toEqual(expected.map((row) => close(Math.max(0, ...row))));
  expect(right).toEqual(expected[answer].map(close));
  expect(Math.max(...right)).toBeGreaterThan(0.1);
});

test('every round of SIMON: the whole key’s correlations are those of SciPy', async () => {
  const id = 'simon64_128-otfk';
  const { rounds, history, cycles } = await studied(wholeKey, id, { traces, noise, seed }, 2);
  const expected = withSciPy(
    id,
    cycles,
    `
traces, blocks = (each[:${history.at(-1).traces}] for each in (traces, blocks))
x, y = (blocks >> 32).astype(np.uint32), blocks.astype(np.uint32)
rol = lambda word, by: word << by | word >> 32 - by
found = []
for key in [${rounds.map(({ right }) => right)}]:
    unkeyed = y ^ rol(x, 1) & rol(x, 8) ^ rol(x, 2)
    best = [np.max([pearson((unkeyed ^ x) >> low & 15 ^ guess) for guess in range(16)], 0) for low in range(0, 32, 4)]
    found.append(np.array(best).tolist())
    x, y = unkeyed ^ key, x
print(json.dumps(found))`,
  );
  // Each part of a round key may be found in a cycle of its own.
  rounds.forEach(({ found }, round) => {
    const ofParts = found.cycles.map((cycle, part) => expected[round][part][cycle]);
    expect(found.correlation).toBeCloseTo(mean(ofParts), 5);
  });
  expect(rounds).toHaveLength(4);
});

test.each(['aes128', 'present80', 'simon96_96', 'speck96_96'])(
  'the processor for %s gives its key',
  async (cipher) => {
    const design = designById(`${cipher}-softcore`);
    expect((await studied(wholeKey, design, { traces: 512, noise: 2, seed })).key).toBe(
      seededKey(design, seed),
    );
  },
);

const yosys = nodeYosys();

async function attackTemplate(name, settings) {
  const design = (await buildCore(yosys, templates[name].project, { seed })).fullDesign();
  const load = () => loadGateCore(design, design.core.circuit);
  const crew = crewOf(1, { core: load, gates: load });
  const found = await lastResult(wholeKey(crew, design, { noise: 2, seed, ...settings }));
  return { ...found, secret: seededKey(design, seed) };
}

test.each([
  ['simon', 3000],
  ['speck', 3000],
  ['present', 3000],
  ['serial', 3000],
  ['pipeline', 50_000],
])('the template %s gives its key', async (name, traces) => {
  const { key, secret } = await attackTemplate(name, { traces });
  expect(key).toBe(secret);
});

test('a core that computes its cipher wrongly gives no key, and is said to', async () => {
  const found = await attackTemplate('bug', { traces: 1000 });
  expect(found.key).toBeUndefined();
  expect(whyNot(found)).toContain('does not compute its cipher');
});
