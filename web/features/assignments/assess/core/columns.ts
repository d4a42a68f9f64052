// Which cycles of a long run to show.
import { range } from '../../../../lib/arrays';

const mostColumns = 12;

/** In order, with a null for each stretch that is left out. One cycle is shown rather than left out. */
function withGaps(cycles: Set<number>): (number | null)[] {
  const sorted = [...cycles].sort((a, b) => a - b);
  return sorted.flatMap((cycle, index) => {
    const missing = cycle - (sorted[index - 1] ?? cycle - 1) - 1;
    return missing ? [missing > 1 ? null : cycle - 1, cycle] : [cycle];
  });
}

/** `wanted` has the most telling first. Those that fit are taken, out of the cycles up to `last`. */
export function columnsFor(wanted: (number | undefined)[], last: number): (number | null)[] {
  if (last < mostColumns) return range(last + 1);
  const chosen = new Set<number>();
  for (const cycle of wanted) {
    if (cycle === undefined || cycle < 0 || cycle > last) continue;
    if (withGaps(new Set([...chosen, cycle])).length <= mostColumns) chosen.add(cycle);
  }
  return withGaps(chosen);
}
