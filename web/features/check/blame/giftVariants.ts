// The usual mistakes in GIFT: in its constants, its key schedule, and where its round key goes.
import type { CipherModel } from '../../../ciphers/cipher';
import { addRoundKey, gift, giftKeyMask } from '../../../ciphers/gift';
import { ledConstants } from '../../../ciphers/led';
import { rotate } from '../../../lib/bits';
import { type Recipe, recipeOf, type Stage } from '../model/recipe';
import type { Mistake } from '../verdict';

export function giftVariants(
  { constants, rounds }: CipherModel,
  { plan }: Recipe,
  decrypt: boolean,
  counted: (more: number) => Mistake,
): (Mistake & Partial<Recipe>)[] {
  const longer = ledConstants(rounds + 1).map(BigInt);
  const having = (...changes: Parameters<typeof gift>): Recipe =>
    recipeOf(gift(...changes), decrypt);
  const turning = (name: string, amounts: [number, number]): Mistake & Recipe => ({
    name,
    detail: 'Each step turns k1 right by 2 bits and k0 right by 12, and makes them k7 and k6.',
    ...having(constants, amounts),
  });
  const adding = (added: (roundKey: bigint) => bigint): Stage[][] => {
    const wrong: Stage = { name: addRoundKey.name, apply: (state, key) => state ^ added(key) };
    return plan.map((stages) => stages.map((stage) => (stage === addRoundKey ? wrong : stage)));
  };
  const lfsr = 'Their register starts at 0 and steps before each use, which gives 01, 03, 07.';
  const places = 'Bit i of V (k0) goes into bit 4i of the state, and bit i of U (k1) into 4i + 1.';
  return [
    { ...counted(1), ...having(longer) },
    { ...counted(-1), ...having(constants.slice(0, -1)) },
    {
      name: 'The round constants come one round late',
      detail: lfsr,
      ...having([0n, ...constants.slice(0, -1)]),
    },
    { name: 'The round constants come one round early', detail: lfsr, ...having(longer.slice(1)) },
    {
      name: 'Bit 63 is not inverted',
      detail: 'Every round inverts the top bit of the state, as well as adding its constant.',
      plan: adding((key) => giftKeyMask(key) ^ (1n << 63n)),
    },
    {
      name: 'U and V are exchanged',
      detail: places,
      plan: adding((key) => giftKeyMask(rotate(key, 16, 32))),
    },
    {
      name: 'The round key goes into bits 4i + 1 and 4i + 2, as in GIFT-128',
      detail: places,
      plan: adding((key) => giftKeyMask(key) << 1n),
    },
    turning('The key schedule turns its words left', [-2, -12]),
    turning('The rotation amounts are exchanged', [12, 2]),
    turning('The key schedule does not turn its words', [0, 0]),
  ];
}
