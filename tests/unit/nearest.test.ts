import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSameCipher } from '../../web/ciphers/cipher';
import { designs } from '../../web/designs/catalogue';
import { nearestDecrypting } from '../../web/designs/nearest';
import { designById } from '../../web/designs/registry';
import { areasIn, parseEntries } from '../../web/results/synthesised/results';

const from = designById('simon64_128-otfk');
const like = (id, change = {}) => ({ ...from, id, decrypts: true, ...change });
const nearest = (candidates, areas) =>
  nearestDecrypting(from, candidates, ({ id }) => ({ [from.id]: 1000, ...areas })[id])?.id;

test('the nearest in area wins, unless it is of another kind or pace', () => {
  const areas = { near: 1100, far: 1600 };
  expect(nearest([like('far'), like('near')], areas)).toBe('near');
  expect(nearest([like('near', { programmable: true }), like('far')], areas)).toBe('far');
  expect(nearest([like('near', { cycles: { atMost: 1500 } }), like('far')], areas)).toBe('far');
  expect(nearest([like('unmeasured'), like('far')], areas)).toBe('far');
});

test('a flawed core, a fixed key and another cipher are never offered', () => {
  const unfit = [
    like('flawed', { protection: { against: 'leakage', flaw: 'glitches' } }),
    like('fixed', { ports: { ...from.ports, keyLifetime: 'fixed' } }),
    like('other', { cipher: designById('speck32_64-pp').cipher }),
    from,
  ];
  expect(nearest(unfit, {})).toBeUndefined();
});

test('every core that only encrypts gets an offer if its cipher has one', () => {
  const areaOf = areasIn(
    parseEntries('gates', readFileSync('public/data/synthesis/gates.json', 'utf8')),
  );
  for (const design of designs.filter(({ decrypts }) => !decrypts)) {
    const able = designs.filter(
      (each) => each.decrypts && isSameCipher(each.cipher, design.cipher),
    );
    expect(able.length ? able : [undefined], design.id).toContain(
      nearestDecrypting(design, designs, areaOf),
    );
  }
});
