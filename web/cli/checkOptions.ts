// What the options of `check` say about the cipher and its inputs.
import { type CipherModel, type Kind } from '../ciphers/cipher';
import { readTyped } from '../ciphers/hex';
import type { Told } from '../features/check/log/anyLog';
import { InputError } from '../lib/errors';

export interface CheckOptions {
  cipher?: string;
  key?: string;
  block?: string;
  decrypt?: boolean;
  json?: boolean;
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
