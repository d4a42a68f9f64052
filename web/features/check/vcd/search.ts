// Finds a run in a dump with no hint: the cipher, key and block whose values the dump shows.
import { greatest, sum } from 'd3-array';
import {
  type CipherModel,
  equalWords,
  type Kind,
  type Word,
  wordOf,
} from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { field, onesIn, toHex } from '../../../lib/bits';
import { roundKeyBits } from '../model/tracks';
import { type Candidate, candidatesIn, portScore } from '../signals/candidates';
import type { Start } from '../signals/examine';
import { cycleOf, type Finder } from '../signals/finder';
import { endOf, isNamed, valueIn, type View, type Window } from '../signals/signals';

export interface Found extends Start {
  /** How far what the dump shows of it is beyond chance, in bits. */
  evidence: { keys: number; states: number };
  /** The last cycle with a value of it. */
  until: number;
}

/** What to try first. With a block, no other is tried. */
export interface Hints {
  likely: (cipher: CipherModel) => boolean;
  keys: (cipher: CipherModel) => Candidate[];
  block?: Candidate;
  /** The user said which ciphers are likely, and not only the names of scopes. */
  sworn?: boolean;
  /** Keys come only from this signal, or from slices of it. */
  keyPort?: View;
}

export const strengthOf = ({ evidence }: Pick<Found, 'evidence'>): number =>
  evidence.keys + evidence.states;

/** Chance gives this much in one search of 16,000. */
export const margin = 14;

/** Counted in runs of SIMON, which takes a thirtieth of the time of a cipher of layers. */
const budget = 45_000;
const costOf = ({ layers }: CipherModel): number => (layers ? 30 : 1);

/** So many are tried at once with a key whose schedule shows. */
const mostBlocks = 150;

/** A value of nearly all zeros or ones is as likely a constant. */
function surpriseOf(value: bigint, bits: number): number {
  const ones = onesIn(value);
  return Math.min(bits, 3 * ones, 3 * (bits - ones));
}

export class Search {
  private readonly indexes = new Map<View[], Map<bigint, number>>();
  private readonly ranked = new Map<string, Candidate[]>();
  private spent = 0;
  private tried = 0;

  constructor(
    private readonly finder: Finder,
    readonly window: Window,
  ) {}

  /** Each value of some views, and the last cycle in which one has it. */
  private indexOf(views: View[]): Map<bigint, number> {
    let index = this.indexes.get(views);
    if (index) return index;
    this.indexes.set(views, (index = new Map<bigint, number>()));
    for (const view of views) {
      this.window.trace(view).values.forEach((value, place) => {
        const last = endOf(this.window, view, place) - 1;
        if (value !== undefined && last > (index.get(value) ?? -1)) index.set(value, last);
      });
    }
    return index;
  }

  candidates(cipher: CipherModel, kind: Kind): Candidate[] {
    const views = this.finder.outer(cipher, kind).flat();
    const name = `${kind} ${cipher.name}`;
    const ranked = this.ranked.get(name) ?? candidatesIn(this.window, views, kind);
    this.ranked.set(name, ranked);
    return ranked;
  }

  private test(cipher: CipherModel, key: Candidate, block: Candidate, decrypt: boolean): Found {
    const { finder } = this;
    this.spent += costOf(cipher);
    this.tried++;
    const steps = cipher.steps(key.value, block.value, decrypt);
    const piece = at(cipher.roundKeyWords, 0).bits;
    const shown = new Set([
      ...[key.value, block.value, key.value ^ block.value],
      ...range(Math.ceil(cipher.keyBits / piece)).map((n) => field(key.value, n * piece, piece)),
      ...cipher.blockWords.map((word) => wordOf(block.value, word)),
    ]);
    let until = 0;

    /** How unlikely it is that some views have a value by chance. Nothing, if they lack it. */
    const surprise = (
      groups: View[][],
      value: bigint,
      bits: number,
      since: number,
      newBits = bits,
    ): number | undefined => {
      const index = groups
        .map((views) => this.indexOf(views))
        .find((each) => (each.get(value) ?? -1) >= since);
      if (!index) return undefined;
      until = Math.max(until, index.get(value) ?? 0);
      return Math.min(newBits, surpriseOf(value, bits)) - Math.log2(index.size);
    };
    /** A value counts whole or word by word, and only with the words that are new. */
    const weigh = (value: bigint, words: Word[], whole: View[][], since: number): number => {
      const fresh = words.filter((word) => !shown.has(wordOf(value, word)));
      if (!fresh.length || shown.has(value)) return 0;
      for (const word of fresh) shown.add(wordOf(value, word));
      const bitsIn = (some: Word[]): number => sum(some, ({ bits }) => bits);
      const asWhole = surprise(whole, value, bitsIn(words), since, bitsIn(fresh));
      if (asWhole !== undefined || words.length < 2) return (asWhole ?? 0) - 1;
      const parts = fresh.map((word) =>
        surprise(finder.inner(word.bits), wordOf(value, word), word.bits, since),
      );
      return (parts.includes(undefined) ? 0 : sum(parts)) - 1;
    };
    /** The most that the first so many values add up to, since a wrong run has only those. */
    const bestStart = (weights: number[]): number => {
      let total = 0;
      return Math.max(0, ...weights.map((weight) => (total += weight)));
    };

    // LED's round keys are only its key again, read round and round.
    const digits = toHex(key.value, cipher.keyBits).repeat(2);
    const isComputed = (value: bigint): boolean =>
      value > 0n && !digits.includes(value.toString(16));
    const keyViews = finder.inner(roundKeyBits(cipher));
    // A schedule of narrow rows mixes so slowly that many keys share some of them.
    const wholeKey = equalWords(['k'], roundKeyBits(cipher));
    const inOrder = decrypt ? steps.toReversed() : steps;
    const keys = bestStart(
      inOrder
        .slice(1)
        .map((step) =>
          isComputed(step.key)
            ? weigh(step.key, piece < 32 ? wholeKey : cipher.roundKeyWords, keyViews, key.cycle)
            : 0,
        ),
    );
    const stateViews = [finder.parallel(cipher.blockBits)];
    // Any cipher may start by adding its key.
    const rounds = steps.slice(0, -1).filter((step) => step.after !== (step.before ^ step.key));
    const states = bestStart(
      rounds.map(({ after }) => weigh(after, cipher.blockWords, stateViews, block.cycle)),
    );
    const result = at(steps, steps.length - 1).after;
    const last = weigh(result, cipher.blockWords, finder.outer(cipher, 'block'), block.cycle);
    const chance = Math.log2(this.tried);
    const finished =
      last > 0 &&
      last + states - chance >= margin &&
      finder.holdersOf(this.window, cipher, result, block).length > 0;
    const evidence = {
      keys: Math.max(0, keys - chance),
      states: Math.max(0, states + (finished ? last : 0) - chance),
    };
    return {
      cipher,
      run: { key: key.value, block: block.value, decrypt },
      key,
      block,
      evidence,
      finished,
      until,
    };
  }

  /** A block from when its key is there too. Only a stream can bring a key after its block has gone. */
  private alongside(block: Candidate, key: Candidate): Candidate | undefined {
    const isStream = [block.view, key.view].some((view) => view?.kind === 'gathered');
    if (isStream || !block.view || key.cycle <= block.cycle) return block;
    const { view, value } = block;
    // A key that passes through registers comes a little after its block has left the port.
    const cycle =
      cycleOf(this.window, view, value, key.cycle) ??
      cycleOf(this.window, view, value, key.cycle - 2);
    return cycle === undefined ? undefined : { ...block, cycle };
  }

  /** A run and its reverse have the same values. The one that was run is that whose block comes first. */
  private forwards(found: Found): Found {
    const { cipher, key, block, run } = found;
    const value = cipher.crypt(run.key, run.block, run.decrypt);
    const earlier = this.finder
      .outer(cipher, 'block')
      .flat()
      .flatMap((view) => {
        const cycle = cycleOf(this.window, view, value) ?? Infinity;
        return cycle < block.cycle && isNamed(view, 'input')
          ? { value, view, cycle, score: portScore(view, 'input') }
          : [];
      });
    const start = greatest(earlier, ({ score }) => score);
    const reverse = start && this.test(cipher, key, start, !run.decrypt);
    return reverse?.finished ? reverse : found;
  }

  /** Whether a key is from inside a core that has a port for it. */
  private isInner(cipher: CipherModel, { view }: Candidate): boolean {
    const { top } = this.finder;
    const changesIn = (each: View): number => this.window.trace(each).cycles.length;
    const isPort = (port: View): boolean =>
      isNamed(port, 'key') && port.depth === top && ['whole', 'gathered'].includes(port.kind);
    return this.candidates(cipher, 'key').some(
      ({ view: port }) =>
        port && view && isPort(port) && (view.depth > top || 4 * changesIn(port) < changesIn(view)),
    );
  }

  /** A key in ROM is on no signal, but is mostly zeros or the published one. */
  private keys(cipher: CipherModel): Candidate[] {
    const found = this.candidates(cipher, 'key');
    const usual = [0n, cipher.vector?.key ?? 0n]
      .filter((key) => !found.some(({ value }) => value === key))
      .map((value) => ({ value, cycle: 0, score: -Infinity }));
    return [...found.slice(0, 8), ...usual, ...found.slice(8)];
  }

  /**
   * The first run whose result is shown, or else the one with most evidence. It tries the likeliest
   * pairs of every cipher before less likely ones of any.
   */
  find(ciphers: CipherModel[], { likely, keys, block: only, keyPort }: Hints): Found | undefined {
    let best: Found | undefined;
    let limit = this.spent + (only ? budget / 10 : budget);
    const merit = (found: Found): number => {
      const { view, value } = found.key;
      const inForce = view && valueIn(this.window.trace(view), found.block.cycle) === value;
      const isAlike = view?.layout === found.block.view?.layout;
      // A pipeline also works on the zeros between its blocks.
      const hasOthers = this.candidates(found.cipher, 'block').some(
        ({ value, view: port }) =>
          value && port?.depth === this.finder.top && isNamed(port, 'input'),
      );
      const idle = !found.run.block && hasOthers ? found.cipher.blockBits : 0;
      return strengthOf(found) - idle + 4 * (found.block.score + Number(inForce) + Number(isAlike));
    };
    const done = new Set<string>();

    /** Gives the run if it is finished. */
    const tryPair = (cipher: CipherModel, key: Candidate, first: Candidate): Found | undefined => {
      const pair = `${cipher.name} ${key.value} ${first.value}`;
      if (done.has(pair) || this.spent > limit) return undefined;
      done.add(pair);
      const block = this.alongside(first, key);
      if (!block || (only && block.cycle !== only.cycle)) return undefined;
      for (const decrypt of [false, true]) {
        const found = this.test(cipher, key, block, decrypt);
        if (found.finished) return only ? found : this.forwards(found);
        // A guessed key, or one from halfway through a schedule, may have much in common with the real one.
        if (key.score === -Infinity || strengthOf(found) < margin || this.isInner(cipher, key))
          continue;
        if (!best) limit = Math.min(limit, this.spent + budget / 3);
        if (!best || merit(found) > merit(best) + 1) best = found;
      }
      return undefined;
    };

    for (let level = 1; level <= 2 ** 14 && this.spent < limit; level *= 2) {
      for (const cipher of ciphers) {
        const favour = cipher === best?.cipher ? 32 : likely(cipher) ? 8 : 1;
        const reach = (level * favour) / Math.sqrt(costOf(cipher));
        if (reach < 1) continue;
        const blocks = only ? [only] : this.candidates(cipher, 'block');
        const ranked = blocks.length
          ? [
              ...keys(cipher),
              ...this.keys(cipher).filter(({ view }) => !keyPort || view?.label === keyPort.label),
            ]
          : [];
        for (const [keyRank, key] of ranked.slice(0, reach).entries()) {
          for (const [blockRank, block] of blocks.entries()) {
            // Once a key's schedule shows, its cipher is all but certain.
            const isBest = cipher === best?.cipher && key.value === best.key.value;
            if (blockRank + 1 > (isBest ? Math.max(reach, mostBlocks) : reach / (keyRank + 1)))
              break;
            const finished = tryPair(cipher, key, block);
            if (finished) return finished;
          }
        }
      }
    }
    return best;
  }
}
