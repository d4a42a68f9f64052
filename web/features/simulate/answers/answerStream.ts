// A file of known answers as a stream of blocks. Pure.
import { type Cipher, cipherTitle, isSameCipher } from '../../../ciphers/cipher';
import { inputAt, outputAt } from '../../../ciphers/message';
import { modelOf } from '../../../ciphers/models';
import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import { count, inWords } from '../../../lib/text';
import { checkAnswers, type Judged } from '../../check/answers/checkAnswers';
import { readAnswers } from '../../check/answers/records';
import { messageOf } from '../../check/answers/setting';
import { type Form, mostBlocks, spell } from '../form';
import { answerName, type KnownAnswer } from './knownAnswers';

interface Known extends KnownAnswer {
  key: bigint;
  block: bigint;
}

export interface AnswerStream {
  form: Form;
  answers: Map<string, KnownAnswer>;
  /** What was loaded, and what was left out. */
  note: string;
}

/** A stream has one IV, but a file one for each record. So blocks go in as their mode hands them to the cipher. */
function blocksOf({ record, setting }: Judged, decrypt: boolean): Known[] {
  const { cipher, mode } = setting;
  const { message, answers } = messageOf(record, setting, decrypt);
  return message.blocks.map(({ key }, index) => {
    const chained = mode === 'cbc' && !decrypt ? (answers[index - 1] ?? 0n) : 0n;
    const known = [
      inputAt(message, cipher, index) ^ chained,
      outputAt(message, cipher, index, at(answers, index)),
    ];
    // CTR decrypts by encrypting, so the core has to undo that.
    const [block = 0n, value = 0n] = mode === 'ctr' && decrypt ? known.reverse() : known;
    return { key, block, value, line: record.line };
  });
}

function recordsFor(text: string, cipher: Cipher): { judged: Judged[]; total: number } {
  if (cipher.aead)
    throw new InputError(
      `${cipherTitle(cipher)} runs one message at a time. Press C, and Check judges a whole file.`,
    );
  const file = readAnswers(text);
  if (!file) throw new InputError('It has no records of a key, a plaintext and a ciphertext.');
  const all = checkAnswers(file, [modelOf(cipher)]);
  const judged = all.judged.filter(({ setting }) => isSameCipher(setting.cipher, cipher));
  if (judged.length) return { judged, total: file.records.length };
  const others = new Set(all.judged.map(({ setting }) => cipherTitle(setting.cipher)));
  throw new InputError(
    others.size
      ? `Its records are of ${inWords(others)}, and this design is of ${cipherTitle(cipher)}.`
      : `Its records cannot be run. ${at(all.unchecked, 0).reason}`,
  );
}

/** The records of this design's cipher, in the form's direction. */
export function streamOf(text: string, { cipher, ports }: Design, form: Form): AnswerStream {
  const { judged, total } = recordsFor(text, cipher);
  const { decrypt, order } = form;
  const ownWay = judged.filter(({ record }) => (record.decrypt ?? decrypt) === decrypt);
  const records = ownWay.length ? ownWay : judged;
  const all = records.flatMap((record) => blocksOf(record, decrypt));
  const usable = ports.keyLifetime === 'fixed' ? all.filter(({ key }) => key === all[0]?.key) : all;
  const loaded = usable.slice(0, mostBlocks);

  const blocks = loaded.map(({ key, block }, index) => ({
    text: spell(block, cipher, 'block', order),
    key: key === loaded[index - 1]?.key ? undefined : spell(key, cipher, 'key', order),
    gap: '',
  }));
  const { mode } = at(records, 0).setting;
  const notes = [
    `${count(loaded.length, 'block')} loaded.`,
    records.length < judged.length &&
      `The file’s other section is for ${decrypt ? 'encryption' : 'decryption'}.`,
    judged.length < total &&
      `Left out, as not of ${cipherTitle(cipher)}: ${count(total - judged.length, 'record')}.`,
    usable.length < all.length &&
      'This design has its key in ROM, so only the first key’s blocks are run.',
    loaded.length < usable.length &&
      `A stream takes no more, so ${(usable.length - loaded.length).toLocaleString('en')} are left out.`,
    mode !== 'ecb' &&
      `Each record has its own IV, so the blocks are those that ${mode.toUpperCase()} gives the cipher.`,
  ];
  return {
    form: { ...form, blocks, mode: 'ecb', seeded: undefined, second: undefined },
    answers: new Map(
      loaded.map(({ key, block, value, line }) => [
        answerName(cipher, key, block, decrypt),
        { value, line },
      ]),
    ),
    note: notes.filter(Boolean).join(' '),
  };
}
