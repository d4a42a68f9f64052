// The values in a dump that may be a key or a block, the likeliest first.
import { sort } from 'd3-array';
import type { Kind } from '../../../ciphers/cipher';
import { stretchesOf } from './serialViews';
import { isNamed, type View, type Window } from './signals';

export interface Candidate {
  value: bigint;
  /** The likeliest place for it to come from, and when it is first there. A key in ROM has none. */
  view?: View;
  cycle: number;
  score: number;
}

const kindScores: Record<View['kind'], number> = {
  gathered: 1,
  whole: 0,
  joined: -1,
  reordered: -2,
  slice: -1.5,
  shifted: -9,
};

/** How much a view looks like the port that the key or the block comes through. */
export function portScore(view: View, role: 'key' | 'input' | 'output'): number {
  const others = (['key', 'input', 'output'] as const).filter((other) => other !== role);
  // Every port is the output of one module and the input of another.
  const against = others.some(
    (other) => isNamed(view, other) && (other === 'key' || !isNamed(view, role)),
  );
  return kindScores[view.kind] - view.depth + 3 * Number(isNamed(view, role)) - 3 * Number(against);
}

/** What a counter or a strobe gives when it is read as a stream. */
const isPattern = (value: bigint, bits: number): boolean =>
  new Set(value.toString(16)).size < Math.min(bits / 8, 8);

const [earliest, longest] = [4, 4];

/** An input is among the first values of a signal, or stays on it for long. */
export function candidatesIn(window: Window, views: View[], kind: Kind): Candidate[] {
  const role = kind === 'key' ? 'key' : 'input';
  const best = new Map<bigint, Candidate>();
  for (const view of views) {
    const known = stretchesOf(window.trace(view), window.to).filter(
      ({ value }) => value !== undefined,
    );
    // A port changes less often than a register, but more often than a bench's constants.
    const changes =
      view.kind === 'gathered'
        ? 1
        : Number(known.filter(({ value }) => value).length > 1) * 1.5 -
          Math.log2(known.length) / 2.5;
    const base = portScore(view, role) + changes;
    const lasting = sort(known, ({ from, to }) => from - to).slice(0, longest);
    [...known.slice(0, earliest), ...lasting].forEach(({ value = 0n, from }, place) => {
      const score = base - (place % earliest) / 2 - Number(!value);
      if (view.kind === 'gathered' && !isNamed(view, role) && isPattern(value, view.bits)) return;
      if (score > (best.get(value)?.score ?? -Infinity))
        best.set(value, { value, view, cycle: from, score });
    });
  }
  return sort(best.values(), ({ score }) => -score);
}
