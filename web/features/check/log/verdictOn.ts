// The verdict on a log whose cipher and inputs are settled, with what only a log can tell.
import { greatest, max, pairs, transpose } from 'd3-array';
import { type CipherModel, cipherTitle } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { judge, whatToShow } from '../blame/judge';
import { type Claim, type Observation, placeText } from '../match/series';
import type { Reference } from '../model/reference';
import { roundKeyBits } from '../model/tracks';
import { undecided, type Verdict } from '../verdict';
import type { Cell, Table } from './cells';
import type { Fit } from './inputs';
import { type Role, roleOf } from './labels';
import { chosenFrom, type Reading } from './readings';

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

export function verdictOn(fit: Fit, readings: Reading[], tables: Table[], only?: Claim): Verdict {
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
