import { max, range, sort, sum } from 'd3-array';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Anchor {
  x: number;
  y: number;
  radius: number;
  /** Shortest first. */
  labels: string[];
}

export interface Label extends Box {
  text: string;
  /** The end that is next to the mark, as the text may be narrower than its box. */
  align: 'start' | 'middle' | 'end';
  x: number;
  leader?: [from: [number, number], to: [number, number]];
}

export const labelSize = 12;
const gap = 3;
/** A label keeps this much further from other marks than from its own, to show whose it is. */
const clearance = 4;
const leaderLength = 14;
/** Among more marks than this, a leader line no longer shows which one it means. */
const mostWithLeaders = 60;
/** More than two radii, a leader and their gaps: a mark further from a label cannot matter. */
const neighbourhood = 46;

const ems = new Map([
  ...[...' il.,'].map((letter) => [letter, 0.3] as const),
  ...[...'ABCDEFGHJKLNOPQRSTUVXYZ'].map((letter) => [letter, 0.69] as const),
  ...[...'frtI/()-'].map((letter) => [letter, 0.43] as const),
  ...[...'mwMW'].map((letter) => [letter, 0.9] as const),
]);

/** On the wide side for IBM Plex Sans, and the same before and after the font has loaded. */
export const textWidth = (text: string): number =>
  sum(text, (letter) => ems.get(letter) ?? 0.6) * labelSize;

export const overlap = (a: Box, b: Box, margin = 0): boolean =>
  a.left < b.right + margin &&
  b.left < a.right + margin &&
  a.top < b.bottom + margin &&
  b.top < a.bottom + margin;

export const distanceTo = (box: Box, { x, y }: { x: number; y: number }): number =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

/** An unlabelled mark on top of another, such as its counterpart, shares that one's label. */
const sameSpot = (other: Anchor, anchor: Anchor): boolean =>
  other === anchor ||
  (!other.labels.length &&
    Math.hypot(other.x - anchor.x, other.y - anchor.y) + other.radius < anchor.radius + gap);

const inside = (box: Box, frame: Box): boolean =>
  box.left >= frame.left &&
  box.right <= frame.right &&
  box.top >= frame.top &&
  box.bottom <= frame.bottom;

/** Right, left, above, below, then the corners. */
const sides = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;

/** `further` sets the label off by so much, at the end of a leader line. */
function placesAround({ x, y, radius }: Anchor, text: string, further = 0): Label[] {
  const [width, height] = [textWidth(text), labelSize];
  return sides.map(([across, down]) => {
    const along = (distance: number): [number, number] => {
      const reach = distance / Math.hypot(across, down);
      return [x + across * reach, y + down * reach];
    };
    const [nearX, nearY] = along(radius + gap + further);
    const left = nearX + ((across - 1) * width) / 2;
    const top = nearY + ((down - 1) * height) / 2;
    return {
      text,
      align: across === 0 ? 'middle' : across > 0 ? 'start' : 'end',
      x: nearX,
      left,
      top,
      right: left + width,
      bottom: top + height,
      leader: further ? [along(radius - 1), along(radius + further + 1)] : undefined,
    };
  });
}

export const boxRound = ([x, y]: [number, number], [toX, toY]: [number, number]): Box => ({
  left: Math.min(x, toX),
  right: Math.max(x, toX),
  top: Math.min(y, toY),
  bottom: Math.max(y, toY),
});

const clash = (a: Label, b: Label): boolean =>
  overlap(a, b, gap) ||
  Boolean(a.leader && overlap(boxRound(...a.leader), b)) ||
  Boolean(b.leader && overlap(boxRound(...b.leader), a));

/**
 * Labels where there is room: in the frame, and clear of all marks and of each other. They also
 * keep off `lines` if they can.
 */
export function placeLabels<A extends Anchor>(
  anchors: A[],
  frame: Box,
  lines: Box[] = [],
): Map<A, Label> {
  const placed = new Map<A, Label>();

  function pass(candidates: A[], length: number, further?: number): void {
    const options = candidates.flatMap((anchor) => {
      const text = anchor.labels[length];
      if (!text) return [];
      const [wide, high] = [textWidth(text) + neighbourhood, labelSize + neighbourhood];
      const near = anchors.filter(
        ({ x, y }) => Math.abs(x - anchor.x) < wide && Math.abs(y - anchor.y) < high,
      );
      const clear = (box: Box): boolean =>
        inside(box, frame) &&
        near.every(
          (other) =>
            sameSpot(other, anchor) || distanceTo(box, other) >= other.radius + gap + clearance,
        );
      const onLine = (box: Box): boolean => lines.some((line) => overlap(box, line, 2));
      const places = placesAround(anchor, text, further).filter(clear);
      const offLines = places.filter((place) => !onLine(place));
      return { anchor, places: offLines.length || placed.has(anchor) ? offLines : places };
    });
    // Those with the fewest places choose first.
    for (const { anchor, places } of sort(options, (option) => option.places.length)) {
      const others = places.length ? [...placed].filter(([owner]) => owner !== anchor) : [];
      const free = places.find((place) => others.every(([, taken]) => !clash(place, taken)));
      if (free) placed.set(anchor, free);
    }
  }

  // All get their short label, if they can, before any gets a longer one.
  pass(anchors, 0);
  const crowdedOut = anchors.filter((anchor) => anchor.radius && !placed.has(anchor));
  if (anchors.length <= mostWithLeaders) pass(crowdedOut, 0, leaderLength);
  for (const length of range(1, max(anchors, ({ labels }) => labels.length) ?? 0))
    pass(anchors, length);
  return placed;
}
