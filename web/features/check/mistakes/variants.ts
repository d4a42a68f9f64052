// The mistakes that we know for each cipher, apart from those of order.
import { aesLayers } from '../../../ciphers/aes';
import type { CipherModel } from '../../../ciphers/cipher';
import { addKey, inverseOf, permute } from '../../../ciphers/layers';
import { rectangle } from '../../../ciphers/rectangle';
import { twine, twineTargets } from '../../../ciphers/twine';
import { at } from '../../../lib/arrays';
import { ledVariants } from './ledVariants';
import { presentVariants } from './presentVariants';
import { simonVariants, speckVariants } from './twoWordVariants';
import { chain, type Variant, variant, withOtherEnding, wrongCount } from './variant';

const roundKeys = (cipher: CipherModel, key: bigint): bigint[] =>
  cipher.steps(key, 0n, false).map((step) => step.key);

function aesVariants(cipher: CipherModel): Variant[] {
  const { start, mix } = aesLayers(false);
  const withKeys =
    (change: (keys: bigint[]) => bigint[]): CipherModel['steps'] =>
    (key, block) => {
      const keys = change(roundKeys(cipher, key));
      const round = (step: number): typeof start =>
        step < keys.length - 1 ? [...start, mix] : start;
      return chain(block, keys, (step) => [...(step ? round(step) : []), addKey]);
    };
  // A further step of the schedule is its first, with Rcon 6c in place of 01 in every word.
  const oneMore = (keys: bigint[]): bigint =>
    at(roundKeys(cipher, at(keys, cipher.rounds)), 1) ^ 0x6d0000006d0000006d0000006d000000n;
  return [
    variant(
      'MixColumns in the last round',
      'The last round leaves MixColumns out.',
      withOtherEnding(cipher, ({ key, after }) => mix.apply(after ^ key, 0n) ^ key),
    ),
    wrongCount(
      cipher,
      1,
      withKeys((keys) => [...keys, oneMore(keys)]),
    ),
    wrongCount(
      cipher,
      -1,
      withKeys((keys) => keys.slice(0, -1)),
    ),
  ];
}

function shuffleAtEnd(cipher: CipherModel): Variant {
  const shuffle = permute(inverseOf(twineTargets), 4);
  return variant(
    'A shuffle in the last round',
    'The last round has no shuffle.',
    withOtherEnding(cipher, ({ after }) => shuffle.apply(after, 0n)),
  );
}

/** What RECTANGLE's LFSR gives after the last constant, 1d. */
const nextRectangleConstant = 0x1an;

/** For ciphers that end by adding a key: the last round's key takes that place. */
const oneFewerBeforeKey = (cipher: CipherModel): Variant =>
  wrongCount(cipher, -1, (...inputs) => {
    const steps = cipher.steps(...inputs).slice(0, -1);
    const { before, key } = at(steps, steps.length - 1);
    return steps.with(-1, { before, key, after: before ^ key });
  });

const inBothDirections: Record<string, (cipher: CipherModel) => Variant[]> = {
  SIMON: simonVariants,
  SPECK: speckVariants,
  PRESENT: (cipher) => [oneFewerBeforeKey(cipher)],
  RECTANGLE: (cipher) => [
    oneFewerBeforeKey(cipher),
    wrongCount(
      cipher,
      1,
      rectangle(cipher.keyBits, [...cipher.constants, nextRectangleConstant]).steps,
    ),
  ],
  TWINE: (cipher) =>
    ([1, -1] as const).map((more) =>
      wrongCount(cipher, more, twine(cipher.keyBits, cipher.rounds + more).steps),
    ),
};

const inEncryption: typeof inBothDirections = {
  PRESENT: presentVariants,
  LED: ledVariants,
  AES: aesVariants,
  TWINE: (cipher) => [shuffleAtEnd(cipher)],
};

export const variantsOf = (cipher: CipherModel, decrypt: boolean): Variant[] => [
  ...(inBothDirections[cipher.family]?.(cipher) ?? []),
  ...((!decrypt && inEncryption[cipher.family]?.(cipher)) || []),
  variant(
    'The wrong direction',
    decrypt ? 'It encrypts, and the page decrypts.' : 'It decrypts, and the page encrypts.',
    (key, block) => cipher.steps(key, block, !decrypt),
  ),
];
