// In which cycle a core computes each round of a block, and on which wires its values then stand.
import { greatest, max, min, rollup } from 'd3-array';
import { hasKey, type Word } from '../../../../ciphers/cipher';
import type { CipherModel } from '../../../../ciphers/cipher';
import type { Circuit } from '../../../../netlist/circuit';
import type { Bits, Literal } from '../../../../netlist/graph';
import type { Part, Sighting, Sightings } from '../sightings';

/** Literals, and when they hold a word. Ages count the cycles since the block went in. */
export interface Tap {
  bits: Bits;
  age: number;
}

/** Each value has a tap for each word, the lowest first. */
export interface Round {
  step: number;
  age: number;
  before: Tap[];
  after: Tap[];
  /** Missing if it was not recognised. */
  key?: Tap[];
}

/** What each register's bits will be after the edge. */
function nextValues({ flipFlops, wires }: Circuit): Map<Literal, Literal> {
  const next = new Map(flipFlops.map(({ value, next }) => [value, next]));
  for (const { bits, stored = [] } of wires) {
    stored.forEach((value, bit) => next.set(bits[bit] ?? value, next.get(value) ?? value));
  }
  return next;
}

const placeOf = (taps: Tap[] = []): string => taps.map(({ bits, age }) => [bits, age]).join();

/** As many rounds from the first on as were recognised. `start` is the cycle in which the block went in. */
export function roundsIn(
  sightings: Sightings,
  circuit: Circuit,
  model: CipherModel,
  start: number,
): Round[] {
  const next = nextValues(circuit);
  const made = new Map<string, Sighting[]>();
  /** A register's word is computed in the cycle before it shows, whether or not that wire has a name. */
  function sightingsOf(part: Part, step: number, word: Word): Sighting[] {
    const name = [part, step, word.name].join();
    const all =
      made.get(name) ??
      sightings.of(part, step, word).flatMap((seen) => {
        const inputs = seen.bits.flatMap((bit) => next.get(bit) ?? []);
        const isStored = inputs.length === seen.bits.length && part === 'states';
        return isStored ? [seen, { bits: inputs, from: seen.from - 1, to: seen.from }] : [seen];
      });
    made.set(name, all);
    return all;
  }

  const cycles: number[] = [];
  for (let since = start; ;) {
    const firsts = sightings.wordsOf('states').map((word) =>
      min(
        sightingsOf('states', cycles.length, word).filter(({ to }) => to > since),
        ({ from }) => Math.max(from, since),
      ),
    );
    if (firsts.includes(undefined)) break;
    cycles.push((since = max(firsts as number[]) ?? since));
  }

  /** In a pipeline an older copy is soon another block's. Among equals, the wire that serves most rounds is best. */
  function tapsOf(part: Part, lag: number): (Tap[] | undefined)[] {
    const words = sightings.wordsOf(part).toReversed();
    const choices = cycles.map((cycle, step) =>
      words.map((word) =>
        sightingsOf(part, step - lag, word).filter(({ from, to }) => from <= cycle && to > start),
      ),
    );
    const uses = rollup(
      choices.flat(2),
      ({ length }) => length,
      ({ bits }) => bits.join(),
    );
    return choices.map((each, step) => {
      const cycle = cycles[step] ?? 0;
      const taps = each.flatMap((some) => {
        const lastIn = ({ to }: Sighting): number => Math.min(cycle, to - 1);
        const best = greatest(
          some,
          (a, b) =>
            lastIn(a) - lastIn(b) ||
            a.from - b.from ||
            (uses.get(a.bits.join()) ?? 0) - (uses.get(b.bits.join()) ?? 0),
        );
        return best ? { bits: best.bits, age: lastIn(best) - start } : [];
      });
      return taps.length === words.length ? taps : undefined;
    });
  }

  const [befores, afters, keys] = [tapsOf('states', 1), tapsOf('states', 0), tapsOf('keys', 0)];
  const hasKeys = keys.every((key, step) => key ?? !hasKey(model, step));
  const rounds: Round[] = [];
  for (const [step, cycle] of cycles.entries()) {
    const [before, after] = [befores[step], afters[step]];
    // Wires that pass the block through would count as any number of rounds at once.
    const isSame = cycle === cycles[step - 1] && placeOf(after) === placeOf(afters[step - 1]);
    if (!before || !after || isSame) break;
    rounds.push({
      step,
      age: cycle - start,
      before,
      after,
      key: hasKeys ? (keys[step] ?? []) : undefined,
    });
  }
  return rounds;
}
