// `check` and `measure` on HDL, as the built command. Needs GHDL and ROUNDSCOPE_PUBLIC_CORES.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { zipOf } from '../../web/features/build/projects/zip';
import { templates } from '../../web/features/build/templates';
import { buildCommand } from '../support/command';
import { publicFolder } from '../support/publicCores';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-cores-'));
let command;
beforeAll(async () => void (command = await buildCommand(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

const roundscope = (args, options) =>
  new Promise((done) =>
    execFile(process.execPath, [command, ...args], options, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Runs the command in a new folder with these files. What it prints as JSON joins its result. */
async function among(files, line, env = process.env) {
  const cwd = mkdtempSync(join(folder, 'work-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const result = await roundscope(Array.isArray(line) ? line : line.split(' '), { cwd, env });
  return { ...result, ...(result.stdout.startsWith('{') && JSON.parse(result.stdout)) };
}

const [simon, bug] = [templates.simon, templates.bug].map(
  ({ project }) => project.files['simon64_128.sv'],
);
const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

describe.concurrent('check', () => {
  test('a right core is proved', async () => {
    expect(await among({ 'a.sv': simon }, 'check a.sv --prove --seed 7 --json')).toMatchObject({
      status: 0,
      stderr: '',
      verdict: 'right',
      cipher: 'simon64_128',
      firstWrong: null,
      mistakes: [],
      cycles: { dependsOnData: false },
      proved: true,
      tried: { seed: 7, wrong: 0 },
    });
  });

  test('a wrong one gets its round and line, for the key and block that are given', async () => {
    const [key, block] = ['0123456789abcdef'.repeat(2), 'fedcba9876543210'];
    const line = `check lab --key ${key} --block ${block} --json`;
    expect(await among({ 'lab/my core.SV': bug }, line)).toMatchObject({
      status: 1,
      verdict: 'wrong',
      firstWrong: {
        part: 'state',
        round: 0,
        file: 'lab/my core.SV',
        line: lineOf(bug, 'assign rot_b'),
      },
      mistakes: [expect.stringContaining('rol(x, 7)')],
      failing: { key, blocks: [block] },
      proved: null,
    });
  });

  test('a fault that only a proof finds makes the core wrong', async () => {
    const rare = simon.replace(
      '{x, y} <= plaintext',
      "{x, y} <= plaintext ^ 64'(plaintext == 64'h1234abcd5678ef01)",
    );
    expect(await among({ 'a.sv': rare }, 'check a.sv --prove-seconds 60 --json')).toMatchObject({
      status: 1,
      verdict: 'wrong',
      proved: false,
      fault: { file: 'a.sv', line: lineOf(rare, '1234abcd') },
      failing: { blocks: ['1234abcd5678ef01'] },
    });
  });

  test('logic that is no cipher is unknown', async () => {
    const files = { 'a.v': 'module a (input [3:0] x, output y); assign y = ^x; endmodule' };
    expect(await among(files, 'check a.v --json')).toMatchObject({
      status: 3,
      cipher: null,
      cycles: null,
    });
  });

  test('options override a saved ZIP, and a single file brings what it includes', async () => {
    const source = simon
      .replace(
        'module simon64_128 (',
        '`include "../inc/z.def"\nmodule simon64_128 #(int ROUNDS = 1) (',
      )
      .replace('localparam int ROUNDS = 44;', '')
      .replace("32'd3", '`C');
    const files = { 'rtl/a.sv': source, 'inc/z.def': '`define C (`TWO + 1)\n' };
    const saved = zipOf({ name: 'a', files, parameters: { ROUNDS: '43' }, defines: { TWO: '2' } });
    const runs = [
      among({ 'a.zip': saved.bytes }, 'check a.zip --parameter ROUNDS=44'),
      among(files, 'check rtl/a.sv --parameter ROUNDS=44 --define TWO=2'),
    ];
    for (const run of await Promise.all(runs))
      expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('Top: simon64_128') });
  });

  test.each([
    ['check rtl', /^rtl\/a\.sv:2\d:\d+: error: /m],
    ['measure rtl/a.sv --json', /^rtl\/a\.sv:2\d:\d+: error: /m],
    ['check b.sv --top nothing', /nothing/],
    ['check b.sv --protocol p.txt', /^p\.txt:1\b.*error/m],
    ['check b.sv --key 0123456789abcdef', /key has 16 hex digits; 32/],
    ['check b.sv --key 1b1a1918 13121110', /"13121110" belongs to no option/],
    ['check b.sv --cipher des', /no cipher "des"/],
    ['check b.sv --parameter W', /takes NAME=VALUE/],
    ['check b.sv --seed x', /whole number/],
    ['check b.sv c.sv', /Cannot read c\.sv: there is no such file/],
    ['check p.txt --prove', /--prove needs HDL/],
    ['check p.txt p.txt', /one log, VCD or file of answers at a time/],
    ['measure p.txt', /no Verilog file/],
  ])('%s is status 2', async (line, message) => {
    const files = { 'rtl/a.sv': simon.replace('x[31]};', 'x[31]}'), 'b.sv': simon, 'p.txt': '?!' };
    expect(await among(files, line)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

test('the protocol that check found can be given back to it', async () => {
  const { protocol } = await among({ 'a.sv': simon }, 'check a.sv --json');
  const given = (text) => among({ 'a.sv': simon, 'p.txt': text }, 'check a.sv --protocol p.txt');
  expect((await given(protocol.replaceAll('\n', '\r\n'))).status).toBe(0);
  expect((await given(protocol.replace('start = 1', 'start = 0'))).status).not.toBe(0);
});

test('measure gives area, clock and cycles', async () => {
  const found = await among({ 'a.sv': simon }, 'measure a.sv --json');
  // The block, the key, the round's number, busy and done.
  expect(found).toMatchObject({ status: 0, stderr: '', flipFlops: 64 + 128 + 6 + 2 });
  expect(found.ge).toBeGreaterThan(4 * found.flipFlops);
  for (const figure of [found.lut6, found.ihp.areaUm2, found.ihp.clock, found.cycles.perBlock])
    expect(figure).toBeGreaterThan(40);
});

describe.concurrent('VHDL', () => {
  const [core, round] = ['simon32', 'simon32_round'].map((name) =>
    readFileSync(`tests/fixtures/hdl/vhdl/${name}.vhd`, 'utf8'),
  );
  const files = { 'v/--help.vhd': core, 'v/@round.VHDL': round };

  test('goes through GHDL, whatever its files and ports are called', async () => {
    const renamed = core
      .replaceAll('plaintext', 'input')
      .replace('x"0003"', 'resize(x"0000000003", 16)');
    expect(await among({ ...files, 'v/--help.vhd': renamed }, 'check v --json')).toMatchObject({
      status: 0,
      cipher: 'simon32_64',
      top: 'Simon32',
    });
  });

  test('takes generics', async () => {
    expect((await among(files, 'check v --parameter ROUNDS=31')).status).toBe(1);
  });

  test('has its faults and errors at its own lines', async () => {
    const edited = (to) =>
      among({ ...files, 'v/@round.VHDL': round.replace('x, 8', to) }, 'check v --json');
    expect((await edited('x, 7')).firstWrong).toMatchObject({ file: 'v/@round.VHDL', line: 14 });
    expect(await edited('z, 8')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^v\/@round\.VHDL:14:\d+: error: GHDL: no declaration for "z"/),
    });
  });

  test('gets advice without GHDL', async () => {
    expect(await among(files, 'check v', { PATH: folder })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^roundscope: .*needs ghdl on the PATH.*VCD\.\n$/),
    });
  });
});

test.concurrent.each([
  ['secworks-aes', 'aes_core', 0, 'aes128'],
  ['opentitan-present', 'prim_present', 0, 'present128'],
  ['present-engine', undefined, 0, 'present80'],
  ['present-fpga', 'present_iterative_core', 1, 'present80'],
  ['simon-tt', 'simon_module', 0, 'simon128_128'],
])('the folder of %s gets its verdict', async (name, top, status, cipher) => {
  const args = ['check', publicFolder(name), '--json', ...(top ? ['--top', top] : [])];
  expect(await among({}, args)).toMatchObject({ status, cipher });
});
