// What the buttons do to the form of a message of bytes. Pure, but for the dice.
import { hasAd } from '../../../ciphers/bytes/byteMessage';
import { hexOfBytes } from '../../../ciphers/bytes/byteString';
import type { Cipher } from '../../../ciphers/cipher';
import { type Form, randomText, withBlock } from '../form';
import type { ByteResult } from '../session';
import { type ByteForm, exampleBytes, type Typed } from './byteForm';
import { readField } from './reading';

/** The bytes as text, if they are UTF-8 that a field can hold and show. */
export function readableText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return /\ufffd|[^\P{Cc}\n\t]/u.test(text) ? undefined : text;
}

/** The same bytes, written the other way, if they can be. */
export function converted(given: Typed): Typed | undefined {
  const reading = readField(given);
  if (!reading.ok) return undefined;
  const typed = given.isText ? hexOfBytes(reading.bytes) : readableText(reading.bytes);
  return typed === undefined ? undefined : { typed, isText: !given.isText };
}

/** The other direction, on what the run gave. Without a run, what was typed stays. */
export function turned(form: Form, bytes: ByteForm, cipher: Cipher, result?: ByteResult): Form {
  const decrypt = !form.decrypt;
  if (!result) return { ...form, decrypt };
  const { text: made, tag } = result.output;
  const other = { ...bytes, tag: tag ? hexOfBytes(tag) : '' };
  if (bytes.mode === 'cmac') return { ...form, decrypt, bytes: other };
  // To encrypt a refused ciphertext would give away its plaintext.
  const example = exampleBytes(cipher).text;
  const hex = made && { typed: hexOfBytes(made) };
  const text = hex && !decrypt && !cipher.aead ? (converted(hex) ?? hex) : hex;
  return { ...form, decrypt, bytes: { ...other, text: text ?? example } };
}

/** With the tag's last bit flipped. To do it twice mends the tag. */
export function withFlippedTag(bytes: ByteForm): ByteForm | undefined {
  const reading = readField({ typed: bytes.tag });
  if (!reading.ok || !reading.bytes.length) return undefined;
  const flipped = reading.bytes.map(
    (byte, index, { length }) => byte ^ Number(index === length - 1),
  );
  return { ...bytes, tag: hexOfBytes(flipped) };
}

/** The message stays: it is the user's own. */
export function randomised(form: Form, bytes: ByteForm, cipher: Cipher): Form {
  const block = randomText(cipher, 'block');
  return {
    ...withBlock(form, 0, { key: randomText(cipher, 'key') }),
    iv: bytes.mode === 'ctr' ? block : form.iv,
    bytes: hasAd(bytes.mode) ? { ...bytes, nonce: block.replaceAll(' ', '') } : bytes,
  };
}
