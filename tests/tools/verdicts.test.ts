import { describe, expect, test } from 'vitest';
import { templates } from '../../web/features/build/templates';
import { edited, plantedFaults } from '../support/plantedFaults';
import { build, fails, placeOf, roundsOf, runOn } from '../support/verdicts';

const simon = (...edits) => edited('simon', ...edits);
const atReset = (statement) => ['    if (rst) begin', `    if (rst) begin ${statement}`];
const noBusyReset = ["      busy <= 1'b0;\n      done <= 1'b0;", "      done <= 1'b0;"];

test.each(plantedFaults)(
  '%s leads to its round and line',
  async (_, core, where, mistake, edits, mark = edits[0][1]) => {
    const { project, lineOf } = edited(core, ...edits);
    const { verdict } = await build(project);
    expect(verdict.verdict).toBe('wrong');
    expect(`${verdict.firstWrong.part} ${verdict.firstWrong.step}`).toBe(where);
    expect(verdict.mistakes.map(({ name }) => name)).toEqual(
      mistake ? [expect.stringMatching(mistake)] : [],
    );
    expect(placeOf(verdict)).toBe(lineOf(mark));
  },
);

describe('a core that is right only sometimes', () => {
  test.each([
    ['lacks a reset', 'busy;', /power-up/, [noBusyReset]],
    [
      'sets its counter only at the reset',
      'round;',
      /Only the first/,
      [["round <= 6'd0;", ''], atReset('round <= 0;')],
    ],
    [
      'fails to load its key',
      'key,',
      /never reaches/,
      [['{k3, k2, k1, k0} <= key;', ''], atReset('{k3, k2, k1, k0} <= 0;')],
    ],
  ])('%s', async (_, declaration, headline, edits) => {
    const { project, lineOf } = simon(...edits);
    const built = await build(project);
    expect(built.verdict).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringMatching(headline),
    });
    expect(built.verdict.fault.signal).toBe(declaration.slice(0, -1));
    expect(placeOf(built.verdict)).toBe(lineOf(` ${declaration}\n`));
    expect(await fails(built)).toBe(true);
  });

  test('is right with initial values, and is told so', async () => {
    const { verdict } = await build(
      simon(noBusyReset, ['logic        busy;', 'logic busy = 0;']).project,
    );
    expect(verdict).toMatchObject({
      verdict: 'right',
      headline: expect.stringContaining('initial value of `busy`'),
    });
  });

  test('has a fault that few blocks meet, and one of them is given', async () => {
    const { project, lineOf } = simon(['y ^ f ^ k0', "y ^ f ^ k0 ^ 32'(x[11:0] == 12'habc)"]);
    const built = await build(project);
    expect(built.verdict.tried.wrong).toBeLessThan(30);
    expect(built.verdict.fault.bits).toEqual([0]);
    expect(placeOf(built.verdict)).toBe(lineOf("12'habc"));
    const { key, blocks } = built.verdict.failing;
    const again = await build(project, { seed: 2, given: () => ({ key, block: blocks[0] }) });
    expect(again.verdict).toMatchObject({
      failing: { key, blocks },
      firstWrong: built.verdict.firstWrong,
    });
  });
});

test('timing that depends on the data is a note', async () => {
  const { project } = simon(
    [
      'end else if (busy) begin',
      'end else if (busy && x[0] && !rested) rested <= 1; else if (busy) begin rested <= 0;',
    ],
    ['logic        busy;', 'logic busy, rested;'],
  );
  const built = await build(project);
  expect(built.verdict).toMatchObject({ verdict: 'right', cycles: { dependsOnData: true } });
  // Probes that go by the cycle would show false rounds.
  expect((await roundsOf(built)).shown).toEqual([[], [], []]);
});

test('a core that never finishes says where it is, and can be stepped', async () => {
  const built = await build(simon(["round == 6'(ROUNDS - 1)", "round == 7'd100"]).project);
  expect(built.verdict).toMatchObject({ verdict: 'wrong', fault: { signal: 'done' } });
  expect(built.verdict.advice).toContain('`round` keeps going between 0 and 63');
  const run = await runOn(built, built.verdict.failing);
  expect(run.unended.block).toBe(0);
  expect(run.rounds(0)).toHaveLength(44);
});

test('inner values choose the cipher, whatever the names say', async () => {
  const { project } = edited(
    'speck',
    ['module speck64_128', 'module simon64_128'],
    ['x_rot + y', 'x_rot - y'],
  );
  expect((await build(project)).verdict).toMatchObject({
    verdict: 'wrong',
    cipher: { name: 'speck64_128' },
  });
});

test('what shows no cipher is not accused', async () => {
  expect((await build(templates.empty.project)).verdict).toMatchObject({
    verdict: 'unknown',
    guessed: true,
  });
  const built = await build({ ...templates.present.project, top: 'present_sbox' });
  expect(built).toMatchObject({ rtl: { top: 'present_sbox' }, verdict: { verdict: 'unknown' } });
  expect(built.fullDesign()).toBeUndefined();
});

test('a top that fits no cipher gives way to one inside it', async () => {
  const { project } = templates.speck;
  const board = `module board (input clk, rst, output led);
    logic [63:0] out;
    speck64_128 u (.clk, .rst, .start(1'b1), .key('0), .plaintext('0), .ciphertext(out), .done());
    assign led = ^out;
  endmodule`;
  const built = await build({ ...project, files: { ...project.files, 'board.sv': board } });
  expect(built).toMatchObject({ rtl: { top: 'speck64_128' }, verdict: { verdict: 'right' } });
});

describe('probes', () => {
  test.each([
    ['speck'],
    ['present'],
    ['pipeline'],
    ['unrolled'],
    ['twice'],
    ['table'],
    ['table', true],
  ])('of %s show every round', async (core, decrypt = false) => {
    const { shown, modelled } = await roundsOf(await build(edited(core).project), decrypt);
    expect(shown).toEqual(modelled);
  });

  test.each([
    ['simon', ['{x[23:0], x[31:24]}', '{x[12:0], x[31:13]}']],
    ['pipeline', ['{x[15:0], x[23:16]}', '{x[16:0], x[23:17]}']],
    ['unrolled', ['{y[13:0], y[15:14]}', '{y[12:0], y[15:13]}']],
  ])('of a wrong %s end on its own results', async (core, edit) => {
    const { shown, modelled, results } = await roundsOf(await build(edited(core, edit).project));
    expect(shown.map((rows) => [rows.length, rows.at(-1).after])).toEqual(
      results.map((result) => [modelled[0].length, result]),
    );
  });

  test('give no round key that no wire has', async () => {
    const inverted = simon(
      ['y ^ f ^ k0', '~y ^ f ^ k0'],
      ['<= key;', '<= ~key;'],
      ['~k0 ^ spread', 'k0 ^ ~spread'],
    );
    const built = await build(inverted.project);
    expect(built.verdict.verdict).toBe('right');
    const rows = (await runOn(built, { key: 5n, blocks: [7n] })).rounds(0);
    expect(rows.map(({ keyless }) => keyless)).toEqual(Array(44).fill(true));
  });
});
