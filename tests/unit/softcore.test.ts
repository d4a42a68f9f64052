// Every instruction on the real RTL: its effect, its flags and its cycles.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { softcoreDesigns } from '../../web/designs/families/softcore';
import { assemble } from '../../web/designs/firmware/assembler';
import { instructions, nativeMnemonics } from '../../web/designs/firmware/instructions';
import { ownProgram } from '../../web/designs/firmware/programs';
import { tailoringFor } from '../../web/designs/firmware/tailoring';
import { measureCycles } from '../../web/engine/runs/measure';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { mnemonicAt } from '../../web/features/processor/processor';
import * as profiles from '../../web/features/processor/profile';
import { publishedPrograms } from '../../web/features/processor/published';
import { at, range } from '../../web/lib/arrays';
import { parseTable, tablePath } from '../../web/results/published/tables';
import { loadCore } from '../support/cores';

const cores = await Promise.all(softcoreDesigns.map(loadCore));
const tailoringOf = (core) => tailoringFor(core.design.cipher);
const jobOf = (program) => ({
  blocks: [0n],
  cues: [{ block: 0, key: 0n, decrypt: false }],
  program,
});
const flagSignals = { C: 'u_cpu.carry_q', N: 'u_cpu.negative_q', Z: 'u_cpu.zero_q' };

/** Runs a program from a given state, and gives the state and the cycles at its end. */
function execute(core, source, { r = [], flags = '', ram = {} }) {
  const machine = core.start('trace', jobOf(source.replaceAll('/', '\n')));
  const step = () => machine.runTo(machine.progress.cycle + 1);
  while (!machine.read('run')) step();
  machine.write([
    ...range(4).map((n) => [`u_cpu.r_q[${n}]`, BigInt(r[n] ?? 0)]),
    ...Object.entries(flagSignals).map(([flag, name]) => [name, BigInt(flags.includes(flag))]),
    ...Object.entries(ram).map(([address, byte]) => [`ram_q[${address}]`, BigInt(byte)]),
  ]);
  const frame = { value: (name) => machine.read(name), high: (name) => machine.read(name) > 0n };
  let [cycles, first] = [0, undefined];
  for (; machine.read('run') && cycles < 200; cycles++) {
    first ??= mnemonicAt(frame);
    step();
  }
  const number = (name) => Number(machine.read(name));
  return {
    first,
    cycles,
    r: range(4).map((n) => number(`u_cpu.r_q[${n}]`)),
    flags: Object.keys(flagSignals)
      .filter((flag) => number(flagSignals[flag]))
      .join(''),
    ram: range(tailoringOf(core).dataBytes).map((address) => number(`ram_q[${address}]`)),
  };
}

/** Runs a case on every core that has its instructions. What `after` leaves out must not change. */
function check(source, before, after, cycles) {
  const used = source.match(/\b[A-Z][A-Z\d]{2}\b/g);
  const able = cores.filter((core) => used.every((name) => tailoringOf(core).kept.includes(name)));
  expect(able).not.toEqual([]);
  for (const core of able) {
    const ram = { ...before.ram, ...after.ram };
    const size = tailoringOf(core).dataBytes;
    expect(execute(core, source, before), `${source} on ${core.design.id}`).toEqual({
      first: used[0],
      cycles,
      r: range(4).map((n) => after.r?.[n] ?? before.r?.[n] ?? 0),
      flags: after.flags ?? before.flags ?? '',
      ram: range(size).map((address) => ram[address] ?? ram[address - size] ?? 0),
    });
  }
}

const times = (a, b, modulus, top) =>
  b && (b & 1 ? a : 0) ^ times(a & top ? (a << 1) ^ modulus : a << 1, b >> 1, modulus, top);

// The value before it is cut to a byte: bit 8 is the carry.
const arithmetic = {
  'INC r1': (a) => a + 1,
  'DEC r1': (a) => a + 255,
  'NOT r1': (a) => 255 - a,
  'ADD r1, r2': (a, b) => a + b,
  'SUB r1, r2': (a, b) => 256 + b - a,
  'AND r1, r2': (a, b) => a & b,
  'LOR r1, r2': (a, b) => a | b,
  'ROR r1, r2': (a, b) => ((a * 257) >> (b % 8)) & 255,
  'SRL r1, r2': (a, b) => a >> (b % 8),
  'ROL r1, r2': (a, b) => ((a * 257) >> (8 - (b % 8))) & 255,
  'SLL r1, r2': (a, b) => (a << (b % 8)) & 255,
  'GF2 r1, r2': (_, b) => times(b, 2, 0x11b, 0x80),
  'GF3 r1, r2': (_, b) => times(b, 3, 0x11b, 0x80),
  'GF4 r1, 11': (a) => 16 * times(a >> 4, 11, 0x13, 8) + times(a & 15, 11, 0x13, 8),
};
const operands = [
  [0, 0],
  [255, 1],
  [0x80, 0x80],
  [0x7f, 7],
  [0xb4, 0xcb],
  [0x1d, 0x65],
];

test.each(Object.entries(arithmetic))('%s computes, and sets all flags', (source, model) => {
  for (const [a, b] of operands) {
    const [whole, byte] = [model(a, b), model(a, b) & 255];
    const flags = `${whole > 255 ? 'C' : ''}${byte > 127 ? 'N' : ''}${byte ? '' : 'Z'}`;
    const before = { r: [9, a, b, 9], flags: a % 2 ? '' : 'CNZ' };
    check(source, before, { r: { 1: byte }, flags }, source.includes(',') ? 2 : 1);
  }
});

const state = { r: [12, 0, 0x5a, 0xc3], flags: 'CZ', ram: { 12: 0x80 } };
const moves = [
  ['LDS r3, [r0]', { r: { 3: 0x80 } }, 1],
  ['LDL r3, [r1:r0]', { r: { 3: 0x80 } }, 1],
  ['STS [r0], r2', { ram: { 12: 0x5a } }, 1],
  ['STL [r3:r2], r0', { ram: { 0x1a: 12 } }, 1],
  ['MOV r1, r3', { r: { 1: 0xc3 } }, 1],
  ['MVI r2, -2', { r: { 2: 0xfe } }, 2],
  ['XOR r2, r3', { r: { 2: 0x99 } }, 1],
  ['TRF r1, 0 / .table 0, 0xe7', { r: { 1: 0xe7 } }, 1],
  ['JMP over / MVI r0, 1 / over:', {}, 2],
  ['STR', { ram: { [-1]: 0b101 } }, 1],
  ['STR / INC r0 / LSR', { r: { 0: 13 }, ram: { [-1]: 0b101 } }, 3],
  ['JSR there / MVI r0, 1 / there:', { ram: { [-1]: 2 } }, 2],
  ['JSR there / MOV r1, r0 / .end / there: RET', { r: { 1: 12 }, ram: { [-1]: 2 } }, 5],
];

test.each(moves)('%s keeps the flags', (source, after, cycles) =>
  check(source, state, after, cycles),
);

test('a table ignores the bits of the index that it lacks', () => {
  const twine = cores.find((core) => tailoringOf(core).tableBytes[3] === 8);
  expect(execute(twine, 'TRF r2, 3 / .table 3, 1, 2, 3', state).r[2]).toBe(3);
});

const branches = ['BCX', 'BNX', 'BZX', 'BCI', 'BNI', 'BZI'];

test.each(branches)('%s follows its flag, clears all, and takes one time either way', (name) => {
  const [operand, cycles] = name.endsWith('X') ? ['r2', 1] : ['over', 2];
  const source = `${name} ${operand} / MOV r0, r3 / over: MOV r1, r3`;
  const r = [0, 0, 2, 7];
  check(source, { r, flags: name[1] }, { r: { 1: 7 }, flags: '' }, cycles + 1);
  const others = 'CNZ'.replace(name[1], '');
  check(source, { r, flags: others }, { r: { 0: 7, 1: 7 }, flags: '' }, cycles + 2);
});

test('the buffer of PRESENT is read plain, rotated and permuted', () => {
  const value = 0x0123456789abcdefa55an;
  const byteOf = (word, n) => Number((word >> BigInt(8 * n)) & 255n);
  const fill = range(10)
    .map((n) => `MVI r0, ${byteOf(value, 9 - n)} / PRW r0`)
    .join(' / ');
  const signOf = (byte) => (byte > 127 ? 'N' : byte ? '' : 'Z');
  const read = (lines, before, r) =>
    check(`${fill} / ${lines}`, before, { r: { 0: 0x5a, ...r }, flags: signOf(r[2]) }, 44);
  const rotated = (value << 61n) | (value >> 19n);
  const permuted = range(64).reduce(
    (word, bit) =>
      word | (((value >> BigInt(bit)) & 1n) << BigInt(bit < 63 ? (16 * bit) % 63 : 63)),
    0n,
  );
  check('PRW r0', { flags: 'CN' }, {}, 2);
  read('PRR r1 / PRR r2', {}, { 1: 0x01, 2: 0x23 });
  read('PRS r1 / PRS r2', {}, { 1: byteOf(rotated, 9), 2: byteOf(rotated, 8) });
  for (const n of range(4)) {
    const r = { 1: byteOf(permuted, n), 2: byteOf(permuted, n + 4) };
    read('PRP r1, r1 / PRP r2, r2', { r: [0, n, n + 4] }, r);
  }
});

test('the cases above cover every instruction', () => {
  const sources = [...Object.keys(arithmetic), ...moves.map(([source]) => source), ...branches];
  const missed = Object.keys(instructions).filter((name) => !sources.join().includes(name));
  expect(missed).toEqual(['PRW', 'PRR', 'PRP', 'PRS']);
  expect(nativeMnemonics).toHaveLength(30);
});

test('a program shows no more rounds than its cipher has', () => {
  const loop = 'MVI r0, 200\nloop: .begin 0..15\nDEC r0\n.round 0..15\nBCI loop';
  const rounds = new Run(at(cores, 0), jobOf(loop)).rounds(0);
  expect(rounds.map(({ round }) => round)).toEqual(range(11));
});

const tableThree = parseTable(
  'diehl-table3',
  readFileSync(`public/${tablePath('diehl-table3')}`, 'utf8'),
);

test.each(cores.map((core) => [core.design.id, core]))(
  '%s takes at most half the paper’s cycles, in no larger a program',
  (_id, core) => {
    const { cipher } = core.design;
    const row = tableThree.find((each) => each.cipher === cipher.family);
    const theirs = publishedPrograms[cipher.name];
    const columns = [
      'program_bytes',
      'data_bytes',
      'table_bytes',
      'cycles_per_block',
      'cycles_per_byte',
    ];
    expect(Object.values(theirs)).toEqual(columns.map((column) => Number(row[column])));

    const run = new Run(core, jobOf());
    const selection = select(profiles.profileSignals.map((name) => run.signals.get(name)));
    const profile = profiles.profileOf(selection.signals, run.samples(selection, 0, run.cycles));
    const program = assemble(ownProgram(cipher), tailoringOf(core));
    const ours = profiles.figuresOf({ core: tailoringOf(core), program }, profile);
    // measureCycles takes other data and another key, so the time does not depend on them.
    expect(ours.cycles).toBe(measureCycles(core, false).perBlock);
    expect(ours.cycles).toBeLessThanOrEqual(theirs.cycles / 2);
    expect(ours.programBytes).toBeLessThanOrEqual(theirs.programBytes);
    expect(profile.loaderCycles).toBe((cipher.keyBits + 2 * cipher.blockBits) / 8);
    for (const sharesOf of [profiles.sharesByPart, profiles.sharesByInstruction]) {
      const shares = sharesOf(program, profile).filter(({ name }) => !name.includes('outside'));
      expect(shares.reduce((sum, { cycles }) => sum + cycles, 0)).toBe(ours.cycles);
    }
  },
);
