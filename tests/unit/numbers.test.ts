// One grammar for typed numbers, tried through each place that reads them.
import { describe, expect, test } from 'vitest';
import { clockAmount, readAmount } from '../../web/features/compare/amounts';
import { readCsv } from '../../web/features/compare/own/reading/csv';
import { lengthAmounts } from '../../web/features/compare/view';
import { limits } from '../../web/features/lab/limits';
import { readAnswer } from '../../web/features/learn/exercises/numbers';
import { readCount } from '../../web/features/simulate/form';
import { cycleLimits } from '../../web/features/simulate/waves/waveLink';
import { readNumber } from '../../web/lib/numbers';
import { Parameters } from '../../web/ui/address/parameters';
import { readGoal } from '../../web/ui/waves/readGoal';

const inLink = (within) => (text) =>
  new Parameters(new URLSearchParams({ it: text })).number('it', within);
const imported = (heading, metric) => (text) =>
  readCsv(`Name,Technology,${heading}\nMine,Spartan-6,"${text}"`).results[0]?.metrics[metric];

describe.each([
  ['Simulate', (text) => readCount('seeded', text).value],
  ['a cycle in a link', inLink(cycleLimits)],
  ['the Lab', inLink(limits.traces)],
  ['Compare', (text) => readAmount(text, lengthAmounts.blocks).value],
  ['an answer', (text) => readAnswer(text, 'cycles', 'count').value],
  ['an imported file', imported('LUTs', 'luts')],
  ['the waves', (text) => Number(readGoal(text, { bits: 32, format: 'dec' }).value) || undefined],
])('a count in %s', (_, read) => {
  test('is read however it is written', () => {
    const texts = [
      ...['1500', ' +1500 ', '1,500', '1.500', '1 500', '1\u202f500', "1'500", '1_500', '１５００'],
      ...['1.5e3', '15E2', '1.5k', '1,5 K', '1.5×10³', '1500.0', '1500.', '\u200e1500', '~1500'],
    ];
    expect(texts.filter((text) => read(text) !== 1500)).toEqual([]);
  });

  test('is refused if it is not one number', () => {
    const texts = ['many', '-1500', '1.2.3', '1500²', '15+1', '1500 apples', 'Infinity'];
    expect(texts.filter((text) => read(text) !== undefined)).toEqual([]);
  });
});

test.each([
  ['the Lab', inLink(limits.noise)],
  ['Compare', (text) => readAmount(text, clockAmount).value / 1e6],
  ['an answer', (text) => readAnswer(text, 'ns', 'less').value],
  ['an imported file', imported('Clock (MHz)', 'clock')],
])('a half in %s', (_, read) => {
  expect(['0.5', '0,5', '.5', ',5', '0,500', '5e-1', '０．５'].map(read)).toEqual(
    Array(7).fill(0.5),
  );
});

test.each([
  ['Simulate', (text) => readCount('seeded', text).value],
  ['the Lab', inLink(limits.traces)],
  ['the waves', (text) => readGoal(text, { bits: 32, format: 'dec' }).value],
])('the digits of a fraction or of two numbers are not run together in %s', (_, read) => {
  const texts = ['1,5', '12,50', '0,500', '1 5', '1:5', '1,2,3'];
  expect(texts.filter((text) => read(text) !== undefined)).toEqual([]);
});

test('a range settles a mark, and otherwise the message gives both meanings', () => {
  const upTo = (most) => readNumber('1,500', { least: 0, most, fractional: true });
  expect(upTo(1000).value).toBe(1.5);
  expect(upTo(2000).wanted).toBe('1500 or 1.5, as 1,500 is ambiguous');
  expect(['1,000', '1.000'].map(inLink(limits.noise))).toEqual([1000, 1]);
});

test('a count that is too large is refused, not taken for a small one', () => {
  expect(readNumber('200,000', limits.pairs).wanted).toBe('a whole number from 10 to 100,000');
});

test('a bare k is refused where the unit has a prefix of its own', () => {
  expect(readAnswer('10k', 'MHz', 'less').ok).toBe(false);
  expect(imported('Clock (MHz)', 'clock')('10k')).toBeUndefined();
});
