// Changes to a list of lanes. Pure.
import type { Signal } from '../../engine/signals';
import { range } from '../../lib/arrays';
import type { Role } from '../roles';
import { type Lane, laneId, type Row } from './lanes';

const isInside = (lane: Lane, row: Row): boolean =>
  lane.signal === row.signal &&
  lane.slice !== undefined &&
  lane.slice.bits < row.bits &&
  lane.slice.low >= row.low &&
  lane.slice.low + lane.slice.bits <= row.low + row.bits;

/** The width of the widest part that a bus is opened into, or 0. */
export const openedInto = (lanes: Lane[], row: Row): number =>
  Math.max(0, ...lanes.filter((lane) => isInside(lane, row)).map(({ slice }) => slice?.bits ?? 0));

/** Puts a bus's parts below it, the highest first, in place of any earlier ones. 0 closes it. */
export function opened(lanes: Lane[], row: Row, partBits: number): Lane[] {
  const parts = range(partBits && Math.ceil(row.bits / partBits)).map((index): Lane => {
    const { signal, role, group } = row;
    const slice = {
      low: row.low + index * partBits,
      bits: Math.min(partBits, row.bits - index * partBits),
    };
    return {
      signal,
      role,
      group,
      slice,
      format: partBits > 1 ? (row.format ?? (partBits === 4 ? 'hex' : undefined)) : undefined,
    };
  });
  return lanes
    .filter((lane) => !isInside(lane, row))
    .flatMap((lane) => (laneId(lane) === row.id ? [lane, ...parts.toReversed()] : lane));
}

/** Moves a bus and its parts to the end of a group. A new group goes after the one that they leave. */
export function regrouped(lanes: Lane[], row: Row, group: string): Lane[] {
  if (group === row.group) return lanes;
  const moves = (lane: Lane): boolean => laneId(lane) === row.id || isInside(lane, row);
  const rest = lanes.filter((lane) => !moves(lane));
  const endOf = (name: string): number => rest.findLastIndex((lane) => lane.group === name) + 1;
  const place = endOf(group) || endOf(row.group) || lanes.findIndex(moves);
  return rest.toSpliced(place, 0, ...lanes.filter(moves).map((lane) => ({ ...lane, group })));
}

/** For a signal that the design's view does not mention. */
export function guessRole({ name, bits, states, role, kind }: Signal): Role {
  // A key schedule that shares its S-boxes with the rounds is within reach of the block.
  if (role === 'data' && kind !== 'wire' && /key/i.test(name.replace(/^.*\./, ''))) return 'key';
  if (role) return role;
  const last = name.replace(/^.*\./, '');
  if (states || /valid|ready|busy|done|clk|rst|^(round|step|block)_[qdi]$/.test(last))
    return 'control';
  if (/key|(^|[._])k\d?([_[]|$)/.test(name)) return 'key';
  return bits < 8 ? 'control' : 'data';
}
