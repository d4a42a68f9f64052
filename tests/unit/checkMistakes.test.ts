// Mistakes that Check names.
import { expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { led64, led80, led128 } from '../../web/ciphers/led';
import { present80, present128 } from '../../web/ciphers/present';
import { rectangle80 } from '../../web/ciphers/rectangle';
import { simon64_128, simon64_128Round } from '../../web/ciphers/simon';
import { speckCiphers } from '../../web/ciphers/speck';
import { twine80 } from '../../web/ciphers/twine';
import { checkLog } from '../../web/features/check/log/checkLog';
import { reverseBytes, rotate } from '../../web/lib/bits';
import { asking, hex, lines, named, outcome, stepsOf } from '../support/checking';

const simon = asking(simon64_128);
const rounds = stepsOf(simon);
const under = (cipher, key, block) => asking(cipher, { key, block });

// Written apart from the product's variants.
function speck64(alpha, beta, count) {
  const round = (x, y, k) => {
    const sum = BigInt.asUintN(32, rotate(x, -alpha, 32) + y) ^ k;
    return [sum, rotate(y, beta, 32) ^ sum];
  };
  const l = [0x0b0a0908n, 0x13121110n, 0x1b1a1918n];
  let [x, y, k] = [0x3b726574n, 0x7475432dn, 0x03020100n];
  return Array.from({ length: count }, (_, i) => {
    [x, y] = round(x, y, k);
    [l[i + 3], k] = round(l[i], k, BigInt(i));
    return `${hex(x)} ${hex(y)}`;
  });
}
const speck = asking(speckCiphers[4]);
const { key, plaintext } = simon64_128.vector;
const simonOf = (otherKey, block) => hex(simon64_128.crypt(otherKey, block, false), 64);
const [block, shortKey] = [0x0123456789abcdefn, 0x0123456789abcdeffedcn];
const led = under(led80, shortKey, block);
const present = under(present80, shortKey, block);
const swapped = simon64_128.crypt(reverseBytes(key, 128), reverseBytes(plaintext, 64), false);

test.each([
  [simon, '0c939101b225c124', /^The z sequence is read from the wrong end/],
  [simon, '7aa0dfb920fcc844', /^Byte order. It gives the output with the bytes in reverse order.$/],
  [simon, hex(reverseBytes(swapped, 64), 64), /takes the key and the block, and gives the output/],
  [simon, String.raw`b'\x7a\xa0\xdf\xb9\x20\xfc\xc8\x44'`, /^Byte order/],
  [simon, 'ct = 656b696c20646e75', /^The block comes out unchanged/],
  [simon, 'b9dfa07a 44c8fc20', /^Last swap undone/],
  [simon, simonOf(key, rotate(plaintext, 32, 64)), /takes the block with .*x and y exchanged/],
  [simon, simonOf(0x030201000b0a0908131211101b1a1918n, plaintext), /^Word order. It takes the key/],
  [simon, hex(rounds[42].after, 64), /^One round too few/],
  [simon, hex(rounds[31].after, 64), /^It stops early.*after round 31/],
  [simon, hex(reverseBytes(0x0c939101b225c124n, 64), 64), /wrong end.*Byte order/],
  [speck, speck64(8, 3, 28).at(-1), /^One round too many/],
  [speck, speck64(8, 3, 28).join('\n'), /^One round too many/],
  [speck, speck64(3, 8, 27).at(-1), /amounts are exchanged.*rounds and the key schedule/],
  [speck, speck64(-8, -3, 27).join('\n'), /^Rotations in the wrong direction/],
  [led, '5984ed06bca061a8', /^Another revision of LED.*SILC v2/],
  [led, '474c788956963aac', /SILC v1/],
  [under(led64, 0n, 0n), 'efbbbd6d368b8999', /constants lack/],
  [under(led128, 0n, 0n), '1650b230e8f928bb', /constants lack/],
  [present, hex(stepsOf(present)[30].after, 64), /^The key addition is missing at the end/],
  [
    under(present128, shortKey << 48n, block),
    hex(present80.crypt(shortKey, block, false), 64),
    /^It is PRESENT-80. The key is cut short/,
  ],
  [
    under(twine80, 0x00112233445566778899n, 0x1032547698badcfen),
    'c7f1f0081bfdc982',
    /^Nibble order/,
  ],
  [
    under(rectangle80, 0x11003322554477669988n, 0x23016745ab89efcdn),
    '75ffd6c4a992560e',
    /bytes of each word/,
  ],
  [
    under(rectangle80, 0x88996677445522330011n, 0xcdef89ab45670123n),
    '0e5692a9c4d6ff75',
    /^Word order/,
  ],
])('case %#', (question, text, mistake) => expect(named(question, text)).toMatch(mistake));

// From separate implementations in Python, which give the published vectors with the right count.
test.each([
  [rectangle80, 'ae40b212db188cc2', /^One round too many. It runs 26/],
  [twine80, 'c1f9fe1f07cdfb81', /^One round too many. It runs 37/],
  [twine80, '57e0d9db88619d12', /^One round too few/],
  [led64, '47276d9ba87c495e', /^One round too many. It runs 33/],
  [led64, '460428fc21d784b1', /^One round too many/],
  [led64, 'f146f372753ebffe', /^One step too many/],
])('another number of rounds %#', (cipher, text, mistake) =>
  expect(named(asking(cipher), text)).toMatch(mistake),
);

test('AES with MixColumns in its last round', () => {
  const aes = asking(aes128);
  const { before: ninth, key: tenthKey } = stepsOf(aes)[10];
  // A full round with a key of zeros: round 1 under the zero key, with that key's K1 taken off.
  const full = (state) => {
    const { after, key } = aes128.steps(0n, state, false)[1];
    return after ^ key;
  };
  expect(named(aes, hex(full(ninth) ^ tenthKey, 128))).toMatch(/^MixColumns in the last round/);
});

const key80 = under(present80, 0xa1b2c3d4e5f60718293an, 0x0f1e2d3c4b5a6978n);
const key128 = under(
  aes128,
  0xa1b2c3d4e5f60718293a4b5c6d7e8f90n,
  0x0f1e2d3c4b5a69788796a5b4c3d2e1f0n,
);

test.each([
  [key80, 'fcd8f47fad4dfd4b', 'state 31', /^The permutation is missing in the last round/],
  [key80, '5e74455c3c0fae35', 'state 1', /first key is added twice/],
  [key128, '0223a5e7d474adf233cac2394c476b7b', 'key 10', /only the last round key .* transposed/],
  [key128, '04e4dbe94b2621ec5c5438a1e2c5b82c', 'key 1', /AES-256.*extended by zeros/],
])('an output alone gives the round and the mistake %#', (question, text, where, mistake) => {
  expect(named(question, text)).toMatch(mistake);
  expect(outcome(question, text)).toBe(where);
});

test('PRESENT’s key register, used as the round key', () => {
  const text = 'K1 = 0000000000000000\nK2 = 0000000000008000\nK3 = 1800000000010000';
  expect(named(asking(present80), text)).toMatch(/^The key register/);
});

test('the order and the mode of the page are not mistakes', () => {
  const bytes = asking(simon64_128, {}, { order: 'bytes' });
  expect(outcome(bytes, '7aa0dfb920fcc844')).toBe('right');
  expect(checkLog('44c8fc20b9dfa07a', bytes).lists[0].summary).toMatch(/in the paper’s order/);
  const counter = asking(simon64_128, { mask: 0xffn });
  expect(outcome(counter, '44c8fc20b9dfa085')).toBe('right');
  expect(named(counter, '0c939101b225c1db')).toMatch(/wrong end/);
});

test('a right value that may not be meant as the output is not accused', () => {
  expect(outcome(simon, '7aa0dfb920fcc844')).toBe('unknown');
  expect(outcome(simon, hex(rounds[31].after, 64))).toBe('unknown');
  expect(outcome(simon, `ciphertext: ${hex(rounds[31].after, 64)}`)).toBe('state 32');
});

test.each([
  'AssertionError: 0xc939101b225c124 != 0x44c8fc20b9dfa07a',
  '44c8fc20 b9dfa07a\n0c939101 b225c124',
  'paper: 44c8fc20b9dfa07a\nmine: 0c939101b225c124',
  'Expected: 44c8fc20b9dfa07a\nIncorrect result: 0c939101b225c124',
  '656b696c20646e75\n0c939101b225c124',
  'Unexpected output 0c939101b225c124',
  String.raw`b'\x0c\x93\x91\x01\xb2%\xc1$'`,
])('the wrong output is found in %j', (text) => {
  expect(outcome(simon, text)).toMatch(/^key \d/);
  expect(named(simon, text)).toMatch(/wrong end/);
});

test('a known mistake places a list whose values are right for other rounds, or for none', () => {
  const reversed = simon64_128.steps(0x030201000b0a0908131211101b1a1918n, plaintext, false);
  const keys = lines(reversed, (round) => hex(round.key));
  expect(outcome(simon, keys)).toBe('key 0');
  expect(outcome(speck, speck64(3, 8, 27).join('\n'))).toBe('state 0');
});

test('a single round can be checked too', () => {
  expect(named(asking(simon64_128Round), '656b696c fc8b8a84')).toMatch(/^Last swap undone/);
});

test('a round trip with a round too many is not right, although it returns to its block', () => {
  const there = speck64(8, 3, 28);
  const back = ['3b726574 7475432d', ...there.slice(0, -1)];
  const line = (state, round) => `round ${round}: state = ${state}`;
  const log = (count) =>
    [...there.slice(0, count).map(line), ...back.slice(0, count).map(line).reverse()].join('\n');
  expect(outcome(speck, log(27))).toBe('right');
  expect(outcome(speck, log(28))).not.toBe('right');
});
