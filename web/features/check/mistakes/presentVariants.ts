import type { CipherModel } from '../../../ciphers/cipher';
import { addKey, inverseOf, permute } from '../../../ciphers/layers';
import { presentSboxes, presentTarget } from '../../../ciphers/present';
import { range } from '../../../lib/arrays';
import { field, rotate } from '../../../lib/bits';
import { chain, type Mistake, type Variant, variant, wrongCount } from './variant';

const sboxes = presentSboxes(false, (cell) => cell);
const targets = range(64).map(presentTarget);

export const registerForKey: Mistake = {
  name: 'The key register is taken for the round key',
  detail: 'The round key is only the leftmost 64 bits of the key register.',
};

interface Recipe {
  registerBits: number;
  /** Where the register's own bits lie in the key, and the round key's in the register. */
  keyAt: number;
  roundKeyAt: number;
  sboxCount: number;
  counterAt: number;
  firstCounter: number;
  /** Steps of the schedule before the first round. */
  lead: number;
  rounds: number;
  sources: number[];
}

const rightRecipe = (registerBits: number): Recipe => ({
  registerBits,
  keyAt: 0,
  roundKeyAt: registerBits - 64,
  sboxCount: registerBits === 80 ? 1 : 2,
  counterAt: registerBits === 80 ? 15 : 62,
  firstCounter: 1,
  lead: 0,
  rounds: 31,
  sources: inverseOf(targets),
});

function roundKeys(recipe: Recipe, key: bigint): bigint[] {
  const { registerBits: bits, sboxCount, counterAt, firstCounter, lead, rounds } = recipe;
  const rest = BigInt(bits - 4 * sboxCount);
  let register = field(key, recipe.keyAt, bits);
  const registers = range(rounds + 1 + lead).map((step) => {
    const before = register;
    register = rotate(register, 61, bits) ^ (BigInt(step + firstCounter) << BigInt(counterAt));
    const top = register >> rest;
    register ^= (top ^ field(sboxes.apply(top, 0n), 0, 4 * sboxCount)) << rest;
    return before;
  });
  return registers.slice(lead).map((each) => field(each, recipe.roundKeyAt, 64));
}

export function presentVariants(cipher: CipherModel): Variant[] {
  function using(changes: Partial<Recipe>): CipherModel['steps'] {
    const recipe = { ...rightRecipe(cipher.keyBits), ...changes };
    const round = [addKey, sboxes, permute(recipe.sources, 1)];
    return (key, block) =>
      chain(block, roundKeys(recipe, key), (step) => (step < recipe.rounds ? round : [addKey]));
  }
  const short = (how: string, changes: Partial<Recipe>): Variant =>
    variant(
      'The 80-bit key schedule is used for 128 bits',
      `${how} The 128-bit schedule has two S-boxes, and XORs the counter into bits 66 to 62.`,
      using(changes),
    );

  return [
    variant(
      registerForKey.name,
      `It XORs in the whole register, cut to its rightmost 64 bits. ${registerForKey.detail}`,
      using({ roundKeyAt: 0 }),
    ),
    variant(
      'The key schedule counts from 0',
      'Its first step should XOR in 1.',
      using({ firstCounter: 0 }),
    ),
    variant(
      'The key schedule runs one step ahead',
      'The first round key comes from the key as it is.',
      using({ lead: 1 }),
    ),
    variant(
      'The permutation is inverted',
      'Bit j moves to position 16j mod 63. It does not come from there.',
      using({ sources: targets }),
    ),
    wrongCount(cipher, 1, using({ rounds: 32 })),
    ...(cipher.keyBits === 80
      ? []
      : [
          short('It has one S-box, and the counter at bit 15.', { sboxCount: 1, counterAt: 15 }),
          short('It has one S-box.', { sboxCount: 1 }),
          short('It has the counter at bit 15.', { counterAt: 15 }),
          short('It uses the leftmost 80 bits of the key.', { ...rightRecipe(80), keyAt: 48 }),
          short('It uses the rightmost 80 bits of the key.', rightRecipe(80)),
        ]),
  ];
}
