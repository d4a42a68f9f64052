import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { asconAead128 } from '../../web/ciphers/ascon';
import { bytesOfHex, hexOfBytes } from '../../web/ciphers/bytes/byteString';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { gift64_128 } from '../../web/ciphers/gift';
import { checkText, notAscon } from '../../web/features/check/checkText';
import { checkAnyLog } from '../../web/features/check/log/anyLog';
import { checkMessages } from '../../web/features/check/messages/checkMessages';
import { ascon128, ascon128a, counting, example, studentAscon } from '../support/studentAscon';

const check = (text, meant = {}) => checkMessages(text, meant)?.report;
const named = (report) => report.mistakes.map(({ name }) => name).join(' + ');
const asAscon = { ciphers: [asconAead128], mode: 'aead' };
const { key, nonce, ad, text } = example;
const onPage = { ...asAscon, inputs: { key, nonce, ad, plaintext: text }, source: 'the page' };

const inputLines = (run) =>
  `Key = ${run.key}\nNonce = ${run.nonce}\nPT = ${run.text}\nAD = ${run.ad}\n`;
const record = (run) => `${inputLines(run)}CT = ${run.ct}${run.tag}\n`;
const stateLines = ({ states }) =>
  states.map(([phase, words]) => `${phase}: ${words.join(' ')}\n`).join('');
const right = studentAscon();
const flipped = (digits) => digits.slice(0, -1) + (digits.endsWith('0') ? '1' : '0');

test('the student’s Ascon gives the published answers of the standard and of v1.2', () => {
  expect(right.ct + right.tag).toBe(
    '66d0d52bf401c6dc1c0ad4dacd1d94c4f34845e7276e49bf721c3fc7a2f85f0945',
  );
  expect(studentAscon({ ad: '', text: '' }, ascon128a).tag).toMatch(/^6db880ca/);
  expect(studentAscon({ ad: '', text: '' }, ascon128).tag).toMatch(/^38cca290/);
});

const bytes = (digits) => digits.match(/../g) ?? [];
const each = (run, print, names = ['key', 'nonce', 'ad', 'plaintext', 'ciphertext', 'tag']) =>
  [run.key, run.nonce, run.ad, run.text, run.ct, run.tag]
    .map((digits, index) => print(names[index], digits))
    .join('\n');
const wrapped = (digits) =>
  (digits.match(/.{1,16}/g) ?? []).map((part) => `    ${bytes(part).join(' ')}`).join('\n');
const words = studentAscon({
  ad: Buffer.from('a: header').toString('hex'),
  text: Buffer.from('key = 1, hello').toString('hex'),
});
const withAd = studentAscon({ text: 'dead01adbeefad0203040506ad0708ad0910' });

describe.each([
  ['the LWC format', record],
  ['upper case with CR LF', (run) => record(run).toUpperCase().replaceAll('\n', '\r\n')],
  [
    'Python with lengths',
    (run) =>
      each(run, (name, digits) => `${name}:   0x${digits} (${digits.length / 2} bytes)`, [
        'key',
        'nonce',
        'ass.data',
        'plaintext',
        'ciphertext',
        'tag',
      ]),
  ],
  [
    'C arrays',
    (run) =>
      each(
        run,
        (name, digits) =>
          ` ${name}[${digits.length / 2}]\t= {${bytes(digits)
            .map((byte) => `0x${byte}`)
            .join(', ')}}`,
        [...'knamct'],
      ),
  ],
  [
    'decimal lists',
    (run) => each(run, (name, digits) => `${name}: [${[...bytesOfHex(digits)].join(', ')}]`),
  ],
  ['hex lists', (run) => each(run, (name, digits) => `${name}: [${bytes(digits).join(', ')}]`)],
  [
    'Python’s bytes',
    (run) =>
      each(
        run,
        (name, digits) =>
          `${name} = b'${bytes(digits)
            .map((byte) => `\\x${byte}`)
            .join('')}'`,
      ),
  ],
  [
    'colons between bytes',
    (run) => each(run, (name, digits) => `${name}: ${bytes(digits).join(':')}`),
  ],
  [
    'wrapped bytes under headings',
    (run) => each(run, (name, digits) => `${name}:\n${wrapped(digits)}`),
  ],
  [
    'no signs',
    (run) =>
      each(run, (name, digits) => `${name} ${digits}`, [
        'Key',
        'Nonce',
        'Associated data',
        'Plain text',
        'Cipher text',
        'Tag',
      ]),
  ],
  [
    'one line',
    (run) =>
      `# 120 ns: ${each(run, (name, digits) => `${name}=${4 * digits.length}'h${digits}`, ['key_i', 'npub', 'ad', 'pt', 'ct_o', 'tag_o']).replaceAll('\n', ', ')}`,
  ],
  [
    'numbers without their zeros',
    (run) => each(run, (name, digits) => `${name} = 0x${BigInt(`0x${digits}`).toString(16)}`),
  ],
  [
    'JSON',
    (run) =>
      JSON.stringify({
        key: run.key,
        iv: run.nonce,
        aad: run.ad,
        msg: run.text,
        ct: run.ct,
        tag: run.tag,
      }),
  ],
  [
    'a table',
    (run) => `key;nonce;ad;pt;ct;tag\n${each(run, (_, digits) => digits).replaceAll('\n', ';')}`,
  ],
  [
    'blocks',
    (run) =>
      `${inputLines(run)}ct[0] = ${run.ct.slice(0, 32)}\nct[1] = ${run.ct.slice(32)}\ntag = ${run.tag}`,
  ],
  [
    'whole blocks on a port',
    (run) => `${inputLines(run)}ct = ${run.ct.padEnd(64, '0')}\ntag = ${run.tag}`,
  ],
  [
    'a decryption',
    (run) =>
      `key ${run.key}\nnonce ${run.nonce}\nad ${run.ad}\nciphertext+tag: ${run.ct}${run.tag}\nplaintext: ${run.text}`,
  ],
  ['a log that prints the IV', (run) => `IV = 00001000808c0001\n${record(run)}`],
  ['a round trip', (run) => `${record(run)}decrypted = ${run.text}\nResult: FAIL`],
  [
    'a bench’s expectations',
    (run) => `${inputLines(run)}expected tag = ${flipped(run.tag)}\ngot tag = ${run.tag}`,
  ],
])('%s', (_name, print) => {
  test('is right if it is, and wrong with a wrong tag', () => {
    for (const run of [right, withAd])
      expect(check(print(run))).toMatchObject({
        verdict: 'right',
        headline: expect.stringContaining('tag agree'),
      });
    expect(check(print({ ...right, tag: flipped(right.tag) }))).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringMatching(/^The tag differs/),
      mistakes: [],
    });
  });
});

test.each([
  ['"', '"'],
  ["b'", "'"],
])('text may stand in %s', (open, close) => {
  const log = `key: ${key}\nnonce: ${nonce}\nad: ${open}a: header${close}\nmessage: ${open}key = 1, hello${close}\nct: ${words.ct}${words.tag}`;
  expect(check(log).verdict).toBe('right');
});

test.each([
  [`Tag = ${right.tag.slice(1)}`, /tag on line 5 has 31 hex digits/],
  [`Tag = ${'x'.repeat(32)}`, /tag on line 5 has unknown bits/],
  [`Tag = ${right.tag.replace('0', 'O')}`, /tag on line 5 has "o"/],
])('%s is unknown, with the cause', (line, cause) => {
  expect(check(inputLines(right) + line, asAscon)).toMatchObject({
    verdict: 'unknown',
    advice: expect.stringMatching(cause),
  });
});

const full = { ad: counting(48, 16), text: counting(32, 32) };
const firstConstants = ['let r = 12 - rounds; r < 12', 'let r = 0; r < rounds'];
test.each([
  [/^This is Ascon-128 v1.2/, ascon128],
  [/^This is Ascon-128a v1.2/, ascon128a],
  [/^This is Ascon-128 v1.2[^+]*$/, ascon128, { ad: '', text: '' }],
  [/^The IV is that of the older Ascon-128$/, [ascon128[0]]],
  [/^Words are big-endian[^+]*$/, [ascon128[1]]],
  [/^The padding byte is 80[^+]*$/, [ascon128[2]]],
  [/^Domain separation flips bit 0[^+]*$/, [ascon128[3]]],
  [/^Blocks have 8 bytes.* \+ A block gets 6 rounds[^+]*$/, [ascon128[4]]],
  [/^The key is added to S1 and S2 before[^+]*$/, [ascon128[5]]],
  [
    /^Words are big-endian.* \+ The padding byte is 80.* \+ Domain separation flips bit 0[^+]*$/,
    ascon128a.slice(1),
  ],
  [/^A shorter permutation uses the first[^+]*$/, [firstConstants]],
  [/^This is Ascon-128 v1.2.* \+ A shorter permutation/, [...ascon128, firstConstants]],
  [/^A block gets 12 rounds$/, [['inner = 8', 'inner = 12']]],
  [/^Empty associated data is padded$/, [['if (ad.length)', '']], { ad: '' }],
  [/^No padding block follows a full one$/, [[/<= (?=\w+.length)/g, '< ']], full],
  [/^No padding block follows a full block of ass/, [['<= ad.length', '< ad.length']], full],
  [/^A permutation follows the last block of text$/, [['if (at + rate <= text.length)', '']]],
  [/^The key is not added after/, [['x[3] ^= k0; x[4] ^= k1;', '']]],
  [/^The key is not added to the tag$/, [[/ \^ k[01]\)/g, ')']]],
  [/^The tag is written big-endian$/, [[/store\(x\[\d\] \^ k\d\)/g, '$&.reverse()']]],
  [/^The S-box’s bits are in reverse order$/, [[/\(4 - i\)/g, 'i']]],
  [/^The linear layer rotates left$/, [[/amounts\[i\]/g, '64 - $&']]],
  [/^S1 is rotated by 38 in place of 39$/, [['61, 39', '61, 38']]],
])('it names %s', (name, edits, inputs = {}) => {
  const report = check(record(studentAscon(inputs, edits)));
  expect(report.verdict).toBe('wrong');
  expect(named(report)).toMatch(name);
});

test('a decryption that does not overwrite the rate is named', () => {
  // Adding the ciphertext is what encryption does.
  const back = studentAscon({ text: right.ct }).ct;
  expect(named(check(`${record(right)}decrypted = ${back}`))).toMatch(/^Decryption adds/);
  expect(
    named(
      check(
        `Key = ${key}\nNonce = ${nonce}\nAD = ${ad}\nCT = ${right.ct}\nTag = ${right.tag}\nPT = ${back}`,
      ),
    ),
  ).toMatch(/^Decryption adds/);
});

test('what agrees with nothing is wrong only if it is meant to be Ascon', () => {
  const log = record(studentAscon({}, [['4,11,31', '11,4,31']]));
  expect(check(log)).toMatchObject({ verdict: 'unknown', guessed: true });
  for (const report of [check(log, asAscon), check(`Ascon test\n${log}`)])
    expect(report).toMatchObject({ verdict: 'wrong', mistakes: [] });
});

test('GCM is not called wrong, even on Ascon’s page', () => {
  const gcm = createCipheriv('aes-128-gcm', bytesOfHex(key), bytesOfHex(nonce).slice(4));
  const ct = gcm.update(text, 'hex', 'hex') + gcm.final('hex');
  const log = `Key = ${key}\nIV = ${nonce.slice(8)}\nPT = ${text}\nAAD = \nCT = ${ct}\nTag = ${gcm.getAuthTag().toString('hex')}`;
  expect(check(log, onPage)).toMatchObject({
    verdict: 'unknown',
    advice: expect.stringContaining('GCM'),
  });
});

test.each(['3.03E+05', '303132.0', '#DIV/0!', 'Привет'])('a cell of %s is refused', (cell) => {
  const table = `key,nonce,ad,pt,ct\n${key},${nonce},${cell},${text},${right.ct}${right.tag}`;
  expect(check(table)).toMatchObject({
    verdict: 'unknown',
    advice: 'The associated data on line 2 is not hex.',
  });
});

test('a block cipher’s log may have values called t, n or tag', () => {
  const log = `key = ${key}\nt = 1234abcd\nn = 00000010\npt = 00112233445566778899aabbccddeeff\nct = 69c4e0d86a7b0430d8cdb78070b4c55a`;
  expect(checkMessages(log)).toBeUndefined();
  expect(checkMessages(`${log}\ntag = 00000001`).isSure).toBe(false);
});

describe('the page’s message', () => {
  const old = studentAscon({}, ascon128);
  test.each([
    (run) => run.tag,
    (run) => run.ct + run.tag,
    (run) => run.ct,
    (run) => `tag: ${run.tag}`,
    (run) => `${run.ct}\n${run.tag}`,
  ])('completes %s', (print) => {
    expect(check(print(right), onPage).verdict).toBe('right');
    expect(named(check(print(old), onPage))).toMatch(/^This is Ascon-128 v1.2/);
  });

  test('gives way to a log’s own', () => {
    const own = studentAscon({ ad: '', text: 'ff' });
    expect(check(record(own).replace(/AD.*/, ''), onPage).verdict).toBe('right');
  });

  test('is decrypted if the page decrypts', () => {
    const inputs = { key, nonce, ad, ciphertext: right.ct, tag: right.tag, decrypts: true };
    expect(check(text, { ...onPage, inputs }).verdict).toBe('right');
    expect(check(flipped(text), { ...onPage, inputs }).headline).toMatch(/^The plaintext differs/);
  });

  test('a block cipher’s log is not taken for Ascon’s', () => {
    const log = `key = ${key}\nplaintext = 00112233445566778899aabbccddeeff\nciphertext = 69c4e0d86a7b0430d8cdb78070b4c55a`;
    expect(checkText(log, {}, onPage, () => notAscon(checkAnyLog(log)))).toMatchObject({
      verdict: 'unknown',
      headline: expect.stringMatching(/^This is not Ascon. AES/),
    });
    expect(checkText(log, {}, {}, () => checkAnyLog(log)).verdict).toBe('right');
  });
});

describe('states', () => {
  const astray = studentAscon({}, [
    ['x[2] ^= BigInt(0xf0 - 15 * r);', '$& if (rounds === 8 && r === 6) x[2] ^= 4n;'],
  ]);
  test.each([
    ['five words', (five) => five.join(' ')],
    ['named words', (five) => five.map((word, index) => `x${index}=${word}`).join(' ')],
    [
      'a line each',
      (five) =>
        five.map((word, index) => `\n  S[${index}] = 0x${word.replace(/^0+/, '')}`).join(''),
    ],
    ['bare lines', (five) => `\n${five.join('\n')}`],
    ['one number', (five) => `320'h${five.join('_')}`],
    ['S4 first', (five) => five.toReversed().join('')],
    ['bytes', (five) => five.flatMap((word) => bytes(word).reverse()).join(' ')],
  ])('as %s give the first wrong round', (_name, print) => {
    const log = (run) =>
      inputLines(run) + run.states.map(([phase, five]) => `${phase}: ${print(five)}\n`).join('');
    expect(check(log(right))).toMatchObject({
      verdict: 'right',
      lists: [{ summary: expect.stringMatching(/^44 states/) }],
    });
    expect(check(log(astray))).toMatchObject({
      verdict: 'wrong',
      firstWrong: { step: 6, stage: 'the state after round 6 of block 1 of the associated data' },
    });
  });

  test('after phases alone name the phase and the mistake', () => {
    const run = studentAscon({}, [ascon128[3]]);
    const report = check(
      inputLines(run) + stateLines({ states: run.states.filter(([phase]) => phase !== 'round') }),
    );
    expect(report.headline).toMatch(/on line 7: the state after domain separation/);
    expect(named(report)).toMatch(/flips bit 0/);
  });

  test('without inputs take the key and the nonce from the first', () => {
    const own = { key: counting(90, 16), ad: '', text: '' };
    expect(check(stateLines(studentAscon(own))).verdict).toBe('right');
    const old = check(stateLines(studentAscon(own, ascon128)));
    expect(old.firstWrong.stage).toBe('the loaded state');
    expect(named(old)).toMatch(/Ascon-128/);
    expect(check(stateLines(right))).toMatchObject({
      verdict: 'unknown',
      headline: expect.stringMatching(/does not show that data/),
    });
  });

  test('of the permutation alone are followed from the first', () => {
    const lastEight = (run) => stateLines({ states: run.states.slice(-14, -1) });
    const alone = (edits) =>
      lastEight(studentAscon({}, [['x[2] ^= k0; x[3] ^= k1;', "$& show('in', x);"], ...edits]));
    expect(check(alone([])).headline).toMatch(/agree with the permutation p12/);
    expect(named(check(alone([[/amounts\[i\]/g, '64 - $&']])))).toMatch(/rotates left/);
  });
});

describe('a file of known answers', () => {
  const lengths = [0, 1, 16, 17];
  const file = (edits) =>
    lengths
      .flatMap((m) =>
        lengths.map((a) => studentAscon({ text: counting(32, m), ad: counting(48, a) }, edits)),
      )
      .map((run, index) => `Count = ${index + 1}\n${record(run)}`)
      .join('\n');

  test('is right, or lists what differs', () => {
    expect(check(file([]))).toMatchObject({
      verdict: 'right',
      records: { total: 16, agreeing: 16 },
    });
    const report = check(file([]).replace(/(Count = 6[^]*?CT = )../, '$1ff'));
    expect(report).toMatchObject({
      verdict: 'wrong',
      mistakes: [],
      records: { agreeing: 15, differing: [{ name: 'Count 6', line: 36, ad: '30' }] },
    });
  });

  test('has its mistake named though only some records show it', () => {
    const report = check(file([['<= ad.length', '< ad.length']]));
    expect([report.records.agreeing, named(report)]).toEqual([
      12,
      'No padding block follows a full block of associated data',
    ]);
  });

  test('says which records an unknown mistake spoils', () => {
    expect(
      check(file([['pad(ad), at); permute(inner)', 'pad(ad), at); permute(7)']])).advice,
    ).toMatch(/^Exactly the records with associated data/);
  });
});

describe('CMAC', () => {
  // RFC 4493.
  const aesKey = '2b7e151628aed2a6abf7158809cf4f3c';
  const message =
    '6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e5130c81c46a35ce411';
  const tags = {
    0: 'bb1d6929e95937287fa37d129b756746',
    16: '070a16b46b4d4144f79bdd9dd04a287c',
    40: 'dfa66747de9ae63030ca32611497c827',
  };
  const [k1, k2] = [0xfbeed618357133667c85e08f7236a8den, 0xf7ddac306ae266ccf90bc11ee46d513bn];
  const hex = (value, digits = 32) => value.toString(16).padStart(digits, '0');
  const chained = (padded, subkey, cipher = aes128) => {
    const blocks = padded
      .match(new RegExp(`.{${cipher.blockBits / 4}}`, 'g'))
      .map((block) => BigInt(`0x${block}`));
    blocks.push(blocks.pop() ^ subkey);
    return hex(
      blocks.reduce((last, block) => cipher.crypt(BigInt(`0x${aesKey}`), last ^ block, false), 0n),
      cipher.blockBits / 4,
    );
  };
  const rsp = (length, tag, result = '') =>
    `Count = ${length}\nKlen = 16\nMlen = ${length}\nTlen = ${tag.length / 2}\nKey = ${aesKey}\nMsg = ${message.slice(0, 2 * length) || '00'}\nMac = ${tag}\n${result && `Result = ${result}\n`}\n`;

  test('is checked in NIST’s files, with short tags and with tags to refuse', () => {
    const file =
      rsp(0, tags[0].slice(0, 16), 'P') +
      rsp(16, flipped(tags[16]), 'F (3 - MAC changed)') +
      rsp(40, tags[40], 'P');
    expect(check(file).headline).toBe('All 3 records agree with AES 128/128 in CMAC.');
    expect(check(file.replace(/F \(.*/, 'P')).records.differing).toMatchObject([
      { right: tags[16] },
    ]);
    expect(check(file.replace('= P', '= F')).records.differing).toMatchObject([
      { name: 'Count 0, right, but marked as wrong' },
    ]);
  });

  const zeros = (start) => start.padEnd(32, '0');
  test.each([
    [/^The empty message takes K1$/, 0, chained(zeros('80'), k1)],
    [/byte 00$/, 0, chained(zeros('0080'), k2)],
    [/^A padding block follows/, 16, chained(message.slice(0, 32) + zeros('80'), k2)],
    [/^The padding byte is 01/, 40, chained(`${message}01`.padEnd(96, '0'), k2)],
    [/plain CBC-MAC$/, 16, chained(message.slice(0, 32), 0n)],
    [/keeps the last bytes$/, 40, tags[40].slice(16)],
    // The highest bit of GIFT's L is set.
    [
      /other block size$/,
      8,
      chained(message.slice(0, 16), 0xab17b591ac5bfc83n ^ 0x1bn ^ 0x87n, gift64_128),
    ],
  ])('has its mistake named: %s', (name, length, tag) => {
    expect(named(check(rsp(length, tag)))).toMatch(name);
  });

  test('takes the page’s key and message', () => {
    const page = {
      ciphers: [aes128],
      mode: 'cmac',
      inputs: { key: aesKey, plaintext: message },
      source: 'the page',
    };
    expect([tags[40], tags[0]].map((tag) => check(tag, page).verdict)).toEqual(['right', 'wrong']);
  });

  test('with CTR is recognised', () => {
    const inputs = { nonce: bytesOfHex(nonce), ad: bytesOfHex(ad), text: bytesOfHex(text) };
    const { output } = expectedPlan(aes128, {
      ...inputs,
      mode: 'ctr-cmac',
      key: BigInt(`0x${key}`),
      order: 'paper',
    });
    const log = record({ ...example, ct: hexOfBytes(output.text), tag: hexOfBytes(output.tag) });
    expect(check(log)).toMatchObject({
      verdict: 'right',
      headline: expect.stringContaining('EAX'),
    });
  });
});
