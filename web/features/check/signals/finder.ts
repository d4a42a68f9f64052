// All the views that may hold a cipher's values, made once for each width.
import { cross, min, sort } from 'd3-array';
import { bitsOf, type Cipher, type Kind, reorder, wordOf } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { type Candidate, portScore } from './candidates';
import { burstViews, shiftedViews, streamViews } from './serialViews';
import { endOf, isNamed, type Signals, type View, type Window } from './signals';
import { joined, parallelViews } from './views';

/** The cycle in which a view first takes a value, at or after `since`. */
export function cycleOf(window: Window, view: View, value: bigint, since = 0): number | undefined {
  const { cycles, values } = window.trace(view);
  return cycles.find((_, index) => values[index] === value && endOf(window, view, index) > since);
}

export const hasSmallWord = ({ blockWords }: Cipher, block: bigint): boolean =>
  blockWords.some((word) => wordOf(block, word) < 256n);

/** Views come in groups, which ciphers of the same sizes share. */
export class Finder<S extends Signals = Signals> {
  /** Whether to try every narrow signal as a serial one too, which is slow. */
  thorough = false;
  readonly top: number;
  private readonly made = new Map<string, View[]>();

  constructor(readonly signals: S) {
    this.top = min(signals.all, ({ depth }) => depth) ?? 0;
  }

  private group(name: string, make: () => View[]): View[] {
    if (!this.made.has(name)) this.made.set(name, make());
    return this.made.get(name) ?? [];
  }

  parallel(bits: number): View[] {
    return this.group(`${bits}`, () => parallelViews(this.signals.all, bits));
  }

  /** For what is computed on the way. */
  inner(bits: number): View[][] {
    if (!this.thorough || bits > 64) return [this.parallel(bits)];
    return [
      this.parallel(bits),
      this.group(`${bits} shifted`, () => shiftedViews(this.signals.all, bits)),
    ];
  }

  /** For a key, a block or a result. */
  outer(cipher: Cipher, kind: Kind): View[][] {
    const { all } = this.signals;
    const bits = bitsOf(cipher, kind);
    const word = at(kind === 'key' ? cipher.keyWords : cipher.blockWords, 0).bits;
    const groups = [
      this.group(`${bits} ${word} stream`, () => streamViews(all, bits, word)),
      this.parallel(bits),
      this.group(`${cipher.name} ${kind}`, () => this.inStoredOrder(cipher, kind)),
    ];
    if (!this.thorough) return groups;
    return [...groups, this.group(`${bits} ${word} burst`, () => burstViews(all, bits, word))];
  }

  /** Ports that take bytes as the cipher's software stores them. */
  private inStoredOrder(cipher: Cipher, kind: Kind): View[] {
    const { storedOrder } = cipher;
    if (!storedOrder) return [];
    return this.parallel(bitsOf(cipher, kind))
      .filter(
        (view) =>
          view.kind === 'whole' &&
          view.depth === this.top &&
          (['key', 'input', 'output'] as const).some((role) => isNamed(view, role)),
      )
      .map((view) => ({
        ...view,
        kind: 'reordered',
        read(window) {
          const { cycles, values } = window.trace(view);
          return {
            cycles,
            values: values.map((value) => value && reorder(value, cipher, kind, storedOrder.name)),
          };
        },
      }));
  }

  /** The views on which a core gives a result, the likeliest first. A bench may also feed that value in. */
  holdersOf(window: Window, cipher: Cipher, result: bigint, block: Candidate): View[] {
    const fedAt = (block.view && cycleOf(window, block.view, result, block.cycle)) ?? Infinity;
    const gives = (view: View): boolean => {
      if (isNamed(view, 'key') || /key[^.]*\.[^.]*$/i.test(view.name)) return false;
      const cycle = cycleOf(window, view, result, block.cycle);
      return cycle !== undefined && (isNamed(view, 'output') ? cycle <= fedAt : cycle < fedAt);
    };
    const holders = this.outer(cipher, 'block').flat().filter(gives);
    const views = holders.length ? holders : this.joinedFor(window, cipher, result).filter(gives);
    return sort(views, (view) => -portScore(view, 'output'));
  }

  /** Signals that hold the words of a block at one time, whatever their names. */
  joinedFor(window: Window, cipher: Cipher, block: bigint): View[] {
    const { blockWords } = cipher;
    // Small numbers are on too many signals.
    if (blockWords.length < 2 || hasSmallWord(cipher, block)) return [];
    const holders = blockWords.map((word) => {
      const wholes = this.parallel(word.bits).filter(({ kind }) => kind === 'whole');
      const own = wholes.filter((view) => cycleOf(window, view, wordOf(block, word)) !== undefined);
      const busiest = sort(own, (view) => -window.trace(view).cycles.length);
      return busiest
        .slice(0, blockWords.length > 2 ? 2 : 5)
        .map((signal) => ({ signal, scope: '', name: signal.name }));
    });
    return holders
      .reduce<(typeof holders)[number][]>(
        (all, next) => cross(all, next, (some, one) => [...some, one]),
        [[]],
      )
      .filter((members) => new Set(members.map(({ signal }) => signal)).size === members.length)
      .map(joined)
      .filter((view) => cycleOf(window, view, block) !== undefined);
  }
}
