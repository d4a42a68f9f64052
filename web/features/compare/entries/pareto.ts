import { type Entry, isRanked } from './entry';
import { cost, type Quantity } from './quantities';

/** The entries that no other beats on one quantity and matches on the other, best in `x` first. */
export function paretoFront(
  entries: Entry[],
  x: Quantity,
  y: Quantity,
  withFixedKeys: boolean,
): Entry[] {
  const contenders = entries
    .filter((entry) => !entry.pending && !entry.overclocked && isRanked(entry, withFixedKeys))
    .filter(({ unscaled }) => !unscaled?.includes(x) && !unscaled?.includes(y))
    .flatMap((entry) => {
      const { [x]: across, [y]: up } = entry.values;
      return across && up ? { entry, x: cost(across.value, x), y: cost(up.value, y) } : [];
    })
    .sort((a, b) => a.x - b.x || a.y - b.y);

  const front: typeof contenders = [];
  for (const next of contenders) {
    const last = front.at(-1);
    if (!last || next.y < last.y || (next.y === last.y && next.x === last.x)) front.push(next);
  }
  return front.map(({ entry }) => entry);
}
