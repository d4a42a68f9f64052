// Cuts a core's failing case down: to the fewest blocks, and then to the fewest set bits.
import { range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import { type Attempt, offerOf } from '../../../build/verdict/attempts';
import type { Bench } from '../../../build/verdict/bench';
import { Recording } from '../../../build/verdict/recording';
import { shrunk } from '../shrink';
import { type Inner, leavesAlike } from './inner';

/** In gates times cycles, for all tries together. */
const mostWork = 3e7;

const failsAtLast = (bench: Bench, attempt: Attempt): boolean =>
  bench.run([attempt])[0]?.wrong[0] === attempt.offers.length - 1;

/** A slow or large core gets fewer, since a verdict must come as the student types. */
function triesFor({ fit }: Bench, { offers }: Attempt): number {
  const work = fit.circuit.logic.size * (fit.cycles + 20) * offers.length;
  return Math.max(12, Math.min(60, mostWork / work));
}

export function withFewestBlocks(bench: Bench, attempt: Attempt): Attempt {
  const last = attempt.offers.slice(-1);
  const after = (before: Attempt['offers']): Attempt => ({
    ...attempt,
    offers: [...before, ...last],
  });
  const before = attempt.offers.slice(0, -1);
  return after(shrunk(before, (some) => failsAtLast(bench, after(some)), triesFor(bench, attempt)));
}

/** With `inner`, a case counts only if it goes wrong in the same round as the one that was examined. */
export function withFewestBits(bench: Bench, attempt: Attempt, inner?: Inner): Attempt {
  const { model } = bench;
  // Blocks that share a key go on sharing one.
  const keys = [...new Set(attempt.offers.map(({ key }) => key))];
  const values = [...attempt.offers.map(({ block }) => block), ...keys];
  const setBits = values.flatMap((value, word) =>
    range(Math.max(model.keyBits, model.blockBits)).flatMap((bit) =>
      bitOf(value, bit) ? { word, bit } : [],
    ),
  );
  function withOnly(some: typeof setBits): Attempt {
    const valueOf = (word: number): bigint =>
      some.reduce((sum, each) => (each.word === word ? sum | (1n << BigInt(each.bit)) : sum), 0n);
    const offers = attempt.offers.map(({ key, decrypt, gap }, index) => {
      const run = {
        key: valueOf(attempt.offers.length + keys.indexOf(key)),
        block: valueOf(index),
      };
      return offerOf(model, { ...run, decrypt }, gap);
    });
    return { ...attempt, offers };
  }
  const tells = (each: Attempt): boolean =>
    failsAtLast(bench, each) && (!inner || leavesAlike(inner, new Recording(bench.core, each)));
  return withOnly(shrunk(setBits, (some) => tells(withOnly(some)), triesFor(bench, attempt)));
}
