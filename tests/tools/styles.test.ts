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

test('a key that is wrong on its way into a memory leads to the line that writes it', async () => {
  const { line } = await styled('simon_table.v', ['rk[i] <=', 'rk[i] <=']);
  const { verdict } = await styled('simon_table.v', ['[0:61] z', '[61:0] z']);
  expect(verdict.fault.place.line).toBe(line);
});

test.each([
  ['0', ['The core encrypts whether decrypt is 0 or 1.']],
  ['1', ['The core decrypts whether decrypt is 0 or 1.']],
  ['decrypt', []],
])('a direction input is warned of only if it is ignored: dec = %s', async (value, warnings) => {
  const { problems } = await styled(
    'speck_modes.v',
    ['input mode', 'input decrypt'],
    ['dec = mode', `dec = ${value}`],
  );
  const messages = problems.map(({ message }) => message);
  expect(messages.filter((message) => message.includes('decrypt'))).toEqual(warnings);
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

test.each([
  ['in0', 'in1', 'out0', 'out1'],
  ['b', 'a', 'd', 'c'],
])('ports such as %s and %s may count from either end', async (...names) => {
  const edits = ['x_in', 'y_in', 'x_out', 'y_out'].map((port, index) => [port, names[index]]);
  const { verdict, problems } = await styled('simon_table.v', ...edits);
  expect([verdict.verdict, problems]).toEqual(['right', []]);
});

test.each([
  ['a reset against its name', 'speck_stream.sv', /rst_n resets/, ['!rst_n', 'rst_n']],
  [
    'a direction against its name',
    'speck_modes.v',
    /= 1 the core encrypts/,
    ['!dec', 'dec'],
    ['mode', 'decrypt'],
  ],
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

test('a core that stops after many blocks is wrong', async () => {
  const { verdict } = await styled(
    'speck_stream.sv',
    ['st_t st;', 'st_t st; logic [4:0] used;'],
    ['if (!rst_n) st <= IDLE;', 'if (!rst_n) begin st <= IDLE; used <= 0; end'],
    ['if (in_valid) begin', 'if (in_valid && !used[4]) begin used <= used + 1;'],
  );
  expect(verdict.verdict).toBe('wrong');
  expect(verdict.failing.blocks).toHaveLength(17);
});

test('a flag for each round is not taken for done', async () => {
  const { verdict } = await styled(
    'speck_stream.sv',
    ['output logic in_ready,', 'output logic in_ready, round_done,'],
    ['assign c = s;', 'assign c = s; assign round_done = st == RUN;'],
  );
  expect(verdict.verdict).toBe('right');
});

test('a nameless core that never finishes is told so', async () => {
  const { verdict } = await styled('present_ascending.v', ['n == 32', 'n == 64']);
  expect(verdict).toMatchObject({ verdict: 'wrong', fault: { signal: 'done' } });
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
