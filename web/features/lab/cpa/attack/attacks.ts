// An attack knows the cipher. It knows nothing of the core, and it never sees a key.
import { type Cipher, cipherTitle } from '../../../../ciphers/cipher';
import type { Design } from '../../../../designs/design';
import { at, range } from '../../../../lib/arrays';
import { InputError } from '../../../../lib/errors';
import type { Observer } from '../sums/sums';
import { asconAttack } from './asconAttack';
import { giftAttack } from './giftAttack';
import type { Attack } from './model';
import { aesAttack, presentAttack } from './sboxAttacks';
import { simonAttack, speckAttack } from './twoWordAttacks';

const families: Record<string, (cipher: Cipher) => Attack> = {
  SIMON: simonAttack,
  SPECK: speckAttack,
  PRESENT: presentAttack,
  GIFT: giftAttack,
  Ascon: asconAttack,
};

const makerOf = ({ family, name }: Cipher): ((cipher: Cipher) => Attack) | undefined =>
  name === 'aes128' ? aesAttack : families[family];

export const hasAttack = (cipher: Cipher): boolean => Boolean(makerOf(cipher));

export function attackOn(cipher: Cipher): Attack {
  const attack = makerOf(cipher)?.(cipher);
  if (attack) return attack;
  throw new InputError(
    `CPA gets the whole key of SIMON, SPECK, PRESENT, GIFT, AES-128 and Ascon, but not of ${cipherTitle(cipher)}.`,
  );
}

/** One of an attack's models, for the round after those whose keys are given. */
export interface Question {
  model: number;
  keys: bigint[];
}

export function observersOf({ cipher }: Design): (question: Question) => Observer {
  const { models, rounds } = attackOn(cipher);
  return ({ model, keys }) => {
    const { cycles, partBits, predictor, observing } = at(models, model);
    const parts = range(at(rounds, keys.length).bits / partBits);
    return {
      cycles,
      predictors: parts.map((part) => predictor(part, keys.length)),
      observe: observing(keys),
    };
  };
}
