// What a file's records are records of: which cipher, mode and order of bytes.
import { greatest } from 'd3-array';
import {
  type ByteOrder,
  type Cipher,
  type CipherModel,
  type Kind,
  reorder,
} from '../../../ciphers/cipher';
import { expectedOutputs, type Message, type Mode } from '../../../ciphers/message';
import { at, range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import type { AnswerFile, AnswerRecord } from './records';

const asWritten = ['key', 'plaintext', 'ciphertext'] as const;
type Column = (typeof asWritten)[number];

export interface Setting {
  cipher: CipherModel;
  mode: Mode;
  order: ByteOrder;
  /** Where the key, the plaintext and the ciphertext are, in a file that does not say. */
  columns: readonly Column[];
}

/** A record with its values in their places. */
export function arranged(record: AnswerRecord, { columns }: Setting): AnswerRecord {
  const places = asWritten.map((part, index) => [part, record[at(columns, index)]] as const);
  return { ...record, ...Object.fromEntries(places) };
}

export function fits({ key, iv, plaintext, ciphertext }: AnswerRecord, cipher: Cipher): boolean {
  const digits = cipher.blockBits / 4;
  return (
    /^[\da-f]+$/.test(key + iv + plaintext + ciphertext) &&
    key.length === cipher.keyBits / 4 &&
    [0, digits].includes(iv.length) &&
    plaintext.length > 0 &&
    plaintext.length % digits === 0 &&
    ciphertext.length === plaintext.length
  );
}

/** A record that fits, as a message and the outputs that the file gives for it. */
export function messageOf(
  record: AnswerRecord,
  { cipher, mode, order }: Setting,
  decrypt: boolean,
): { message: Message; answers: bigint[] } {
  const read = (digits: string, kind: Kind): bigint =>
    reorder(BigInt(`0x0${digits}`), cipher, kind, order);
  const blocksOf = (digits: string): bigint[] =>
    (digits.match(new RegExp(`.{${cipher.blockBits / 4}}`, 'g')) ?? []).map((block) =>
      read(block, 'block'),
    );
  const [input, output] = decrypt
    ? [record.ciphertext, record.plaintext]
    : [record.plaintext, record.ciphertext];
  const key = read(record.key, 'key');
  const blocks = blocksOf(input).map((value) => ({ value, key, gap: 0 }));
  const iv = read(record.iv, 'block');
  return { message: { blocks, decrypt, mode, order, iv }, answers: blocksOf(output) };
}

/** What a record that fits should give, written as the file writes it. */
export function rightOutput(record: AnswerRecord, setting: Setting): string {
  const { cipher, order } = setting;
  return expectedOutputs(cipher, messageOf(record, setting, Boolean(record.decrypt)).message)
    .map((block) => toHex(reorder(block, cipher, 'block', order), cipher.blockBits))
    .join('');
}

export const givenOutput = (record: AnswerRecord): string =>
  record.decrypt ? record.plaintext : record.ciphertext;

export function agrees(written: AnswerRecord, setting: Setting): boolean {
  const record = arranged(written, setting);
  return fits(record, setting.cipher) && rightOutput(record, setting) === givenOutput(record);
}

const arrangements = asWritten.flatMap((key) => {
  const rest = asWritten.filter((column) => column !== key);
  return [
    [key, ...rest],
    [key, ...rest.toReversed()],
  ];
});

/** Every setting that a record has the sizes for, the most usual first. */
export function settingsFor(
  record: AnswerRecord,
  { labelled }: AnswerFile,
  ciphers: CipherModel[],
): Setting[] {
  const modes: Mode[] = record.iv ? ['cbc', 'ctr', 'ecb'] : ['ecb'];
  const orders = ({ storedOrder }: Cipher): ByteOrder[] =>
    storedOrder ? ['paper', storedOrder.name] : ['paper'];
  return (labelled ? [asWritten] : arrangements)
    .flatMap((columns) =>
      ciphers.flatMap((cipher) =>
        modes.flatMap((mode) => orders(cipher).map((order) => ({ cipher, mode, order, columns }))),
      ),
    )
    .filter((setting) => fits(arranged(record, setting), setting.cipher));
}

const sampled = 12;

/** The setting with which most records agree, if any does, among records of the same sizes. */
export function bestSetting(records: AnswerRecord[], settings: Setting[]): Setting | undefined {
  const size = Math.min(sampled, records.length);
  const sample = range(size).map((index) =>
    at(records, Math.floor((index * records.length) / size)),
  );
  const scored = settings.map((setting) => ({
    setting,
    score: sample.filter((record) => agrees(record, setting)).length,
  }));
  const best = greatest(scored, ({ score }) => score);
  return best?.score ? best.setting : undefined;
}
