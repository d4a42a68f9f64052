// From tiles to the stretches of one lane. Pure.
import type { Tile } from '../../engine/runs/overview';
import { anyBit, differ, type PartWord, valueAt, wordsOf } from '../../engine/runs/parts';
import type { Row } from './lanes';
import type { Piece } from './tiles';

/** A lane in a tile: its words, and for each bucket these flags. */
interface Trace {
  tile: Tile;
  part: PartWord[];
  flags: Uint8Array;
}
const [opens, busy, differs] = [1, 2, 4];

const traces = new WeakMap<Tile, Map<string, Trace>>();

function traceOf(tile: Tile, row: Row): Trace {
  const known = traces.get(tile) ?? new Map<string, Trace>();
  traces.set(tile, known);
  let trace = known.get(row.id);
  if (trace) return trace;
  const { values, width, step } = tile;
  const part = wordsOf(tile.signals, row);
  const flags = new Uint8Array(tile.count);
  for (let bucket = 0, base = 0, last = busy; bucket < tile.count; bucket++, base += width) {
    if (step > 1 && anyBit(tile.changes, base, part)) last = busy;
    else last = last === busy || differ(values, base, values, base - width, part) ? opens : 0;
    flags[bucket] = last | (tile.differs.length && anyBit(tile.differs, base, part) ? differs : 0);
  }
  known.set(row.id, (trace = { tile, part, flags }));
  return trace;
}

/** Samples with one value, or `busy` ones, which change faster than pixels can show. */
export interface Stretch {
  from: number;
  to: number;
  busy: boolean;
  /** Where its value lies. */
  trace: Trace;
  bucket: number;
  /** The bits in which the second run differs at some time in it, if the view is close enough. */
  differing: bigint;
}

export const valueOf = ({ trace: { tile, part }, bucket }: Stretch): bigint =>
  valueAt(tile.values, bucket * tile.width, part);

export interface LaneShape {
  stretches: Stretch[];
  /** Where the second run differs. */
  differences: { from: number; to: number }[];
}

/** Stretches of fewer than `shortest` samples become busy. A difference is never too short to show. */
export function shapeOf(
  row: Row,
  pieces: Piece[],
  start: number,
  end: number,
  shortest: number,
): LaneShape {
  const { stretches, differences }: LaneShape = { stretches: [], differences: [] };
  let last: Stretch | undefined;

  function open(from: number, isBusy: boolean, trace: Trace, bucket: number): Stretch {
    if (last && !last.busy && last.to - last.from < shortest) {
      const before = stretches.at(-2);
      last.busy = true;
      if (before?.busy && before.to === last.from) {
        before.to = last.to;
        stretches.pop();
        last = before;
      }
    }
    if (isBusy && last?.busy && last.to === from) return last;
    const stretch = { from, to: from, busy: isBusy, trace, bucket, differing: 0n };
    stretches.push(stretch);
    return stretch;
  }

  for (const piece of pieces) {
    const { tile } = piece;
    if (!tile.signals.has(row.signal) || piece.to <= start || piece.from >= end) continue;
    const { step, width } = tile;
    const trace = traceOf(tile, row);
    const { flags, part } = trace;
    const earliest = Math.floor(piece.from / step) - tile.first;
    let first = Math.max(earliest, Math.floor(start / step) - tile.first);
    // The value before the first in view tells which digits changed.
    while (first > earliest && !((flags[first] ?? 0) & (opens | busy))) first--;
    first = Math.max(earliest, first - 1);
    const stop = Math.ceil(Math.min(piece.to, end + shortest) / step) - tile.first;

    for (let bucket = first; bucket < stop; bucket++) {
      const flag = flags[bucket] ?? 0;
      const from = Math.max(piece.from, (tile.first + bucket) * step);
      const to = Math.min(piece.to, (tile.first + bucket + 1) * step);
      const goesOn =
        bucket > first
          ? !(flag & (opens | busy))
          : !(flag & busy) &&
            last?.to === from &&
            !last.busy &&
            valueOf(last) === valueAt(tile.values, bucket * width, part);
      if (!last || !goesOn) last = open(from, Boolean(flag & busy), trace, bucket);
      last.to = to;
      if (!(flag & differs)) continue;
      if (step >= shortest) last.differing |= valueAt(tile.differs, bucket * width, part);
      const difference = differences.at(-1);
      if (difference && from - difference.to < shortest / 4) difference.to = to;
      else differences.push({ from, to });
    }
  }
  return { stretches, differences };
}
