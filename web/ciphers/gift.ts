import { at, range } from '../lib/arrays';
import { bitOf, field, rotate, toHex } from '../lib/bits';
import { bytewise } from './bytewise';
import { type CipherModel, equalWords } from './cipher';
import { layeredCipher, roundNames } from './layeredCipher';
import { hexDigits, inverseOf, type Layer, operand, permute, substitute, xorOf } from './layers';
import { ledConstants } from './led';

// From Banik et al., CHES 2017. Bits and S-boxes count from the right.
export const giftSbox = hexDigits('1a4c6f392db7508e');

/** Where the permutation moves a bit. It keeps its place within a nibble. */
export const giftTarget = (bit: number): number =>
  4 * (bit >> 4) + 16 * ((3 * ((bit >> 2) & 3) + (bit & 3)) & 3) + (bit & 3);

/** The bit of the state that takes in a bit of the round key: V goes to bits 4i, U to 4i + 1. */
export const giftKeyTarget = (bit: number): number => 4 * (bit % 16) + (bit >> 4);

const spread = (value: bigint, bits: number, target: (bit: number) => number): bigint =>
  range(bits).reduce((sum, bit) => sum | (BigInt(bitOf(value, bit)) << BigInt(target(bit))), 0n);

/** What a round XORs into the state for its constant. */
export const giftConstantMask = (constant: bigint): bigint =>
  (1n << 63n) | spread(constant, 6, (bit) => 4 * bit + 3);

export const giftKeyMask = bytewise(64, (roundKey) => spread(roundKey, 32, giftKeyTarget));

export const addRoundKey: Layer = {
  name: 'the key addition',
  apply: (state, key) => state ^ giftKeyMask(key),
  explain: (bit, { input, key }) =>
    bit % 4 < 2 ? xorOf([input(bit), key(16 * (bit % 4) + (bit >> 2))]) : input(bit),
};

function addConstant(constant: bigint): Layer {
  const [added, reached] = [giftConstantMask(constant), giftConstantMask(0x3fn)];
  return {
    name: 'the constant addition',
    apply: (state) => state ^ added,
    explain: (bit, { input }) =>
      bitOf(reached, bit)
        ? xorOf([input(bit), operand('constant', bitOf(added, bit))])
        : input(bit),
  };
}

function plan(constants: bigint[], decrypt: boolean): Layer[][] {
  const table = decrypt ? inverseOf(giftSbox) : giftSbox;
  const name = (cell: number): string => `${decrypt ? 'InvS' : 'S'}box${15 - cell}`;
  const sboxes = substitute((cell) => at(table, cell), 4, name);
  const targets = range(64).map((place) => 63 - giftTarget(63 - place));
  const permutation = permute(decrypt ? targets : inverseOf(targets), 1);
  const rounds = constants.map((each) => [sboxes, permutation, addRoundKey, addConstant(each)]);
  return decrypt ? rounds.reverse().map((layers) => layers.reverse()) : rounds;
}

/** How far the schedule turns k1 and k0 to the right. */
export const giftKeyRotations: [number, number] = [2, 12];

/** Turns U and V of a round key to the right. That gives the round key of four rounds later. */
const turned = (roundKey: bigint, turnU: number, turnV: number): bigint =>
  (rotate(field(roundKey, 16, 16), -turnU, 16) << 16n) | rotate(field(roundKey, 0, 16), -turnV, 16);

/** The key, from four round keys in a row. The first is that of round `first`, counted from 0. */
export function giftKeyFrom(roundKeys: bigint[], first: number): bigint {
  const [turnU, turnV] = giftKeyRotations;
  return roundKeys.reduce((key, roundKey, index) => {
    const [laps, place] = [(first + index) >> 2, (first + index) % 4];
    return key | (turned(roundKey, -laps * turnU, -laps * turnV) << BigInt(32 * place));
  }, 0n);
}

/** It has a round for each constant. They come from the same LFSR as LED's. */
export function gift(
  constants: bigint[] = ledConstants(28).map(BigInt),
  [turnU, turnV] = giftKeyRotations,
): CipherModel {
  function expand(key: bigint, onRegister?: (value: bigint) => void): bigint[] {
    let register = key;
    return constants.map(() => {
      onRegister?.(register);
      const roundKey = field(register, 0, 32);
      register = (turned(roundKey, turnU, turnV) << 96n) | (register >> 32n);
      return roundKey;
    });
  }

  return {
    ...layeredCipher({
      family: 'GIFT',
      blockBits: 64,
      keyBits: 128,
      rounds: constants.length,
      blockWords: equalWords(['b'], 64),
      keyWords: equalWords(
        range(8).map((place) => `k${7 - place}`),
        16,
      ),
      roundKeyWords: equalWords(['U', 'V'], 16),
      vector: {
        key: 0xbd91731eb6bc2713a1f9f6ffc75044e7n,
        plaintext: 0xc450c7727a9b8a7dn,
        ciphertext: 0xe3272885fa94ba8bn,
        source: 'the third vector file of the designers’ code (Banik et al., CHES 2017)',
      },
      stepNames: roundNames(constants.length),
      plan: (decrypt) => plan(constants, decrypt),
      expand,
      constants,
      constantColumns: [{ name: 'c', text: (constant) => toHex(constant, 6) }],
      constantNote: 'A round adds its constant c to the state. The key schedule only moves bits.',
    }),
    // GIFT has another block size with the same key.
    name: 'gift64_128',
  };
}

export const gift64_128: CipherModel = gift();
