import { type Cipher, cipherTitle } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import { InputError } from '../../../lib/errors';
import { inWords } from '../../../lib/text';
import { aesAttack } from './aesAttack';
import type { Attack, Clue, Stage } from './attack';
import { dfaFamilies, hasDfa } from './evidence';
import { giftAttack } from './giftAttack';
import { presentAttack } from './presentAttack';
import { simonAttack } from './simonAttack';

export function attackOn(cipher: Cipher): Attack {
  if (!hasDfa(cipher)) {
    throw new InputError(
      `There is no DFA of ${cipherTitle(cipher)} here, only of ${inWords(dfaFamilies)}.`,
    );
  }
  if (cipher.family === 'SIMON') return simonAttack(cipher);
  if (cipher.family === 'GIFT') return giftAttack(cipher);
  return cipher.family === 'AES' ? aesAttack(cipher) : presentAttack(cipher);
}

/** For one who has the key: a fault's clues to each round key, and whether all of them are true. */
export function judgeFor(
  cipher: Cipher,
  key: bigint,
): (right: bigint, faulty: bigint) => { clues: Clue[]; areTrue: boolean }[] {
  const attack = attackOn(cipher);
  const roundKeys = roundKeysOf(cipher, key, attack);
  const stages = roundKeys.map((roundKey, index): [Stage, number[]] => {
    const stage = attack.stage(roundKeys.slice(0, index));
    return [stage, stage.split(roundKey)];
  });
  return (right, faulty) =>
    stages.map(([stage, parts]) => {
      const clues = stage.clues(right, faulty);
      return { clues, areTrue: clues.every((clue) => clue.allows(parts[clue.part] as number)) };
    });
}

/** Those that an attack looks for, from the last. */
export const roundKeysOf = (cipher: Cipher, key: bigint, { gains }: Attack): bigint[] =>
  modelOf(cipher)
    .steps(key, 0n, false)
    .map((step) => step.key)
    .slice(-gains.length)
    .reverse();
