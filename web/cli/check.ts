import { constants, openAsBlob } from 'node:fs';
import { access, readFile, stat } from 'node:fs/promises';
import { type CipherModel, cipherTitle, type Kind, stepName } from '../ciphers/cipher';
import { readTyped } from '../ciphers/hex';
import { models } from '../ciphers/models';
import { type AnswersReport, reportOnAnswers } from '../features/check/answers/report';
import { kindOf, textOf } from '../features/check/fileKinds';
import type { Given } from '../features/check/given';
import { checkAnyLog, type Told } from '../features/check/log/anyLog';
import { checkDump } from '../features/check/vcd/checkDump';
import { readDump } from '../features/check/vcd/dump';
import type { DumpReport } from '../features/check/vcd/report';
import { headlineWithCipher, isWrong, type List, type Verdict } from '../features/check/verdict';
import { toHex } from '../lib/bits';
import { InputError } from '../lib/errors';
import { quoted } from '../lib/text';
import { printLines } from './output';

export interface CheckOptions {
  cipher?: string;
  key?: string;
  block?: string;
  decrypt?: boolean;
  json?: boolean;
}

const statuses = { right: 0, wrong: 1, unknown: 3 };
const mostLogBytes = 1_000_000;

/** `simon64_128`, `SIMON 64/128` or `aes-128`, or a family for all its sizes. */
function ciphersNamed(typed?: string): CipherModel[] {
  if (typed === undefined) return models;
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  const named = models.filter((cipher) =>
    [cipher.name, cipherTitle(cipher), cipher.family].map(plain).includes(plain(typed)),
  );
  if (named.length) return named;
  throw new InputError(
    `There is no cipher ${quoted(typed)}. Try ${models.map(({ name }) => name).join(', ')}.`,
  );
}

/** The key and the block of the options, which also rule out the ciphers of other sizes. */
function toldBy(options: CheckOptions, ciphers: CipherModel[]): Told {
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

async function openFile(path: string): Promise<Blob> {
  const cannotRead = ({ code, message }: NodeJS.ErrnoException): never => {
    throw new InputError(
      `Cannot read ${path}: ${code === 'ENOENT' ? 'there is no such file' : message}.`,
    );
  };
  const facts = await stat(path).catch(cannotRead);
  if (facts.isDirectory()) throw new InputError(`Cannot read ${path}: it is a folder.`);
  await access(path, constants.R_OK).catch(cannotRead);
  // A pipe cannot be read in slices.
  return facts.isFile() ? openAsBlob(path) : new Blob([await readFile(path).catch(cannotRead)]);
}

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
  return records.differing.flatMap(({ line, name, key, input, theirs, right }) => [
    `Line ${line}${name && `, ${name}`}:`,
    `  key              ${key}`,
    `  input            ${input}`,
    `  file             ${theirs}`,
    `  reference model  ${right}`,
  ]);
}

async function printVerdict(
  found: Verdict | AnswersReport | DumpReport,
  json = false,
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
      ...last,
      ...notes,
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
          }
        : null,
      mistakes: mistakes.map(({ name, detail }) => `${name}. ${detail}`),
      notes: [...first, headline, ...lists.map(({ summary }) => summary), ...last, ...notes],
      cycles: null,
      proved: null,
      ...('records' in found && { records: found.records }),
    }),
  );
}

export async function check(path: string, options: CheckOptions): Promise<void> {
  const ciphers = ciphersNamed(options.cipher);
  const told = toldBy(options, ciphers);
  const given: Given = {
    ciphers: options.cipher === undefined ? undefined : ciphers,
    keyFor: (cipher) => told(cipher)?.key,
  };
  const file = await openFile(path);
  if ((await kindOf(file, path)) === 'dump') {
    const dump = await readDump(file).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
    });
    return printVerdict(checkDump(dump, given), options.json);
  }
  const text = await textOf(file, path);
  const answers = reportOnAnswers(text, given);
  if (!answers && file.size > mostLogBytes)
    throw new InputError(`${path} is too long for a log. The limit is 1 MB.`);
  await printVerdict(answers ?? checkAnyLog(text, ciphers, told), options.json);
}
