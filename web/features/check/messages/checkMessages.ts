// A log or a file of whole messages with tags: from its text to a verdict.
import { greatest, groups, least, sort, sum } from 'd3-array';
import type { ByteMode } from '../../../ciphers/message';
import { type Cipher, cipherTitle, isSameCipher } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import type { AnswersReport } from '../answers/report';
import { codeIn } from '../log/sourceCode';
import type { Verdict } from '../verdict';
import { type Sighting, statesIn } from './ascon/states';
import { type Field, fieldsIn, plainLines } from './fields';
import { type Case, evidenceIn, explain, judge, type Judged } from './judge';
import { loadedIn, type Reading, readingsOf } from './readings';
import type { Values } from './records';
import { type Outcome, reportOn, unknown } from './report';
import { ascon, permutation, type Scheme, schemes } from './schemes';

/** What the page or the options say. */
export interface Meant {
  ciphers?: Cipher[];
  mode?: ByteMode;
  inputs?: Values;
  /** Where the inputs are from, as in "those of the page". */
  source?: string;
}

export interface Finding {
  report: Verdict | AnswersReport;
  /** Its values or its labels show that it is of such messages, and not of plain blocks. */
  isSure: boolean;
}

interface Candidate {
  reading: Reading;
  scheme: Scheme;
  sample: Judged[];
}

const [sampled, longestSampled] = [8, 1024];

/** Those of twelve rounds, with each layer. */
const mostBareStates = 40;

const showsResult = ({ ciphertext, tag, states }: Case): boolean =>
  Boolean(ciphertext || tag || states.length);
const isCheckable = (record: Case, scheme: Scheme): boolean =>
  !record.problem && showsResult(record) && scheme.fits(record);

/** A few from all over the file, and short ones if there are any. */
function sampleOf(cases: Case[], scheme: Scheme): Judged[] {
  const lengthOf = ({ plaintext = '', ad = '' }: Case): number => plaintext.length + ad.length;
  const fitting = cases.filter((record) => isCheckable(record, scheme));
  const honest = fitting.filter(({ forged }) => !forged);
  const short = honest.filter((record) => lengthOf(record) <= longestSampled);
  const pool = short.length ? short : sort(honest.length ? honest : fitting, lengthOf).slice(0, 1);
  const size = Math.min(sampled, pool.length);
  return range(size).map((index) =>
    judge(at(pool, Math.floor((index * pool.length) / size)), scheme),
  );
}

const scoreOf = ({ sample }: Pick<Candidate, 'sample'>): number =>
  sum(sample, (judged) => evidenceIn(judged) * (judged.isWrong ? 1 : 2));

/** The schemes that the user or the text names. */
function namedSchemes(text: string, { ciphers, mode }: Meant, fields: Field[]): Scheme[] {
  const words = text.slice(0, 5000);
  const isMac = /cmac/i.test(words) || fields.some(({ name }) => name === 'mac');
  const isGiven = ({ cipher, mode: its }: Scheme): boolean =>
    Boolean(ciphers?.some((each) => isSameCipher(each, cipher))) &&
    (its === 'aead' || its === (mode ?? (isMac && 'cmac')));
  const isNamed = ({ cipher, mode: its }: Scheme): boolean =>
    new RegExp(`(?<![a-z])${cipher.family}(?![a-z]{2})`, 'i').test(words) &&
    (its === 'aead'
      ? !/hash|xof|80pq/i.test(words)
      : its === 'cmac'
        ? /cmac/i.test(words)
        : /\beax\b/i.test(words));
  return [...schemes.filter(isGiven), ...schemes.filter(isNamed)];
}

const candidatesOf = (readings: Reading[], among: Scheme[]): Candidate[] =>
  readings
    .flatMap((reading) =>
      among.map((scheme) => ({ reading, scheme, sample: sampleOf(reading.cases, scheme) })),
    )
    .filter(({ sample }) => sample.length);

/** States with no key or nonce may be those of the permutation alone. */
function barePermutations(states: Sighting[], fields: Field[]): Candidate[] {
  const [first] = states;
  const bare: Reading = {
    cases: [{ line: 1, lines: {}, states }],
    notes: ['The first state was taken as the input.'],
  };
  if (!first || states.length < 2 || fields.some(({ name }) => /key|nonce|tag/.test(name)))
    return [];
  // Twelve rounds on a loaded state are initialisation.
  const lengths = loadedIn([first]) ? [8, 6] : [12, 8, 6];
  return candidatesOf(
    [bare],
    lengths.map((rounds) => permutation(first.words, rounds)),
  );
}

/** The candidate of which most is right, or else one that a known mistake explains. */
function bestOf(
  candidates: Candidate[],
  isSuspected: (scheme: Scheme) => boolean,
): Candidate | undefined {
  const best = greatest(candidates, scoreOf);
  if (best && scoreOf(best)) return best;
  return candidates.find(({ scheme, sample }) => isSuspected(scheme) && explain(sample));
}

function reasonFor(record: Case, text: string): string {
  const { key, nonce, problem } = record;
  if (problem) return problem;
  if (!showsResult(record)) return 'It shows no ciphertext, tag or state.';
  if (!key) return 'It shows no key.';
  if (/\b(T|3)DES\b/.test(text.slice(0, 1000)))
    return 'It is of Triple DES, which Check has no model of.';
  const fitting = schemes.filter((scheme) => scheme.fits(record));
  if (nonce === undefined && record.ciphertext !== undefined) return 'It shows no nonce.';
  if (nonce === undefined) {
    const ciphers = new Set(fitting.map(({ cipher }) => cipherTitle(cipher)));
    return ciphers.size
      ? `No tag is the CMAC of ${inWords(ciphers)}. Either all are wrong, or they are of another code. For Ascon, print the nonce too.`
      : `Check has no CMAC with a key of ${count(key.length / 2, 'byte')} and such a tag.`;
  }
  return ascon.fits(record)
    ? `Nothing agrees with ${ascon.title}, with its older versions, or with EAX. If it is meant to be Ascon, choose an Ascon core on the page, or give --cipher ascon.`
    : `The key has ${count(key.length / 2, 'byte')} and the nonce ${nonce.length / 2}, where ${ascon.title} has 16 of each, and nothing agrees with EAX. Check does not know other authenticated encryption, such as GCM or Ascon-80pq.`;
}

function outcomeOf(
  { reading, scheme }: Pick<Candidate, 'reading'> & { scheme?: Scheme },
  text: string,
): Outcome {
  const outcome: Outcome = { judged: [], unchecked: [], notes: reading.notes };
  // A file may have keys of several sizes.
  for (const [, cases] of groups(reading.cases, ({ key }) => key?.length)) {
    const others = (): Scheme | undefined =>
      schemes.find(
        (other) => other.mode === scheme?.mode && scoreOf({ sample: sampleOf(cases, other) }),
      );
    const its = scheme && (cases.some(scheme.fits) ? scheme : others());
    for (const record of cases) {
      if (its && isCheckable(record, its)) outcome.judged.push(judge(record, its));
      else outcome.unchecked.push([record, reasonFor(record, text)]);
    }
  }
  outcome.judged.sort((one, other) => one.record.line - other.record.line);
  return outcome;
}

/** A state that goes astray where data comes in may only have had data that is not shown. */
function lacksData({ judged: [first], variant }: Outcome): boolean {
  const [, last] = first?.following?.right.at(-1) ?? [];
  if (!first?.isWrong || variant || !last || !first.task.key) return false;
  const isBetween = last.kind === 'permutation' || (last.kind === 'addition' && last.step > 0);
  const { ad, plaintext, ciphertext } = first.record;
  const lacksAd = ad === undefined && last.title.endsWith('after initialisation');
  return lacksAd || (isBetween && (plaintext ?? ciphertext) === undefined);
}

const whatToPrint = (mode?: ByteMode): string =>
  mode === 'cmac'
    ? 'Paste the tag, and the key and the message with labels if they are your own.'
    : 'Paste the ciphertext and the tag in hex, and the key, nonce, associated data and plaintext with labels if they are your own.';

/** Nothing, if neither the text nor `meant` has anything to do with such messages. */
export function checkMessages(text: string, meant: Meant = {}): Finding | undefined {
  const lines = plainLines(text);
  const head = fieldsIn(lines.slice(0, 300));
  const has = (names: RegExp): boolean =>
    head.some(({ name, digits, terse }) => names.test(name) && digits.length >= (terse ? 32 : 8));
  const named = namedSchemes(text, meant, head);
  const states = statesIn(lines.slice(0, 20_000));
  const isTagged = has(/^(tag|mac)$/) || (has(/^nonce$/) && head.some(({ name }) => name === 'ad'));
  const isAsked = Boolean(meant.mode) || named.length > 0;
  if (!isAsked && !isTagged && !states.length && !has(/^nonce$/)) return undefined;
  const code = codeIn(text.slice(0, 100_000));
  if (code)
    return {
      report: unknown(`This is ${code}, not a log.`, 'Run it, and bring what it prints.'),
      isSure: false,
    };

  const fields = lines.length > 300 ? fieldsIn(lines) : head;
  const readings = readingsOf(lines, fields, states, meant.inputs, meant.source ?? '');
  const likely = [...new Set([...named, ascon])];
  const candidates = [...candidatesOf(readings, likely), ...barePermutations(states, fields)];
  if (isTagged && !candidates.some(scoreOf)) {
    const others = schemes.filter((scheme) => !likely.includes(scheme));
    candidates.push(
      ...candidatesOf(
        readings.filter(({ isGuessed }) => !isGuessed),
        others,
      ),
    );
  }
  // A search takes a second, which the log of a block cipher should be spared.
  const hintsAtAscon = isAsked || Boolean(loadedIn(states)) || /nonce|npub/i.test(text);
  const isSuspected = (scheme: Scheme): boolean =>
    isTagged ||
    named.includes(scheme) ||
    (scheme === ascon ? hintsAtAscon : states.length < mostBareStates);
  const found = bestOf(candidates, isSuspected);
  if (!found && !isAsked && !isTagged && !loadedIn(states)) return undefined;

  // With nothing right, only the user or the text can say what it was meant to be.
  const chosen =
    found ?? candidates.find(({ scheme, reading }) => named.includes(scheme) && !reading.isGuessed);
  const reading = chosen?.reading ?? least(readings, ({ isGuessed }) => Number(Boolean(isGuessed)));
  const isSure = Boolean(found ?? loadedIn(states)) || (isTagged && has(/^(nonce|mac)$/));
  if (!reading)
    return {
      report: unknown('The text has no value that Check can place.', whatToPrint(meant.mode)),
      isSure,
    };
  const outcome = outcomeOf({ reading, scheme: chosen?.scheme }, text);
  // What explains no sample explains no file.
  if (found)
    outcome.variant = explain(outcome.judged.filter(({ scheme }) => scheme === found.scheme));
  const report = reportOn(outcome);
  if (!lacksData(outcome)) return { report, isSure };
  return {
    isSure,
    report: {
      ...report,
      verdict: 'unknown',
      firstWrong: undefined,
      headline: 'The states are right until data comes in, and the text does not show that data.',
      advice: 'Print the associated data and the plaintext too, with labels.',
    },
  };
}
