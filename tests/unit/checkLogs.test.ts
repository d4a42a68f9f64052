// Logs as people print them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { led80 } from '../../web/ciphers/led';
import { present80 } from '../../web/ciphers/present';
import { rectangle80 } from '../../web/ciphers/rectangle';
import { simon64_128, simonCiphers } from '../../web/ciphers/simon';
import { speckCiphers } from '../../web/ciphers/speck';
import { twine80 } from '../../web/ciphers/twine';
import { checkLog } from '../../web/features/check/log/checkLog';
import { rotate } from '../../web/lib/bits';
import { asking, hex, lines, named, outcome, stepsOf } from '../support/checking';

const simon = asking(simon64_128);
const rounds = stepsOf(simon);
const sizes = (question, text) =>
  checkLog(text, question)
    .lists.map(({ kind, rows }) => `${kind}: ${rows.length}`)
    .sort()
    .join('; ');

// Round 17 has one bit wrong, and all after it is noise.
const states = rounds.map(({ after }, i) => (i < 17 ? after : i === 17 ? after ^ 32n : after * 3n));
const xy = (print) => lines(states, (state, i) => print(hex(state >> 32n), hex(state), i));

describe('lists', () => {
  test.each([
    ['bare', xy((x, y) => x + y)],
    ['words apart, CRLF', xy((x, y) => `${x} ${y}\r`)],
    ['labels, from 1', xy((x, y, i) => `Round ${i + 1}: x=0x${x.toUpperCase()}, y=0x${y}`)],
    ['numbered from 0', xy((x, y, i) => `${i}\t${x}\t${y}`)],
    ['with the input first', `0 656b696c 20646e75\n${xy((x, y, i) => `${i + 1} ${x} ${y}`)}`],
    ['indices', xy((x, y, i) => `Pt[${i + 1}] = (${x}, ${y})`)],
    ['a simulator’s log', xy((x, y, i) => `# ${10 * i + 5} ns: r${i} state = 64'h${x}_${y}`)],
    ['bare times', xy((x, y, i) => `   ${10000 * i + 5000} ${x}${y}`)],
    ['a word to a line', xy((x, y) => `x = ${x}\ny = ${y}`)],
    ['bytes', xy((x, y, i) => `${i} ${(x + y).match(/../g).join(' ')}`)],
    ['byte dumps', xy((x, y, i) => `${i}: ${(x + y).match(/../g).join(':')}`)],
    [
      'a Python list',
      `[${states.map((state) => `'0x${BigInt(`0x${hex(state, 64)}`).toString(16)}'`)}]`,
    ],
    ['no leading zeros', xy((x, y) => `${x} ${y}`.replace(/\b0+/g, ''))],
    ['decimal', xy((x, y) => `${parseInt(x, 16)} ${parseInt(y, 16)}`)],
    ['binary', xy((x, y) => BigInt(`0x${x}${y}`).toString(2).padStart(64, '0'))],
    ['signed decimal', xy((x, y) => `x=${parseInt(x, 16) | 0} y=${parseInt(y, 16) | 0}`)],
    [
      'Python’s bin()',
      xy((x, y) => [x, y].map((w) => `0b${parseInt(w, 16).toString(2)}`).join(' ')),
    ],
    ['a binary counter', xy((x, y, i) => `r=${i.toString(2).padStart(6, '0')} x=${x} y=${y}`)],
    ['colours', xy((x, y, i) => `\x1b[32mround ${i}\x1b[0m \x1b[1m${x}${y}\x1b[0m`)],
    ['y before x', xy((x, y) => `y_q=${y} x_q=${x}`)],
    ['a table with a heading', `round,x,y\n${xy((x, y, i) => [i, x, y].join())}`],
    ['$readmemh', xy((x, y, i) => `${x}${y} // block 1, round ${i}`)],
    [
      'unknown and idle at first',
      `xxxxxxxxxxxxxxxx\n${'0000000000000000\n'.repeat(3)}656b696c20646e75\n${xy((x, y) => x + y)}`,
    ],
    ['beside the right values', xy((x, y, i) => `${hex(rounds[i].after, 64)} ${x}${y}`)],
    ['beside the expected values', xy((x, y, i) => `exp=${hex(rounds[i].after, 64)} got=${x}${y}`)],
    ['only some rounds', lines(states.slice(12, 22), (state) => hex(state, 64))],
    [
      'every other round',
      lines(
        states.filter((_, i) => i % 2),
        (state) => hex(state, 64),
      ),
    ],
  ])('%s', (_name, text) => expect(outcome(simon, text)).toBe('state 17'));

  test('keys beside states, between the inputs and the output', () => {
    const text = `key: 1b1a1918 13121110 0b0a0908 03020100\nplaintext: 656b696c 20646e75
${xy((x, y, i) => `${i} ${x} ${y} ${hex(rounds[i].key)}`)}\nciphertext: 0123456789abcdef`;
    expect(outcome(simon, text)).toBe('state 17');
    expect(sizes(simon, text)).toBe('keys: 44; output: 1; states: 44');
    expect(checkLog(text, simon)).toMatchObject({
      mistakes: [],
      own: undefined,
      advice: expect.stringMatching(/key of that round is right/),
      notes: [expect.stringMatching(/rounds from 0/)],
    });
  });

  test.each([
    ['between the words', (x, y, k) => `x=${x} k=${k} y=${y}`],
    ['on a line of its own', (x, y, k) => `key : ${k}\nleft : ${x}\nright : ${y}\n`],
    [
      'at both edges of the clock',
      (x, y, k) => lines([1, 0], (clk) => `clk=${clk} ${x} ${y} ${k}`),
    ],
  ])('a right core with its key %s', (_name, print) => {
    const text = lines(rounds, ({ after, key }) => print(hex(after >> 32n), hex(after), hex(key)));
    expect([outcome(simon, text), sizes(simon, text)]).toEqual(['right', 'keys: 44; states: 44']);
  });

  test('a key register beside the last state is not a round too many', () => {
    const registers = [...rounds, { before: rounds[43].after, key: 0x12345678n }];
    const text = lines(registers, ({ before, key }) => `state=${hex(before, 64)} k=${hex(key)}`);
    expect([outcome(simon, text), sizes(simon, text)]).toEqual(['right', 'keys: 44; states: 45']);
  });

  test('right states that start short are not taken for words without a mask', () => {
    const sparse = asking(simon64_128, { key: 0n, block: 1n });
    const first = lines(stepsOf(sparse).slice(0, 20), ({ after }) => `0x${after.toString(16)}`);
    expect(outcome(sparse, `0x1\n${first}`)).toBe('right');
    expect(sizes(sparse, `0x1\n${first}`)).toBe('states: 21');
  });

  test.each([
    [
      'in decimal',
      lines(
        rounds,
        ({ after }) => `(${((after >> 32n) * 3n) % 2n ** 32n}, ${(after * 3n) % 2n ** 32n})`,
      ),
    ],
    ['beside right keys', lines(rounds, ({ key, after }) => `${hex(key)} ${hex(after * 3n, 64)}`)],
  ])('numbers that are all wrong, %s, are states only if the user says so', (_name, text) => {
    expect(outcome(simon, text)).toBe('unknown');
    expect(outcome({ ...simon, only: 'states' }, text)).toBe('state 0');
  });

  test('keys in a C array, five to a line', () => {
    const keys = rounds.map(
      ({ key }, i) => `0x${hex(i < 9 ? key : ~key)}u,${i % 5 === 4 ? '\n' : ' '}`,
    );
    expect(outcome(simon, `uint32_t rk[44] = {\n${keys.join('')}};`)).toBe('key 9');
  });

  test('the keys of a decryption, in either order', () => {
    const back = asking(simon64_128, { block: 5n, decrypt: true });
    for (const list of [rounds, rounds.toReversed()]) {
      const text = lines(list, ({ key }) => hex(key));
      expect([outcome(back, text), sizes(back, text)]).toEqual(['right', 'keys: 44']);
    }
  });

  test.each(['xxxxxxxx', 'fc8b8aO4'])('%s in a list is its first wrong value', (digits) => {
    expect(
      outcome(
        simon,
        xy((x, y, i) => `${i === 3 ? digits : x} ${y}`),
      ),
    ).toBe('state 3');
  });

  test('a list of x alone is followed too', () => {
    expect(
      outcome(
        simon,
        xy((x) => `x=${x}`),
      ),
    ).toBe('wrong'.replace('wrong', 'state 18'));
    expect(
      outcome(
        simon,
        lines(rounds, ({ after }) => `x=${hex(after >> 32n)}`),
      ),
    ).toBe('right');
  });

  test('values between right states are doubted, and not accused', () => {
    const aes = asking(aes128);
    const text = lines(stepsOf(aes).slice(1), ({ before, key }, i) =>
      lines(
        [
          ['start', before],
          ['s_box', before * 7n],
          ['k_sch', key],
        ],
        ([stage, value]) => `round[${String(i + 1).padStart(2)}].${stage}  ${hex(value, 128)}`,
      ),
    );
    expect([outcome(aes, text), sizes(aes, text)]).toEqual(['unknown', 'keys: 10; states: 10']);
    expect(checkLog(text, aes).headline).toMatch(/10 values .*s box.* line 2/);
  });

  test.each(
    [simonCiphers[0], speckCiphers[9], rectangle80, present80, led80, twine80, aes128].map((c) => [
      c.name,
      c,
    ]),
  )('%s: right lists, and one wrong bit', (_name, cipher) => {
    const question = asking(cipher, { key: 0x123456789abcdef1n, block: 0x9e3779b9n });
    const steps = stepsOf(question);
    const list = (flip) =>
      lines(steps, ({ after }, i) => `${i}: ${hex(after ^ BigInt(i === flip), cipher.blockBits)}`);
    expect(outcome(question, list())).toBe('right');
    expect(checkLog(list(6), question).firstWrong.step).toBe(6);
  });

  test('PRESENT’s key register may be printed whole', () => {
    const registers = '00000000000000000000\nc0000000000000008000\n50001800000000010000';
    expect(outcome(asking(present80), registers)).toBe('right');
    expect(sizes(asking(present80), registers)).toBe('register: 3');
  });
});

describe('when it cannot tell', () => {
  test('a random output is wrong, and gets no name', () => {
    const check = (value) =>
      void expect(checkLog(hex(value, 64), simon)).toMatchObject({
        verdict: 'wrong',
        mistakes: [],
      });
    fc.assert(fc.property(fc.bigInt(2n ** 60n, 2n ** 64n - 1n), check), { seed: 1, numRuns: 5 });
  });

  test('states that match nowhere are not tied to a round', () => {
    const text = lines(states.slice(20), (state) => `state = ${hex(state, 64)}`);
    expect(checkLog(text, { ...simon, only: 'states' })).toMatchObject({
      verdict: 'wrong',
      firstWrong: undefined,
      lists: [{ kind: 'states', placed: false }],
    });
  });

  test.each([
    ['it does not work', /no numbers/],
    ['44c8fc20b9dfa07a1', /line 1 has 17 digits.* output has 16/],
    ['44c8fc21', /line 1.* output has 16/],
    [
      lines(rounds, ({ after }, i) => `x=0x${((after >> 32n) << BigInt(2 * i)).toString(16)}`),
      /numbers grow.*mask/,
    ],
    ['plaintext 656b696c 20646e75', /but the inputs/],
  ])('a message for text %#', (text, message) => {
    const { verdict, headline, advice } = checkLog(text, simon);
    expect([verdict, `${headline} ${advice}`]).toEqual(['unknown', expect.stringMatching(message)]);
  });

  test('the advice fits unknown bits, and keys that come a round late', () => {
    expect(checkLog('ct=xxxxxxxxxxxxxxxx', simon).advice).toMatch(/never loaded/);
    const late = lines(
      rounds,
      ({ after }, i) =>
        `state=${hex(i ? after * 3n : after, 64)} k=${hex(rounds[Math.max(0, i - 1)].key)}`,
    );
    expect(checkLog(late, simon).advice).toMatch(/line 2 is the key of round 0.*too late/);
  });

  test('no text makes it throw', () => {
    const piece = fc.constantFrom(
      ...'\n \n : = , [ ] 0x 1 12 ab x k round 03020100 fc8b8a84 656b696c xxxxxxxx'.split(' '),
      ' ',
      ' ',
    );
    const check = (pieces) => void checkLog(pieces.join(''), simon);
    fc.assert(fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), check), {
      seed: 2,
      numRuns: 25,
    });
  });
});

describe('whole blocks', () => {
  const { key, plaintext, ciphertext } = simon64_128.vector;
  const runs = [plaintext, 1n, 2n].map((block) => ({ key, block, decrypt: false }));
  const outputs = runs.map(({ block }) => simon64_128.crypt(key, block, false));
  const at = (focus) => ({ cipher: simon64_128, runs, focus });
  const list = (values) => lines(values, (value) => hex(value, 64));

  test('the outputs of a stream lead to the first wrong one', () => {
    expect(checkLog(list(outputs), at(0)).headline).toBe('All 3 outputs are right.');
    const swapped = list(outputs.with(1, rotate(outputs[1], 32, 64)));
    expect(checkLog(swapped, at(0))).toMatchObject({ verdict: 'wrong', wrongRun: 1 });
    expect(named(at(1), swapped)).toMatch(/^Last swap undone/);
  });

  test('a round trip is judged by its middle', () => {
    expect(outcome(simon, list([plaintext, ciphertext, plaintext]))).toBe('right');
    expect(outcome(simon, list([plaintext, ciphertext ^ 1n, plaintext]))).toBe('wrong');
  });

  test('the right output beside the input or the last state is right', () => {
    for (const { before } of [rounds[0], rounds[43]])
      expect(outcome(simon, list([before, ciphertext]))).toBe('right');
  });

  test('a printed key is used, and pointed out', () => {
    const { own } = checkLog(`key = ${'ab'.repeat(16)}\nct = 0123456789abcdef`, simon);
    expect(own.run).toEqual({
      key: BigInt(`0x${'ab'.repeat(16)}`),
      block: plaintext,
      decrypt: false,
    });
  });
});
