import { describe, expect, it } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { protocolExamples } from '../../web/features/build/protocol/examples';
import { misfitsOf, ordered, restored } from '../../web/features/build/protocol/language/layout';
import {
  isBlankProtocol,
  parseProtocol,
  wordsAfter,
} from '../../web/features/build/protocol/language/parse';
import { printProtocol } from '../../web/features/build/protocol/language/print';
import { protocolFile } from '../../web/features/build/protocol/language/protocol';
import { range } from '../../web/lib/arrays';

const pins = {
  clock: 'clk',
  inputs: new Map(
    Object.entries({
      rst: 1,
      start: 1,
      reset: 1,
      set: 2,
      key: 256,
      plaintext: 128,
      x: 64,
      y: 64,
      din: 8,
    }),
  ),
  outputs: new Map(Object.entries({ ciphertext: 128, dout: 8, done: 1, busy: 1, phase: 3 })),
};
const plain = protocolExamples[0].text;
const printed = (text) => {
  const { protocol, problems } = parseProtocol(text, pins);
  expect(problems).toEqual([]);
  return printProtocol(protocol);
};

describe('the protocol language', () => {
  it('prints all that it reads', () => {
    const text = `clock clk
reset rst low for 4 cycles
always key[255:128] = key with bytes reversed and grid transposed
always set[1] = decrypt

for each key:
  set reset = 1, set = 2 for 1200 cycles
  wait until busy falls and phase = 5

for each block:
  set {x, y} = block with words reversed until done = 0
  set start = 1, send block[63:0] to din highest first, send key to x lowest first while busy = 0
  wait 1 cycle when done rises

for each result:
  take dout with bits reversed lowest first 30 cycles after the block while done
`;
    expect(printed(text)).toBe(text);
  });

  it.each([
    ['CR LF and a byte order mark', `\ufeff${plain.replaceAll('\n', '\r\n')}`],
    ['CR alone', plain.replaceAll('\n', '\r')],
    ['tabs and hard spaces', plain.replaceAll('  ', '\t').replaceAll(' = ', '\u00a0=\u00a0')],
    ['capitals', plain.replace('for each block', 'For Each BLOCK').replace('take', 'Take')],
    ['comments', plain.replaceAll('\n', ' // start = 0\n# take\n')],
    [
      'Verilog’s habits',
      plain.replace('set start = 1', "start <= 1'b1;").replace('when done', 'when done == 1’h1'),
    ],
    [
      'other words',
      plain
        .replace('rst high', 'rst active high')
        .replace('when done', 'when done is high')
        .replace(':', ''),
    ],
  ])('reads the same with %s', (_, text) => expect(printed(text)).toBe(plain));

  it('reads grouped digits', () => {
    expect(printed(`${plain}wait for 1,200 cycles`)).toContain('wait 1200 cycles');
  });

  it.each([
    ['set start', 'set strat', 7, 'no input "strat"', 'rst, start, reset'],
    ['when done', 'when start', 8, 'start is an input', 'done, busy or phase'],
    ['set start', 'set clk', 7, 'clk is the clock', 'start'],
    ['clock clk', 'clock rst', 1, 'clocked by clk', 'clock clk'],
    ['rst high', 'rst', 2, 'ends too soon', '"high" or "low"'],
    [
      'set start = 1',
      'pulse start',
      7,
      '"pulse" makes no sense',
      '"wait", "set", "send" or "take"',
    ],
    ['start = 1', 'start = 2', 7, 'does not fit in start', undefined],
    ['key = key', 'key[256:1] = key', 3, 'no bit 256', '255'],
    ['key = key', 'key[0:127] = key', 3, 'higher bit comes first', 'however'],
    ['set start = 1', 'wait 0 cycles', 7, 'from 1 to 100,000', undefined],
    ['set start = 1', 'send block to din', 7, 'ends too soon', '"lowest" or "highest"'],
    ['when done', 'when phase rises', 8, 'Only one bit', undefined],
    ['for each block:', '', 7, 'no heading', 'for each block:'],
    ['each block', 'each blok', 6, '"blok"', '"key", "block" or "result"'],
    ['take ciphertext when done', 'wait until done', 6, 'No step takes the result', 'take'],
    ['always plaintext = block', '', 6, 'No input gets the block', 'always'],
    ['when done', '3 cycles after the block', 8, 'for each result', 'wait'],
    [
      'take ciphertext when done',
      'for each result:\ntake ciphertext',
      9,
      'Nothing says when',
      'when',
    ],
    ['when done', 'as the next block starts\nwait 1 cycle', 8, 'only in the last step', undefined],
    [
      'for each block:',
      'for each key:\nwait until done\nfor each block:',
      6,
      'take no cycle',
      'sets',
    ],
  ])('explains %s turned into "%s"', (right, wrong, line, message, advice) => {
    expect(parseProtocol(plain.replace(right, wrong), pins)).toEqual({
      problems: [
        {
          severity: 'error',
          message: expect.stringContaining(message),
          ...(advice && { advice: expect.stringContaining(advice) }),
          place: { file: protocolFile, line },
        },
      ],
    });
  });

  it('refuses a text past its limit, and takes comments for no protocol', () => {
    expect(parseProtocol(plain + 'wait 1 cycle\n'.repeat(300), pins).problems[0].message).toContain(
      '300 lines',
    );
    expect([undefined, ' # a\n// b\n', plain].map(isBlankProtocol)).toEqual([true, true, false]);
  });

  it('says which width does not suit a cipher', () => {
    expect(misfitsOf(parseProtocol(plain, pins).protocol, pins, aes128)).toEqual([
      { line: 3, message: 'The key of AES 128/128 has 128 bits, but key has 256.' },
    ]);
  });

  it('reorders bits, and puts them back', () => {
    const firstBits = (order) => {
      const bits = ordered(range(128), order, aes128, 'block');
      expect(restored(bits, order, aes128, 'block')).toEqual(range(128));
      return [bits[0], bits[1], bits[8]];
    };
    expect(firstBits(['bits'])).toEqual([127, 126, 119]);
    expect(firstBits(['bytes'])).toEqual([120, 121, 112]);
    expect(firstBits(['nibbles', 'bytes'])).toEqual([4, 5, 12]);
    expect(firstBits(['grid'])).toEqual([0, 1, 32]);
  });
});

describe('shares, random inputs and an alarm', () => {
  const masked = {
    clock: 'clk',
    inputs: new Map(Object.entries({ k: 384, a: 128, b: 128, c: 128, d: 16, z: 8, m: 8, go: 1 })),
    outputs: new Map(Object.entries({ p: 128, q: 128, r: 256, done: 1, bad: 2 })),
  };
  const text = `alarm bad low
always k = key in 3 shares with bytes reversed
always a = block share 0
always b = block share 1
always c = block share 2
always z = random
always m = random per block

for each block:
  set go = 1
  take p ^ q when done
`;
  const read = (each) => parseProtocol(each, masked);
  const edited = (right, other) => read(text.replace(right, other));

  it.each([
    ['', ''],
    ['p ^ q', 'r in 2 shares with bits reversed'],
    ['p ^ q when done', 'p[7:0] ^ q[7:0] ^ r[7:0] lowest first while done'],
  ])('prints them with "%s" as "%s"', (right, other) => {
    const { protocol } = edited(right, other);
    expect(printProtocol(protocol)).toBe(text.replace(right, other));
    expect(misfitsOf(protocol, masked, aes128)).toEqual([]);
  });

  it.each([
    ['share 1', 'Share1'],
    ['in 3 shares with bytes reversed', 'with bytes reversed in three shares'],
    ['p ^ q', 'p xor q'],
    ['bad low', 'bad active low'],
  ])('reads "%s" as "%s"', (right, other) => {
    expect(printProtocol(edited(right, other).protocol)).toBe(text);
  });

  it.each([
    ['share 1', 'share 0', 4, 'Share 0 of the block goes to both a and b.'],
    ['share 0', 'share 3', 3, 'No input gets share 0 of the block.'],
    [/always [bc].*/g, '', 3, 'No input gets share 1 of the block.'],
    [' share 2', '', 5, 'c gets the plain block, though other inputs get shares of it.'],
    ['share 2', 'share 4', 5, 'A value can have from 2 to 4 shares.'],
    ['in 3', 'in 1', 2, 'A value can have from 2 to 4 shares.'],
    ['k = key', 'd = key', 2, 'd has 16 bits, which do not make 3 shares of one width.'],
    ['p ^ q', 'p ^ p', 11, 'p is taken twice.'],
    ['p ^ q', 'p ^ r', 11, 'Shares are of one width, but p has 128 bits and r has 256.'],
    ['set go = 1', 'alarm done', 10, 'There is an alarm already.'],
  ])('explains %s turned into "%s"', (right, wrong, line, message) => {
    expect(edited(right, wrong).problems).toMatchObject([{ message, place: { line } }]);
  });

  it('says when the width of a share does not suit a cipher', () => {
    expect(misfitsOf(edited('in 3', 'in 2').protocol, masked, aes128)).toEqual([
      { line: 2, message: 'The key of AES 128/128 has 128 bits, but k has 192 for each share.' },
    ]);
  });

  it.each([
    ['for each ', ['key', 'block', 'result']],
    ['alarm ', [...masked.outputs.keys()]],
    ['always z = ', ['key', 'block', 'encrypt', 'decrypt', 'random']],
    ['always a = block ', ['share', 'in', 'with']],
    ['always nothing = ', []],
    ['alarm # ', []],
  ])('knows what can follow "%s"', (start, words) => {
    expect(wordsAfter(start, masked)).toEqual(words);
  });
});
