import { at, range } from '../lib/arrays';
import { bitOf, toHex } from '../lib/bits';
import { bytewise } from './bytewise';
import { type CipherModel, equalWords } from './cipher';
import { layeredCipher, roundNames } from './layeredCipher';
import {
  cellsOf,
  hexDigits,
  inverseOf,
  joinCells,
  type Layer,
  multiply,
  operand,
  permute,
  xorOf,
} from './layers';

// From Suzaki et al., SAC 2012. Nibbles count from the left.
export const twineSbox = hexDigits('c0fa2b9583d71e64');

/** Where the shuffle moves each nibble. */
export const twineTargets = hexDigits('50147c38d692fabe');

function roundConstants(count: number): number[] {
  const constants = [1];
  while (constants.length < count) {
    constants.push(multiply(at(constants, constants.length - 1), 2, 0x43));
  }
  return constants;
}

const ontoEvenNibbles = bytewise(64, (key) => joinCells(cellsOf(key, 8, 4), 8) << 4n);
const sboxesOfEvenNibbles = bytewise(
  64,
  (state) =>
    joinCells(
      cellsOf(state, 8, 8).map((pair) => at(twineSbox, pair >> 4)),
      8,
    ),
  4,
);

/** Each odd nibble takes in the S-box of its left neighbour and a nibble of the key. */
const feistel: Layer = {
  name: 'the S-box layer',
  apply: (state, key) => state ^ sboxesOfEvenNibbles(state ^ ontoEvenNibbles(key)),
  explain: (bit, { input, key, before, after }) => {
    const [pair, place] = [bit >> 3, bit % 8];
    if (place >= 4) return input(bit);
    const inputs = range(4).flatMap((i) => [input(8 * pair + 4 + i), key(4 * pair + i)]);
    const substituted = operand(`Sbox${7 - pair}[${place}]`, bitOf(before ^ after, bit), inputs);
    return xorOf([input(bit), substituted]);
  },
};

function plan(rounds: number, decrypt: boolean): Layer[][] {
  const shuffle = permute(decrypt ? twineTargets : inverseOf(twineTargets), 4, 'the shuffle');
  return [...range(rounds - 1).map(() => [feistel, shuffle]), [feistel]];
}

/** The nibbles of the key register that are the round key. */
export const twine80Taps = [1, 3, 4, 6, 13, 14, 15, 16];
export const twine128Taps = [2, 3, 12, 15, 17, 18, 28, 31];

const size80 = { taps: twine80Taps, key: 0x00112233445566778899n, ciphertext: 0x7c1f0f80b1df9c28n };
const size128 = {
  taps: twine128Taps,
  key: 0x00112233445566778899aabbccddeeffn,
  ciphertext: 0x979ff9b379b5a9b8n,
};

export function twine(keyBits: number, rounds = 36): CipherModel {
  const { taps, key, ciphertext } = keyBits === 80 ? size80 : size128;
  const constants = roundConstants(rounds - 1);

  function expand(value: bigint, onRegister?: (value: bigint) => void): bigint[] {
    let w = cellsOf(value, keyBits / 4, 4);
    const add = (nibble: number, term: number): number => (w[nibble] = at(w, nibble) ^ term);
    return range(rounds).map((round) => {
      onRegister?.(joinCells(w, 4));
      const roundKey = taps.map((tap) => at(w, tap));
      const constant = constants[round] ?? 0;
      add(1, at(twineSbox, at(w, 0)));
      add(4, at(twineSbox, at(w, 16)));
      if (keyBits === 128) add(23, at(twineSbox, at(w, 30)));
      add(7, constant >> 3);
      add(19, constant & 7);
      w = [...w.slice(4), ...w.slice(1, 4), at(w, 0)];
      return joinCells(roundKey, 4);
    });
  }

  return layeredCipher({
    family: 'TWINE',
    blockBits: 64,
    keyBits,
    rounds,
    blockWords: equalWords(['X'], 64),
    keyWords: equalWords(['K'], keyBits),
    roundKeyWords: equalWords(['RK'], 32),
    vector: { key, plaintext: 0x0123456789abcdefn, ciphertext, source: 'Suzaki et al., SAC 2012' },
    storedOrder: {
      name: 'nibbles',
      label: 'Low digit first',
      note: 'the two digits of each byte exchanged, as in FELICS',
      pieceBits: 4,
      groupBits: { key: 8, block: 8 },
    },
    stepNames: roundNames(rounds),
    plan: (decrypt) => plan(rounds, decrypt),
    expand,
    constants: constants.map(BigInt),
    constantColumns: [{ name: 'CON', text: (constant) => toHex(constant, 6) }],
    constantNote: 'CON goes into the key of the next row. The last round has no shuffle.',
  });
}

export const twine80: CipherModel = twine(80);
export const twine128: CipherModel = twine(128);
