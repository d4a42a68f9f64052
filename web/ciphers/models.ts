// Every reference model. The first screen needs one, and gets it through loadModel.ts.
import { InputError } from '../lib/errors';
import { quoted } from '../lib/text';
import { aes128, aes192, aes256 } from './aes';
import { asconAead128 } from './ascon';
import { type Cipher, cipherTitle, isSameCipher, type CipherModel } from './cipher';
import { gift64_128 } from './gift';
import { led64, led80, led128 } from './led';
import { present80, present128 } from './present';
import { rectangle80, rectangle128 } from './rectangle';
import { simon64_128Round, simonCiphers } from './simon';
import { speckCiphers } from './speck';
import { twine80, twine128 } from './twine';

/** The block ciphers. */
export const models: CipherModel[] = [
  ...simonCiphers,
  ...speckCiphers,
  ...[aes128, aes192, aes256],
  ...[present80, present128],
  ...[led64, led80, led128],
  ...[twine80, twine128],
  ...[rectangle80, rectangle128],
  gift64_128,
];

const everyModel = [...models, simon64_128Round, asconAead128];

export function modelOf(cipher: Cipher): CipherModel {
  const model = everyModel.find((each) => isSameCipher(each, cipher));
  if (!model) throw new Error(`There is no reference model of ${cipherTitle(cipher)}.`);
  return model;
}

export const namesAscon = (typed = ''): boolean =>
  /^\s*ascon[\W_]*(aead[\W_]*(128)?)?\s*$/i.test(typed);

/** `simon64_128`, `SIMON 64/128` or `aes-128`, or a family for all its sizes. */
export function ciphersNamed(typed?: string): CipherModel[] {
  if (typed === undefined) return models;
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  const named = models.filter((cipher) =>
    [cipher.name, cipherTitle(cipher), cipher.family].map(plain).includes(plain(typed)),
  );
  if (named.length) return named;
  if (namesAscon(typed))
    throw new InputError(
      'This takes only block ciphers. Of an Ascon core, check takes a log, a VCD or known answers.',
    );
  throw new InputError(
    `There is no cipher ${quoted(typed)}. Try ${models.map(({ name }) => name).join(', ')}.`,
  );
}
