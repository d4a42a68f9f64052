// Seeded logs of programs that share no code with Check. tests/tools runs many more.
import { expect, test } from 'vitest';
import { gift64_128 } from '../../web/ciphers/gift';
import { models } from '../../web/ciphers/models';
import { simon64_128 } from '../../web/ciphers/simon';
import { named } from '../support/checking';
import { giftBugs, programs, simonBugs } from '../support/students/programs';
import { logFor, rightLogs, wrongLogs } from '../support/students/trial';

test('without a bug, the programs give the published vectors', () => {
  for (const cipher of models.filter(({ vector }) => vector)) {
    const { key, plaintext, ciphertext } = cipher.vector;
    expect(programs[cipher.family](cipher, key, plaintext).at(-1).state).toBe(ciphertext);
  }
});

test('right logs are right', { timeout: 120_000 }, () => {
  expect(rightLogs(200)).toEqual({ accused: [], undecided: [] });
});

test('wrong logs get their first wrong round', { timeout: 120_000 }, () => {
  expect(wrongLogs(60)).toMatchObject({ ticked: [], misplaced: [], unplaced: [] });
});

test.each([
  ...Object.entries(simonBugs).map((bug) => ['SIMON', ...bug, simon64_128]),
  ...Object.entries(giftBugs).map((bug) => ['GIFT', ...bug, gift64_128]),
])('a %s program with %s is told so', (family, bug, name, cipher) => {
  const { key, block } = logFor(bug, bug, cipher).question.runs[0];
  const output = programs[family](cipher, key, block, bug).at(-1).state;
  const question = { cipher, runs: [{ key, block, decrypt: false }] };
  expect(named(question, `ciphertext: 0x${output.toString(16)}`)).toMatch(name);
});
