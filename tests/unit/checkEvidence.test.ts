// Right work that looks wrong, and wrong work that looks right.
import { expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { present80 } from '../../web/ciphers/present';
import { simon64_128, simonCiphers } from '../../web/ciphers/simon';
import { checkAnyLog } from '../../web/features/check/log/anyLog';
import { checkLog } from '../../web/features/check/log/checkLog';
import { asking, hex, lines, outcome, stepsOf } from '../support/checking';

const simon = asking(simon64_128);
const present = asking(present80, { key: 0xa1b2c3d4e5f60718293an, block: 0x0f1e2d3c4b5a6978n });
const aes = asking(aes128, {
  key: 0xa1b2c3d4e5f60718293a4b5c6d7e8f90n,
  block: 0x0f1e2d3c4b5a69788796a5b4c3d2e1f0n,
});
const states = stepsOf(simon).map(({ after }) => after);
const rounds = (list) => lines(list, (state, i) => `round ${i}: ${hex(state, 64)}`);
const record = (block) =>
  `KEY = ${'0'.repeat(32)}\nPLAINTEXT = ${hex(block, 128)}\nCIPHERTEXT = ${hex(aes128.crypt(0n, block, false), 128)}\n`;

test.each([
  [
    present,
    lines(
      ['0f1e2d3c4b5a6978', 'a0abb0b1a1aaefe4', '855d1179a2e52f2d'],
      (q) => `n=1 key=a1b2c3d4e5f60718293a q=${q}`,
    ),
    'right',
  ],
  [present, 'xor aeaceee8aeac6e60\nsbox f1f41113f1f4a1ac\nperm a0abb0b1a1aaefe4', 'right'],
  [aes, 'sub e491289be4919fd0e491289be4919fd0\nshift e49128d0e4919f9be49128d0e4919f9b', 'right'],
  [aes, '02 4e 9e b8\nb9 74 85 93\n08 e2 c2 6d\n13 26 3f 7b', 'right'],
  [aes, lines([3n ** 80n, 5n ** 55n], record), 'right'],
  [simon, `${rounds([...states, 3n ** 40n])}\nresult = 44c8fc20b9dfa07a`, 'right'],
  [simon, rounds(states.slice(0, -1)), 'unknown'],
  [
    simon,
    rounds(stepsOf(asking(simon64_128, { block: 3n ** 40n })).map(({ after }) => after)),
    'unknown',
  ],
  [
    simon,
    lines(states, (state, i) => `Pt[${i + 1}] = ${hex(i < 16 ? state : state * 3n, 64)}`),
    'state 16',
  ],
  [
    simon,
    'Plaintext: 656b696c20646e75\nCiphertext: 44c8fc20b9dfa07a\nDecrypted: 1badc0de20646e11',
    'wrong',
  ],
])('log %#', (question, text, expected) => expect(outcome(question, text)).toBe(expected));

test('the step is named when the value before it is right', () => {
  const { firstWrong } = checkLog('xor aeaceee8aeac6e60\nsbox f1f41113f1f4a1ad', present);
  expect(firstWrong).toEqual({ part: 'state', step: 0, stage: 'the S-box layer' });
});

test('HDL is not a log', () => {
  const text = "module simon (input clk);\n  localparam PT = 64'h0123456789abcdef;\nendmodule";
  expect(checkLog(text, simon)).toMatchObject({
    verdict: 'unknown',
    headline: 'This is HDL, not a log.',
  });
});

test('a log of another size says so, and finds its cipher when none is told', () => {
  const text = lines(stepsOf(asking(simonCiphers[0])), ({ after }) => `0b${after.toString(2)}`);
  expect(checkLog(text, simon)).toMatchObject({
    verdict: 'unknown',
    own: { cipher: { name: 'simon32_64' } },
  });
  expect(checkAnyLog(text)).toMatchObject({ verdict: 'right', cipher: { name: 'simon32_64' } });
});

test('inputs that were only assumed make nothing wrong', () => {
  expect(checkAnyLog('ct = 9e3779b97f4a7c15', [simon64_128]).verdict).toBe('unknown');
});
