// A log as a source: from its text to a verdict.
import { greatest, sum } from 'd3-array';
import { type CipherModel, cipherTitle, factsOf, reorder } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { judge, whatToShow } from '../blame/judge';
import type { Claim } from '../match/series';
import type { Reference, Subject } from '../model/reference';
import { type Run, roundKeyBits } from '../model/tracks';
import type { Verdict } from '../verdict';
import { type Cell, type Table, tablesIn } from './cells';
import { bestFit, type Fit, isSameRun, withUnlabelled } from './inputs';
import type { Role } from './labels';
import { chosenFrom, type Reading, readingsFor } from './readings';

export interface LogQuestion extends Subject {
  /** Of several runs, the one that the user is looking at. */
  focus?: number;
  /** What the user says that the text is. */
  only?: Claim;
  /** Other ciphers have been tried already. */
  alone?: boolean;
}

export const vectorRun = ({ vector }: CipherModel): Run => ({
  key: vector?.key ?? 0n,
  block: vector?.plaintext ?? 0n,
  decrypt: false,
});

const sourceCode = [
  [
    'HDL',
    /^\s*(module\s+\w+\s*([#(;]|$)|endmodule\b|always(_ff|_comb)?\s*(@|begin)|assign\s+\w.*;|entity\s+\w+\s+is\b|architecture\s+\w+\s+of\b|end\s+process\b)/im,
  ],
  ['a program', /^\s*(#include\s*[<"]|def \w+\(.*\):\s*$[^]*^\s+return\b|(int|void) main\s*\()/m],
] as const;

/** What kind of source code a text is, if it is any. */
export const codeIn = (text: string): string | undefined =>
  sourceCode.find(([, pattern]) => pattern.test(text.replace(/^\s+/gm, ' ')))?.[0];

/** The readings with what their labels, or the user, claim them to be. */
function claimed(readings: Reading[], { cipher, runs }: Reference, only?: Claim): Reading[] {
  const claims: Partial<Record<Role, Claim>> = at(runs, 0).decrypt
    ? { plaintext: 'output', decrypted: 'output' }
    : { ciphertext: 'output' };
  Object.assign(claims, { output: 'output', state: 'states', roundKey: 'keys' });
  const isInput = ({ value }: { value?: bigint }): boolean =>
    runs.some(({ block, key }) => value === block || value === key);
  const results = readings.flatMap(({ observations }) =>
    observations.filter((each) => !isInput(each)),
  );
  return readings.map((reading) => {
    const { role, bits, observations } = reading;
    const own = observations.filter((each) => results.includes(each));
    if (
      only &&
      own.length &&
      bits === (only === 'keys' ? roundKeyBits(cipher) : cipher.blockBits) &&
      (!role || claims[role] === only || readings.length === 1)
    )
      return { ...reading, claim: only, sworn: true };
    // One block by itself is the answer to "paste the output".
    if (!role && results.length === 1 && own.length && bits === cipher.blockBits)
      return { ...reading, observations: own, claim: 'output' };
    return { ...reading, claim: role && claims[role] };
  });
}

/** In "a != b", the right output beside one that a mistake explains is what the user expected. */
function withoutExpectation(readings: Reading[], { results }: Reference): Reading[] {
  const all = readings.flatMap(({ observations }) => observations);
  const right = all.find(({ value }) => value === results[0]);
  if (all.length !== 2 || readings.some(({ role }) => role)) return readings;
  return readings.map((each) => ({
    ...each,
    observations: each.observations.filter((one) => one !== right),
  }));
}

/** Long numbers that no reading takes, as when a word is never cut to its width. */
function misfitsIn(tables: Table[], { reference, series }: Fit): Cell[] {
  const used = new Set(series.flatMap(({ values }) => values.flat()));
  const digits = at(reference.cipher.blockWords, 0).bits / 4;
  const labels = new Set(series.map(({ name }) => name));
  return tables
    .flat(2)
    .filter(
      (cell) =>
        !used.has(cell) &&
        cell.digits.length > Math.min(digits, 8) &&
        (!series.length || labels.has(cell.label)),
    );
}

const grow = (cells: Cell[]): boolean => new Set(cells.map(({ digits }) => digits.length)).size > 3;

function misfitText(misfits: Cell[], { blockWords }: CipherModel): string {
  const longest = greatest(misfits, ({ digits }) => digits.length) ?? at(misfits, 0);
  return grow(misfits)
    ? `The numbers grow, to ${longest.digits.length} digits on line ${longest.line}. A word has ${at(blockWords, 0).bits} bits, so mask the result of each left shift and each sum.`
    : `A number on line ${at(misfits, 0).line} has ${count(at(misfits, 0).digits.length, 'digit')}, which no value of this cipher has.`;
}

/** Wrong runs that a right implementation shows too, on its way. */
const stopsShort = /^(It stops early|One round too few|The key addition is missing at the end)/;

function verdictOn(fit: Fit, readings: Reading[], tables: Table[], only?: Claim): Verdict {
  const { reference, series, evidence } = fit;
  const verdict = judge(reference, (each) =>
    claimed(
      each === reference ? series : withoutExpectation(chosenFrom(readings, each), reference),
      each,
      only,
    ),
  );
  const radixes = new Set(series.map(({ radix }) => radix));
  if (radixes.has(10)) verdict.notes.push('Numbers were read as decimal.');
  if (radixes.has(2)) verdict.notes.push('Numbers were read as binary.');

  const isUnmarked =
    !only && (series.every(({ role }) => !role) || (verdict.firstWrong?.step ?? 3) < 3);
  if (
    isUnmarked &&
    evidence.agreed &&
    !evidence.doubts.length &&
    stopsShort.test(verdict.mistakes[0]?.name ?? '')
  )
    return {
      ...judge(reference, series),
      verdict: 'unknown',
      mistakes: verdict.mistakes,
      headline: 'That value is right on the way, but it is not the output.',
      advice: 'If it is meant as the output, this is why.',
    };

  const misfits = misfitsIn(tables, fit);
  const isOpen = verdict.verdict !== 'wrong' || !evidence.agreed || grow(misfits);
  if (misfits.length && isOpen && !evidence.done && !verdict.mistakes.length)
    return {
      ...verdict,
      verdict: 'unknown',
      headline: misfitText(misfits, reference.cipher),
      advice: whatToShow(reference),
    };
  return verdict;
}

function ownText({ reference }: Fit, asked: Subject): string | undefined {
  const { cipher, runs, subject } = reference;
  const run = at(runs, 0);
  const hex = (kind: 'key' | 'block'): string =>
    `${kind} ${toHex(reorder(run[kind], cipher, kind, subject.order ?? 'paper'), cipher[`${kind}Bits`])}`;
  const inputs = `the ${hex('key')} and the ${hex('block')}`;
  if (cipher !== asked.cipher)
    return `This is ${cipherTitle(cipher)}, not ${cipherTitle(asked.cipher)}. It was judged as that, with ${inputs}.`;
  if (asked.runs.some((other) => isSameRun(run, other))) return undefined;
  return `It was judged under its own inputs: ${run.decrypt ? 'a decryption with ' : ''}${inputs}${runs.length > 1 ? `, and ${count(runs.length - 1, 'more block')}` : ''}.`;
}

/** The log as that of each of some ciphers. What it does not print is the given run's if that has the size, or the vector's. */
function fitsAmong(ciphers: CipherModel[], tables: Table[], given?: Subject): [Fit, Reading[]][] {
  return ciphers.flatMap((cipher) => {
    const readings = readingsFor(tables, cipher);
    const sameSize =
      given?.cipher.keyBits === cipher.keyBits && given.cipher.blockBits === cipher.blockBits;
    const runs = [vectorRun(cipher), ...(sameSize ? given.runs.slice(0, 1) : [])];
    return readings.length
      ? runs.map((run): [Fit, Reading[]] => [bestFit({ cipher, runs: [run] }, readings), readings])
      : [];
  });
}

export function checkLog(text: string, question: LogQuestion): Verdict {
  const { cipher, only, focus = 0 } = question;
  const nothing = (headline: string, advice: string): Verdict => ({
    verdict: 'unknown',
    cipher: factsOf(cipher),
    headline,
    advice,
    mistakes: [],
    lists: [],
    notes: [],
  });
  const code = codeIn(text);
  if (code) return nothing(`This is ${code}, not a log.`, 'Run it, and bring what it prints.');
  const tables = tablesIn(text);
  if (!sum(tables, (table) => at(table, 0).length))
    return nothing('The text has no numbers.', whatToShow(question));

  let readings = readingsFor(tables, cipher);
  let fit = bestFit(question, readings, focus);
  const { agreed, faults } = fit.evidence;
  // Sizes of one family can agree for some rounds.
  const isKin = ({ family, blockBits }: CipherModel): boolean =>
    family === cipher.family && blockBits === cipher.blockBits;
  const rivals = (some: CipherModel[]): [Fit, Reading[]] | undefined =>
    greatest(
      fitsAmong(
        some.filter((other) => other !== cipher && !question.alone),
        tables,
        question,
      ).filter(([{ evidence }]) => evidence.agreed > agreed),
      ([{ evidence }]) => evidence.agreed,
    );
  if (faults.length || !agreed) [fit, readings] = rivals(models.filter(isKin)) ?? [fit, readings];
  let verdict = verdictOn(fit, readings, tables, only);

  if (!fit.evidence.agreed && !verdict.mistakes.length) {
    const rival = rivals(models.filter((other) => !isKin(other)));
    const first = fit;
    [fit, readings] = rival ?? [withUnlabelled(fit, readings, true), readings];
    if (fit !== first) verdict = verdictOn(fit, readings, tables, only);
    if (fit !== first && !rival && verdict.verdict === 'right')
      verdict = {
        ...verdict,
        verdict: 'unknown',
        headline: 'The rounds are right, but for another block.',
        advice: 'If you did not mean that block, look at how it is loaded, and at the first round.',
      };
  }

  // Of a stream's outputs, the first wrong one is looked at by itself once the user has turned to it.
  const { runs } = fit.reference;
  const wrongRun = runs[verdict.wrongRun ?? -1];
  const row = verdict.lists[0]?.kind === 'output' ? verdict.lists[0].rows[0] : undefined;
  if (
    row &&
    wrongRun &&
    runs.length > 1 &&
    wrongRun === question.runs[focus] &&
    !verdict.mistakes.length
  ) {
    const alone = judge({ ...question, runs: [wrongRun] }, [
      {
        name: '',
        bits: cipher.blockBits,
        claim: 'output',
        observations: [{ value: row.theirs, place: row.place }],
      },
    ]);
    verdict = {
      ...verdict,
      mistakes: alone.mistakes,
      firstWrong: alone.firstWrong,
      advice: alone.advice,
    };
  }

  const own = ownText(fit, question);
  const index = wrongRun ? question.runs.indexOf(wrongRun) : -1;
  return {
    ...verdict,
    // A right run of another cipher is no right run of this one.
    verdict: fit.reference.cipher === cipher ? verdict.verdict : 'unknown',
    wrongRun: index < 0 ? undefined : index,
    own: own ? { text: own, cipher: verdict.cipher, run: wrongRun ?? at(runs, 0) } : undefined,
  };
}
