import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { led64, led80, led128 } from '../../web/ciphers/led';
import { present80, present128 } from '../../web/ciphers/present';
import { rectangle80 } from '../../web/ciphers/rectangle';
import { simon64_128, simon64_128Round, simonCiphers } from '../../web/ciphers/simon';
import { speckCiphers } from '../../web/ciphers/speck';
import { twine80 } from '../../web/ciphers/twine';
import { isWrong } from '../../web/features/check/mistakes/comparison';
import { diagnose } from '../../web/features/check/mistakes/diagnose';
import { Lineup } from '../../web/features/check/mistakes/suspects';
import { advice } from '../../web/features/check/wording';
import { reverseBytes, rotate, toHex } from '../../web/lib/bits';

function lineupOf(cipher, key = cipher.vector.key, block = cipher.vector.plaintext, more = {}) {
  const rounds = cipher.steps(key, block, more.decrypt ?? false);
  return new Lineup({ cipher, key, rounds, decrypt: false, order: 'paper', mask: 0n, ...more });
}

/** For each list: its kind, and the title of its first wrong value or else its length. */
const verdict = (lineup, text, only) => {
  const { problem, comparisons } = diagnose(lineup, text, only);
  return (
    problem ??
    comparisons
      .map(({ kind, rows }) => `${kind}: ${rows.find(isWrong)?.title ?? rows.length}`)
      .join('; ')
  );
};
const named = (lineup, text) =>
  diagnose(lineup, text)
    .mistakes.map(({ name, detail }) => `${name}. ${detail}`)
    .join(' ');

const simon = lineupOf(simon64_128);
const { rounds } = simon.subject;
const hex = (value, bits = 32) => toHex(BigInt.asUintN(bits, value), bits);
const lines = (items, print) => items.map(print).join('\n');

// Round 17 has one bit wrong, and all after it is noise.
const states = rounds.map(({ after }, i) => (i < 17 ? after : i === 17 ? after ^ 32n : after * 3n));
const xy = (print) => lines(states, (state, i) => print(hex(state >> 32n), hex(state), i));

describe('lists as people print them', () => {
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
  ])('%s', (_name, text) => expect(verdict(simon, text)).toBe('states: after round 17'));

  test('keys beside states, between the inputs and the output', () => {
    const text = `key: 1b1a1918 13121110 0b0a0908 03020100\nplaintext: 656b696c 20646e75
${xy((x, y, i) => `${i} ${x} ${y} ${hex(rounds[i].key)}`)}\nciphertext: 0123456789abcdef`;
    expect(verdict(simon, text)).toBe('keys: 44; states: after round 17; output: output');
    expect(diagnose(simon, text)).toMatchObject({
      mistakes: [],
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
    expect(verdict(simon, text)).toBe('keys: 44; states: 44');
    expect(diagnose(simon, text).mistakes).toEqual([]);
  });

  test('a key register beside the last state is not a round too many', () => {
    const registers = [...rounds, { before: rounds[43].after, key: 0x12345678n }];
    const text = lines(registers, ({ before, key }) => `state=${hex(before, 64)} k=${hex(key)}`);
    expect(diagnose(simon, text).comparisons).toMatchObject([
      { kind: 'keys', matches: 44, surplus: 0 },
      { kind: 'states', matches: 45, surplus: 0 },
    ]);
  });

  test('right states that start short are not taken for words without a mask', () => {
    const sparse = lineupOf(simon64_128, 0n, 1n);
    const first = lines(
      sparse.subject.rounds.slice(0, 20),
      ({ after }) => `0x${after.toString(16)}`,
    );
    expect(verdict(sparse, `0x1\n${first}`)).toBe('states: 21');
  });

  test('decimal states that are all wrong', () => {
    const text = lines(
      states.slice(18),
      (state) => `(${(state >> 32n) % 2n ** 32n}, ${state % 2n ** 32n})`,
    );
    expect(verdict(simon, text)).toBe('states: after round 0');
  });

  test('states that are all wrong, beside keys that are right', () => {
    const text = lines(rounds, ({ key, after }) => `${hex(key)} ${hex(after * 3n, 64)}`);
    expect(verdict(simon, text)).toBe('keys: 44; states: after round 0');
  });

  test('keys in a C array, five to a line', () => {
    const keys = rounds.map(
      ({ key }, i) => `0x${hex(i < 9 ? key : ~key)}u,${i % 5 === 4 ? '\n' : ' '}`,
    );
    expect(verdict(simon, `uint32_t rk[44] = {\n${keys.join('')}};`)).toBe('keys: round 9');
  });

  test('the keys of a decryption, in either order', () => {
    const back = lineupOf(simon64_128, undefined, 5n, { decrypt: true });
    for (const list of [rounds, rounds.toReversed()]) {
      expect(
        verdict(
          back,
          lines(list, ({ key }) => hex(key)),
        ),
      ).toBe('keys: 44');
    }
  });

  test.each(['xxxxxxxx', 'fc8b8aO4'])('%s in a list is its first wrong value', (digits) => {
    expect(
      verdict(
        simon,
        xy((x, y, i) => `${i === 3 ? digits : x} ${y}`),
      ),
    ).toBe('states: after round 3');
  });

  test('the log of FIPS 197, with the stages of each round', () => {
    const aes = lineupOf(aes128);
    const text = lines(aes.subject.rounds.slice(1), ({ before, key }, i) =>
      [
        ['start', before],
        ['s_box', before * 7n],
        ['k_sch', key],
      ]
        .map(([stage, value]) => `round[${String(i + 1).padStart(2)}].${stage}  ${hex(value, 128)}`)
        .join('\n'),
    );
    expect(verdict(aes, text)).toBe('keys: 10; states: 10');
    expect(diagnose(aes, text).notes).toEqual([expect.stringMatching(/lines 2, 5, .* not used/)]);
  });

  test.each(
    [simonCiphers[0], speckCiphers[9], rectangle80, present80, led80, twine80, aes128].map((c) => [
      c.name,
      c,
    ]),
  )('%s: right lists, and one wrong bit', (_name, cipher) => {
    const lineup = lineupOf(cipher, 0x123456789abcdef1n, 0x9e3779b9n);
    const steps = lineup.subject.rounds;
    const list = (flip) =>
      lines(steps, ({ after }, i) => `${i}: ${hex(after ^ BigInt(i === flip), cipher.blockBits)}`);
    expect(verdict(lineup, list())).toBe(`states: ${steps.length}`);
    expect(diagnose(lineup, list(6)).comparisons[0].rows.find(isWrong).step).toBe(6);
  });
});

describe('mistakes', () => {
  // Written apart from the product's variants.
  function speck64(alpha, beta, count) {
    const round = (x, y, k) => {
      const sum = BigInt.asUintN(32, rotate(x, -alpha, 32) + y) ^ k;
      return [sum, rotate(y, beta, 32) ^ sum];
    };
    const l = [0x0b0a0908n, 0x13121110n, 0x1b1a1918n];
    let [x, y, k] = [0x3b726574n, 0x7475432dn, 0x03020100n];
    return Array.from({ length: count }, (_, i) => {
      [x, y] = round(x, y, k);
      [l[i + 3], k] = round(l[i], k, BigInt(i));
      return `${hex(x)} ${hex(y)}`;
    });
  }
  const speck = lineupOf(speckCiphers[4]);
  const { key, plaintext } = simon64_128.vector;
  const simonOf = (otherKey, block) => hex(simon64_128.crypt(otherKey, block, false), 64);
  const [block, shortKey] = [0x0123456789abcdefn, 0x0123456789abcdeffedcn];
  const led = lineupOf(led80, shortKey, block);
  const present = lineupOf(present80, shortKey, block);
  const swapped = simon64_128.crypt(reverseBytes(key, 128), reverseBytes(plaintext, 64), false);

  test.each([
    [simon, '0c939101b225c124', /^The z sequence is read from the wrong end/],
    [
      simon,
      '7aa0dfb920fcc844',
      /^Byte order. It gives the output with the bytes in reverse order.$/,
    ],
    [
      simon,
      hex(reverseBytes(swapped, 64), 64),
      /takes the key and the block, and gives the output/,
    ],
    [simon, String.raw`b'\x7a\xa0\xdf\xb9\x20\xfc\xc8\x44'`, /^Byte order/],
    [simon, 'ct = 656b696c20646e75', /^The block comes out unchanged/],
    [simon, 'b9dfa07a 44c8fc20', /^Last swap undone/],
    [simon, simonOf(key, rotate(plaintext, 32, 64)), /takes the block with .*x and y exchanged/],
    [
      simon,
      simonOf(0x030201000b0a0908131211101b1a1918n, plaintext),
      /^Word order. It takes the key/,
    ],
    [simon, hex(rounds[42].after, 64), /^One round too few/],
    [simon, hex(rounds[31].after, 64), /^It stops early.*after round 31/],
    [simon, hex(reverseBytes(0x0c939101b225c124n, 64), 64), /wrong end.*Byte order/],
    [speck, speck64(8, 3, 28).at(-1), /^One round too many/],
    [speck, speck64(8, 3, 28).join('\n'), /^One round too many/],
    [speck, speck64(3, 8, 27).at(-1), /amounts are exchanged.*rounds and the key schedule/],
    [speck, speck64(-8, -3, 27).join('\n'), /directions are exchanged/],
    [led, '5984ed06bca061a8', /^Another revision of LED.*SILC v2/],
    [led, '474c788956963aac', /SILC v1/],
    [lineupOf(led64, 0n, 0n), 'efbbbd6d368b8999', /constants lack/],
    [lineupOf(led128, 0n, 0n), '1650b230e8f928bb', /constants lack/],
    [present, hex(present.subject.rounds[30].after, 64), /^It stops early/],
    [
      lineupOf(present128, shortKey << 48n, block),
      hex(present80.crypt(shortKey, block, false), 64),
      /^The 80-bit key schedule is used for 128 bits/,
    ],
    [
      lineupOf(twine80, 0x00112233445566778899n, 0x1032547698badcfen),
      'c7f1f0081bfdc982',
      /^Nibble order/,
    ],
    [
      lineupOf(rectangle80, 0x11003322554477669988n, 0x23016745ab89efcdn),
      '75ffd6c4a992560e',
      /bytes of each word/,
    ],
    [
      lineupOf(rectangle80, 0x88996677445522330011n, 0xcdef89ab45670123n),
      '0e5692a9c4d6ff75',
      /^Word order/,
    ],
  ])('case %#', (lineup, text, mistake) => expect(named(lineup, text)).toMatch(mistake));

  // From separate implementations in Python, which give the published vectors with the right count.
  test.each([
    [rectangle80, 'ae40b212db188cc2', /^One round too many. It runs 26/],
    [twine80, 'c1f9fe1f07cdfb81', /^One round too many. It runs 37/],
    [twine80, '57e0d9db88619d12', /^One round too few/],
    [led64, '47276d9ba87c495e', /^One round too many. It runs 33/],
    [led64, '460428fc21d784b1', /^One round too many/],
    [led64, 'f146f372753ebffe', /^One step too many/],
  ])('another number of rounds %#', (cipher, text, mistake) =>
    expect(named(lineupOf(cipher), text)).toMatch(mistake),
  );

  test('AES with MixColumns in its last round', () => {
    const aes = lineupOf(aes128);
    const { before: ninth, key: tenthKey } = aes.subject.rounds[10];
    // A full round with a key of zeros: round 1 under the zero key, with that key's K1 taken off.
    const full = (state) => {
      const { after, key } = aes128.steps(0n, state, false)[1];
      return after ^ key;
    };
    expect(named(aes, hex(full(ninth) ^ tenthKey, 128))).toMatch(/^MixColumns in the last round/);
  });

  test('PRESENT’s key register, used or printed as the round key', () => {
    // The first three registers for the key of zeros.
    const registers = ['00000000000000000000', 'c0000000000000008000', '50001800000000010000'];
    const zeros = lineupOf(present80);
    expect(
      named(
        zeros,
        lines(registers, (each, i) => `K${i + 1} = ${each.slice(4)}`),
      ),
    ).toMatch(/^The key register/);
    expect(verdict(zeros, registers.join('\n'))).toBe('keys: 3');
    expect(diagnose(zeros, registers.join('\n')).notes[0]).toMatch(/key register/);
  });

  test('the order and the mode of the page are not mistakes', () => {
    const bytes = lineupOf(simon64_128, key, plaintext, { order: 'bytes' });
    expect(verdict(bytes, '7aa0dfb920fcc844')).toBe('output: 1');
    expect(named(bytes, '44c8fc20b9dfa07a')).toMatch(/page is set to byte order/);
    const counter = lineupOf(simon64_128, key, plaintext, { mask: 0xffn });
    expect(verdict(counter, '44c8fc20b9dfa085')).toBe('output: 1');
    expect(named(counter, '0c939101b225c1db')).toMatch(/wrong end/);
  });

  test.each([
    'AssertionError: 0xc939101b225c124 != 0x44c8fc20b9dfa07a',
    '44c8fc20 b9dfa07a\n0c939101 b225c124',
    'paper: 44c8fc20b9dfa07a\nmine: 0c939101b225c124',
    'Expected: 44c8fc20b9dfa07a\nIncorrect result: 0c939101b225c124',
    '656b696c20646e75\n0c939101b225c124',
    'Unexpected output 0c939101b225c124',
    String.raw`b'\x0c\x93\x91\x01\xb2%\xc1$'`,
  ])('the wrong output is found in %j', (text) => {
    expect(verdict(simon, text)).toBe('output: output');
    expect(named(simon, text)).toMatch(/wrong end/);
  });

  test('the right output beside the input or the last state is not an expectation', () => {
    for (const { before } of [rounds[0], rounds[43]]) {
      const { comparisons } = diagnose(simon, `${hex(before, 64)}\n44c8fc20b9dfa07a`);
      expect(comparisons.flatMap(({ rows }) => rows.filter(isWrong))).toEqual([]);
    }
  });

  test('a known mistake places a list whose values are right for other rounds, or for none', () => {
    const reversed = simon64_128.steps(0x030201000b0a0908131211101b1a1918n, plaintext, false);
    const keys = lines(reversed, (round) => hex(round.key));
    expect(verdict(simon, keys)).toBe('keys: round 0');
    expect(diagnose(speck, speck64(3, 8, 27).join('\n')).comparisons[0].placed).toBe(true);
  });

  test('a single round can be checked too', () => {
    expect(named(lineupOf(simon64_128Round), '656b696c fc8b8a84')).toMatch(/^Last swap undone/);
  });
});

describe('when it cannot tell', () => {
  test('a random output is wrong, and gets no name', () => {
    const check = (value) => {
      expect(verdict(simon, hex(value, 64))).toBe('output: output');
      expect(named(simon, hex(value, 64))).toBe('');
    };
    fc.assert(fc.property(fc.bigInt(0n, 2n ** 64n - 1n), check), { seed: 1, numRuns: 30 });
  });

  test('a list that matches nowhere is not tied to a round', () => {
    const text = lines(states.slice(20), (state) => hex(state, 64));
    expect(diagnose(simon, text).comparisons).toMatchObject([{ kind: 'states', placed: false }]);
  });

  test.each([
    ['it does not work', /no numbers/],
    ['44c8fc20b9dfa07a1', /Line 1 has 17 digits. An output or a state has 16/],
    ['44c8fc20', /Line 1 has 8 digits/],
    [lines(rounds, ({ after }) => `x=${hex(after >> 32n)}`), /Print both x and y/],
    [
      lines(rounds, ({ after }, i) => `x=0x${((after >> 32n) << BigInt(2 * i)).toString(16)}`),
      /numbers grow.*mask/,
    ],
    ['plaintext 656b696c 20646e75', /only the inputs/],
    ['0\n'.repeat(1001), /limit is 1,000 lines/],
  ])('a message for text %#', (text, problem) => expect(verdict(simon, text)).toMatch(problem));

  test('the advice fits unknown bits, and keys that come a round late', () => {
    const adviceOn = (text) => advice(diagnose(simon, text).comparisons);
    expect(adviceOn('ct=xxxxxxxxxxxxxxxx')).toMatch(/never loaded/);
    const late = lines(
      rounds,
      ({ after }, i) =>
        `state=${hex(i ? after * 3n : after, 64)} k=${hex(rounds[Math.max(0, i - 1)].key)}`,
    );
    expect(adviceOn(late)).toMatch(/line 2 is the key of round 0.*too late/);
  });

  test('another key in the text is pointed out', () => {
    const { notes } = diagnose(simon, `key = ${'ab'.repeat(16)}\nct = 0123456789abcdef`);
    expect(notes).toEqual(['The key on line 1 is not the key of this run.']);
  });

  test('no text makes it throw', () => {
    const piece = fc.constantFrom(
      ...'\n \n : = , [ ] 0x 1 12 ab x k round 03020100 fc8b8a84 656b696c xxxxxxxx'.split(' '),
      ' ',
      ' ',
    );
    const check = (pieces) => void diagnose(simon, pieces.join(''));
    fc.assert(fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), check), {
      seed: 2,
      numRuns: 60,
    });
  });
});

describe('whole blocks', () => {
  const { key, plaintext, ciphertext } = simon64_128.vector;
  const outputs = [ciphertext, ...[1n, 2n].map((block) => simon64_128.crypt(key, block, false))];
  const at = (block) =>
    lineupOf(simon64_128, key, [plaintext, 1n, 2n][block], { stream: { outputs, block } });
  const list = (values) => lines(values, (value) => hex(value, 64));

  test('the outputs of a stream lead to the first wrong one', () => {
    expect(diagnose(at(0), list(outputs)).results).toEqual({ count: 3 });
    const swapped = list(outputs.with(1, rotate(outputs[1], 32, 64)));
    expect(diagnose(at(0), swapped).results.wrong).toMatchObject({ block: 1, line: 2 });
    expect(named(at(1), swapped)).toMatch(/^Last swap undone/);
  });

  test('a round trip is judged by its middle', () => {
    expect(verdict(simon, list([plaintext, ciphertext, plaintext]))).toBe('output: 1');
    expect(verdict(simon, list([plaintext, ciphertext ^ 1n, plaintext]))).toBe('output: output');
  });
});
