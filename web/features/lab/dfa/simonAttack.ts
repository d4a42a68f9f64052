// DFA of SIMON. Call w the left word that enters the last round but one, and v the right word beside
// it. The ciphertext gives w XOR the last round key. Where a fault has changed one input of an AND,
// the AND's output changes only if the other input, a bit of w, is 1.
import type { Cipher } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { bitOf, mask, onesIn } from '../../../lib/bits';
import { modulo } from '../../../lib/maths';
import { type Attack, type Clue, listedClue, type Stage } from './attack';

/** A difference, as far as it is the same for all data: `ones` surely differ, and `open` bits may. */
interface Pattern {
  ones: bigint;
  open: bigint;
}

/** The differences in w and v that one flipped bit can cause. */
interface Trail {
  w: Pattern;
  v: Pattern;
}

/**
 * A trail is used only if it fixes so many bits of the difference, or faults that are too early would
 * often fit it. A small block must take more risk, since a fault fills it within four rounds.
 */
const leastCertainBits = (blockBits: number): number => (blockBits < 64 ? 12 : 20);

export function simonAttack({ blockBits, keyBits, constants, rounds }: Cipher): Attack {
  const n = blockBits / 2;
  const m = keyBits / n;
  const all = mask(n);
  const rotation = (amount: number): ((word: bigint) => bigint) => {
    const [up, down] = [BigInt(modulo(amount, n)), BigInt(n - modulo(amount, n))];
    return (word) => ((word << up) | (word >> down)) & all;
  };
  const [left1, left2, left8] = [rotation(1), rotation(2), rotation(8)];
  const [right1, right3] = [rotation(-1), rotation(-3)];
  const f = (x: bigint): bigint => (left1(x) & left8(x)) ^ left2(x);

  function afterRound({ w, v }: Trail): Pattern {
    const changed = w.ones | w.open;
    const open = left1(changed) | left8(changed) | left2(w.open) | v.open;
    return { ones: (left2(w.ones) ^ v.ones) & ~open, open };
  }

  /** From a flip of one bit of w, and of the left word in each round before. */
  function trailsFrom(bit: number): Trail[] {
    const trails: Trail[] = [];
    let trail = { w: { ones: 1n << BigInt(bit), open: 0n }, v: { ones: 0n, open: 0n } };
    for (;;) {
      const next = afterRound(trail);
      if (blockBits - onesIn(trail.w.open) - onesIn(next.open) < leastCertainBits(blockBits))
        return trails;
      trails.push(trail);
      trail = { w: next, v: trail.w };
    }
  }
  const trails = range(n).flatMap(trailsFrom);
  const fits = (difference: bigint, { ones, open }: Pattern): boolean =>
    ((difference ^ ones) | open) === open;

  function undo(text: bigint, keys: bigint[]): [x: bigint, y: bigint] {
    let [x, y] = [text >> BigInt(n), text & all];
    for (const key of keys) [x, y] = [y, x ^ f(y) ^ key];
    return [x, y];
  }

  function cluesFrom([x, y]: [bigint, bigint], [faultyX, faultyY]: [bigint, bigint]): Clue[] {
    const keyed = x ^ f(y);
    const inW = keyed ^ faultyX ^ f(faultyY);
    const [byFirst, bySecond] = [left1(inW), left8(inW)];
    // The ANDs' outputs and v make up the rest of the difference in y.
    const rest = y ^ faultyY ^ left2(inW);
    const causes = trails.filter(
      ({ w, v }) => fits(inW, w) && fits(rest, { ones: v.ones, open: v.open | byFirst | bySecond }),
    );
    const [first] = causes;
    if (!first) return [];
    const unsure = causes.reduce((bits, { v }) => bits | v.open | (v.ones ^ first.v.ones), 0n);
    const [telling, outputs] = [(byFirst ^ bySecond) & ~unsure, rest ^ first.v.ones];
    return range(n)
      .filter((bit) => bitOf(telling, bit))
      .map((bit) => {
        const other = modulo(bit - (bitOf(byFirst, bit) ? 8 : 1), n);
        return listedClue(other, [bitOf(outputs, bit) ^ bitOf(keyed, other)]);
      });
  }

  const wordOf = (bits: number[]): bigint =>
    bits.reduceRight((word, bit) => (word << 1n) | BigInt(bit), 0n);

  const stage = (later: bigint[]): Stage => ({
    clues: (right, faulty) => cluesFrom(undo(right, later), undo(faulty, later)),
    split: (roundKey) => range(n).map((bit) => bitOf(roundKey, bit)),
    join: (values, known) => ({ value: wordOf(values), known: wordOf(known) }),
  });

  function keysFrom(roundKeys: bigint[]): bigint[] {
    let words = roundKeys.toReversed();
    for (let round = rounds - m - 1; round >= 0; round--) {
      const mixed = right3(at(words, m - 2)) ^ (m === 4 ? at(words, 0) : 0n);
      const earlier = at(words, m - 1) ^ mixed ^ right1(mixed) ^ at(constants, round);
      words = [earlier, ...words.slice(0, -1)];
    }
    return [words.reduceRight((key, word) => (key << BigInt(n)) | word, 0n)];
  }

  return {
    ...{ gains: range(m).map(() => n), parts: n, partBits: 1, stage, keysFrom },
    reach: m + trails.length / n,
  };
}
