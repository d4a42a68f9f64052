// What the course's texts say. tests/tools/course.test.ts runs its checks.
import { describe, expect, test } from 'vitest';
import { ciphersNamed } from '../../web/ciphers/models';
import { course, findAssignment } from '../../web/features/assignments/course/course';
import { readSimulateLink } from '../../web/features/learn/content/facts';
import { readLearnLink } from '../../web/features/learn/link';
import { rotate, toHex } from '../../web/lib/bits';
import { parseAddress } from '../../web/ui/address/address';

test('an assignment is found by its id or its place', () => {
  expect(course).toHaveLength(10);
  expect(findAssignment('SIMON32_64-round')).toBe(course[0]);
  expect(findAssignment('10').id).toBe('simon32_64-contest');
  expect(findAssignment('11')).toBeUndefined();
});

/** Values that the prose may quote: the published vector, and all on the way from it. */
function valuesOf(cipher) {
  const { key, plaintext, ciphertext } = cipher.vector;
  const steps = cipher.steps(key, plaintext, false);
  const keyBits = cipher.roundKeyWords[0].bits;
  const blocks = [plaintext, ciphertext, ...steps.map(({ after }) => after)];
  return [
    toHex(key, cipher.keyBits),
    ...blocks.map((block) => toHex(block, cipher.blockBits)),
    ...steps.map((step) => toHex(step.key, keyBits)),
  ];
}

const left = (word, places) => rotate(word, places, 16);
const [x, k1, k3] = [0x6565n, 0x0908n, 0x1918n];
const mixed = left(k3, -3) ^ k1;

/** Those inside a round, which the model does not give. */
const workings = {
  'simon32_64-round': [
    ...[1, 8, 2].map((by) => left(x, by)),
    (left(x, 1) & left(x, 8)) ^ left(x, 2),
  ],
  'simon32_64-key-step': [left(k3, -3), mixed, left(mixed, -1), 0xffffn - 3n],
  'present80-core': [1n << 1n, 1n << 16n],
};

describe.each(course)('$id', ({ id, task, hints, timing, checks }) => {
  test('has a diagram, graded hints and links that lead somewhere', () => {
    expect(timing).toHaveLength(1);
    expect(hints.length).toBeGreaterThanOrEqual(4);
    const links = [task, ...hints].join().match(/(?<=\]\()[^)]+/g);
    expect(links.length).toBeGreaterThan(1);
    for (const link of links) {
      if (link.startsWith('#/simulate/')) expect(link).toContain(readSimulateLink(link).design.id);
      else
        expect(readLearnLink(parseAddress(link))).toMatchObject({
          view: { page: 'lesson' },
          problems: [],
        });
    }
  });

  test('quotes only values that the model gives', () => {
    const known = checks.flatMap((check) =>
      valuesOf(ciphersNamed(check.cipher ?? check.reference.cipher)[0]),
    );
    const halves = known.flatMap((hex) => (hex.length === 8 ? hex.match(/..../g) : []));
    const values = [...known, ...halves].map((hex) => BigInt(`0x${hex}`));
    const quoted = task.match(/(?<=`)[\da-f]{4,}(?=`)/g);
    expect(quoted.length).toBeGreaterThan(2);
    expect(
      quoted.filter((hex) => ![...values, ...(workings[id] ?? [])].includes(BigInt(`0x${hex}`))),
    ).toEqual([]);
  });
});
