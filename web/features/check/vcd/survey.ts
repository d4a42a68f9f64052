// Follows the ports of one run through the whole dump, to tell the blocks that end rightly from the rest.
import { bisectLeft, bisectRight, greatest, groups, max, median, min, pairs, sort } from 'd3-array';
import type { CipherModel } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import type { Run } from '../model/tracks';
import { type Candidate, portScore } from '../signals/candidates';
import { type Finder } from '../signals/finder';
import { resetsIn, stretchesOf } from '../signals/serialViews';
import { emptyTrace, isNamed, type Trace, valueIn, type View, Window } from '../signals/signals';
import type { DumpSignals } from './dumpSignals';
import type { Found } from './search';

export interface Ending {
  cipher: CipherModel;
  run: Run;
  result: bigint;
  /** The cycles of its block and of its result. */
  from: number;
  to: number;
}

/** A value on a port, from this cycle on. */
export interface Shown {
  cycle: number;
  value?: bigint;
}

/** The port of the results, and the bit that says when it has one. A stream needs none. */
export interface Outlet {
  view: View;
  strobe?: View;
  shown: Shown[];
}

/** A bench may put noise on a port in every idle cycle. After so many misses, the rest are left open. */
const mostMisses = 3000;
const mostStrobes = 12;
const mostKeys = 1000;
const mostOutputs = 4;

/** The keys that were there while a block was, then those just before and after. */
export function keysAround({ cycles, values }: Trace, from: number, to: number): bigint[] {
  const [first, last] = [bisectRight(cycles, from) - 1, bisectLeft(cycles, to) - 1];
  const places = [first, last, first - 1, first + 1, first - 2, last + 1];
  return [...new Set(places.flatMap((place) => values[place] ?? []))];
}

export class Survey {
  readonly whole: Window;
  readonly endings: Ending[] = [];
  /** The values on the block's port. The score is how long one stays. */
  readonly blocks: Candidate[];
  /** Those that have no right result. They may be noise, abandoned or wrong. */
  open: Candidate[];
  /** When the first block comes. The run that was found first may be a later one. */
  private readonly start: number;
  private readonly outputs: View[] = [];
  /** The cycles in which each value comes to one of them. */
  private readonly results = new Map<bigint, number[]>();

  constructor(
    readonly finder: Finder<DumpSignals>,
    readonly first: Found,
  ) {
    this.whole = new Window(finder.signals, 0, finder.signals.cycles);
    const { view } = first.block;
    this.open = this.blocks = view
      ? stretchesOf(this.whole.trace(view), this.whole.to).flatMap(({ value, from, to }) =>
          value === undefined ? [] : { value, view, cycle: from, score: to - from },
        )
      : [];
    this.start = Math.min(
      first.block.cycle,
      this.open.find(({ value }) => value)?.cycle ?? Infinity,
    );
  }

  private learnOutputs({ cipher, run, block }: Found, window: Window): void {
    const result = cipher.crypt(run.key, run.block, run.decrypt);
    const holders = this.finder.holdersOf(window, cipher, result, block);
    if (holders.some((view) => this.outputs.includes(view))) return;
    const distinct = groups(holders, ({ name, kind }) => `${kind} ${name}`).map(([, same]) =>
      at(same, 0),
    );
    const named = distinct.filter((view) => isNamed(view, 'output'));
    const outermost = named.filter(({ depth }) => depth === min(named, (view) => view.depth));
    for (const view of (named.length ? outermost : distinct).slice(0, mostOutputs)) {
      this.outputs.push(view);
      for (const { value, from } of stretchesOf(this.whole.trace(view), this.whole.to)) {
        if (value !== undefined && !this.results.get(value)?.push(from))
          this.results.set(value, [from]);
      }
    }
  }

  /** The cycle in which a result comes, if it does. The same run again may leave the port as it is. */
  private endOf(result: bigint, from: number): number | undefined {
    const end = this.results.get(result)?.find((cycle) => cycle >= from);
    return end ?? (this.endings.at(-1)?.result === result ? from : undefined);
  }

  /** Closes every open block that ends rightly with the cipher and the key's port of this finished run. */
  extend(found: Found, window: Window): void {
    this.learnOutputs(found, window);
    const { cipher } = found;
    const keys = found.key.view ? this.whole.trace(found.key.view) : emptyTrace();
    let [last, misses] = [found.run, 0];

    const ends = (key: bigint, block: bigint, from: number): boolean =>
      [last.decrypt, !last.decrypt].some((decrypt) => {
        const [run, result] = [{ key, block, decrypt }, cipher.crypt(key, block, decrypt)];
        const to = this.endOf(result, from);
        if (to === undefined) return false;
        last = run;
        return this.endings.push({ cipher, run, result, from, to });
      });

    this.open = this.open.filter(({ value: block, cycle: from, score: stay }) => {
      const [to, before] = [from + stay, this.endings.length];
      if (misses > mostMisses + 4 * before) return true;
      // One block may stay on its port while the key changes, and a core may keep a key that has left its port.
      const during = keys.values.slice(
        Math.max(0, bisectRight(keys.cycles, from) - 1),
        bisectLeft(keys.cycles, to),
      );
      const kept = found.key.cycle <= to || last !== found.run ? [last.key] : [];
      const isWorthTrying = (key: bigint): boolean =>
        this.endings.length === before || (key !== 0n && during.includes(key));
      for (const key of new Set([
        during[0],
        ...kept,
        ...keysAround(keys, from, to),
        ...during.slice(0, mostKeys),
      ])) {
        if (key !== undefined && isWorthTrying(key) && !ends(key, block, from)) misses++;
      }
      return this.endings.length === before;
    });
  }

  /** The most cycles from a block's coming to its result's. */
  get longestRun(): number {
    const spans = this.endings.map(({ from, to }) => to - from);
    return Math.min(max(spans) ?? 0, 4 * (median(spans) ?? 0)) + 1;
  }

  /** Whether the key's port changes under a run. */
  keyChanges({ key, block }: Found, until: number): boolean {
    const cycles = key.view ? this.whole.trace(key.view).cycles : [];
    return cycles.some((cycle) => cycle > block.cycle + 1 && cycle <= until);
  }

  /**
   * What a port presents. Each value counts while a strobe is high for results back to back. A level
   * such as "done" presents one result, which is the right one if that is there at any time.
   */
  private shownOn(view: View, strobe: View | undefined, right: Set<bigint | undefined>): Shown[] {
    const trace = this.whole.trace(view);
    const all = trace.cycles.map((cycle, index) => ({ cycle, value: trace.values[index] }));
    if (!strobe) return all.filter(({ cycle }) => cycle >= this.start);
    const levels = this.whole.trace(strobe);
    // Zeros before the start may be a block too, if the core works for a while and is then done.
    const isDue = (cycle: number): boolean =>
      cycle > this.start ||
      (isNamed(strobe, 'done') &&
        valueIn(levels, cycle - 2) === 0n &&
        Boolean(valueIn(trace, cycle)));
    const resets = new Set(resetsIn(this.whole).flatMap((cycle) => [cycle, cycle + 1]));
    const stretches = stretchesOf(levels, this.whole.to)
      .filter(({ value, from }) => value && isDue(from) && !resets.has(from))
      .map(({ from, to }) => [
        { cycle: from, value: valueIn(trace, from) },
        ...all.slice(bisectRight(trace.cycles, from), bisectLeft(trace.cycles, to)),
      ]);
    const isRight = ({ value }: Shown): boolean => right.has(value);
    const streams = stretches.some((shown) =>
      pairs(shown).some(
        ([one, next]) => isRight(one) && isRight(next) && next.cycle === one.cycle + 1,
      ),
    );
    return stretches.flatMap((shown) => (streams ? shown : (shown.find(isRight) ?? at(shown, 0))));
  }

  private rightResults(): Set<bigint | undefined> {
    return new Set(this.endings.map(({ result }) => result));
  }

  /**
   * The port and strobe that present most right results and least else. If the core's own output
   * never has a right result, it is that port, with the strobe that is best named.
   */
  outlet(): Outlet | undefined {
    const { finder, outputs } = this;
    const isPort = (view: View): boolean =>
      view.depth === finder.top &&
      isNamed(view, 'output') &&
      !isNamed(view, 'key') &&
      ['whole', 'gathered'].includes(view.kind);
    const port = greatest(
      finder.outer(this.first.cipher, 'block').flat().filter(isPort),
      (view) => portScore(view, 'output') + Number(view.layout === this.first.block.view?.layout),
    );
    const gives = outputs.some((view) => view.depth === finder.top && isNamed(view, 'output'));
    const views = port && !gives ? [port] : outputs;

    const bits = finder.signals.all.filter(
      (signal) => signal.bits === 1 && isNamed(signal, 'strobe'),
    );
    const strobes = sort(
      bits,
      (bit) => -portScore(bit, 'output') - 3 * Number(isNamed(bit, 'done')),
    ).slice(0, mostStrobes);
    const right = this.rightResults();
    const outlets = views.flatMap((view) =>
      (view.kind === 'gathered' ? [undefined] : strobes).map((strobe) => ({
        view,
        strobe,
        shown: this.shownOn(view, strobe, right),
      })),
    );
    const meritOf = ({ shown }: Outlet): number => {
      const values = new Set(shown.map(({ value }) => value).filter((value) => value !== 0n));
      const good = [...values].filter((value) => right.has(value)).length;
      return good && good - (values.size - good) / values.size;
    };
    const best = greatest(outlets, meritOf);
    if (best && meritOf(best) > 0) return best;

    // A bit such as "ready" may mean much else, unless it rises just as the port takes a value.
    const risesWith = ({ view, shown }: Outlet): boolean => {
      const changes = new Set(this.whole.trace(view).cycles);
      return shown.every(({ cycle, value }) => value && changes.has(cycle));
    };
    const ports = outlets.filter(({ view, shown }) => shown.length && isNamed(view, 'output'));
    const named =
      ports.find(({ strobe }) => !strobe || isNamed(strobe, 'done') || isNamed(strobe, 'output')) ??
      ports.find((each) => each.strobe && !isNamed(each.strobe, 'input') && risesWith(each));
    if (named || !port || gives || !this.endings.length) return named;
    const trace = this.whole.trace(port);
    return {
      view: port,
      shown: this.endings.map(({ to }) => ({ cycle: to, value: valueIn(trace, to) })),
    };
  }

  /** The results that the outlet presents and that no block accounts for. An idle port has zeros. */
  strays({ shown }: Outlet): Shown[] {
    const right = this.rightResults();
    const works = shown.some(({ value }) => right.has(value));
    return shown.filter(({ value }) => !right.has(value) && !(works && value === 0n));
  }
}
