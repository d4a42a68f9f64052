// Cores in other styles than the templates', most with names that say nothing of their cipher.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { build } from '../support/verdicts';

const projectOf = (files) => ({ name: 'core', parameters: {}, defines: {}, files });

/** Its file's name would give the cipher away. `line` is that of the first edit. */
async function styled(file, ...edits) {
  let text = readFileSync(`tests/fixtures/hdl/styles/${file}`, 'utf8');
  const line = edits.length && text.split(edits[0][0])[0].split('\n').length;
  for (const [old, replacement] of edits) {
    expect(text).toMatch(old);
    text = text.replaceAll(old, replacement);
  }
  return { ...(await build(projectOf({ [file.replace(/\w+/, 'core')]: text }))), line };
}

// prettier-ignore
test.each([
  ['done a cycle early', 'simon_table.v', 'state 31', ['fin = st == DONE', 'fin = st == RUN && i == 31']],
  ['x and y exchanged at the input', 'simon_table.v', 'state 0', ['x <= x_in; y <= y_in', 'x <= y_in; y <= x_in']],
  ['a wrong key in a memory', 'simon_table.v', 'key 4', ["16'd3", "16'd2"]],
  ['an old value beside a named new one', 'speck_stream.sv', 'state 0', ['^ n.x', '^ s.x']],
  ['the wrong signal as the result', 'present_ascending.v', 'state 31', ['c <= t', 'c <= s']],
  ['a wrong decryption behind `mode`', 'speck_modes.v', 'key 0', ['rk[21-i]', 'rk[i]']],
  ['ShiftRows before MixColumns', 'aes_columns.v', 'state 1', ['i+4*(i%4)', 'i+12*(i%4)']],
  ['MixColumns in the last round', 'aes_columns.v', 'state 10', ['(n == 10 ? v : w)', 'w']],
  ['a key before the block, both nameless', 'aes_columns.v', 'state 1', ['xt(s)^s', 'xt(s)'], ['a, input [127:0] b', 'b, input [127:0] a']],
])('%s leads to its round and line', async (_, file, where, ...edits) => {
  const { verdict, line } = await styled(file, ...edits);
  expect(verdict.verdict).toBe('wrong');
  expect(`${verdict.firstWrong.part} ${verdict.firstWrong.step}`).toBe(where);
  expect(verdict.fault.place.line).toBe(line);
});

test('a wrong constant is named with the line that sets it', async () => {
  const { verdict, line } = await styled('speck_stream.sv', ['ALPHA = 8', 'ALPHA = 7']);
  expect(verdict.advice).toContain(`\`ALPHA\` (set in line ${line})`);
});

test('a wrong pipeline is judged as a whole, and not by one of its stages', async () => {
  const { rtl, verdict } = await styled('speck_stages.v', ['#(i) s', '#(i == 13 ? 12 : i) s']);
  expect([rtl.top, verdict.firstWrong.step]).toEqual(['top', 14]);
});

test('a start is not turned upside down to hide an early done', async () => {
  const { fit, verdict, line } = await styled('present_ascending.v', [
    'done <= 0;',
    'done <= busy && n == 31;',
  ]);
  expect(fit.protocol).toContain('set start = 1');
  expect(verdict).toMatchObject({
    mistakes: [{ name: expect.stringMatching(/cycle early/) }],
    fault: { place: { line } },
  });
});

test('numbered ports may count from either end', async () => {
  const { verdict, problems } = await styled(
    'simon_table.v',
    ...[
      ['x_in', 'in0'],
      ['y_in', 'in1'],
      ['x_out', 'out0'],
      ['y_out', 'out1'],
    ],
  );
  expect([verdict.verdict, problems]).toEqual(['right', []]);
});

test.each([
  ['a nameless flag at the wrong time', 'speck_stages.v', /fixed time/, ['v[21];', 'v[20];']],
  [
    'a mode that gives nothing known',
    'speck_modes.v',
    /mode = 1/,
    [') - y', ') + y'],
    ['dec', 'm'],
  ],
])('%s does not pass in silence', async (_, file, message, ...edits) => {
  const { problems } = await styled(file, ...edits);
  expect(problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(message) },
  ]);
});

test('wide logic with no sign of a cipher gets no fit', async () => {
  const text =
    'module m(input [31:0] a, input [63:0] b, output [31:0] y); assign y = a + b; endmodule';
  const { fit, verdict } = await build(projectOf({ 'm.v': text }));
  expect([fit, verdict.verdict]).toEqual([undefined, 'unknown']);
});

test('a macro may name the file to include', async () => {
  const { rtl, problems } = await build(
    projectOf({
      'rtl/m.v': '`define BODY "body.vh"\nmodule m(input a, output y);\n`include `BODY\nendmodule',
      'inc/body.vh': 'assign y = ~a;',
    }),
  );
  expect([problems, rtl.used]).toEqual([[], ['inc/body.vh', 'rtl/m.v']]);
});
