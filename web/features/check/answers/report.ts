// What Check says of a file of known answers, as plain data.
import { cipherTitle, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import type { Given } from '../given';
import type { Verdict } from '../verdict';
import { checkAnswers, type Judged } from './checkAnswers';
import { mistakesIn } from './mistakes';
import { type AnswerFile, type AnswerRecord, mayBeRounds, readAnswers } from './records';
import { givenOutput } from './setting';

/** Values are written as in the file. */
export interface Difference {
  line: number;
  /** "Decrypt 3", or nothing if the file does not number its records. */
  name: string;
  key: string;
  /** Of authenticated encryption. */
  nonce?: string;
  ad?: string;
  input: string;
  theirs: string;
  right: string;
}

export interface AnswersReport extends Verdict {
  records: { total: number; agreeing: number; differing: Difference[] };
}

function differenceOf({ record, right = '' }: Judged): Difference {
  const { line, key, decrypt } = record;
  const direction = decrypt === undefined ? 'Count' : decrypt ? 'Decrypt' : 'Encrypt';
  const name = record.count === undefined ? '' : `${direction} ${record.count}`;
  return {
    line,
    name,
    key,
    input: decrypt ? record.ciphertext : record.plaintext,
    theirs: givenOutput(record),
    right,
  };
}

/** A program that prints its ports in every cycle repeats an input, with other outputs. */
function mayBeAnswers({ formal, records }: AnswerFile): boolean {
  const inputs = ({ key, iv, plaintext }: AnswerRecord): string => `${key} ${iv} ${plaintext}`;
  const distinct = (text: (record: AnswerRecord) => string): number =>
    new Set(records.map(text)).size;
  return (
    formal ||
    (distinct(inputs) > 1 &&
      distinct(inputs) === distinct((record) => inputs(record) + record.ciphertext))
  );
}

function settingText({ setting: { cipher, mode, order } }: Judged): string {
  const inMode = mode === 'ecb' ? '' : ` in ${mode.toUpperCase()}`;
  return `${cipherTitle(cipher)}${inMode}${order === 'paper' ? '' : ` (${cipher.storedOrder?.label.toLowerCase()})`}`;
}

/** Nothing, if the text is no such file. */
export function reportOnAnswers(text: string, given: Given = {}): AnswersReport | undefined {
  const file = readAnswers(text);
  if (!file || !mayBeAnswers(file)) return undefined;
  const { judged, unchecked } = checkAnswers(file, given.ciphers);
  const wrong = judged.filter(({ right }) => right);
  const [total, agreeing] = [file.records.length, judged.length - wrong.length];
  if (!agreeing && mayBeRounds(file)) return undefined;

  const against = inWords(new Set(judged.map(settingText)));
  const reasons = unchecked.map(({ reason, records }) =>
    records.length === total
      ? reason
      : `Not checked: ${count(records.length, 'record')}, from line ${at(records, 0).line}. ${reason}`,
  );
  const [first] = wrong;
  const shared = {
    cipher: factsOf((first ?? judged[0])?.setting.cipher ?? at(models, 0)),
    guessed: !judged.length,
    mistakes: [],
    lists: [],
    notes: [],
    records: { total, agreeing, differing: wrong.map(differenceOf) },
  };

  if (first) {
    // A mistake in the arithmetic leaves no record right that goes the same way.
    const alike = judged.filter(
      ({ record, setting }) => record.decrypt === first.record.decrypt && setting === first.setting,
    );
    const isThroughout = alike.every(({ right }) => right);
    const mistakes = isThroughout
      ? mistakesIn(
          alike.map(({ record }) => record),
          first.setting,
        )
      : [];
    return {
      ...shared,
      verdict: 'wrong',
      headline: `${wrong.length.toLocaleString('en')} of ${count(total, 'record')} ${wrong.length > 1 ? 'differ' : 'differs'} from ${against}, ${wrong.length > 1 ? 'the first ' : ''}on line ${first.record.line}.`,
      advice: mistakes.length
        ? undefined
        : 'Run that key and block alone, and check the state after each round.',
      mistakes,
      notes: reasons,
    };
  }
  if (!unchecked.length) {
    const all = total > 1 ? `All ${count(total, 'record')} agree` : 'The record agrees';
    return { ...shared, verdict: 'right', headline: `${all} with ${against}.` };
  }
  const headline = agreeing
    ? `${agreeing.toLocaleString('en')} of ${count(total, 'record')} agree with ${against}, and the rest cannot be checked.`
    : `${count(total, 'record')} of known answers ${total > 1 ? 'were' : 'was'} read, but cannot be checked.`;
  return { ...shared, verdict: 'unknown', headline, advice: reasons.join(' ') };
}
