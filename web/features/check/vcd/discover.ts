// Looks for a first run in a dump, in ever longer stretches of it.
import { bitsOf, type CipherModel, type Kind, reorder } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { ordersOf } from '../model/orders';
import type { Candidate } from '../signals/candidates';
import { cycleOf, type Finder } from '../signals/finder';
import { isNamed, valueIn, type Window } from '../signals/signals';
import type { DumpSignals } from './dumpSignals';
import { type Found, type Hints, margin, Search, strengthOf } from './search';

export interface Discovery {
  found: Found;
  window: Window;
}

/** How many changes to look at, and whether thoroughly. Most dumps need only the first. */
const attempts = [
  [40_000, false],
  [400_000, false],
  [400_000, true],
  [4_000_000, false],
] as const;

/** It shows more, or its states go on for longer. The zeros between a pipeline's blocks never displace a block. */
const isBetter = (found: Found, best: Found): boolean =>
  (found.run.block > 0n || !best.run.block) &&
  (strengthOf(found) > strengthOf(best) + margin ||
    (found.evidence.states >= margin && found.until > best.until));

export function discover(
  finder: Finder<DumpSignals>,
  hints: Hints,
  from = 0,
  ciphers = models,
): Discovery | undefined {
  let best: (Discovery & { thorough: boolean }) | undefined;
  let reached = 0;
  const wasThorough = finder.thorough;
  const inOrder = ciphers.toSorted((one, other) => +hints.likely(other) - +hints.likely(one));
  for (const [changes, thorough] of attempts.slice(0, hints.block ? 2 : undefined)) {
    const window = finder.signals.windowFrom(from, changes);
    if (window.to === reached && !thorough) continue;
    reached = window.to;
    finder.thorough = thorough || wasThorough;
    const found = new Search(finder, window).find(inOrder, hints);
    if (!found) continue;
    if (found.finished) return { found, window };
    if (!best || isBetter(found, best.found)) best = { found, window, thorough: finder.thorough };
    const hasEnded =
      window.to === finder.signals.cycles || 2 * (found.until - from) < window.to - from;
    if (found.evidence.states >= margin && hasEnded) break;
  }
  finder.thorough = best?.thorough ?? wasThorough;
  return best;
}

/** Where no value is right, only the names of ports say what the key and the block may be. */
export function guess(
  finder: Finder<DumpSignals>,
  cipher: CipherModel,
  hints: Hints,
): Discovery | undefined {
  const window = finder.signals.windowFrom(0, at(attempts, 1)[0]);
  const search = new Search(finder, window);
  const isPort = ({ view }: Candidate, role: 'key' | 'input'): boolean =>
    Boolean(
      view &&
      isNamed(view, role) &&
      view.kind !== 'slice' &&
      (hints.likely(cipher) || view.kind !== 'gathered'),
    );
  const block = search
    .candidates(cipher, 'block')
    .find((each) => isPort(each, 'input') && each.view && !isNamed(each.view, 'key'));
  const keys = search.candidates(cipher, 'key').filter((each) => isPort(each, 'key'));
  const inForce = keys.find(
    ({ view, value }) => view && block && valueIn(window.trace(view), block.cycle) === value,
  );
  const key = inForce ?? keys[0];
  if (!block || !key) return undefined;
  const run = { key: key.value, block: block.value, decrypt: false };
  return {
    window,
    found: {
      cipher,
      run,
      key,
      block,
      evidence: { keys: 0, states: 0 },
      finished: false,
      until: block.cycle,
    },
  };
}

/**
 * The registers of a core may hold a right run of another key or block than its ports were given.
 * This gives the run that the ports ask for, if they ask for another.
 */
export function misloaded(
  finder: Finder<DumpSignals>,
  { found, window }: Discovery,
): Discovery | undefined {
  const { cipher, run } = found;

  /** The value on a port that never has the run's own, if `counts` takes it for the one that was meant. */
  function onPort(
    kind: Kind,
    counts: (value: bigint, isQuiet: boolean) => boolean,
  ): Candidate | undefined {
    const { value: own, view: holder, cycle: since } = found[kind];
    if (!holder || ['gathered', 'reordered'].includes(holder.kind)) return undefined;
    const stored = reorder(own, cipher, kind, cipher.storedOrder?.name ?? 'paper');
    const ports = finder
      .parallel(bitsOf(cipher, kind))
      .filter((view) => view.kind === 'whole' && view.depth === finder.top)
      .filter((view) => isNamed(view, kind === 'key' ? 'key' : 'input'))
      .filter((view) => cycleOf(window, view, own) === undefined);
    for (const view of ports) {
      const { cycles, values } = window.trace(view);
      const index = cycles.findLastIndex((cycle) => cycle < since);
      const value = values[index];
      const isQuiet = 4 * cycles.length < window.trace(holder).cycles.length;
      if (value !== undefined && value !== stored && counts(value, isQuiet))
        return { value, view, cycle: at(cycles, index), score: 0 };
    }
    return undefined;
  }
  const isMirror = (kind: Kind, value: bigint): boolean =>
    ordersOf(cipher).some(({ apply }) => apply(found[kind].value, bitsOf(cipher, kind)) === value);

  // A mode changes the block on its way in, but nothing changes a key.
  const key = onPort('key', (value, isQuiet) => isQuiet || isMirror('key', value));
  const block = onPort('block', (value) => Boolean(key) || isMirror('block', value));
  if (!key && !block) return undefined;
  const fed = { key: key ?? found.key, block: block ?? found.block };
  const asked = { ...run, key: fed.key.value, block: fed.block.value };
  return {
    window,
    found: { ...found, ...fed, run: asked, finished: false, evidence: { keys: 0, states: 0 } },
  };
}
