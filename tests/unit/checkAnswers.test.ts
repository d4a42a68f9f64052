import { expect, test } from 'vitest';
import { aes128 } from '../../web/ciphers/aes';
import { reorder } from '../../web/ciphers/cipher';
import { expectedOutputs } from '../../web/ciphers/message';
import { simon64_128 } from '../../web/ciphers/simon';
import { designById } from '../../web/designs/registry';
import { reportOnAnswers } from '../../web/features/check/answers/report';
import { streamOf } from '../../web/features/simulate/answers/answerStream';
import { publishedForm, readForm } from '../../web/features/simulate/form';
import { range } from '../../web/lib/arrays';
import { toHex } from '../../web/lib/bits';

// FIPS 197, Appendix C, and SP 800-38A, Appendix F.
const block = '00112233445566778899aabbccddeeff';
const counting = (bytes) =>
  range(bytes)
    .map((byte) => toHex(BigInt(byte), 8))
    .join('');
const fips = [
  [counting(16), block, '69c4e0d86a7b0430d8cdb78070b4c55a'],
  [counting(24), block, 'dda97ca4864cdfe06eaf70a0ec0d7191'],
  [counting(32), block, '8ea2b7ca516745bfeafc49904b496089'],
];
const key = '2b7e151628aed2a6abf7158809cf4f3c';
const two = '6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51';
const cbc = [
  key,
  two,
  '7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2',
  counting(16),
];
const ctr = [
  key,
  two,
  '874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff',
  'f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff',
];
const ofb = [
  key,
  two,
  '3b3fd92eb72dad20333449f8e83cfb4a7789508d16918f03f53c52dac54ed825',
  counting(16),
];
const firstBlock = ([k, plain, cipher, iv]) => [k, plain.slice(0, 32), cipher.slice(0, 32), iv];

const section = (title, records) =>
  `[${title}]\n\n` +
  records
    .map(
      ([k, plain, cipher, iv], count) =>
        `COUNT = ${count}\nKEY = ${k}\n${iv ? `IV = ${iv}\n` : ''}PLAINTEXT = ${plain}\nCIPHERTEXT = ${cipher}\n\n`,
    )
    .join('');
const rsp = (heading, records, back = records) =>
  `# ${heading}\n\n${section('ENCRYPT', records)}${section('DECRYPT', back)}`.replaceAll(
    '\n',
    '\r\n',
  );

test.each([
  [
    'all sizes of AES',
    fips,
    /^All 6 records agree with AES 128\/128, AES 128\/192 and AES 128\/256/,
  ],
  ['CBC', [cbc, firstBlock(cbc)], /in CBC/],
  ['CTR', [ctr], /in CTR/],
])('a right .rsp of %s is right, with nothing to name it', (_name, records, headline) => {
  expect(reportOnAnswers(rsp('', records))).toMatchObject({
    verdict: 'right',
    headline: expect.stringMatching(headline),
  });
});

test('a record that differs is listed with its line and the right output, in its own direction', () => {
  const spoilt = fips.with(0, [fips[0][0], block.replace('ff', 'fe'), fips[0][2]]);
  const { verdict, records } = reportOnAnswers(rsp('', fips, spoilt));
  expect(verdict).toBe('wrong');
  expect(records).toMatchObject({
    total: 6,
    agreeing: 5,
    differing: [{ line: 22, name: 'Decrypt 0', input: fips[0][2], right: block }],
  });
});

const chained = [
  [key, block, fips[1][2]],
  [toHex(BigInt(`0x${key}`) ^ BigInt(`0x${fips[1][2]}`), 128), fips[1][2], fips[2][2]],
];
const lwc = `Count = 1\nKey = ${key}\nNonce = ${block}\nPT = \nAD = \nCT = ${block}\n\nCount = 2\nKey = ${key}\nNonce = ${block}\nPT = 00\nAD = 30\nCT = ${block}00\n`;

test.each([
  ['Monte Carlo tests', rsp('AESVS MCT test data for ECB', chained), /Monte Carlo/],
  ['those without their heading', rsp('', chained), /Monte Carlo/],
  ['OFB', rsp('AESVS MMT test data for OFB', [firstBlock(ofb), ofb]), /mode OFB/],
  ['OFB without its heading', rsp('', [firstBlock(ofb), ofb]), /OFB or CFB/],
  ['an AEAD in the LWC format', lwc, /authenticated encryption/],
  [
    'a MAC',
    `Count = 0\nKlen = 16\nKey = ${key}\nMsg = 00\nMac = c98d11822b9b4d7a\nResult = F (3 - MAC changed)`,
    /authentication code/,
  ],
])('%s are unknown, even if the user says AES', (_name, text, reason) => {
  for (const given of [{}, { ciphers: [aes128] }])
    expect(reportOnAnswers(text, given)).toMatchObject({
      verdict: 'unknown',
      advice: expect.stringMatching(reason),
    });
});

test('records that agree with no model are wrong only if something names their cipher', () => {
  const others = [
    [key, block, fips[1][2]],
    [key, fips[2][2], block],
  ];
  expect(reportOnAnswers(rsp('Camellia', others)).verdict).toBe('unknown');
  expect(reportOnAnswers(rsp('AESVS GFSbox test data for ECB', others)).verdict).toBe('wrong');
  expect(reportOnAnswers(rsp('', others), { ciphers: [aes128] }).verdict).toBe('wrong');
});

const simon = (outputOf = (k, plain) => simon64_128.crypt(k, plain, false)) =>
  range(4).map((index) => {
    const [k, plain] = [
      simon64_128.vector.key + BigInt(index),
      0x056b696c20646e75n * BigInt(index + 1),
    ];
    return [toHex(k, 128), toHex(plain, 64), toHex(outputOf(k, plain), 64)];
  });
const words = (digits) => digits.match(/.{8}/g).join(' ');
const stored = (digits, kind) =>
  toHex(reorder(BigInt(`0x${digits}`), simon64_128, kind, 'bytes'), 4 * digits.length);

test.each([
  ['blanks', '', (record) => record.join(' ')],
  ['the key last', '', ([k, plain, cipher]) => `${plain}\t${cipher}\t${k}`],
  [
    'CSV',
    'n,ciphertext,key,plaintext\n',
    ([k, plain, cipher], n) => `${n},"${cipher}","${k}","${plain}"`,
  ],
  ['words between commas', '', (record) => record.map(words).join(', ')],
  ['$readmemh', '// key_in_out\n', (record) => record.join('_')],
  [
    'labels and Python’s hex()',
    '',
    (record) =>
      record
        .map((digits, part) => `${['key', 'pt', 'ct'][part]}=0x${digits.replace(/^0+/, '')}`)
        .join(' '),
  ],
  [
    'the LWC format',
    '',
    ([k, plain, cipher], n) =>
      `Count = ${n}\nKey = ${k}\nNonce = \nPT = ${plain}\nAD = \nCT = ${cipher}\n`.toUpperCase(),
  ],
  [
    'the designers’ byte order',
    '',
    ([k, plain, cipher]) =>
      `${stored(k, 'key')} ${stored(plain, 'block')} ${stored(cipher, 'block')}`,
  ],
])('records with %s are read, and their cipher is found', (_name, head, line) => {
  const text = (records) => head + records.map(line).join('\n');
  expect(reportOnAnswers(text(simon()))).toMatchObject({
    verdict: 'right',
    cipher: { name: 'simon64_128' },
    records: { agreeing: 4 },
  });
  const spoilt = simon().map((record, index) =>
    index === 2 ? record.with(2, '1122334455667788') : record,
  );
  expect(reportOnAnswers(text(spoilt))).toMatchObject({
    verdict: 'wrong',
    records: { agreeing: 3 },
  });
});

test('a mistake that gives every record is named, and tells the cipher', () => {
  const early = simon((k, plain) => simon64_128.steps(k, plain, false).at(-2).after);
  const { verdict, cipher, mistakes } = reportOnAnswers(rsp('', early, []));
  expect([verdict, cipher.name, mistakes.length]).toEqual(['wrong', 'simon64_128', 1]);
});

test('a damaged line is named, and the others are still checked', () => {
  const lines = simon().map((record) => record.join(','));
  const { verdict, records, advice } = reportOnAnswers(lines.with(1, `${lines[1]}oops`).join('\n'));
  expect([verdict, records.agreeing]).toEqual(['unknown', 3]);
  expect(advice).toMatch(/^Not checked: 1 record, from line 2. A value is missing/);
});

test('logs are left to the reader of logs', () => {
  const [[k, plain, cipher], [, next]] = simon();
  const rounds = aes128
    .steps(1n, 2n, false)
    .map(({ key, before, after }) => [key, before, after].map((value) => toHex(value, 128)));
  const logs = [
    `key=${k} pt=${plain} ct=${cipher}`,
    `key=${k} pt=${plain} ct=${next}\nkey=${k} pt=${plain} ct=${cipher}\nkey=${k} pt=${next} ct=${cipher}`,
    rounds.map((round) => round.join(' ')).join('\n'),
    rounds.map(([key, before, after]) => `key=${key} in=${before} out=${after}`).join('\n'),
  ];
  for (const log of logs) expect(reportOnAnswers(log)).toBeUndefined();
});

const design = designById('aes128-axis');

test.each(
  [false, true].flatMap((decrypt) => [
    [fips, decrypt, 1],
    [[cbc], decrypt, 2],
    [[ctr], decrypt, 2],
  ]),
)('a stream gives the outputs of its file %#', (records, decrypt, blocks) => {
  const { form, answers } = streamOf(
    rsp('', records),
    design,
    publishedForm(design.cipher, decrypt),
  );
  const outputs = expectedOutputs(aes128, readForm({ ...design, decrypts: true }, form).message);
  expect(outputs).toHaveLength(blocks);
  expect([...answers.values()].map(({ value }) => value)).toEqual(outputs);
});

test('a stream says what it leaves out, and refuses another cipher', () => {
  const other = designById('simon64_128-otfk');
  const many = range(300).map(
    (n) =>
      `${key} ${toHex(BigInt(n), 64)} ${toHex(simon64_128.crypt(BigInt(`0x${key}`), BigInt(n), false), 64)}`,
  );
  const load = (text) => streamOf(text, other, publishedForm(other.cipher));
  expect(load(many.join('\n')).note).toBe(
    '256 blocks loaded. A stream takes no more, so 44 are left out.',
  );
  expect(() => load(rsp('', [cbc]))).toThrow(
    'Its records are of AES 128/128, and this design is of SIMON 64/128.',
  );
});
