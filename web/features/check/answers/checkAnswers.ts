// Checks each record of a file under its own key.
import { groups, pairs } from 'd3-array';
import { type CipherModel, cipherTitle } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import { mistakesIn } from './mistakes';
import { type AnswerFile, type AnswerRecord, mayBeRounds } from './records';
import {
  agrees,
  arranged,
  bestSetting,
  fits,
  givenOutput,
  rightOutput,
  type Setting,
  settingsFor,
} from './setting';

export interface Judged {
  record: AnswerRecord;
  setting: Setting;
  /** The output that the record should have, if it has another. */
  right?: string;
}

export interface CheckedAnswers {
  judged: Judged[];
  /** Records that are neither right nor wrong, by the reason. */
  unchecked: { reason: string; records: AnswerRecord[] }[];
}

const misfit = 'A value is missing, is not hex, or is not a whole number of blocks.';
const otherModes = /(?<![a-z])(OFB|CFB\d*|XTS|GCM|CCM|CMAC|KWP?|OCB|EAX|SIV)(?![a-z])/i;

/** NIST's Monte Carlo tests make each key from the key and the output before it. */
function isChained(records: AnswerRecord[]): boolean {
  const tail = (digits: string): bigint => BigInt(`0x0${/[\da-f]{0,16}$/.exec(digits)?.[0] ?? ''}`);
  return pairs(records).some(
    ([one, next]) =>
      one.key !== next.key && tail(next.key) === (tail(one.key) ^ tail(givenOutput(one))),
  );
}

/** Why records that agree with no model cannot be called wrong, if the file shows a reason. */
function otherKind(records: AnswerRecord[], { heading }: AnswerFile): string | undefined {
  const others = [...new Set(records.flatMap((record) => record.others))];
  const has = (names: RegExp): boolean => others.some((name) => names.test(name));
  const modes = 'Check knows Ascon, and block ciphers in ECB, CBC, CTR, CMAC and EAX.';
  const whole = 'They are whole messages, and not blocks.';
  if (has(/^md$/i)) return `They are of a hash function. ${modes}`;
  if (has(/^mac$/i)) return `They are of a message authentication code. ${whole}`;
  if (has(/^(nonce|tag|ad|aad|adata)$/i))
    return `They are of authenticated encryption, such as Ascon or GCM. ${whole}`;
  if (/\bMCT\b|Monte.?Carlo/i.test(heading) || isChained(records))
    return 'They are Monte Carlo tests, each the end of a chain of 1,000 blocks, which Check does not run.';
  const [mode] = otherModes.exec(heading) ?? [];
  if (mode) return `They are in the mode ${mode.toUpperCase()}. ${modes}`;
  return others.length ? `They also have ${inWords(others.slice(0, 4))}. ${modes}` : undefined;
}

const namesFamily = (heading: string, { family }: CipherModel): boolean =>
  new RegExp(`(?<![A-Z])${family}(VS)?(?![A-Za-z])`).test(heading);

/** One block of CTR is also one of OFB and of CFB, so only a longer record tells them apart. */
function provesMode(judged: Judged[], { mode, cipher }: Setting, heading: string): boolean {
  const isLong = ({ record }: Judged): boolean => record.plaintext.length > cipher.blockBits / 4;
  return (
    mode !== 'ctr' ||
    /\bCTR\b/i.test(heading) ||
    judged.some((each) => isLong(each) && !each.right) ||
    !judged.some(isLong)
  );
}

/** Records of the same sizes. It gives their judgements, or the reason why it cannot. */
function checkAlike(
  records: AnswerRecord[],
  file: AnswerFile,
  given?: CipherModel[],
): Judged[] | string {
  const sample = records.find((record) => settingsFor(record, file, models).length);
  const settings = sample ? settingsFor(sample, file, models) : [];
  const isGiven = ({ cipher }: Setting): boolean => Boolean(given?.includes(cipher));
  const found = bestSetting(records, settings.filter(isGiven)) ?? bestSetting(records, settings);
  const reason = otherKind(records, file);
  if (reason && !found) return reason;

  // With no agreement, only the user or the file can say what the records were meant to be.
  const isMeant = (setting: Setting): boolean =>
    (given ? isGiven(setting) : file.formal && namesFamily(file.heading, setting.cipher)) &&
    (!sample?.iv || new RegExp(`\\b${setting.mode}\\b`, 'i').test(file.heading));
  const setting =
    found ??
    settings.find(isMeant) ??
    settings.find(
      (each) => each.order === 'paper' && !mayBeRounds(file) && mistakesIn(records, each).length,
    );
  if (!setting) {
    const tried = [...new Set(settings.map(({ cipher }) => cipherTitle(cipher)))];
    const { key, plaintext, ciphertext } = at(records, 0);
    if (!key) return misfit;
    return tried.length
      ? `None agrees with ${inWords(tried)}. Either all are wrong, or they are of a cipher or mode that Check has no model of.`
      : `Check has no model with a key of ${count(key.length, 'hex digit')}, an input of ${plaintext.length} and an output of ${ciphertext.length}.`;
  }

  const judged = records.flatMap((written): Judged[] => {
    const record = arranged(written, setting);
    if (!fits(record, setting.cipher)) return [];
    const right = rightOutput(record, setting);
    if (right === givenOutput(record)) return [{ record, setting }];
    // A file may mix ciphers of one size, or have its two directions in the same columns.
    const other = found && settings.find((each) => each !== setting && agrees(written, each));
    return [
      other ? { record: arranged(written, other), setting: other } : { record, setting, right },
    ];
  });
  if (judged.some(({ right }) => right) && reason) return reason;
  return provesMode(judged, setting, file.heading)
    ? judged
    : 'Only their first blocks agree with CTR, as they would in OFB or CFB, which Check does not know.';
}

/** `given` are the ciphers that the user says the file may be of. */
export function checkAnswers(file: AnswerFile, given?: CipherModel[]): CheckedAnswers {
  // A record's length may differ from the next one's, but only by whole blocks.
  const sizesOf = ({ key, iv, plaintext, ciphertext }: AnswerRecord): string =>
    file.formal
      ? `${key.length} ${iv.length}`
      : [key, iv, plaintext, ciphertext].map((digits) => digits.length).join();
  const judged: Judged[] = [];
  const reasons = new Map<AnswerRecord, string>();
  for (const [, records] of groups(file.records, sizesOf)) {
    const outcome = checkAlike(records, file, given);
    const done = typeof outcome === 'string' ? [] : outcome;
    const lines = new Set(done.map(({ record }) => record.line));
    for (const each of done) judged.push(each);
    for (const record of records.filter(({ line }) => !lines.has(line))) {
      reasons.set(record, typeof outcome === 'string' ? outcome : misfit);
    }
  }
  return {
    judged: judged.sort((one, other) => one.record.line - other.record.line),
    unchecked: groups(reasons.keys(), (record) => reasons.get(record) ?? '').map(
      ([reason, records]) => ({ reason, records }),
    ),
  };
}
