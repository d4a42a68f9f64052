// `roundscope faults`, and DFA on users' cores.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { simon64_128 } from '../../web/ciphers/simon';
import { onGates } from '../../web/engine/gates/load';
import { buildCore } from '../../web/features/build/build';
import { templates } from '../../web/features/build/templates';
import { seededKey } from '../../web/features/lab/bench/seededKey';
import { lastResult } from '../../web/features/lab/crew/crew';
import { obstacleIn } from '../../web/features/lab/dfa/obstacle';
import { dfaStudy } from '../../web/features/lab/dfa/study';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { buildCommand } from '../support/command';
import { csvParse } from '../support/csv';
import { crewOf } from '../support/lab';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-faults-'));
let command;
beforeAll(async () => void (command = await buildCommand(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

const roundscope = (line) =>
  spawnSync(process.execPath, [command, 'faults', ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });

function swept(line) {
  const { status, stdout, stderr } = roundscope(`${line} --output out.csv --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const rows = csvParse(readFileSync(join(folder, 'out.csv'), 'utf8').slice(1));
  return { ...JSON.parse(stdout), rows };
}

test('the file has each fault of the chosen registers and cycles, and the JSON their shares', () => {
  const { key, plaintext, ciphertext } = simon64_128.vector;
  const { rows, counts, shares, registers } = swept(
    `simon64_128-otfk --key ${key.toString(16)} --block ${plaintext.toString(16)} --register y_q --register busy_q --from 44 --workers 2`,
  );
  expect([rows.length, registers.length]).toEqual([2 * 33, 2]);
  const last = rows.find((row) => `${row.register} ${row.bit} ${row.cycle}` === 'y_q 3 45');
  expect([BigInt(last.right_ciphertext), BigInt(last.faulty_ciphertext)]).toEqual([
    ciphertext,
    ciphertext ^ 8n,
  ]);
  const wrong = rows.filter(({ effect }) => effect === 'wrong').length;
  expect([counts.wrong, shares.wrong]).toEqual([wrong, wrong / rows.length]);
});

test('a user’s core is swept without its adapter', () => {
  const [[name, text]] = Object.entries(templates.simon.project.files);
  writeFileSync(join(folder, name), text);
  const { flipFlops, rows, to } = swept(name);
  expect([flipFlops, rows.length]).toEqual([200, 200 * (to + 1)]);
});

test.each([
  ['simon64_128-otfk --register x', 'has no register "x"'],
  ['simon64_128-otfk --key 12', 'The key '],
  ['simon64_128-unroll44', 'has no registers'],
])('%s is refused, and leaves no file', (line, message) => {
  const { status, stderr } = roundscope(`${line} --output refused.csv`);
  expect([status, existsSync(join(folder, 'refused.csv'))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

const yosys = nodeYosys();

async function attacked(template) {
  const design = (await buildCore(yosys, templates[template].project, { seed: 1 })).fullDesign();
  const settings = { seed: 1, aim: 'profiled', faults: 300, key: seededKey(design, 1) };
  const result = await lastResult(dfaStudy(crewOf(1, { gates: onGates }), design, settings));
  return { ...result, key: settings.key };
}

test.each(['present', 'serial'])('DFA gets the key of the template %s', async (name) => {
  const { analysis, key } = await attacked(name);
  expect(analysis.key).toBe(key);
});

test('a core that is not the cipher gives no key, and a reason', async () => {
  const result = await attacked('bug');
  expect(result.analysis.key).toBeUndefined();
  expect(obstacleIn(result)).toContain('may not compute this cipher');
});
