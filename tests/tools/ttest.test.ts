// `roundscope ttest`, against SciPy on the files of `capture`, and on users' cores.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { thresholdFor } from '../../web/features/lab/ttest/statistics';
import { buildCommand } from '../support/command';
import { python } from '../support/python';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-ttest-'));
let command;
beforeAll(async () => void (command = await buildCommand(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

const roundscope = (line) =>
  spawnSync(process.execPath, [command, ...line.split(' ')], { cwd: folder, encoding: 'utf8' });

function json(line) {
  const { status, stdout, stderr } = roundscope(`${line} --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const welch = `
import json, sys, numpy as np
from scipy.stats import ttest_ind
traces, groups = (np.load(f'{sys.argv[1]}/{name}.npy') for name in ('traces', 'groups'))
a, b = (traces[groups.ravel() == side].astype(float) for side in (0, 1))
squared = lambda each: (each - each.mean(0)) ** 2
print(json.dumps([list(ttest_ind(*both, equal_var=False).statistic) for both in ((a, b), (squared(a), squared(b)))]))`;

test.for([
  ['simon64_128-dom', 30_001, '0123456789abcdef'],
  ['speck32_64-serial1', 3000, '00000000'],
  ['simon32_64-nkap', 20_000, 'ffff0000'],
])('%s: t at both orders is that of SciPy', ([id, count, fixed]) => {
  const options = `${id} --traces ${count} --noise 1.5 --seed 7 --fixed ${fixed}`;
  json(`capture ${options} --output out-${id}`);
  JSON.parse(python(welch, folder, `out-${id}`)).forEach((expected, index) => {
    const { t, traces, cyclesPerTrace, maxT, tested } = json(
      `ttest ${options} --order ${index + 1}`,
    );
    expect([traces, cyclesPerTrace]).toEqual([count, expected.length]);
    t.forEach((ours, cycle) => expect(ours).toBeCloseTo(expected[cycle], 2));
    expect(maxT).toBeCloseTo(Math.max(...expected.slice(tested.from, tested.to).map(Math.abs)), 2);
  });
});

test('the threshold is that of Student’s distribution, or a little above it', () => {
  const cases = [45, 1536, 30_000].flatMap((samples) =>
    [10, 50, 1e6].map((each) => [samples, each]),
  );
  const script = `from scipy.stats import t\nprint([float(t.isf(0.001 / m / 2, n - 1)) for m, n in ${JSON.stringify(cases)}])`;
  JSON.parse(python(script, folder)).forEach((exact, index) => {
    const [samples, each] = cases[index];
    const ratio = thresholdFor(samples, [each, each]) / Math.max(4.5, exact);
    expect(ratio).toBeGreaterThan(0.995);
    expect(ratio).toBeLessThan(each > 10 ? 1.005 : 1.1);
  });
});

test('the number of workers changes nothing', () => {
  const line = 'ttest simon64_128-otfk --traces 1e6 --workers';
  expect(json(`${line} 3`)).toEqual(json(`${line} 1`));
});

test('a user’s masked core passes, and fails with its masks off', () => {
  cpSync('tests/fixtures/masked', join(folder, 'masked'), { recursive: true });
  const line = 'ttest masked/simon32_dom.sv --protocol masked/simon32_dom.protocol --traces 50k';
  expect(json(line).leaks).toBe(false);
  expect(json(`${line} --no-masks`).leaks).toBe(true);
});

const template = (name) => readFileSync(`web/features/build/templates/${name}`, 'utf8');

test('a core without registers leaks through its nets', () => {
  writeFileSync(join(folder, 'unrolled.sv'), template('speck32_64_unrolled.sv'));
  const { leaks, causes } = json('ttest unrolled.sv --traces 2000');
  expect(leaks).toBe(true);
  expect(causes).not.toEqual([]);
});

test('a core whose time depends on the block is traced from reset, with the right ciphertexts', () => {
  const steady = template('simon64_128.sv');
  const waiting = steady
    .replace('logic        busy;', 'logic busy, waited;')
    .replace(
      'end else if (busy) begin',
      'end else if (busy && x[0] && !waited) begin waited <= 1; $&',
    )
    .replace("round <= 6'd0;", '$& waited <= 0;')
    .replace('busy && x[0]', 'busy && round == 0 && x[0]');
  writeFileSync(join(folder, 'waiting.sv'), waiting);
  expect(json('ttest waiting.sv --traces 2000').leaks).toBe(true);
  expect(json('ttest waiting.sv --traces 2000 --against fixed').leaks).toBe(false);
  const key = '1b1a1918131211100b0a090803020100';
  json(`capture waiting.sv --traces 200 --key ${key} --output waiting`);
  const script = `import json, numpy as np\nprint(json.dumps([[bytes(row).hex() for row in np.load(f'waiting/{name}texts.npy')] for name in ('plain', 'cipher')]))`;
  const [plain, cipher] = JSON.parse(python(script, folder));
  const blocks = plain.map((block) => `--block ${block}`).join(' ');
  expect(json(`run simon64_128-otfk --key ${key} ${blocks}`).outputs).toEqual(cipher);
});

test.for([
  ['simon64_128-dom --traces many', 'whole number'],
  ['simon64_128-dom --traces 5', 'from 20'],
  ['simon64_128-dom --traces 100 --order 3', 'from 1 to 2'],
  ['simon64_128-dom --traces 100 --fixed 12', 'The fixed block'],
  ['simon64_128-dom --traces 100 --top x', '--top needs HDL'],
  ['simon64_128-dome --traces 100', 'no design'],
  ['missing.sv --traces 100', 'no such file'],
  ['simon64_128-dom', '--traces'],
])('ttest %s is refused', ([line, cause]) => {
  const { status, stdout, stderr } = roundscope(`ttest ${line}`);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
