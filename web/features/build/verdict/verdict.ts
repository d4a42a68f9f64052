// The way into this folder: from the ways in which a core may be a cipher to the verdict on it.
import { sum } from 'd3-array';
import { cipherTitle, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at, range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import type { Run } from '../../check/model/tracks';
import { hasSmallWord } from '../../check/signals/finder';
import type { BuildOptions, CoreVerdict } from '../stages';
import {
  arithmeticFinding,
  type Failure,
  type Finding,
  isEvident,
  isUnchanged,
} from './arithmetic';
import { type Attempt, attemptsFor, caseOf, lastOffer, offerOf, plainRun } from './attempts';
import type { Bench, Result } from './bench';
import { deafFinding, historyFinding, inCode, powerUpFinding, unmeantKey } from './circumstances';
import { tieOf } from './fixedKey';
import { inspect, type Inspection } from './inspect';
import { powerUpFault, reliedOnInitials } from './leftovers';
import { falseAlarmText, masksFinding, masksNote } from './protection';
import { timingOf } from './timing';

export interface Judged {
  bench: Bench;
  verdict: CoreVerdict;
  /** The cycles for a block, as measured. */
  atMost: number;
  failure?: Failure;
}

type Given = BuildOptions['given'];

function publishedRuns({ model: { vector }, directions, fixedKey }: Bench): Run[] {
  if (!vector || (fixedKey ?? vector.key) !== vector.key) return [];
  return directions.map((decrypt) => ({
    key: vector.key,
    block: decrypt ? vector.ciphertext : vector.plaintext,
    decrypt,
  }));
}

function givenRuns({ model, directions, fixedKey }: Bench, given: Given): Run[] {
  const { key, block } = given?.(factsOf(model)) ?? {};
  if (key === undefined || block === undefined) return [];
  return [{ key: fixedKey ?? key, block, decrypt: at(directions, 0) }];
}

/** Looks into a single block that goes wrong after a clean power-up, if one of a few does. */
function firstLook(bench: Bench, given: Given): Inspection | undefined {
  // Zeros stand on too many signals to tell anything.
  const telling = publishedRuns(bench).filter(
    ({ block, key }) => key && !hasSmallWord(bench.model, block),
  );
  const plain = bench.directions.map((decrypt) => plainRun(bench, bench.seed, decrypt));
  const own = givenRuns(bench, given);
  const attempts = [...own, ...telling, ...plain].map((run) => ({
    offers: [offerOf(bench.model, run)],
  }));
  const [first, second] = bench.run(attempts).filter(({ wrong }) => wrong.length);
  const inspection = first && inspect(bench, first.attempt);
  const isMute =
    own.length > 0 && first?.attempt === attempts[0] && !inspection?.verdict.firstWrong;
  return isMute && second ? inspect(bench, second.attempt) : inspection;
}

function rightFinding(bench: Bench, attempts: Attempt[], blocks: number): Finding {
  const { model, directions, fixedKey, keepsKey, rtl, fit } = bench;
  const deeds = directions.map((decrypt) => (decrypt ? 'decrypts' : 'encrypts')).join(' and ');
  const among = publishedRuns(bench).length ? ', the published vector among them' : '';
  const initialised = reliedOnInitials(bench, attempts);
  const tie = tieOf(rtl, fit);
  const limits = [
    fixedKey !== undefined &&
      `Its key is fixed at ${toHex(fixedKey, model.keyBits)}${tie ? ` through \`${tie.name}\`` : ''}, so it was tried under no other.`,
    initialised.length > 0 &&
      `It works only thanks to the initial value of ${inCode(initialised)}, which an FPGA honours and an ASIC does not.`,
    falseAlarmText(bench, attempts),
  ].filter((limit) => typeof limit === 'string');
  const keys = keepsKey || fixedKey !== undefined ? '' : ', and with changes of key';
  return {
    ...{ verdict: 'right', cipher: factsOf(model), mistakes: [], lists: [] },
    headline: [
      `It ${deeds} ${cipherTitle(model)} rightly in all ${count(blocks, 'block')}${among}.`,
      ...limits,
    ].join(' '),
    notes: [
      `The blocks came after ${attempts.length} random power-ups, back to back and with gaps${keys}.`,
      masksNote(bench),
    ].filter((note) => note !== undefined),
  };
}

export function wrongFinding(
  bench: Bench,
  results: Result[],
  lookAt: () => Inspection | undefined = () => undefined,
): Finding {
  const lane = results.findIndex(({ wrong }) => wrong.length);
  const { attempt: whole, wrong } = at(results, lane);
  const attempt = { ...whole, offers: whole.offers.slice(0, at(wrong, 0) + 1) };
  const { core, seed } = bench;
  const unmeant = unmeantKey(bench);
  if (unmeant !== undefined) return deafFinding(bench, unmeant);
  const ofMasks = masksFinding(
    bench,
    results.map((each) => each.attempt),
  );
  if (ofMasks) return ofMasks;
  const look = lookAt();

  const isCertain = results.some(({ outcomes, wrong }) =>
    outcomes.some((_, block) => !wrong.includes(block)),
  );
  const atPowerUp =
    isCertain || !look ? powerUpFault(bench, attempt, core.powerUpOf(seed, lane)) : undefined;
  if (atPowerUp) return powerUpFinding(bench, atPowerUp);
  if (look) return arithmeticFinding(bench, look, isCertain);
  const alone = { offers: [{ ...lastOffer(attempt), gap: 0 }] };
  if (bench.firstFailing([alone]) < 0) return historyFinding(bench, attempt);
  return arithmeticFinding(bench, inspect(bench, alone), true);
}

/** More blocks than the pace is measured on. All lanes wait for it, so it is tried only with cause. */
function longAttempt(bench: Bench): Attempt {
  const run = plainRun(bench, bench.seed, at(bench.directions, 0));
  return {
    offers: range(32).map((index) =>
      offerOf(bench.model, { ...run, block: run.block ^ BigInt(index) }),
    ),
  };
}

function judged(bench: Bench, given: Given, look?: Inspection, long?: Attempt): Judged {
  const usual = attemptsFor(bench, [...givenRuns(bench, given), ...publishedRuns(bench)]);
  const attempts = long ? usual.with(-1, long) : usual;
  const results = bench.run(attempts, bench.seed);
  const blocks = sum(results, ({ outcomes, attempt }) =>
    Math.min(outcomes.length + 1, attempt.offers.length),
  );
  const wrong = sum(results, ({ wrong }) => wrong.length);
  const { cycles, atMost, note, getsStuck } = timingOf(bench, results);
  if (getsStuck && !wrong && !long) return judged(bench, given, look, longAttempt(bench));
  const { failure, ...finding } = wrong
    ? wrongFinding(bench, results, () => look ?? firstLook(bench, given))
    : rightFinding(bench, attempts, blocks);
  const share =
    wrong > 0 &&
    wrong < blocks &&
    `It got ${count(wrong, 'block')} wrong out of ${blocks.toLocaleString('en')}.`;
  const notes = [note, share, ...finding.notes].filter((each) => typeof each === 'string');
  return {
    bench,
    atMost,
    failure,
    verdict: {
      ...finding,
      ...(failure && finding.verdict === 'wrong' && { failing: caseOf(failure.attempt) }),
      notes,
      cycles,
      tried: { blocks, wrong, seed: bench.seed },
    },
  };
}

const mostGuesses = 6;

/** Of several guesses, it takes the first whose inner values bear it out. */
export function verdictOn(benches: (() => Bench)[], given: Given): Judged {
  let likeliest: [Bench, Inspection] | undefined;
  for (const make of benches.slice(0, mostGuesses)) {
    const bench = make();
    const look =
      bench.fit.confirmed || unmeantKey(bench) !== undefined ? undefined : firstLook(bench, given);
    if (!look || isEvident(look)) return judged(bench, given, look);
    likeliest ??= [bench, look];
    // It would be the same for every cipher.
    if (isUnchanged(look)) break;
  }
  const [bench, look] = likeliest as [Bench, Inspection];
  return judged(bench, given, look);
}

export const noCipherVerdict = (top: string, seed: number): CoreVerdict => ({
  ...{ verdict: 'unknown', cipher: factsOf(at(models, 0)), guessed: true },
  headline: `\`${top}\` builds, but it was not recognised as a block cipher, so there is nothing to hold it to.`,
  advice:
    'Its area and clock are measured, but only a whole cipher can be stepped, proved or charted. If it is a part of one, such as an S-box or a round, add the rest of the core and choose that as the top. If it is meant to be a whole cipher, choose which, and write a protocol if its ports are narrow.',
  ...{ mistakes: [], lists: [], notes: [], tried: { blocks: 0, wrong: 0, seed } },
});
