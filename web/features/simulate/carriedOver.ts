// What becomes of the inputs when the design changes. Pure.
import { bitsOf, type Cipher, type Kind, orderIn } from '../../ciphers/cipher';
import { type Design, directionProblem } from '../../designs/design';
import { at } from '../../lib/arrays';
import { type ByteForm, exampleBytes } from './bytes/byteForm';
import { secondFits } from './difference/second';
import { coreUse, type Form, publishedForm, randomText, readValue, withSetting } from './form';

/** The message for another cipher. A ciphertext means nothing there, and an example stays behind. */
function carriedBytes(
  bytes: ByteForm | undefined,
  decrypt: boolean,
  from: Cipher,
  to: Cipher,
): ByteForm | undefined {
  const example = exampleBytes(to);
  const isExample =
    !bytes || bytes.text.typed === exampleBytes(from, undefined, decrypt).text.typed;
  if (isExample && to.aead) return example;
  if (!bytes || (isExample && from.aead)) return undefined;
  const mode = example.mode === 'ctr-cmac' && !from.aead ? bytes.mode : example.mode;
  if (decrypt) return { ...example, mode };
  return { ...bytes, mode, nonce: mode === bytes.mode ? bytes.nonce : example.nonce };
}

/** Whether the first key or block is still that of the designers' vector, however it is written. */
function isPublished(form: Form, cipher: Cipher, kind: Kind): boolean {
  const [typed, published] = [form, publishedForm(cipher, form.decrypt, form.order)].map(
    ({ blocks }) => {
      const { key = '', text } = at(blocks, 0);
      const reading = readValue(kind === 'key' ? key : text, cipher, kind, form.order);
      return reading.ok && reading.value;
    },
  );
  return typed === published;
}

/** Keeps the user's own keys and blocks that fit the new design. The others become its vector, or random. */
export function carriedOver(form: Form, from: Cipher, design: Design): Form {
  const { cipher } = design;
  const isSame = from.name === cipher.name;
  const bytes = isSame ? form.bytes : carriedBytes(form.bytes, form.decrypt, from, cipher);
  // Where a cipher brings its own example, or leaves one behind, the key goes with that.
  if (!isSame && (cipher.aead ? !form.bytes : from.aead && !bytes))
    return { ...publishedForm(cipher, Boolean(design.built?.onlyDecrypts)), bytes };
  const decrypt = form.decrypt && (isSame || !bytes);
  const kept = withSetting({ ...form, bytes }, from, {
    decrypt: decrypt !== Boolean(directionProblem(design, coreUse({ ...form, bytes, decrypt }))),
    order: orderIn(cipher, form.order),
  });
  const fresh = publishedForm(cipher, kept.decrypt, kept.order);
  const first = at(fresh.blocks, 0);
  const fits = (kind: Kind): boolean => bitsOf(from, kind) === bitsOf(cipher, kind);
  const stays = (kind: Kind, index: number): boolean =>
    fits(kind) && (isSame || index > 0 || !isPublished(form, from, kind));
  const blocks = kept.blocks.map(({ text, key, gap }, index) => ({
    gap,
    text: stays('block', index) ? text : index ? randomText(cipher, 'block') : first.text,
    key:
      key === undefined || stays('key', index)
        ? key
        : index
          ? randomText(cipher, 'key')
          : first.key,
  }));
  const program = isSame && design.programmable ? kept.program : undefined;
  const keptSecond =
    kept.second && secondFits(kept.second, cipher) && ('bit' in kept.second || fits('key'));
  const second = keptSecond ? kept.second : undefined;
  return {
    ...kept,
    blocks,
    program,
    second,
    powerUp: undefined,
    iv: fits('block') ? kept.iv : fresh.iv,
  };
}
