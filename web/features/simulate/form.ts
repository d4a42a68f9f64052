// The inputs as typed, and what they mean. Pure, so that page and link share it.
import { type ByteOrder, type Cipher, type Kind, reorder } from '../../ciphers/cipher';
import { type HexReading, readTyped } from '../../ciphers/hex';
import type { Message, Mode } from '../../ciphers/message';
import { type Design, directionProblem } from '../../designs/design';
import type { RunSettings } from '../../engine/runs/byteRun';
import { limitNote, mostCycles } from '../../engine/work';
import { at } from '../../lib/arrays';
import { field, toHex } from '../../lib/bits';
import { type NumberReading, readNumber } from '../../lib/numbers';
import { type ByteForm, exampleBytes } from './bytes/byteForm';
import { type Second, withFlip, withOtherKey } from './difference/second';

export const mostBlocks = 256;
export const stallChoices = ['0', '25', '50', '75'] as const;

export interface BlockForm {
  text: string;
  /** The key from this block on. The first block always has one. */
  key?: string;
  gap: string;
}

export interface Form {
  blocks: BlockForm[];
  /** A message that runs in place of the blocks, under the first one's key. */
  bytes?: ByteForm;
  decrypt: boolean;
  order: ByteOrder;
  mode: Mode;
  iv: string;
  /** Percent of cycles in which each stream pauses, if the core can be stalled. */
  stalls: (typeof stallChoices)[number];
  /** An edited program, for a processor. */
  program?: string;
  powerUp?: Message['powerUp'];
  /** How many seeded blocks follow, and their seed. */
  seeded?: string;
  seed?: string;
  /** The input of a second run, to be compared with the first. */
  second?: Second;
}

/** A value of the paper's order as text in the given order, with a blank between words. */
export function spell(value: bigint, cipher: Cipher, kind: Kind, order: ByteOrder): string {
  const ordered = reorder(value, cipher, kind, order);
  const words = kind === 'key' ? cipher.keyWords : cipher.blockWords;
  return words.map(({ offset, bits }) => toHex(field(ordered, offset, bits), bits)).join(' ');
}

export function randomText(cipher: Cipher, kind: Kind): string {
  const limbs = crypto.getRandomValues(new BigUint64Array(4));
  return spell(
    limbs.reduce((value, limb) => (value << 64n) | limb),
    cipher,
    kind,
    'paper',
  );
}

/** The designers' vector. A component has none of its own, and starts on zeros. */
export function publishedForm(cipher: Cipher, decrypt = false, order: ByteOrder = 'paper'): Form {
  const { key = 0n, plaintext = 0n, ciphertext = 0n } = cipher.vector ?? {};
  const text = spell(decrypt ? ciphertext : plaintext, cipher, 'block', order);
  return {
    blocks: [{ text, key: spell(key, cipher, 'key', order), gap: '' }],
    decrypt,
    order,
    mode: 'ecb',
    stalls: '0',
    iv: spell(0n, cipher, 'block', order),
  };
}

/** Reads a key or block into the paper's order. */
export function readValue(text: string, cipher: Cipher, kind: Kind, order: ByteOrder): HexReading {
  const reading = readTyped(text, cipher, kind);
  return reading.ok ? { ...reading, value: reorder(reading.value, cipher, kind, order) } : reading;
}

const highest = { gap: 1000, seeded: Infinity, seed: 2 ** 24 - 1 };

/** An empty field is 0. */
export const readCount = (name: keyof typeof highest, text = ''): NumberReading =>
  readNumber(text.trim() || '0', { least: 0, most: highest[name] });

function readSeeded(form: Form, problems: string[]): Message['seeded'] {
  const { value: count = 0, wanted } = readCount('seeded', form.seeded);
  const seed = readCount('seed', form.seed);
  if (wanted) problems.push(`The number of seeded blocks must be ${wanted}.`);
  if (count > mostCycles) problems.push(`That is too many seeded blocks. ${limitNote}`);
  if (seed.wanted) problems.push(`The seed must be ${seed.wanted}.`);
  return count ? { count, seed: seed.value ?? 0 } : undefined;
}

/** What `directionProblem` asks. A block cipher runs every message of bytes forwards, as in CTR. */
export const coreUse = ({ bytes, decrypt, mode }: Form): Pick<Form, 'decrypt' | 'mode'> => ({
  decrypt,
  mode: bytes ? (bytes.mode === 'aead' ? 'ecb' : 'ctr') : mode,
});

export const settingsOf = ({ ports }: Design, { stalls, program, powerUp }: Form): RunSettings => ({
  stallRate: ports.stalls ? Number(stalls) / 100 : 0,
  program,
  powerUp,
});

export type FormReading =
  | { message: Message; second?: Message; problem?: undefined }
  | { message?: undefined; second?: undefined; problem: string };

/** The message that the form describes, or its first problem. */
export function readForm(design: Design, form: Form): FormReading {
  const problems: string[] = [];
  function read(name: string, text: string, kind: Kind): bigint {
    const reading = readValue(text, design.cipher, kind, form.order);
    if (!reading.ok) problems.push(`${name} ${reading.problem}.`);
    return reading.ok ? reading.value : 0n;
  }

  let key = 0n;
  const blocks = form.blocks.map((block, index) => {
    const name = form.blocks.length > 1 ? `block ${index + 1}` : 'the block';
    if (block.key !== undefined)
      key = read(index ? `The key of ${name}` : 'The key', block.key, 'key');
    const value = read(
      name.replace(/^./, (first) => first.toUpperCase()),
      block.text,
      'block',
    );
    const { value: gap = 0, wanted } = readCount('gap', block.gap);
    if (wanted) problems.push(`The gap before ${name} must be ${wanted}.`);
    return { value, key, gap };
  });
  const { decrypt, mode, order } = form;
  const iv =
    mode === 'ecb' ? 0n : read(mode === 'ctr' ? 'The counter' : 'The IV', form.iv, 'block');
  if (design.ports.keyLifetime === 'fixed' && blocks.some((block) => block.key !== key)) {
    problems.push('This design has its key in ROM, so the key cannot change between blocks.');
  }
  const seeded = readSeeded(form, problems);
  const message = { blocks, decrypt, mode, order, iv, ...settingsOf(design, form), seeded };
  const second =
    form.second &&
    ('key' in form.second
      ? withOtherKey(message, read('The second key', form.second.key, 'key'))
      : withFlip(message, form.second));
  const problem = problems[0] ?? directionProblem(design, form);
  return problem ? { problem } : { message, second };
}

export const withBlock = (form: Form, index: number, change: Partial<BlockForm>): Form => ({
  ...form,
  blocks: form.blocks.with(index, { ...at(form.blocks, index), ...change }),
});

export function withRandomBlocks(form: Form, cipher: Cipher, added: number): Form {
  const length = Math.min(added, mostBlocks - form.blocks.length);
  const blocks = Array.from({ length }, () => ({ text: randomText(cipher, 'block'), gap: '' }));
  return { ...form, blocks: [...form.blocks, ...blocks] };
}

export function withPublishedVector(form: Form, cipher: Cipher): Form {
  // Only a published message has a ciphertext to start from.
  const decrypt = form.decrypt && (!form.bytes || Boolean(cipher.messageVector));
  const { blocks, mode } = publishedForm(cipher, decrypt, form.order);
  const bytes = form.bytes && exampleBytes(cipher, form.bytes.mode, decrypt);
  return { ...form, decrypt, blocks, mode, bytes };
}

/** A change of direction or order keeps what was typed, but the published vector follows along. */
export function withSetting(
  form: Form,
  cipher: Cipher,
  change: Partial<Pick<Form, 'decrypt' | 'order'>>,
): Form {
  const changed = { ...form, ...change };
  const digits = ({ blocks }: Form): string => JSON.stringify(blocks).replaceAll(' ', '');
  const published =
    form.mode === 'ecb' && digits(form) === digits(publishedForm(cipher, form.decrypt, form.order));
  return published
    ? { ...changed, blocks: publishedForm(cipher, changed.decrypt, changed.order).blocks }
    : changed;
}
