// Every value that a right implementation may show for some runs, indexed by value.
import type { ByteOrder, CipherModel, Word } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { type Order, orderNamed, ordersOf } from './orders';
import { type Recipe, recipeOf } from './recipe';
import { type Entry, type Run, type Track, tracksOf } from './tracks';

/** What is to be checked. It is plain data but for the model. */
export interface Subject {
  cipher: CipherModel;
  runs: Run[];
  /** The order in which the user writes keys and blocks. */
  order?: ByteOrder;
}

/** Where the model has a value. */
export interface Spot {
  track: Track;
  index: number;
}

/** Narrower values agree too often by chance. */
const fewestBits = 16;
const mostPieces = 8;

export class Reference {
  readonly cipher: CipherModel;
  readonly runs: Run[];
  readonly orders: Order[];
  readonly typedOrder: Order;
  readonly tracks: Track[];
  /** The cipher's result for each run, without a mode's mask. */
  readonly results: bigint[];
  private readonly indexes = new Map<number, Map<bigint, Spot[]>>();

  /** `recipeFor` and `takes` make it the reference of a program with a mistake. */
  constructor(
    readonly subject: Subject,
    private readonly recipeFor: (decrypt: boolean) => Recipe = (decrypt) =>
      recipeOf(subject.cipher, decrypt),
    private readonly takes: (run: Run) => Run = (run) => run,
  ) {
    const { cipher, runs, order } = subject;
    [this.cipher, this.runs, this.orders, this.results] = [cipher, runs, ordersOf(cipher), []];
    this.typedOrder = orderNamed(cipher, this.orders, order);
    const recipes = [recipeFor(false), recipeFor(true)];

    this.tracks = runs.flatMap((given, run) => {
      const { key, block, decrypt, mask = 0n } = takes(given);
      const there = tracksOf(cipher, at(recipes, +decrypt), { key, block, decrypt });
      const states = at(there, 0);
      const last = at(states.entries, states.entries.length - 1);
      this.results.push(last.value);
      const home = { key, block: last.value, decrypt: !decrypt };
      const back = tracksOf(cipher, at(recipes, +!decrypt), home);
      const inputs = [...new Set([key, given.key])].map((value) =>
        onlyGiven(states, { part: 'key', kind: 'register', bits: cipher.keyBits }, value),
      );
      return [
        ...there,
        { ...states, kind: 'output' as const, entries: [{ ...last, value: last.value ^ mask }] },
        ...back.map((track) => ({ ...track, back: true })),
        ...inputs,
        onlyGiven(states, {}, given.block),
      ].map((track) => ({ ...track, run }));
    });
  }

  /**
   * Where a value of this width stands, whole or as a half, a word or another equal piece. It is one
   * look-up in a map, which is built for each width on first use. The value is in the paper's order.
   */
  spotsOf(value: bigint, bits: number): Spot[] | undefined {
    let index = this.indexes.get(bits);
    if (!index) this.indexes.set(bits, (index = this.indexOf(bits)));
    return index.get(value);
  }

  /** The same program, mistakes and all, on other keys and blocks. */
  withRuns(runs: Run[]): Reference {
    return new Reference({ ...this.subject, runs }, this.recipeFor, this.takes);
  }

  /** Whether any value of the model has this width, or pieces of it. */
  hasWidth = (bits: number): boolean => this.tracks.some((track) => piecesIn(track, bits) > 0);

  private indexOf(bits: number): Map<bigint, Spot[]> {
    const whole = this.tracks.filter((track) => track.bits === bits);
    const pieces = this.tracks.flatMap((track) => {
      const count = piecesIn(track, bits);
      return range(count > 1 ? count : 0).map((n) =>
        this.pieceOf(track, (count - 1 - n) * bits, bits),
      );
    });
    const spots = new Map<bigint, Spot[]>();
    const { keyBits, blockBits } = this.cipher;
    const cut = (value: bigint, all: number): bigint[] =>
      range(Math.floor(all / bits)).map((n) => field(value, all - (n + 1) * bits, bits));
    const givens = this.runs.map(
      ({ key, block }) => new Set([0n, ...cut(key, keyBits), ...cut(block, blockBits)]),
    );
    for (const track of [...whole, ...pieces]) {
      track.entries.forEach((entry, index) => {
        const { value } = entry;
        entry.given ||= at(givens, track.run).has(value);
        if (!spots.get(value)?.push({ track, index })) spots.set(value, [{ track, index }]);
      });
    }
    return spots;
  }

  private pieceOf(track: Track, offset: number, bits: number): Track {
    const words: Word[] = track.part === 'state' ? this.cipher.blockWords : [];
    const word = words.find((each) => each.offset === offset && each.bits === bits);
    const piece = word ?? { name: `bits ${offset + bits - 1} to ${offset}`, offset, bits };
    const entries = track.entries.map((entry) => ({
      ...entry,
      value: field(entry.value, offset, bits),
    }));
    return { ...track, bits, piece, entries };
  }
}

function onlyGiven(like: Track, changes: Partial<Track>, value: bigint): Track {
  const entry: Entry = { value, step: -1, time: 0, given: true };
  return { ...like, ...changes, entries: [entry] };
}

/** Into how many pieces of so many bits a track's values are cut. Only the usual ones are. */
function piecesIn({ bits: whole, kind, back }: Track, bits: number): number {
  const count = whole / bits;
  if (count === 1) return 1;
  const isCut = kind === 'states' || kind === 'keys' || (kind !== 'term' && !back);
  return isCut && bits >= fewestBits && Number.isInteger(count) && count <= mostPieces ? count : 0;
}
