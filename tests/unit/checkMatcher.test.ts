// The matcher and the model's values, apart from any reader.
import { expect, test } from 'vitest';
import { models } from '../../web/ciphers/models';
import { simon64_128 } from '../../web/ciphers/simon';
import { judge } from '../../web/features/check/blame/judge';
import { recipeOf } from '../../web/features/check/model/recipe';
import { tracksOf } from '../../web/features/check/model/tracks';
import { field } from '../../web/lib/bits';

const digits = 0x9e3779b97f4a7c15f39cc0605cedc8341082276bf3a27251f86c6a11d0c18e95n;

test.each(models.map((cipher) => [cipher.name, cipher]))(
  '%s, taken apart, has the steps of its model',
  (_name, cipher) => {
    const [key, block] = [field(digits, 0, cipher.keyBits), field(digits, 99, cipher.blockBits)];
    for (const decrypt of [false, true]) {
      const [states] = tracksOf(cipher, recipeOf(cipher, decrypt), { key, block, decrypt });
      expect(states.entries.slice(1).map(({ value }) => value)).toEqual(
        cipher.steps(key, block, decrypt).map(({ after }) => after),
      );
    }
  },
);

const { key, plaintext: block } = simon64_128.vector;
const subject = { cipher: simon64_128, runs: [{ key, block, decrypt: false }] };
const states = simon64_128.steps(key, block, false).map(({ after }) => after);
const spoilt = states.map((state, round) => (round < 17 ? state : state ^ (5n << 40n)));
const signal = (values, bits = 64, more = {}) => ({
  name: 'tb.q',
  bits,
  observations: values.map((value, time) => ({ value, place: { time } })),
  ...more,
});

test('a half is followed through repeats, and its first wrong value is placed in time', () => {
  const values = [undefined, 0n, ...spoilt.flatMap((state) => [state >> 32n, state >> 32n])];
  const { verdict, firstWrong, lists } = judge(subject, [signal(values, 32)]);
  expect([verdict, firstWrong]).toEqual(['wrong', { part: 'state', step: 17 }]);
  expect(lists[0].rows[17].place).toEqual({ time: 36 });
});

test('the values between two rounds are no fault', () => {
  const serial = (list) => signal(list.flatMap((state) => [state ^ 1n, state ^ 2n, state]));
  expect(judge(subject, [serial(states)]).verdict).toBe('right');
  expect(judge(subject, [serial(spoilt)]).firstWrong.step).toBe(17);
});

test('values that follow nothing are a doubt, unless they may be anything', () => {
  const noise = states.map((state) => state ^ 0x1234n);
  expect(judge(subject, [signal(states), signal(noise)]).verdict).toBe('unknown');
  const incidental = signal(noise, 64, { incidental: true });
  expect(judge(subject, [signal(states), incidental]).verdict).toBe('right');
});
