import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cipherTitle } from '../../web/ciphers/cipher';
import { designs } from '../../web/designs/catalogue';
import { designTitle } from '../../web/designs/design';
import { designById } from '../../web/designs/registry';
import { searchDesigns, suggestDesigns } from '../../web/designs/search';
import { rowFinder } from '../../web/features/papers/audit/findRows';
import { sheetsOf } from '../../web/features/papers/audit/sheets';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { labelsIn } from '../../web/features/simulate/waves/signalLabels';
import { searchIn } from '../../web/lib/search';
import { loadCompareData } from '../../web/results/data';
import { signalSearch } from '../../web/ui/waves/hierarchy';
import { loadCore } from '../support/cores';
import { readPublic } from '../support/published';

const ids = (query) => searchDesigns(query).map(({ id }) => id);

test('search finds designs by id and by words', () => {
  expect(searchDesigns('simon64_128-serial1').map(({ id }) => id)).toEqual(['simon64_128-serial1']);
  expect(searchDesigns('SPECK 64/128 serial 1')[0].id).toBe('speck64_128-serial1');
  for (const query of ['gift', 'GIFT-64', 'GIFT-64-128', 'gift64'])
    expect(searchDesigns(query).map(({ id }) => id)).toEqual(['gift64_128-basic']);
  expect(searchDesigns('simon serial decrypt')[0].id).toBe('simon64_128-serial-encdec');
  expect(searchDesigns('wijesinghe decrypt').map(({ id }) => id)).toEqual(['simon64_128-prek']);
  expect(searchDesigns('(((')).toBeInstanceOf(Array);
  for (const name of [
    'AES-128',
    'PRESENT-80',
    'LED-80',
    'TWINE-80',
    'RECTANGLE-80',
    'SIMON-64/128',
  ])
    expect(searchDesigns(name)[0].cipher.family).toBe(name.split('-')[0]);
  expect(searchDesigns('bit-serial')[0].id).toMatch(/serial/);
  expect(searchDesigns('enigma')).toEqual([]);
});

describe('designs', () => {
  test.each([
    ['full pipeline', /kap|-outer|-mixed/],
    ['fully pipelined speck', /^speck.*kap/],
    ['simon-64', /^simon64_/],
    ['SIMON64', /^simon64_/],
    ['simon–64/128', /^simon64_128-/],
    ['ascon', /^ascon/],
    ['Ascon-128', /^ascon/],
    ['ASCON-AEAD128', /^ascon/],
    ['aes-128', /^aes128-/],
    ['AES 128', /^aes128-/],
    ['led', /^led/],
    ['Simon 64/128 serial', /^simon64_128-.*serial/],
    [' simon, 64 / 128,\u00a0serial ', /^simon64_128-.*serial/],
    ['speck bit-serial', /^speck.*-serial1$/],
    ['speck bitserial', /^speck.*-serial1$/],
    ['speck-serial', /^speck.*-serial/],
    ['key agile', /-kap$/],
    ['rectangel', /^rectangle/],
    ['speck pipline', /^speck.*(kap|pp)/],
    ['a core for twine', /^twine/],
    ['processor', /softcore$/],
    ['Wetzels & Bokslag', /^simon64_128-/],
    ['simon*-nkap', /^simon.*-nkap/],
  ])('“%s” finds only %s', (query, pattern) => {
    expect(ids(query)).not.toEqual([]);
    expect(ids(query).filter((id) => !pattern.test(id))).toEqual([]);
  });

  test.each([
    ['simon 64', /^simon64_/],
    ['simon 128', /^simon128_/],
    ['simon 64/128 iterated', /-iterated$/],
    ['simon 64/128 iterative', /-iter-/],
    ['simon 64 128 serial 4', /^simon64_128-serial4$/],
    ['speck 32/64 4-bit serial', /^speck32_64-serial4$/],
    ['SIMON64_128-Serial1 ', /^simon64_128-serial1$/],
    ['rectangle a5', /^rectangle80-ram$/],
    ['aes with decryption', /^aes128-basic-encdec$/],
  ])('“%s” puts %s first', (query, pattern) => expect(ids(query)[0]).toMatch(pattern));

  test.each([
    ['decrypt', ({ decrypts }) => decrypts],
    ['Decryption', ({ decrypts }) => decrypts],
    ['protected', ({ protection }) => protection],
    ['full pipeline', ({ id }) => /kap|-outer|-mixed/.test(id)],
  ])('“%s” finds all of its kind, and no other', (query, isWanted) =>
    expect(new Set(searchDesigns(query))).toEqual(new Set(designs.filter(isWanted))),
  );

  test('a name on screen finds its design at every letter typed', () => {
    for (const design of designs.filter((_, at) => at % 70 === 0)) {
      const name = `${cipherTitle(design.cipher)}: ${designTitle(design)}`;
      expect(searchDesigns(name), name).toContain(design);
      for (let end = 1; end < name.length; end++)
        expect(ids(name.slice(0, end)), name.slice(0, end)).not.toEqual([]);
    }
  });

  test.each([
    ['simon64_128-serail1', /^simon64_128-serial1$/],
    ['simon64-128-serial1', /^simon64_128-serial1$/],
    ['speck64_128-serial7', /^speck64_128-serial/],
    ['aes', /^aes128-/],
  ])('the command suggests for “%s” %s', (typed, pattern) =>
    expect(suggestDesigns(typed)[0].id).toMatch(pattern),
  );
});

describe('the rows of a paper', async () => {
  const data = await loadCompareData(readPublic);
  const finders = {};
  const labels = (paper, query) =>
    [...(finders[paper] ??= rowFinder(sheetsOf(data, paper)))(query)].map(({ label }) => label);

  test.each([
    ['beaulieu-2014', 'pipeline', /kap|pp|pipeline/, 60],
    ['beaulieu-2014', 'bit-serial', /serial,? b ?= ?1$/, 20],
    ['beaulieu-2014', '958', /^SIMON 64\/128/, 1],
    ['beaulieu-2014', '958 GE', /^SIMON 64\/128/, 1],
    ['beaulieu-2014', 'speck-64 kap', /^SPECK 64\/.*, kap/, 2],
    ['wetzels-2016', 'pipelines', /pipelin/i, 6],
    ['shrivastava-2019', 'spartan-3 a7', /^Spartan-3 A7$/, 1],
    ['shrivastava-2019', '0.024', /^Spartan-3 A7$/, 1],
    ['diehl-2017', '58,210', /^SIMON, Diehl/, 1],
    ['diehl-2017', '58234', /^SIMON$/, 1],
  ])('in %s, “%s” finds %s', (paper, query, pattern, least) => {
    const found = labels(paper, query);
    expect(found.length).toBeGreaterThanOrEqual(least);
    expect(found.filter((label) => !pattern.test(label))).toEqual([]);
  });
});

test('signals are found by the names on screen', async () => {
  const design = designById('simon64_128-otfk');
  const { signals } = await loadCore(design);
  const view = (await loadViewMaker(design))({ design, signals, unit: 0 });
  const search = signalSearch([...signals.values()], labelsIn(view));
  const names = (query) => search(query).map(({ name }) => name);
  const shownAs = (wanted) => view.registers.find(({ label }) => label === wanted).signal;
  expect(names('k[i]')).toContain(shownAs('k[i]'));
  expect(names('k[i]')).not.toContain(shownAs('k[i+1]'));
  expect(names('K[i + 1]')).toContain(shownAs('k[i+1]'));
  for (const { label, signal } of [...view.waves, ...view.registers])
    expect(names(label), label).toContain(signal);
  for (const name of signals.keys()) expect(names(name), name).toContain(name);
});

test('any text finds itself, and a blank finds all', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (one, other) => {
      const search = searchIn([one, other], (name) => ({ names: [name] }));
      expect(search(one)).toContain(one);
      expect(search(other)).toContain(other);
      expect(search(' ')).toEqual([one, other]);
    }),
    { seed: 20, numRuns: 200 },
  ));
