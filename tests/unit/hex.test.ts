import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHex } from '../../web/ciphers/hex';
import { toHex } from '../../web/lib/bits';

const key = 0x1b1a1918131211100b0a090803020100n;
const digits = toHex(key, 128);
const bytes = digits.match(/../g);

describe('a key as people bring it', () => {
  test.each([
    '1b1a1918 13121110 0b0a0908 03020100',
    '0x1B1A1918131211100B0A090803020100',
    "128'h1b1a1918_13121110_0b0a0908_03020100",
    '128’h1b1a1918_13121110_0b0a0908_03020100;',
    "{32'h1b1a1918, 32'h13121110, 32'h0b0a0908, 32'h03020100}",
    'x"1B1A1918131211100B0A090803020100"',
    'X"1B1A1918_13121110_0B0A0908_03020100"',
    '{0x1b1a1918, 0x13121110, 0x0b0a0908, 0x03020100}',
    '{0x1b1a191813121110ULL, 0x0b0a090803020100ULL,};',
    '0x1b1a1918 0x13121110 0x0b0a0908 0x03020100',
    '0x1b1a1918131211100b0a090803020100n',
    '1b1a1918 13121110\r\n0b0a0908 03020100\n',
    '1b1a1918 13121\n110 0b0a0908 03020100',
    '1b1a1918\u00a013121110\u202f0b0a0908\u200b03020100',
    '\ufeffKey: 1b1a1918 13121110 0b0a0908 03020100',
    `"${digits}"`,
    bytes.join(':'),
    bytes.join('-'),
    bytes.join(' '),
    `b'${bytes.map((byte) => `\\x${byte}`).join('')}'`,
  ])('%j', (typed) => {
    expect(readHex(typed, 128)).toEqual({ ok: true, value: key });
  });

  test('the ligature that a PDF makes of ff', () => {
    expect(readHex('ﬀ00ﬀ00', 32)).toEqual({ ok: true, value: 0xff00ff00n });
  });

  test('a short number in a list keeps its place, and the reading says so', () => {
    const list = bytes.map((byte) => `0x${byte === '08' ? '8' : byte}`).join(', ');
    expect(readHex(list, 128)).toEqual({
      ok: true,
      value: key,
      note: expect.stringContaining('0x8 as 08'),
    });
    expect(readHex('{0x1b1a1918, 0x13121110, 0xb0a0908, 0x3020100}', 128)).toMatchObject({
      value: key,
    });
  });
});

describe('a wrong key gets its cause named', () => {
  test.each([
    [digits.slice(1), /31 hex digits; 32 are needed/],
    [`${digits}0`, /33 hex digits; 32 are needed/],
    [`0x${digits.slice(1)}`, /31 hex digits; 32 are needed/],
    ['', /is empty; 32 hex digits/],
    ['1b1a1918 1312111O 0b0a0908 03020100', /"O" at character 17/],
    ['0x1b1a1918g', /"g" at character 11/],
    [`-${digits}`, /"-" at character 1/],
    [bytes.map((byte) => (byte === '08' ? '8' : byte)).join(':'), /group 12, "8"/],
    ['1b1a1918 1312111 00b0a0908 03020100', /unequal length/],
    ['{0x1b1a1918, 0x1312111, 0x00b0a0908, 0x03020100}', /4 numbers of up to 36 bits/],
    ['{0x1b, 0x1a}', /4 hex digits; 32 are needed/],
    [bytes.map((byte) => parseInt(byte, 16)).join(', '), /Decimal numbers need braces/],
    [`64'h${digits}`, /declared with 64 bits; 128/],
    [`128'd${'9'.repeat(39)}`, /does not fit in 128 bits/],
    [`0x, ${digits}`, /"0x" as item 1/],
    ['0'.repeat(1e6), /longer than 5000/],
  ])('case %#', (typed, problem) => {
    expect(readHex(typed, 128)).toMatchObject({
      ok: false,
      problem: expect.stringMatching(problem),
    });
  });

  test('missing digits are padded only on request', () => {
    expect(readHex('1f', 32)).toMatchObject({ ok: false, padded: '0000001f' });
  });
});

test('any text gives a value that fits, or a one-line message', () => {
  const piece = fc.constantFrom(
    ...'0 1 f 1b 0x ff00 , : - _ { } " \' h x 32 \\x n u ; é 😀'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const reading = readHex(pieces.join(''), 32);
      if (reading.ok) expect(reading.value).toBe(BigInt.asUintN(32, reading.value));
      else expect(reading.problem).toMatch(/^[a-z][^\n]+$/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a list of numbers without leading zeros never gives another value', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ minLength: 8, maxLength: 8 }),
      fc.constantFrom('0x', ''),
      fc.constantFrom(', ', ' ', ':'),
      (list, prefix, separator) => {
        const reading = readHex(
          [...list].map((byte) => prefix + byte.toString(16)).join(separator),
          64,
        );
        if (reading.ok) expect(reading.value).toBe(new DataView(list.buffer).getBigUint64(0));
      },
    ),
    { seed: 2, numRuns: 2000 },
  );
});

test('short Verilog numbers in a list are padded, and the note counts them', () => {
  expect(readHex("{32'h1b1a1918, 32'h13121110, 32'hb0a0908, 32'h3020100}", 128)).toEqual({
    ok: true,
    value: key,
    note: expect.stringMatching(/32'hb0a0908 as 0b0a0908.*Likewise 1 other\./),
  });
});
