// What people get wrong in Ascon. Most of it was right in the competition's version, v1.2.
import { range } from '../../../../lib/arrays';
import { reverseBytes, toHex } from '../../../../lib/bits';
import { combinations, type MayBePart, type Variation, variation } from '../variations';
import { oldIvs } from './ivs';
import { type Recipe, standard } from './sponge';

type Slip = Variation<Recipe>;
const slip = variation<Recipe>;

const rightIv = `\`${toHex(standard.iv, 64)}\``;
const lowestFirst =
  'The standard puts the first byte lowest, so `00 01 … 07` is the word `0706050403020100`.';

const oldIv = (version: keyof typeof oldIvs): Slip =>
  slip(
    `The IV is that of the older ${version}`,
    `S0 starts as \`${toHex(oldIvs[version], 64)}\`, and should start as ${rightIv}.`,
    { iv: oldIvs[version] },
  );
const bigEndian = slip(
  'Words are big-endian, as in v1.2',
  `The first byte is the highest of its word. ${lowestFirst}`,
  {
    bigKey: true,
    bigNonce: true,
    bigData: true,
    bigTag: true,
  },
);
const oldPadding = slip('The padding byte is 80, as in v1.2', 'It should be `01`.', {
  padding: '80',
});
const oldSeparator = slip(
  'Domain separation flips bit 0, as in v1.2',
  'It should flip bit 63: `S4 ^= 8000000000000000`.',
  { separator: { word: 4, bit: 0 } },
);
const oldFinalKey = slip(
  'The key is added to S1 and S2 before finalisation, as in Ascon-128',
  'It should follow the rate of two words, in S2 and S3.',
  { finalKey: [1, 2] },
);
const oldRate = slip('Blocks have 8 bytes, as in Ascon-128', 'They should have 16, in S0 and S1.', {
  rateBytes: 8,
});
const oldRounds = slip('A block gets 6 rounds, as in Ascon-128', 'It should get 8.', {
  blockRounds: 6,
});

const inBoth = [bigEndian, oldPadding, oldSeparator];
const inAscon128 = [oldFinalKey, oldRate, oldRounds];
const leftovers = [oldIv('Ascon-128'), oldIv('Ascon-128a'), ...inBoth, ...inAscon128];

const olderVersion = (version: keyof typeof oldIvs, traits: Slip[], more: string): Slip =>
  slip(
    `This is ${version} v1.2, not the standard`,
    `NIST SP 800-232 has the IV ${rightIv}, little-endian words, the padding byte \`01\`, and domain separation in bit 63 of S4. ${more}`,
    traits.reduce((all, { change }) => ({ ...all, ...change }), oldIv(version).change),
  );

const versions = [
  olderVersion(
    'Ascon-128',
    [...inBoth, ...inAscon128],
    'Its blocks have 16 bytes and get 8 rounds, and the key is added to S2 and S3 before finalisation.',
  ),
  olderVersion('Ascon-128a', inBoth, 'All else is the same.'),
];

export const bigEndianKey = slip('The key is loaded big-endian', lowestFirst, { bigKey: true });

const inLoading = [
  slip('The IV’s bytes are reversed', `S0 should start as the number ${rightIv}.`, {
    iv: reverseBytes(standard.iv, 64),
  }),
  slip('The key and the nonce are loaded big-endian', lowestFirst, {
    bigKey: true,
    bigNonce: true,
  }),
  bigEndianKey,
  slip('The nonce is loaded big-endian', lowestFirst, { bigNonce: true }),
  slip('Data is read and written big-endian', lowestFirst, { bigData: true }),
  slip('The tag is written big-endian', 'It is S3 and then S4, each with its lowest byte first.', {
    bigTag: true,
  }),
  slip('The key and the nonce have changed places', 'The state starts as IV, key, nonce.', {
    loadedKey: [3, 4],
    loadedNonce: [1, 2],
  }),
  slip(
    'The key’s halves have changed places',
    'Its first 8 bytes are the first of its two words.',
    {
      loadedKey: [2, 1],
      firstKey: [4, 3],
      finalKey: [3, 2],
      tagKey: [4, 3],
    },
  ),
  slip('The nonce’s halves have changed places', 'Its first 8 bytes go into S3.', {
    loadedNonce: [4, 3],
  }),
];

const always = 'Padding always adds a byte, so data that fills its last block gets one more.';
const separation = 'It is `S4 ^= 8000000000000000`, between the associated data and the text.';
const inMode = [
  slip('The key is not added after initialisation', 'It should be added to S3 and S4.', {
    firstKey: [],
  }),
  slip('The key is added to S1 and S2 after initialisation', 'It should be added to S3 and S4.', {
    firstKey: [1, 2],
  }),
  slip('The key is not added before finalisation', 'It should be added to S2 and S3.', {
    finalKey: [],
  }),
  slip('The key is added to S3 and S4 before finalisation', 'It should be added to S2 and S3.', {
    finalKey: [3, 4],
  }),
  slip('The key is not added to the tag', 'The tag is `S3 ^ K0`, `S4 ^ K1`.', { tagKey: [] }),
  slip('The tag is taken from S0 and S1', 'The tag is `S3 ^ K0`, `S4 ^ K1`.', {
    tagKey: [0, 1],
    tagWords: [0, 1],
  }),
  slip('The tag’s halves have changed places', 'It is S3 and then S4.', { tagWords: [4, 3] }),
  slip('Domain separation is missing', separation, { separator: undefined }),
  slip('Domain separation is skipped when there is no associated data', 'It is always done.', {
    separatesWithoutAd: false,
  }),
  ...[7, 56].map((bit) =>
    slip(`Domain separation flips bit ${bit}`, separation, { separator: { word: 4, bit } }),
  ),
  slip('Domain separation is in S0', separation, { separator: { word: 0, bit: 63 } }),
  slip(
    'Empty associated data is padded',
    'It should be skipped, with no block and no permutation.',
    { padsEmptyAd: true },
  ),
  slip('No padding block follows a full one', always, { padsFullAd: false, padsFullText: false }),
  slip('No padding block follows a full block of associated data', always, { padsFullAd: false }),
  slip('No padding block follows a full block of text', always, { padsFullText: false }),
  slip('The padding is only zeros', 'It should start with the byte `01`.', { padding: '00' }),
  slip(
    'The padding byte is placed from the wrong end of its word',
    'It should follow the last byte of the data.',
    { mirrorsPadding: true },
  ),
  slip(
    'No permutation follows the last block of associated data',
    'Only the last block of text has none.',
    { permutesLastAd: false },
  ),
  slip('A permutation follows the last block of text', 'Finalisation should follow it at once.', {
    permutesLastText: true,
  }),
  slip('A block gets 12 rounds', 'It should get 8. Only initialisation and finalisation have 12.', {
    blockRounds: 12,
  }),
  slip('Initialisation and finalisation have 8 rounds', 'They should have 12.', { outerRounds: 8 }),
  slip(
    'Decryption adds the ciphertext to the rate',
    'The ciphertext should replace those bytes of the rate.',
    { overwrites: false },
  ),
];

const constants = 'The 12 rounds add `f0`, `e1`, … `4b` to the lowest byte of S2.';
const linear = 'Each word becomes `w ^ ror(w, p) ^ ror(w, q)`.';
const rotatesLeft = slip('The linear layer rotates left', `It should rotate right. ${linear}`, {
  turn: (word, amount) => standard.turn(word, 64n - amount),
});
const inRound = [
  slip(
    'A shorter permutation uses the first round constants',
    'It should use the last ones: 8 rounds start at `b4`, not at `f0`.',
    { constant: (round) => standard.constant(round, 12) },
  ),
  slip('The round constants are in reverse order', constants, {
    constant: (round, rounds) => standard.constant(rounds - 1 - round, rounds),
  }),
  slip('The round constants are missing', constants, { constant: () => 0n }),
  slip('The round constant is added to the highest byte', constants, {
    constant: (round, rounds) => standard.constant(round, rounds) << 56n,
  }),
  slip(
    'The S-box’s bits are in reverse order',
    'S0 is the highest bit of its input and of its output, and S4 the lowest.',
    {
      substitute: (words) => standard.substitute(words.toReversed()).toReversed(),
    },
  ),
  slip('The S-box does not invert S2', 'Its last step is `S2 = ~S2`.', {
    substitute: (words) =>
      standard
        .substitute(words)
        .map((word, index) => (index === 2 ? BigInt.asUintN(64, ~word) : word)),
  }),
  rotatesLeft,
  slip('The linear layer shifts, where it should rotate', linear, {
    turn: (word, amount) => word >> amount,
  }),
  slip('The linear layer leaves out the word itself', linear, { keepsWord: false }),
];

/** Too many to try in pairs, or where a whole round is right. */
const rareInRound = [
  ...[0, 1, 3, 4].map((constantWord) =>
    slip(`The round constant is added to S${constantWord}`, constants, { constantWord }),
  ),
  slip('The S-box’s input bits are in reverse order', 'S0 is the highest bit, and S4 the lowest.', {
    substitute: (words) => standard.substitute(words.toReversed()),
  }),
  slip(
    'The S-box’s output bits are in reverse order',
    'S0 is the highest bit, and S4 the lowest.',
    { substitute: (words) => standard.substitute(words).toReversed() },
  ),
  ...standard.rotations.flatMap((amounts, word) =>
    amounts.flatMap((right) =>
      range(64)
        .map(BigInt)
        .filter((wrong) => !amounts.includes(wrong))
        .map((wrong) =>
          slip(
            `S${word} is rotated by ${wrong} in place of ${right}`,
            `Its amounts are ${amounts.join(' and ')}.`,
            {
              rotations: standard.rotations.with(
                word,
                amounts.map((each) => (each === right ? wrong : each)),
              ),
            },
          ),
        ),
    ),
  ),
];

const usual = [...versions, ...leftovers, ...inLoading, ...inMode, ...inRound];

/** The simplest first. Code that is half way from v1.2 to the standard may have any of its traits. */
export function* asconMistakes(mayBePart: MayBePart<Recipe>): Generator<Slip[]> {
  yield* combinations(usual, 1);
  const possible = usual.filter(mayBePart);
  yield* combinations(possible, 2);
  const left = leftovers.filter((each) => possible.includes(each));
  for (let size = 3; size < leftovers.length; size++) yield* combinations(left, size);
  if (mayBePart(rotatesLeft)) yield* combinations(rareInRound, 1);
}

export function* permutationMistakes(mayBePart: MayBePart<Recipe>): Generator<Slip[]> {
  yield* combinations(inRound, 1);
  yield* combinations(inRound.filter(mayBePart), 2);
  if (mayBePart(rotatesLeft)) yield* combinations(rareInRound, 1);
}
