// Cuts a failing case down to as few set bits as still fail.
import { range } from '../../../lib/arrays';

/**
 * Takes runs of items away, long ones first, for as long as the rest `fails`. If the tries last, no
 * single item can be taken from what is left. They are counted, so that all get the same case.
 */
export function shrunk<T>(items: T[], fails: (some: T[]) => boolean, mostTries: number): T[] {
  let [kept, tries] = [items, mostTries];
  for (let length = items.length; kept.length && tries > 0; length = Math.ceil(length / 2)) {
    const before = kept.length;
    // From the end, so that the first items are the likeliest to stay.
    for (let end = kept.length; end > 0 && tries > 0; end -= length, tries--) {
      const rest = kept.toSpliced(Math.max(0, end - length), Math.min(length, end));
      if (fails(rest)) kept = rest;
    }
    if (length === 1 && kept.length === before) break;
  }
  return kept;
}

/** All ways to choose so many of the numbers below `count`, those with the lowest numbers first. */
export function* choices(count: number, size: number): Generator<number[]> {
  if (!size) return yield [];
  for (const last of range(count).slice(size - 1)) {
    for (const others of choices(last, size - 1)) yield [...others, last];
  }
}
