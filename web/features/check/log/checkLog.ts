// A log as a source: from its text to a verdict.
import { greatest, max, pairs, sum, transpose } from 'd3-array';
import { type CipherModel, cipherTitle, factsOf, reorder } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { judge, whatToShow } from '../blame/judge';
import { computedHits } from '../match/follow';
import { type Claim, type Observation, placeText } from '../match/series';
import type { Reference, Subject } from '../model/reference';
import { type Run, roundKeyBits } from '../model/tracks';
import { undecided, type Verdict } from '../verdict';
import { type Assurance, unlessOtherInputs } from './assumed';
import { type Cell, type Table, tablesIn } from './cells';
import { bestFit, fewRuns, type Fit, isSameRun, mostRuns, withUnlabelled } from './inputs';
import { type Role, roleOf } from './labels';
import { chosenFrom, type Reading, readingsFor } from './readings';

export interface LogQuestion extends Assurance {
  /** Of several runs, the one that the user is looking at. */
  focus?: number;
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
  const inputs = new Set<bigint | undefined>(runs.flatMap(({ block, key }) => [block, key]));
  const resultsIn = ({ observations }: Reading): Observation[] =>
    observations.filter(({ value }) => !inputs.has(value));
  const results = readings.flatMap(resultsIn);
  return readings.map((reading) => {
    const { role, bits } = reading;
    const own = resultsIn(reading);
    if (
      only &&
      own.length &&
      bits === (only === 'keys' ? roundKeyBits(cipher) : cipher.blockBits) &&
      (!role || claims[role] === only || readings.length === 1)
    )
      return { ...reading, claim: only, sworn: true };
    // One block by itself is the answer to "paste the output".
    if (
      !role &&
      !reading.partial &&
      results.length === 1 &&
      own.length &&
      bits === cipher.blockBits
    )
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

/** Python's integers never overflow, so a word that is not masked grows from round to round. */
function growthIn(tables: Table[], { blockWords, blockBits }: CipherModel): string | undefined {
  const { bits } = at(blockWords, 0);
  const last = tables
    .flatMap((table) => transpose<Cell>(table))
    .find((column) => {
      const lengths = column.map(({ digits }) => digits.length);
      // Leading zeros make a number a little shorter. Whole states grow too, from inputs of few bits.
      const rises = pairs(lengths).every(([a, b]) => b + 2 >= a);
      const longest = max(lengths) ?? 0;
      const isHex = column.some(({ digits }) => /[a-f]/.test(digits));
      return (
        rises &&
        isHex &&
        new Set(lengths).size > 3 &&
        longest > bits / 4 + 2 &&
        longest !== blockBits / 4
      );
    })
    ?.at(-1);
  return (
    last &&
    `The numbers grow, to ${last.digits.length} digits on line ${last.line}. A word has ${bits} bits, so mask the result of each left shift and each sum.`
  );
}

/** A long number that no reading takes. */
function misfitIn(tables: Table[], { reference, series }: Fit): string | undefined {
  const used = new Set(series.flatMap(({ values }) => values.flat()));
  const digits = Math.min(8, at(reference.cipher.blockWords, 0).bits / 4);
  const labels = new Set(series.map(({ name }) => name));
  const cell = tables
    .flat(2)
    .find(
      (each) =>
        !used.has(each) &&
        each.digits.length > digits &&
        (!series.length || labels.has(each.label)),
    );
  return (
    cell &&
    `A number on line ${cell.line} has ${count(cell.digits.length, 'digit')}, and could not be read as a value of this cipher.`
  );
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

  const [doubt, another] = evidence.doubts;
  if (
    verdict.verdict === 'unknown' &&
    verdict.lists.some(({ kind }) => kind === 'output') &&
    !another &&
    series.some(
      (each) => each.observations === doubt?.series.observations && each.role === 'decrypted',
    )
  )
    return {
      ...verdict,
      verdict: 'wrong',
      headline: 'The encryption is right, but its decryption does not give the block back.',
      advice: 'Show the state after each round of the decryption.',
    };

  // A failed round trip ends on a plaintext that is not the first.
  const last = greatest(series, ({ values }) => values.at(-1)?.[0]?.line);
  const block = last?.role === 'plaintext' ? last.observations.at(-1) : undefined;
  const run = reference.runs.findIndex((each) => each.block === block?.value);
  if (verdict.verdict === 'right' && block && run > 0 && !evidence.finished.has(run))
    return undecided(
      verdict,
      `The plaintext ${placeText(block.place)} is a new one, and no ciphertext follows.`,
      'What comes before it is right. If it is the result of a decryption, that is wrong.',
    );

  // A key or a block that could not be taken as one may be why nothing agrees.
  const { keyBits, blockBits } = reference.cipher;
  const unread = series.find(({ role, bits }) =>
    role === 'key'
      ? bits !== keyBits && bits !== roundKeyBits(reference.cipher)
      : role === 'plaintext' && bits !== blockBits,
  );
  const cell =
    unread?.values[0]?.[0] ??
    tables
      .flat(2)
      .find(
        (each) =>
          roleOf(each) === 'key' &&
          each.digits.length > 7 &&
          !series.some(({ role }) => role === 'key'),
      );
  const hasStates = evidence.matches.some(({ courses }) =>
    courses.some((each) => each.firm && each.track.part === 'state'),
  );
  if (cell && !hasStates && verdict.verdict !== 'right' && !verdict.mistakes.length) {
    const headline = `The ${roleOf(cell)} on line ${cell.line} does not have the size of ${cipherTitle(reference.cipher)}.`;
    return undecided(verdict, headline, whatToShow(reference));
  }

  if (evidence.done || verdict.mistakes.length) return verdict;
  const isOpen = verdict.verdict !== 'wrong' || !evidence.agreed;
  const headline =
    growthIn(tables, reference.cipher) ?? (isOpen ? misfitIn(tables, fit) : undefined);
  if (!headline) return verdict;
  return { ...undecided(verdict, headline, whatToShow(reference)), lists: verdict.lists };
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

const plain = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, '');

export const isNamedIn = (text: string, cipher: CipherModel): boolean =>
  [cipher.name, cipherTitle(cipher)].some((name) => plain(text).includes(plain(name)));

/** The start of a log is enough to tell its cipher. */
export const headOf = (text: string): string =>
  text
    .slice(0, 10_000)
    .split(/\r\n?|\n/, 100)
    .join('\n');

/**
 * Of some other ciphers, the one of which the log shows more right values than `agreed`, or else that it
 * names. What it does not print is the given run's if that has the size, or the vector's.
 */
function rivalOf(
  text: string,
  ciphers: CipherModel[],
  given: Subject,
  agreed: number,
): Subject | undefined {
  const head = headOf(text);
  const tables = tablesIn(head);
  const fits = ciphers.flatMap((cipher) => {
    const readings = readingsFor(tables, cipher);
    const hasValues = readings.some(
      ({ bits, partial, values }) => !partial && (bits === cipher.blockBits || values.length > 3),
    );
    const sameSize =
      given.cipher.keyBits === cipher.keyBits && given.cipher.blockBits === cipher.blockBits;
    const runs = hasValues ? [vectorRun(cipher), ...(sameSize ? given.runs.slice(0, 1) : [])] : [];
    return runs.map((run) => {
      const { agreed, matches } = bestFit({ cipher, runs: [run] }, readings, 0, fewRuns).evidence;
      // Among so many ciphers, a few narrow pieces agree by chance.
      const hasWhole = matches.some(({ courses }) =>
        courses.some((each) => !each.track.piece && computedHits(each)),
      );
      return { cipher, runs: [run], agreed: hasWhole ? agreed : 0 };
    });
  });
  const best = greatest(fits, (fit) => fit.agreed);
  if (best && best.agreed > agreed) return best;
  return agreed || isNamedIn(head, given.cipher)
    ? undefined
    : fits.find(({ cipher }) => isNamedIn(head, cipher));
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
  const rivals = (some: CipherModel[]): [Fit, Reading[]] | undefined => {
    const rival = rivalOf(
      text,
      some.filter((other) => other !== cipher && !question.alone),
      question,
      agreed,
    );
    const all = rival ? readingsFor(tables, rival.cipher) : [];
    return rival && [bestFit(rival, all), all];
  };
  if (faults.length || !agreed) [fit, readings] = rivals(models.filter(isKin)) ?? [fit, readings];
  let verdict = verdictOn(fit, readings, tables, only);

  if (!fit.evidence.agreed && !verdict.mistakes.length) {
    // One whole block under its label settles the block size, which spares most of the other ciphers.
    const isSized = fit.series.some(
      ({ role, bits, partial, values }) =>
        role === 'plaintext' && bits === cipher.blockBits && !partial && values.length === 1,
    );
    const rival = rivals(
      models.filter((other) => !isKin(other) && (!isSized || other.blockBits === cipher.blockBits)),
    );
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

  verdict = unlessOtherInputs(verdict, fit, readings, text, tables, question);
  if (fit.reference.runs.length === mostRuns && verdict.verdict === 'unknown')
    verdict.advice = `Only the first ${count(mostRuns, 'block')} of a log are checked. Split it.`;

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
    headline:
      fit.reference.cipher === cipher
        ? verdict.headline
        : `As ${cipherTitle(verdict.cipher)}: ${verdict.headline}`,
    wrongRun: index < 0 ? undefined : index,
    own: own ? { text: own, cipher: verdict.cipher, run: wrongRun ?? at(runs, 0) } : undefined,
  };
}
