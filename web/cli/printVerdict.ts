import { stepName } from '../ciphers/cipher';
import type { AnswersReport } from '../features/check/answers/report';
import type { DumpReport } from '../features/check/vcd/report';
import { headlineWithCipher, isWrong, type List, type Verdict } from '../features/check/verdict';
import { toHex } from '../lib/bits';
import { printLines } from './output';

const statuses = { right: 0, wrong: 1, unknown: 3 };

function listLines({ summary, rows, words, placed }: List): string[] {
  const wrong = rows.find(isWrong);
  const bits = words.reduce((all, word) => all + word.bits, 0);
  if (!wrong || !placed) return [summary];
  const theirs = wrong.theirs === undefined ? 'unknown or unreadable' : toHex(wrong.theirs, bits);
  return [
    summary,
    `  yours            ${theirs}`,
    `  reference model  ${toHex(wrong.value, bits)}`,
  ];
}

function recordLines({ records }: AnswersReport): string[] {
  return records.differing.flatMap(({ line, name, key, nonce, ad, input, theirs, right }) => [
    `Line ${line}${name && `, ${name}`}:`,
    `  key              ${key}`,
    ...(nonce ? [`  nonce            ${nonce}`] : []),
    ...(ad ? [`  associated data  ${ad}`] : []),
    `  input            ${input}`,
    `  file             ${theirs}`,
    `  reference model  ${right}`,
  ]);
}

/** What a built core has beyond a log. */
interface More {
  /** Before the advice, and after all else. */
  lines?: string[];
  details?: string[];
  fields?: object;
  firstWrong?: object;
}

/** Also sets the exit status. */
export async function printVerdict(
  found: Verdict | AnswersReport | DumpReport,
  json = false,
  more: More = {},
): Promise<void> {
  const { verdict, cipher, guessed, headline, advice, firstWrong, mistakes, lists, notes, own } =
    found;
  process.exitCode = statuses[verdict];
  const [first, last] = [own ? [own.text] : [], advice ? [advice] : []];
  if (!json) {
    return printLines(
      ...first,
      headlineWithCipher(found),
      ...mistakes.map(({ name, detail }) => `${name}. ${detail}`),
      ...lists.flatMap(listLines),
      ...('records' in found ? [recordLines(found).join('\n')].filter(Boolean) : []),
      ...(more.lines ?? []),
      ...last,
      ...notes,
      ...(more.details ?? []),
    );
  }
  const wrongBits = 'wrongBits' in found ? found.wrongBits : undefined;
  const round = firstWrong && stepName(cipher, firstWrong.step);
  await printLines(
    JSON.stringify({
      verdict,
      cipher: guessed ? null : cipher.name,
      firstWrong: firstWrong
        ? {
            part: firstWrong.part,
            round: /^\d/.test(round ?? '') ? Number(round) : round,
            stage: firstWrong.stage,
            ...(wrongBits && {
              signal: wrongBits.signal,
              ...wrongBits.place,
              bits: wrongBits.bits,
            }),
            ...more.firstWrong,
          }
        : null,
      mistakes: mistakes.map(({ name, detail }) => `${name}. ${detail}`),
      notes: [...first, headline, ...lists.map(({ summary }) => summary), ...last, ...notes],
      cycles: null,
      proved: null,
      ...('records' in found && { records: found.records }),
      ...more.fields,
    }),
  );
}
