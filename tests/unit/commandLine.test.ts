import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { buildCommand } from '../support/command';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-cli-'));
const command = join(folder, 'cli/roundscope.js');

beforeAll(() => buildCommand(folder));
afterAll(() => rmSync(folder, { recursive: true }));

const roundscope = (...args) =>
  spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', timeout: 30_000 });
const json = (...args) => JSON.parse(roundscope(...args, '--json').stdout);
const key = ['--key', '1b1a1918 13121110 0b0a0908 03020100'];
const block = ['--block', '656b696c20646e75'];

test('list', () => {
  const rows = json('list');
  expect(rows.map(({ id }) => id)).toEqual(designs.map(({ id }) => id));
  expect(rows).toContainEqual(
    expect.objectContaining({ id: 'simon64_128-prek', cipher: 'simon64_128', decrypts: true }),
  );
  expect(rows.filter(({ proved }) => proved !== true)).toEqual(
    designs
      .filter(({ programmable }) => programmable)
      .map(({ id }) => expect.objectContaining({ id, proved: false })),
  );
});

test('list gives the modelled energy', () => {
  const id = 'simon64_128-unroll44';
  const { figures } = JSON.parse(readFileSync('public/data/synthesis/energy.json'))[id];
  const { pj, glitchPj } = figures.encrypt.streamed;
  expect(json('list').find((row) => row.id === id).energyModel).toEqual({
    pjPerBlock: pj,
    pjPerBit: expect.closeTo(pj / 64, 1),
    glitchShare: expect.closeTo(glitchPj / pj, 2),
    ...figures,
  });
});

test('--version and help', () => {
  expect(roundscope('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json')).version,
  );
  expect(roundscope('help', 'run')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--key'),
  });
});

const ascon = ['run', 'ascon_aead128-iterated', '--key', '000102030405060708090a0b0c0d0e0f'];
const nonce = ['--nonce', '101112131415161718191a1b1c1d1e1f'];

test('run seals and opens a message, and releases nothing after a wrong tag', () => {
  const plaintext = '202122232425262728292a2b2c2d2e2f30';
  const [ciphertext, tag] = [
    '66d0d52bf401c6dc1c0ad4dacd1d94c4f3',
    '4845e7276e49bf721c3fc7a2f85f0945',
  ];
  const cycles = expect.any(Number);
  expect(json(...ascon, ...nonce, '--ad', '303132', '--message', plaintext)).toEqual({
    ciphertext,
    tag,
    cycles,
  });
  const opening = [...ascon, ...nonce, '--ad-text', '012', '--message', ciphertext, '--decrypt'];
  expect(json(...opening, '--tag', tag)).toEqual({ plaintext, authentic: true, cycles });

  const forged = [...opening, '--tag', tag.replace('4', '5')];
  const stderr = 'roundscope: The tag is wrong, so there is no plaintext.\n';
  expect(roundscope(...forged)).toMatchObject({ status: 1, stdout: '', stderr });
  expect(json(...forged)).toEqual({ authentic: false, cycles });
  expect(json(...ascon, ...nonce, '--ad', '', '--message', '')).toMatchObject({
    ciphertext: '',
    tag: expect.stringMatching(/^4f9c2782/),
  });
});

test('run takes the longest message from a file, which no argument could hold', () => {
  const [file, text] = [join(folder, 'message'), 'ab'.repeat(32_768)];
  writeFileSync(file, text);
  const fromFile = [...ascon, ...nonce, '--message-file', file];
  expect(json(...fromFile).ciphertext).toHaveLength(2 * 65_536);
  writeFileSync(file, 'hello');
  expect(json(...fromFile, '--ad', '303132').tag).toBe('31daf08b331280d1ad7c5cc1bfd63940');
  writeFileSync(file, `${text}c`);
  expect(roundscope(...fromFile)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('longer than 65,536 bytes'),
  });
});

test('run authenticates with a block cipher', () => {
  const aes = ['run', 'aes128-axis', '--key', '2b7e151628aed2a6abf7158809cf4f3c'];
  const tag = 'bb1d6929e95937287fa37d129b756746';
  expect(json(...aes, '--mode', 'cmac', '--message', '')).toEqual({ tag, cycles: 440 });
  expect(roundscope(...aes, '--mode', 'cmac', '--text', 'a', '--tag', tag).status).toBe(1);

  const sealed = json(...aes, '--nonce', '01', '--text', 'abc');
  const opening = ['--nonce', '01', '--message', sealed.ciphertext, '--tag', sealed.tag];
  expect(roundscope(...aes, ...opening, '--decrypt').stdout).toContain('Plaintext: 616263\n');
});

test('run', () => {
  expect(json('run', 'simon64_128-unroll2', ...key, ...block, ...block)).toEqual({
    outputs: ['44c8fc20b9dfa07a', '44c8fc20b9dfa07a'],
    cycles: { latency: 24, perBlock: 23, keySetup: 0 },
  });
});

test('run in byte order, and back', () => {
  const shared = [
    'run',
    'simon64_128-prek',
    '--order',
    'bytes',
    '--key',
    '0001020308090a0b1011121318191a1b',
  ];
  expect(json(...shared, '--block', '756e64206c696b65').outputs).toEqual(['7aa0dfb920fcc844']);
  expect(json(...shared, '--block', '7aa0dfb920fcc844', '--decrypt').outputs).toEqual([
    '756e64206c696b65',
  ]);
});

test('run in CBC', () => {
  const chained = [
    '--block',
    '0000000000000000',
    '--block',
    '21a3954c99bbce0f',
    '--mode',
    'cbc',
    '--iv',
    '656b696c20646e75',
  ];
  expect(json('run', 'simon64_128-kap', ...key, ...chained).outputs).toEqual([
    '44c8fc20b9dfa07a',
    '44c8fc20b9dfa07a',
  ]);
});

test('trace prints each format, and can be narrowed', () => {
  const trace = (...args) =>
    roundscope('trace', 'simon64_128-otfk', ...key, ...block, ...args).stdout;
  expect(trace('--format', 'vcd')).toContain(`b${0x44c8fc20b9dfa07an.toString(2)} `);
  expect(JSON.parse(trace('--format', 'wavedrom')).signal).toContainEqual(
    expect.objectContaining({
      name: 'result_o',
      data: expect.arrayContaining(['44c8fc20b9dfa07a']),
    }),
  );
  expect(
    trace('--format', 'csv', '--signal', 'x_n*', '--signal', 'y_next', '--from', '1', '--to', '1'),
  ).toBe('cycle,x_next,y_next\n1,0xfc8b8a84,0x656b696c\n');
});

test('options take numbers as the fields of the site do', () => {
  const trace = (...args) =>
    roundscope('trace', 'simon64_128-serial1', ...key, ...block, '--format', 'csv', ...args);
  const cycles = (from, to) => trace('--from', from, '--to', to).stdout.match(/^\d+/gm);
  expect(cycles('1e3', '1,001')).toEqual(['1000', '1001']);
  expect(cycles('1 000', '1.001k')).toEqual(['1000', '1001']);
  for (const text of ['1,5', '0,500']) {
    expect(trace('--to', text)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('a whole number'),
    });
  }
});

test('trace stops quietly when its reader goes away', async () => {
  // In full this would be gigabytes.
  const blocks = Array(200)
    .fill(['--block', '0'.repeat(32)])
    .flat();
  const args = ['trace', 'aes128-softcore', ...key, ...blocks, '--format', 'csv', '--signal', '*'];
  const tracer = spawn(process.execPath, [command, ...args]);
  const errors = tracer.stderr.toArray();
  await once(tracer.stdout, 'data');
  tracer.stdout.destroy();
  expect([(await once(tracer, 'close'))[0], await errors]).toEqual([0, []]);
});

const traceArgs = ['trace', 'simon64_128-otfk', ...key, ...block];
const scratch = () => mkdtempSync(join(folder, 'scratch-'));

/** Runs the command as "$@" of a shell script. */
const inShell = (script, args, cwd = folder) =>
  spawnSync('bash', ['-c', script, 'bash', process.execPath, command, ...args], {
    cwd,
    encoding: 'utf8',
    timeout: 30_000,
  });

test('trace --output writes what it would print, in the format that the name suggests', () => {
  const cwd = scratch();
  for (const [name, format] of [
    ['a.vcd', 'vcd'],
    ['a.CSV', 'csv'],
    ['a.json', 'wavedrom'],
  ]) {
    writeFileSync(join(cwd, name), 'earlier');
    expect(inShell('"$@"', [...traceArgs, '--output', name], cwd)).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(
      roundscope(...traceArgs, '--format', format).stdout,
    );
  }
  expect(readdirSync(cwd)).toHaveLength(3);
  expect(inShell('"$@"', [...traceArgs, '--output', 'no/a.vcd'], cwd)).toMatchObject({
    status: 2,
    stderr: 'roundscope: Cannot write no/a.vcd: its folder does not exist.\n',
  });
});

test.each([
  [['list']],
  [['list', '--json']],
  [['run', 'simon64_128-otfk', ...key, ...block]],
  [traceArgs],
  [[...traceArgs, '--output', '/dev/full']],
  [['export', 'simon64_128-otfk', 'reported']],
  [['serve', '--port', '0']],
  [['--help']],
  [['help', 'run']],
  [['--version']],
])('%j reports a full disk', (args) => {
  expect(inShell('exec "$@" > /dev/full', args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^roundscope: Cannot write .*: the disk is full\.\n$/),
  });
});

test('a write that is cut short is a failure', () => {
  expect(inShell('ulimit -f 8; "$@" > cut.json', ['list', '--json'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^roundscope: Cannot write to standard output: .*\n$/),
  });
});

test.each([
  [[...traceArgs, '--output', 'tb.sv']],
  [['export', 'simon64_128-otfk', '.', '--force']],
  [['export', 'simon64_128-otfk', 'new/folder']],
])('%j leaves all as it was when a file does not fit', (args) => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'tb.sv'), 'earlier');
  expect(inShell('ulimit -f 4; "$@"', args, cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^roundscope: Cannot write .*size of a file.*\n$/),
  });
  expect(readdirSync(cwd)).toEqual(['tb.sv']);
  expect(readFileSync(join(cwd, 'tb.sv'), 'utf8')).toBe('earlier');
});

test('an interrupted trace leaves no file', async () => {
  const cwd = scratch();
  const blocks = Array(200).fill(block).flat();
  const args = ['trace', 'simon64_128-serial1', ...key, ...blocks, '--output', 'long.vcd'];
  const child = spawn(process.execPath, [command, ...args], { cwd });
  await expect.poll(() => readdirSync(cwd), { timeout: 30_000, interval: 10 }).toHaveLength(1);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(cwd)).toEqual([]);
});

test('list stays quiet when its pipe is closed', () => {
  expect(inShell('set -o pipefail; "$@" | true', ['list', '--json'])).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('export writes every listed file, and keeps what the user has changed', () => {
  const target = join(folder, 'new folder/core');
  const read = (name) => readFileSync(join(target, name), 'utf8');
  const again = (...args) => roundscope('export', 'simon64_128-otfk', target, ...args);
  expect([again().status, again().status]).toEqual([0, 0]);
  const listed = read('files.f').trim().split('\n').map(read);
  expect(listed).toContain(readFileSync('hdl/simon/simon_otfk.sv', 'utf8'));
  expect(read('tb.sv')).toContain("64'h656b696c20646e75, 64'h44c8fc20b9dfa07a");
  expect(read('vectors/round_keys.hex')).toContain('70a011c3 // block 1, round 4');

  writeFileSync(join(target, 'tb.sv'), 'mine');
  rmSync(join(target, 'files.f'));
  expect(again()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/tb.sv exists and differs/),
  });
  expect([read('tb.sv'), existsSync(join(target, 'files.f'))]).toEqual(['mine', false]);
  expect(again('--force').stdout).toMatch(/Replaced .*tb.sv/);
  expect(read('tb.sv')).toContain('module tb');
});

test.each([
  [['trace', 'simon64_128-otfk', ...key, ...block, '--format', 'fst'], /vcd, csv, wavedrom/],
  [['trace', 'simon64_128-otfk', ...key, ...block, '--signal', 'k_q'], /There is g_word\[0\].k_q/],
  [['trace', 'simon64_128-otfk', ...key, ...block, '--from', '46'], /ends in cycle 45/],
  [['trace', 'simon64_128-otfk', ...key, ...block, '--to', 'end'], /number of a cycle/],
  [['export', 'simon64_128-otfk', command], /is a file, not a folder/],
  [['export', 'simon64_128-otfk'], /dir/],
  [['run', 'des', ...key, ...block], /no design "des"/],
  [['run', 'simon64_128-otfk', '--key', '1'.repeat(31), ...block], /key has 31 hex digits; 32/],
  [
    ['run', 'simon64_128-otfk', ...key, ...block, '--block', '656b696c\n2064Oe75'],
    /Block 2 has "O" at character 14/,
  ],
  [
    ['run', 'simon64_128-otfk', ...key, ...block, '--decrypt'],
    /only encrypts\. The nearest design that decrypts is simon64_128-\S+\./,
  ],
  [['run', 'simon64_128-otfk', ...key, ...key, ...block], /more than once/],
  [['run', 'simon64_128-otfk', ...key, ...block, '--mode', 'cbc'], /needs --iv/],
  [['run', 'simon64_128-otfk', ...key, ...block, '--order', 'big'], /paper, bytes/],
  [['run', 'simon64_128-otfk', ...key], /--block/],
  [['run', 'simon64_128-otfk', ...key, '--text', 'abc'], /whole blocks of 8 bytes/],
  [['run', 'simon64_128-otfk', ...key, '--mode', 'cmac', '--text', '', '--ad', '00'], /ctr-cmac/],
  [[...ascon, '--message', '00'], /--nonce is missing/],
  [[...ascon, ...nonce, '--decrypt'], /needs --tag/],
  [[...ascon, ...nonce, '--decrypt', '--tag', ''], /tag has 0 bytes; 16/],
  [[...ascon, ...block], /no --block/],
  [['list', '--jsno'], /--jsno/],
  [['serve', '--port', 'http'], /port is "http", but must be a whole number/],
  [['lst'], /no command "lst"/],
  [['rnu', 'simon64_128-otfk', ...key], /no command "rnu"/],
  [['--json', 'list'], /no option --json/],
  [['help', 'lst'], /help only for serve/],
  [['run', 'speck64_128', ...key, ...block], /such as speck64_128-/],
  [['run', 'simon64_128-otfk', ...key, '--block', '656b696c', '20646e75'], /"20646e75".*quotes/],
  [['run', 'simon64_128-otfk', '--key', ...block], /--key.*value is missing/],
])('bad input gives one line and status 2 (%#)', (args, message) => {
  const { status, stdout, stderr } = roundscope(...args);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringMatching(message)],
  ]);
});

test('serve gives out the site and nothing else, and names a busy port', async () => {
  const core = readdirSync(join(folder, 'site'), { recursive: true }).find((path) =>
    path.endsWith('.wasm'),
  );
  const server = spawn(process.execPath, [command, '--port', '0']);
  try {
    const { port } = new URL(/http:\S+/.exec(await once(server.stdout, 'data'))[0]);
    const status = async (path) =>
      (await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response'))[0].resume()
        .statusCode;
    expect(await Promise.all(['/', `/${core}`, '/../package.json', '/%'].map(status))).toEqual([
      200, 200, 404, 404,
    ]);
    expect(roundscope('serve', '--port', port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is in use'),
    });
  } finally {
    server.kill();
  }
});

test('check gives its verdict on a log as JSON and as its exit status', () => {
  const log = join(folder, 'log.txt');
  const checked = (text, ...options) => {
    writeFileSync(log, text);
    const { status, stdout } = roundscope('check', log, '--json', ...options);
    return { status, ...JSON.parse(stdout || '{}') };
  };
  const powerShell = Buffer.from('\ufeffct = 44c8fc20b9dfa07a\r\n', 'utf16le');
  expect(checked(powerShell)).toMatchObject({ status: 0, verdict: 'right', cipher: 'simon64_128' });
  expect(checked('x=fc8b8a84 y=656b696c\nx=154d4e5f y=fc8b8a84', ...key, ...block)).toMatchObject({
    status: 1,
    firstWrong: { part: 'state', round: 1 },
  });
  expect(checked('hello')).toMatchObject({ status: 3, verdict: 'unknown', cipher: null });
  expect(checked('hello', '--cipher', 'des')).toEqual({ status: 2 });
});

test('check takes the inputs of an Ascon tag from its options', () => {
  const log = join(folder, 'tag.txt');
  // Count 2 of the designers' known answers.
  writeFileSync(log, 'cccb674fe18a09a285d6ab11b35675c0\n');
  const statusWith = (ad) =>
    roundscope(
      'check',
      log,
      '--cipher',
      'ascon',
      ...ascon.slice(2),
      '--nonce',
      '101112131415161718191a1b1c1d1e1f',
      '--ad',
      ad,
    ).status;
  expect(['30', '31', '3'].map(statusWith)).toEqual([0, 1, 2]);
});

test('check takes a VCD and a file of known answers', () => {
  const dump = (name) => `tests/fixtures/dumps/${name}.vcd`;
  expect(roundscope('check', dump('present80-ghdl')).status).toBe(0);
  expect(json('check', dump('simon32-bit4-round17'))).toMatchObject({
    verdict: 'wrong',
    cipher: 'simon32_64',
    firstWrong: { part: 'state', round: 17, signal: 'tb.dut.dout', cycle: 21, bits: [20] },
  });

  const [answers, zeros] = [join(folder, 'answers.txt'), '0'.repeat(16)];
  const record = (block, output) => `${zeros}0000 ${block} ${output}\n`;
  writeFileSync(
    answers,
    record(zeros, '5579c1387b228445') + record('f'.repeat(16), 'a112ffc72f68417c'),
  );
  expect(roundscope('check', answers)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^1 of 2 records differs from PRESENT[^]*model +a112ffc72f68417b/,
    ),
  });
});
