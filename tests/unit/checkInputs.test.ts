// Logs that ran other inputs than Check was asked about.
import { describe, expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { present80 } from '../../web/ciphers/present';
import { simon64_128 } from '../../web/ciphers/simon';
import { checkAnyLog } from '../../web/features/check/log/anyLog';
import { checkLog } from '../../web/features/check/log/checkLog';
import { range } from '../../web/lib/arrays';
import { asking, hex, lines, outcome, stepsOf } from '../support/checking';

const [key, block, iv] = [7n ** 28n, 3n ** 40n, 5n ** 27n];

describe.each([simon64_128, present80, aes128])('$name', (cipher) => {
  const page = asking(cipher);
  const text = (value) => hex(value, cipher.blockBits);
  const keyLine = `key: ${hex(key, cipher.keyBits)}`;
  const output = cipher.crypt(key, block, false);
  const states = lines(
    stepsOf(asking(cipher, { key })),
    ({ after }, i) => `round ${i}: state = ${text(after)}`,
  );

  test.each([
    ['states under a key that it does not print', states],
    ['those states after the page’s block', `pt: ${text(page.runs[0].block)}\n${states}`],
    ['its block but not its key', `pt: ${text(block)}\nct: ${text(output)}`],
    ['its key but not its block', `${keyLine}\nct: ${text(output)}`],
    [
      'its block as text',
      `key: ${hex(page.runs[0].key, cipher.keyBits)}\nPlaintext: Hello you\nct: ${text(output)}`,
    ],
    ['its key as text', `Key = "not my own"\nct: ${text(output)}`],
    ['CBC', `${keyLine}\niv: ${text(iv)}\npt: ${text(block ^ iv)}\nct: ${text(output)}`],
  ])('a right log with %s is not accused', (_, log) => {
    expect(outcome(page, log)).toBe('unknown');
    expect(checkAnyLog(log, [cipher])).toMatchObject({ verdict: 'unknown', firstWrong: undefined });
  });

  test('those states are wrong once the user vouches for the inputs', () => {
    expect(checkLog(states, { ...page, only: 'states' }).verdict).toBe('wrong');
    expect(checkAnyLog(states, [cipher], () => page.runs[0]).verdict).toBe('wrong');
  });

  test('a round trip that ends on another plaintext gets no tick', () => {
    const log = (last) => `${keyLine}\npt: ${text(block)}\nct: ${text(output)}\npt: ${text(last)}`;
    expect(outcome(page, log(block))).toBe('right');
    expect(outcome(page, log(iv))).toBe('unknown');
  });

  test('an input and an output may be those of a decryption', () => {
    const log = (last) => `${keyLine}\ninput: ${text(output)}\noutput: ${text(last)}`;
    expect(checkLog(log(block), page)).toMatchObject({
      verdict: 'right',
      own: { run: { key, block: output, decrypt: true } },
    });
    expect(outcome(page, log(iv))).toBe('wrong');
  });
});

test('the last of 300 blocks is checked', { timeout: 60_000 }, () => {
  const pairs = lines(range(300), (i) => {
    const input = BigInt.asUintN(64, block * BigInt(i + 1));
    const output = simon64_128.crypt(key, input, false) ^ BigInt(i === 299);
    return `pt ${hex(input, 64)} ct ${hex(output, 64)}`;
  });
  expect(checkLog(`key ${hex(key, 128)}\n${pairs}`, asking(simon64_128)).headline).toBe(
    'The output of block 300 is wrong.',
  );
});
