import { at, range } from '../lib/arrays';
import { field, rotate } from '../lib/bits';
import { type CipherModel, equalWords, type Vector } from './cipher';
import { layeredCipher, roundNames } from './layeredCipher';
import { addKey, hexDigits, inverseOf, type Layer, permute, substitute } from './layers';

// From Bogdanov et al., CHES 2007.
const rounds = 31;
export const presentSbox = hexDigits('c56b90ad3ef84712');

/** The S-box layer, which LED borrows. `number` names a box by its place from the left. */
export function presentSboxes(inverse: boolean, number: (cell: number) => number): Layer {
  const table = inverse ? inverseOf(presentSbox) : presentSbox;
  const name = (cell: number): string => `${inverse ? 'InvS' : 'S'}box${number(cell)}`;
  return substitute((cell) => at(table, cell), 4, name);
}

/** Where the permutation moves a bit. It is the same whichever end the bits count from. */
export const presentTarget = (bit: number): number => (bit === 63 ? bit : (16 * bit) % 63);

function plan(decrypt: boolean): Layer[][] {
  const targets = range(64).map(presentTarget);
  const sboxes = presentSboxes(decrypt, (cell) => 15 - cell);
  const layers = decrypt ? [permute(targets, 1), sboxes] : [sboxes, permute(inverseOf(targets), 1)];
  return [...range(rounds).map(() => [addKey, ...layers]), [addKey]];
}

function present(keyBits: number, counterBit: number, vector?: Vector): CipherModel {
  const constants = range(rounds).map((round) => BigInt(round + 1));
  const substituted = keyBits === 80 ? [76] : [124, 120];

  function expand(key: bigint): bigint[] {
    let register = key;
    const later = constants.map((counter) => {
      register = rotate(register, 61, keyBits) ^ (counter << BigInt(counterBit));
      for (const offset of substituted) {
        const nibble = Number(field(register, offset, 4));
        register ^= BigInt(nibble ^ at(presentSbox, nibble)) << BigInt(offset);
      }
      return register;
    });
    return [key, ...later].map((value) => field(value, keyBits - 64, 64));
  }

  return layeredCipher({
    family: 'PRESENT',
    blockBits: 64,
    keyBits,
    rounds,
    blockWords: equalWords(['b'], 64),
    keyWords: equalWords(['K'], keyBits),
    roundKeyWords: equalWords(['k'], 64),
    vector,
    storedOrder: {
      name: 'reversed',
      label: 'Low byte first',
      note: 'the bytes in reverse, as in the 8-bit code of the designers’ group and in FELICS',
      pieceBits: 8,
    },
    stepNames: [...roundNames(rounds), 'final key'],
    plan,
    expand,
    constants,
    constantColumns: [{ name: 'i', text: String }],
    constantNote: 'The counter i goes into the key of the next row.',
  });
}

export const present80: CipherModel = present(80, 15, {
  key: 0n,
  plaintext: 0n,
  ciphertext: 0x5579c1387b228445n,
  source: 'Bogdanov et al., CHES 2007',
});

/** The designers print no vector for this size. */
export const present128: CipherModel = present(128, 62);
