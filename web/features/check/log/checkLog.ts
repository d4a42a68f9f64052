// A log as a source: from its text to a verdict.
import { sum } from 'd3-array';
import { type CipherModel, cipherTitle, factsOf, reorder } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { judge, whatToShow } from '../blame/judge';
import type { Subject } from '../model/reference';
import type { Verdict } from '../verdict';
import { type Assurance, unlessOtherInputs } from './assumed';
import { tablesIn } from './cells';
import { bestFit, type Fit, isSameRun, mostRuns, withUnlabelled } from './inputs';
import { type Reading, readingsFor } from './readings';
import { rivalOf } from './rivals';
import { codeIn } from './sourceCode';
import { verdictOn } from './verdictOn';

export interface LogQuestion extends Assurance {
  /** Of several runs, the one that the user is looking at. */
  focus?: number;
  /** Other ciphers have been tried already. */
  alone?: boolean;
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
