import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findAssignment } from '../../web/features/assignments/course/course';
import { readAssignment } from '../../web/features/assignments/format/read';
import { InputError } from '../../web/lib/errors';
import { blockHtml } from '../../web/lib/markdown';

const file = `---
title: Week 3
summary: A try.
---

Do it.

~~~timing One block
cycle  0  1  ...  9
clk    clock
go     1  0  ...  0
key    K  -  ...  -
dout   -  -  ...  C
~~~

~~~verilog starter rtl/core.sv
module core #(N = 32) (input clk, go, input [63:0] key, input [N-1:0] din, output [N-1:0] dout, output done);
endmodule
module box (input [3:0] a, output [3:0] y);
endmodule
~~~

~~~check
top: core
cipher: SIMON 32/64
protocol: |
  clock clk
  for each block:
    set go = 1, key = key, din = block
    take dout when done
goals:
  ge: 900
~~~

~~~check
top: box
cipher: present80
part: sbox
ports: { x: a }
~~~

## Hints

- One,
  in two lines.
- Two.
`.replaceAll('~', '`');

const read = (old = '', replacement = '') =>
  readAssignment('labs/week3.md', file.replace(old, replacement));

const lineOf = (text) => file.split(text)[0].split('\n').length;

test('a file gives its task, diagram, starter, checks and hints', () => {
  expect(read()).toMatchObject({
    id: 'own-week-3',
    task: 'Do it.',
    hints: ['One,\nin two lines.', 'Two.'],
    isContest: false,
    starter: { 'rtl/core.sv': expect.stringMatching(/^module core.*endmodule\n$/s) },
    timing: [
      {
        title: 'One block',
        columns: ['0', '1', null, '9'],
        lanes: [
          { name: 'clk', role: 'clock' },
          { name: 'go', role: 'control', width: 1, values: ['1', '0', '0', '0'] },
          { name: 'key', role: 'key', width: 64, values: ['K', null, null, null] },
          { name: 'dout', role: 'data', width: 32, values: [null, null, null, 'C'] },
        ],
      },
    ],
    checks: [
      { kind: 'core', cipher: 'simon32_64', directions: ['encrypt'], goals: { ge: 900 } },
      { kind: 'logic', title: 'box', reference: { part: 'sbox', ports: { x: 'a', y: 'y' } } },
    ],
  });
});

test.each([
  ['a mark and CR LF', `\uFEFF${file.replaceAll('\n', '\r\n')}`],
  ['CR alone', file.replaceAll('\n', '\r')],
  ['empty lines first and none last', `\n\n${file.trimEnd()}`],
  ['capitals', file.replaceAll('`check', '`Check').replace('Hints', 'HINTS')],
  ['no-break spaces', file.replace('  ge: ', '\u00a0\u00a0ge:\u00a0')],
  ['tildes for fences', file.replaceAll('`', '~')],
  ['tabs in the diagram', file.replace('go     1  0', 'go\t1\t0')],
])('%s make no difference', (_, text) => {
  expect({ ...readAssignment('Week3 (1).MD', text), source: '' }).toEqual({
    ...read(),
    source: '',
  });
});

test('a copy of one of our files is another assignment, even under its id', () => {
  const { id, source } = findAssignment('simon32_64-round');
  const copy = readAssignment(`${id}.md`, source.replace('title:', `id: ${id}\ntitle:`));
  expect(findAssignment(copy.id)).toBeUndefined();
});

test('an id outlasts a change of title', () => {
  expect(read('title: Week 3', 'id: Week 3\ntitle: 第三周').id).toBe(read().id);
});

test.each([
  ['ge: 1,500', { ge: 1500 }],
  ['ge: 1 500 GE', { ge: 1500 }],
  ['ge: 1.5 kGE', { ge: 1500 }],
  ['ge: 812,5', { ge: 812.5 }],
  ['cycles: 1,024 cycles', { cycles: 1024 }],
  ['luts: 120 LUTs', { luts: 120 }],
  ['area: 9,000 µm²', { areaUm2: 9000 }],
  ['area: 0.009 mm2', { areaUm2: 9000 }],
  ['clock: 1,200MHz', { clock: 1200 }],
  ['clock: 1.25 GHz', { clock: 1250 }],
  ['clock: 100 kHz', { clock: 0.1 }],
])('the goal "%s" is read', (typed, goals) => {
  expect(read('ge: 900', typed).checks[0].goals).toEqual(goals);
});

// prettier-ignore
test.each([
  ['ge: 900', 'ge: 1.500', /1500 or 1.5/],
  ['ge: 900', 'cycles: 1.500', /1500 or 1.5/],
  ['ge: 900', 'area: 900 GE', /number of µm²/],
  ['ge: 900', 'clock: 2 ns', /number of MHz/],
  ['ge: 900', 'clock: 800M', /number of MHz/],
  ['ge: 900', 'latency: 3.5', /whole number of cycles/],
  ['ge: 900', 'ge: -5', /number of GE/],
  ['ge: 900', 'power: 5', /no field "power" here, only cycles, latency/],
  ['Week 3', 'Week #3', /# in quotes/],
  ['summary', 'sumary', /no field "sumary"/],
  ['summary: A try.', 'summary: Note: this', /colon in quotes/],
  ['summary: A try.', 'contest: perhaps\nsummary: A', /yes or no/],
  ['summary: A try.', 'contest: Yes\nsummary: A', /one check, of a core/],
  ['SIMON 32/64', 'DES', /no cipher "DES"/],
  ['SIMON 32/64', 'simon', /Choose one of simon32_64/],
  ['top: core', 'top: Core', /starter has no module "Core"/],
  ['top: core', 'directions: [both]\ntop: core', /Write encrypt, decrypt/],
  ['top: core', 'directions: encrypt, decrypt\ntop: core', /must set an input to "decrypt"/],
  ['din = block', 'data = block', /no input "data".*din/],
  ['when done', 'if done', /"if" makes no sense/],
  ['protocol: |', 'protocol: >', /Write "protocol: \|"/],
  ['part: sbox', 'part: mix-columns', /no part "mix-columns", only sbox/],
  ['part: sbox\nports: { x: a }', 'part: sbox', /box has no input "x"/],
  ['ports: { x: a }', 'ports: { in: a }', /no word "in"/],
  ['sbox\nports: { x: a }', 'permutation\nports: { x: a }', /a has 4 bits/, 1],
  ['top: box\ncipher: present80\npart: sbox\nports: { x: a }', 'top: box', /reference block with the module box/],
  ['rtl/core.sv', '../core.sv', /not a plain path/],
  [' rtl/core.sv', '', /Name the file/],
  ['go     1  0', 'go     1', /3 values, but the first row has 4/],
  ['go     1', 'go     H', /one bit/],
  ['go     1', 'start  1', /no signal "start"/],
  ['K  -  ...', 'K  ...  -', /just where the first row/],
  ['```check\ntop: core', '```check\ntop: core\n```check', /does not end/],
  ['Do it.', '- Do it.\n  ```check\n  ```', /inside a list/],
  ['- One,', 'Some text.\n\n- One,', /only be a list/],
  ['---', '', /must start with its title/],
])('%j as %j is refused, with its line', (old, replacement, cause, below = 0) => {
  expect(() => read(old, replacement)).toThrow(cause);
  expect(() => read(old, replacement)).toThrow(`week3.md, line ${lineOf(old) + below}: `);
});

test('a file past a limit is refused', () => {
  expect(() => read('Do it.', 'x'.repeat(200_000))).toThrow('200,000 characters');
  expect(() => read('Do it.', 'x'.repeat(20_001))).toThrow('20,000 characters');
  expect(() => read('Do it.', '>'.repeat(15_000))).toThrow('nested too deeply');
});

test('a damaged file is read or refused, and never crashes the reader', () => {
  const place = fc.nat(file.length);
  const insert = fc.constantFrom(
    '',
    '\n',
    '```',
    ':',
    '*a',
    '[',
    '{',
    '- ',
    '\t',
    '__proto__: x\n',
  );
  fc.assert(
    fc.property(place, fc.nat(30), insert, (at, cut, text) => {
      try {
        return (
          readAssignment('a.md', file.slice(0, at) + text + file.slice(at + cut)).checks.length > 0
        );
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

describe('a stranger’s Markdown', () => {
  test.each([
    '[a](javascript:alert(1))',
    '[a](JaVaScRiPt:alert(1))',
    '[a](<java\tscript:alert(1)>)',
    '<javascript:alert(1)>',
    '[a][b]\n\n[b]: data:text/html,x',
    '![a](data:image/png;base64,AA)',
    '![a](//example.invalid/a.png)',
    '![a](/\\example.invalid/a.png)',
    '![a](https:example.invalid/a.png)',
    '<script>alert(1)</script>',
    'a <code> <img src=x onerror=alert(1) </code>',
    '```"><img src=x>\n```',
  ])('%j gives no link, picture or tag', (text) => {
    expect(blockHtml(text).replace(/<\/?(p|pre|code)( class="[^"<>]*")?>/g, '')).not.toContain('<');
  });

  test('cannot spell a scheme with entities', () => {
    expect(blockHtml('[a](&#106;avascript:alert(1))')).not.toMatch(/href="(&#106;|j)/);
  });

  test('keeps links, and pictures of the same site', () => {
    expect(blockHtml('[a](#/learn) ![b](b.png) ![c](https://example.invalid/c.png)')).toBe(
      '<p><a href="#/learn">a</a> <img src="b.png" alt="b"> ' +
        '<a href="https://example.invalid/c.png" target="_blank" rel="noreferrer">c</a></p>\n',
    );
  });
});
