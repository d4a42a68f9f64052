// The verdict on a core that can give a right result, but not always.
import { factsOf } from '../../../ciphers/cipher';
import { unnamedState } from '../../../engine/gates/core';
import { placesOf } from '../../../engine/sourceMap';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { inWords } from '../../../lib/text';
import type { Mistake } from '../../check/verdict';
import type { CoreVerdict } from '../stages';
import type { Finding } from './arithmetic';
import { type Attempt, lastOffer, type Offer, offerOf, plainRun } from './attempts';
import type { Bench } from './bench';
import { culpritIn } from './culprit/culprit';
import { doneOf, whereStuck } from './ending';
import { keyPortOf } from './fixedKey';
import { inspect } from './inspect';
import { type PowerUpFault, staleRegister } from './leftovers';

export const inCode = (names: string[]): string => inWords(names.map((name) => `\`${name}\``));

function wrongFinding(
  bench: Bench,
  attempt: Attempt,
  headline: string,
  ...mistakes: Mistake[]
): Finding {
  return {
    verdict: 'wrong',
    cipher: factsOf(bench.model),
    headline,
    mistakes,
    lists: [],
    notes: [],
    failure: { attempt },
  };
}

/** What is missing has no line, so this gives that of the declaration. */
function faultIn({ core, rtl }: Bench, signal: string, cycle: number): CoreVerdict['fault'] {
  const bits = Array.from(
    { length: core.signals.get(signal)?.bits ?? 0 },
    (_, bit) => bit,
  ).reverse();
  return {
    signal,
    bits,
    cycle,
    place: placesOf(rtl.sourceMap, signal).declared ?? rtl.driverOf(signal, 0),
  };
}

export function powerUpFinding(bench: Bench, { registers, attempt }: PowerUpFault): Finding {
  const named = registers.filter((name) => name !== unnamedState);
  const [first] = named;
  if (!first) {
    return wrongFinding(bench, attempt, 'The result depends on a bit that has no value.', {
      name: 'A bit is x or undriven',
      detail:
        'Look for a signal that nothing drives, an index past the end of a vector, or an x that is assigned.',
      shown: 'The core is right while such bits hold some values, and wrong with others.',
    });
  }
  const values = named.map((name) => `\`${name}\` = ${toHex(attempt.powerUp?.get(name) ?? 0n, 1)}`);
  return {
    ...wrongFinding(
      bench,
      attempt,
      `The result depends on what ${inCode(named)} ${named.length > 1 ? 'hold' : 'holds'} at power-up.`,
      {
        name: 'A reset is missing',
        detail: `A register can hold anything when the power comes on. Give \`${first}\` a value during the reset, or load it before it is used.`,
        shown: `The core goes wrong after a power-up with ${inWords(values)} (in hex), and is right after another.`,
      },
    ),
    fault: faultIn(bench, first, 0),
  };
}

/** The key under which a core works although it is meant to take the one that it is given. */
export function unmeantKey(bench: Bench): bigint | undefined {
  const { fit, model, seed } = bench;
  if (fit.confirmed) return bench.fixedKey === undefined ? fit.fixedKey : undefined;
  // Registers that are never loaded keep their zeros.
  const run = plainRun(bench, seed);
  const offer = { ...offerOf(model, { ...run, key: 0n }), key: run.key };
  return bench.firstFailing([{ offers: [offer] }]) < 0 ? 0n : undefined;
}

export function deafFinding(bench: Bench, fixedKey: bigint): Finding {
  const attempt = { offers: [offerOf(bench.model, plainRun(bench, bench.seed))] };
  const port = keyPortOf(bench.rtl)?.name;

  return {
    ...wrongFinding(
      bench,
      attempt,
      `The keys are wrong from the start: ${port ? `\`${port}\`` : 'the key'} never reaches the rounds.`,
      {
        name: 'The key is not loaded',
        detail: 'The key schedule must start from the key with which the block comes.',
        shown: `Whatever key it is given, it works under ${toHex(fixedKey, bench.model.keyBits)}.`,
      },
    ),
    firstWrong: { part: 'key', step: 0 },
    fault: port ? faultIn(bench, port, 0) : undefined,
  };
}

/** The simplest way to come to a block that is wrong only after others, and what it is called. */
function simplest(bench: Bench, attempt: Attempt): [Attempt, string] {
  const last = lastOffer(attempt);
  const pause = 2 * bench.fit.cycles;
  const other = plainRun(bench, bench.seed + 2, last.decrypt);
  const after = (before: Partial<Offer>, gap: number): Attempt => ({
    offers: [offerOf(bench.model, { ...other, key: last.key, ...before }), { ...last, gap }],
  });
  const rekeyed = bench.keepsKey ? {} : { key: other.key };
  const ways: [Attempt, string][] = [
    [after({}, pause), 'Only the first block after a reset is right.'],
    [after({}, 0), 'A block is wrong if it follows another at once.'],
    [after(rekeyed, pause), 'A block is wrong after a change of key.'],
    [after(rekeyed, 0), 'A block is wrong if it follows at once under a new key.'],
    [{ offers: [last] }, 'A block is wrong if it comes some time after the reset.'],
    [after({}, last.gap), 'A block is wrong if it comes after a certain pause.'],
    [
      after({ decrypt: Boolean(bench.directions.find((each) => each !== last.decrypt)) }, 0),
      'A block is wrong after a change of direction.',
    ],
    [
      { offers: attempt.offers },
      `Block ${attempt.offers.length} is wrong, although it is right as the first.`,
    ],
    [attempt, 'A block is wrong if the streams pause.'],
  ];
  const results = bench.run(ways.map(([way]) => way));
  return at(
    ways,
    results.findIndex(
      ({ wrong, attempt }, index) =>
        wrong[0] === attempt.offers.length - 1 || index === ways.length - 1,
    ),
  );
}

function unaskedFinding(bench: Bench, attempt: Attempt, cycle: number): Finding {
  const signal = doneOf(bench);
  const subject = signal ? `\`${signal}\`` : 'The core';
  return {
    ...wrongFinding(bench, attempt, `${subject} announces a result while no block is under way.`, {
      name: 'There are more results than blocks',
      detail:
        'Look for a counter that goes on running when the core is idle, or a flag that is not cleared after a result.',
      shown: `A result comes in cycle ${cycle}, before block ${attempt.offers.length} has gone in.`,
    }),
    fault: signal ? { signal, bits: [0], cycle, place: bench.rtl.driverOf(signal, 0) } : undefined,
  };
}

export function historyFinding(bench: Bench, failed: Attempt): Finding {
  const [attempt, headline] = simplest(bench, failed);
  const inspection = inspect(bench, attempt);
  const { verdict, recording } = inspection;
  if (recording.isUnasked) return unaskedFinding(bench, attempt, recording.from);
  const finding = { ...wrongFinding(bench, attempt, headline), failure: { attempt, inspection } };
  const stale = staleRegister(bench, recording);
  const seen = recording.outcome
    ? verdict.verdict === 'wrong' && {
        firstWrong: verdict.firstWrong,
        lists: verdict.lists,
        advice: verdict.headline,
      }
    : whereStuck(bench, inspection);
  if (!stale) {
    const fault = recording.outcome && culpritIn(bench, inspection)?.fault;
    return {
      ...finding,
      fault,
      ...seen,
      headline: recording.outcome
        ? headline
        : `${headline} ${whereStuck(bench, inspection).headline}`,
    };
  }
  const mistake = {
    name: 'A register is not set for each block',
    detail: `\`${stale.name}\` still holds what came before. Give it its starting value whenever a block starts, and not only at the reset.`,
    shown: `If \`${stale.name}\` is put back in cycle ${stale.cycle} to what it holds for a first block, the result is right.`,
  };
  return {
    ...finding,
    ...seen,
    headline,
    advice: undefined,
    mistakes: [mistake],
    fault: faultIn(bench, stale.name, stale.cycle),
  };
}
