// What the options of `check` say about the cipher and its inputs.
import { asconAead128 } from '../ciphers/ascon';
import { hexOfBytes } from '../ciphers/bytes/byteString';
import { readBytes } from '../ciphers/bytes/readBytes';
import { type CipherModel, type Kind } from '../ciphers/cipher';
import { readTyped } from '../ciphers/hex';
import { ciphersNamed, namesAscon } from '../ciphers/models';
import type { Told } from '../features/check/log/anyLog';
import type { Meant } from '../features/check/messages/checkMessages';
import { InputError } from '../lib/errors';

export interface CheckOptions {
  cipher?: string;
  key?: string;
  block?: string;
  nonce?: string;
  ad?: string;
  message?: string;
  decrypt?: boolean;
  json?: boolean;
}

/** What the options say about a message with a tag. A block with Ascon is its nonce. */
export function meantBy(options: CheckOptions): Meant {
  const isAscon = namesAscon(options.cipher);
  function read(name: 'key' | 'block' | 'nonce' | 'ad' | 'message'): string | undefined {
    const typed = options[name];
    const reading = typed === undefined ? undefined : readBytes(typed, 'hex');
    // A key that suits only a block cipher's reader is judged there.
    if (reading?.ok === false && (isAscon || name !== 'key'))
      throw new InputError(`--${name} ${reading.problem}.`);
    return reading?.ok ? hexOfBytes(reading.bytes) : undefined;
  }
  const [key, ad, text] = [read('key'), read('ad'), read('message')];
  const nonce = read('nonce') ?? (isAscon ? read('block') : undefined);
  for (const [name, digits] of Object.entries(isAscon ? { key, nonce } : {})) {
    if (digits !== undefined && digits.length !== 32)
      throw new InputError(`The ${name} has ${digits.length} hex digits; 32 are needed.`);
  }
  const named =
    options.cipher === undefined
      ? undefined
      : isAscon
        ? [asconAead128]
        : ciphersNamed(options.cipher);
  const withNonce = isAscon || !named ? 'aead' : 'ctr-cmac';
  const decrypts = options.decrypt && text !== undefined;
  return {
    ciphers: named,
    mode:
      isAscon || (nonce ?? ad) !== undefined ? withNonce : text === undefined ? undefined : 'cmac',
    inputs: { key, nonce, ad, decrypts, [decrypts ? 'ciphertext' : 'plaintext']: text },
    source: 'the options',
  };
}

/** The key and the block of the options, which also rule out the ciphers of other sizes. */
export function toldBy(options: CheckOptions, ciphers: CipherModel[]): Told {
  const readings = (cipher: CipherModel): [Kind, ReturnType<typeof readTyped>][] =>
    (['key', 'block'] as const).flatMap((kind) => {
      const text = options[kind];
      return text === undefined ? [] : [[kind, readTyped(text, cipher, kind)]];
    });
  const told: Told = (cipher) => {
    const run: NonNullable<ReturnType<Told>> = options.decrypt ? { decrypt: true } : {};
    if (options.decrypt) run.block = cipher.vector?.ciphertext ?? 0n;
    for (const [kind, reading] of readings(cipher)) {
      if (!reading.ok) return undefined;
      run[kind] = reading.value;
    }
    return run;
  };
  if (ciphers.some(told)) return told;
  const [only] = ciphers.length === 1 ? ciphers : [];
  for (const [kind, reading] of only ? readings(only) : []) {
    if (!reading.ok) throw new InputError(`The ${kind} ${reading.problem}.`);
  }
  throw new InputError(
    'No cipher has a key and a block like those. Give --cipher to see what is amiss.',
  );
}
