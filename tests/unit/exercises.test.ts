import { describe, expect, test } from 'vitest';
import { readSimulateLink } from '../../web/features/learn/content/facts';
import { benchOf } from '../../web/features/learn/content/sources';
import { answerText, judge } from '../../web/features/learn/exercises/answers';
import { tidySeed } from '../../web/features/learn/exercises/seed';
import { exercisesFor } from '../../web/features/learn/exercises/exercises';
import { readAnswer } from '../../web/features/learn/exercises/numbers';
import { range } from '../../web/lib/arrays';
import { sources } from '../support/sources';

const bench = benchOf(sources);
const sets = await Promise.all(range(8).map((team) => exercisesFor(`team ${team}`, bench)));
const all = (id) => sets.map((set) => set.find((exercise) => exercise.id === id));
const numbersIn = (text) => text.match(/\d[\d,.]*\d|\d/g).map((each) => +each.replaceAll(',', ''));

describe('exercises', () => {
  test('accept the answer of the key, and give each slip its own hint', () => {
    for (const { answer, link } of sets.flat()) {
      expect(judge(answer, answerText(answer))).toEqual({ is: 'right' });
      expect(() => readSimulateLink(link)).not.toThrow();
      const slips = answer.options
        ? answer.options.filter(({ hint }) => hint).map(({ label }) => label)
        : answer.mistakes
            .filter(([value]) => value !== answer.value)
            .map(([value]) => value.toString(answer.kind === 'hex' ? 16 : 10));
      const hints = slips.map((typed) => judge(answer, typed).message);
      expect(hints).not.toContain(answer.hint ?? '');
      expect(new Set(hints).size).toBeGreaterThan(slips.length / 2);
    }
  });

  test('differ by seed, and never change for one', async () => {
    expect(new Set(all('next-state').map(({ text }) => text)).size).toBe(sets.length);
    const again = await exercisesFor(tidySeed('  Team\u00a0 0 '), bench);
    expect(again).toEqual(sets[0]);
    // Printed worksheets rely on these. The budget follows the synthesis results, so it is left out.
    expect(again.slice(0, -1).map(({ answer }) => answerText(answer))).toMatchInlineSnapshot(`
      [
        "44fd",
        "eb19",
        "7849",
        "2,240 cycles",
        "768 Mbps",
        "395 ns",
        "1,600 ns",
      ]
    `);
  });

  // The simulator gives the answers. These work them out again from the text alone, as a student must.
  test('can be solved from what they print', () => {
    const rol = (word, by) => ((word << by) | (word >> (16 - by))) & 0xffff;
    const f = (x) => (rol(x, 1) & rol(x, 8)) ^ rol(x, 2);
    const words = (text) =>
      [...text.matchAll(/ ([\da-f]{4}) {2}[01]{4} /g)].map(([, hex]) => parseInt(hex, 16));
    const near = (text, pattern) => numbersIn(text.match(pattern)[0]);
    const solvers = {
      'next-state': (text, [x, y, k] = words(text)) => y ^ f(x) ^ k,
      'earlier-state': (text, [x, y, k] = words(text)) => x ^ f(y) ^ k,
      'next-key': (text, [k0, k1, , k3, c] = words(text), t = rol(k3, 13) ^ k1) =>
        k0 ^ t ^ rol(t, 15) ^ c ^ near(text, /z is \d/)[0],
      latency: (text, [n, m, rounds, digit] = near(text, /has words.*/s)) =>
        (n * (m + rounds)) / digit,
      throughput: (text, [bits, , , clock, , each] = near(text, /has a block.*/s)) =>
        (bits * clock) / each,
      'stream-time': (text, [clock, latency, ...rest] = near(text, /runs at.*/s)) =>
        ((latency + (rest.at(-1) - 1) * (rest.at(-2) ?? 1)) * 1000) / clock,
      'chained-time': (text, [clock, latency, ...rest] = near(text, /runs at.*/s)) =>
        (latency * rest.at(-1) * 1000) / clock,
    };
    for (const [id, solve] of Object.entries(solvers))
      for (const { text, answer } of all(id))
        expect(solve(text), id).toBeCloseTo(Number(answer.value));

    for (const { text, ask, answer } of all('budget')) {
      const [area, clock, rate, bits] = numbersIn(text);
      const rows = [...text.matchAll(/\| (S.*?) \| (.*)/g)].map(([, name, cells]) => [
        name,
        ...numbersIn(cells),
      ]);
      const fitting = rows.filter(
        ([, ge, cycles]) => ge <= area && (bits * clock) / cycles >= rate,
      );
      const [first, second] = ask.includes('smallest') ? [1, 2] : [2, 1];
      fitting.sort((a, b) => a[first] - b[first] || a[second] - b[second]);
      expect(answerText(answer)).toBe(fitting[0][0]);
    }
  });
});

describe('answers as people type them', () => {
  const word = { kind: 'hex', value: 0x0a5fn, bits: 16, mistakes: [], hint: 'General.' };
  test.each([
    '0a5f',
    ' 0A5F ',
    '0x0a5f',
    'a5f',
    "16'h0a5f",
    '0a 5f',
    '0 a 5 f',
    '0a5fh',
    'x = 0a5f',
    '0000 1010 0101 1111',
    '0b0000101001011111',
    '０ａ５ｆ',
  ])('the word %s', (typed) => expect(judge(word, typed)).toEqual({ is: 'right' }));

  test.each([
    ['0a4f', 'wrong', /digit 3/],
    ['1234', 'wrong', /General/],
    ['0a5g', 'unreadable', /"g"/],
    ['10a5f', 'unreadable', /5 hex digits/],
    ['', 'unreadable', /empty/],
  ])('the wrong word "%s"', (typed, is, message) =>
    expect(judge(word, typed)).toEqual({ is, message: expect.stringMatching(message) }),
  );

  test.each([
    ...[
      '1536',
      '1,536',
      '1.536',
      '1 536',
      '1\u202f536',
      "1'536",
      '1536 cycles',
      '1536 clock cycles.',
      '= 1536',
      '1.536e3',
      '1536,0',
    ].map((typed) => [typed, 'cycles', 1536]),
    ...[
      '1250.5',
      '1250,5',
      '1,250.5',
      '1.250,5',
      '1 250,5 ns',
      '1.2505 µs',
      '1,2505us',
      '1.2505 microseconds',
      '1.2505 × 10^-6 s',
      '1.2505×10⁻⁶ s',
    ].map((typed) => [typed, 'ns', 1250.5]),
    ...[
      '142.2',
      '142,2 Mbps',
      '142.2 mbit/s',
      '142.2Mb/s',
      '0,1422 Gbit/s',
      '142200 kbps',
      '17.775 MB/s',
      '142.2 megabits per second',
    ].map((typed) => [typed, 'Mbit/s', 142.2]),
    ['192 flip flops', 'flip-flops', 192],
    ['435x', 'times', 435],
  ])('the number %s in %s', (typed, unit, value) =>
    expect(readAnswer(typed, unit, Number.isInteger(value) ? 'count' : 'less').value).toBeCloseTo(
      value,
    ),
  );

  test.each([
    ['1,250', /1250 or 1.250/],
    ['12 MHz', /in ns, not in "MHz"/],
    ['45 + 1', /one number/],
    ['12 34', /not one number/],
    ['1,2,3', /not one number/],
    ['-4', /negative/],
    [' ', /Type a number/],
    ['9'.repeat(200), /too long/],
  ])('the unclear number "%s"', (typed, problem) =>
    expect(readAnswer(typed, 'ns', 'less').problem).toMatch(problem),
  );

  test('a wrong prefix, an unclear mark and a rough answer get messages of their own', () => {
    const rate = {
      kind: 'number',
      value: 142.22,
      unit: 'Mbit/s',
      within: 0.005,
      mistakes: [],
      hint: '',
    };
    expect(judge(rate, '142')).toEqual({ is: 'right' });
    expect(judge(rate, '142 kbps').message).toMatch(/prefix/);
    const fast = { ...rate, value: 1824.3 };
    expect(['1,824', '1.824 Gbps', '1.824'].map((typed) => judge(fast, typed).is)).toEqual([
      'right',
      'right',
      'unreadable',
    ]);
    expect(judge(rate, '140').message).toMatch(/more digits/);
  });
});

test('a word of five bits can be answered in hex or in bits', () => {
  const column = { kind: 'hex', value: 0x1an, bits: 5, mistakes: [], hint: 'Look it up.' };
  for (const typed of ['1a', '0x1A', '11010', '1 1010'])
    expect(judge(column, typed)).toEqual({ is: 'right' });
  expect(judge(column, '3a').is).toBe('wrong');
  expect(judge(column, '4')).toEqual({ is: 'wrong', message: 'Look it up.' });
});
