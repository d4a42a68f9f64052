import { hasDigits, isPlot, laneText, plotId, type Row } from './lanes';
import { charWidth, type Painter } from './painter';
import { shapeOf, type Stretch, valueOf } from './stretches';
import { sampleAt, xOf } from './viewport';

/** The places in which two texts of one length differ. */
export const marksOf = (text: string, other: string): boolean[] =>
  Array.from(text, (digit, index) => digit !== other[index]);

/** As much of a value as has room. If the marked digits would all be cut off, it starts at them. */
export function fitted(
  text: string,
  marks: boolean[],
  room: number,
): [text: string, skipped: number] {
  if (text.length <= room) return [text, 0];
  const firstMark = marks.indexOf(true);
  if (room < 3) return ['', 0];
  if (firstMark < room - 1) return [`${text.slice(0, room - 1)}…`, 0];
  const start = Math.min(firstMark, text.length - room + 1);
  const rest = text.slice(start);
  return [`…${rest.length < room ? rest : `${rest.slice(0, room - 2)}…`}`, start - 1];
}

function paintValue(painter: Painter, row: Row, stretch: Stretch, compared?: bigint): void {
  const { context, palette, view, width } = painter;
  const left = Math.max(0, xOf(view, stretch.from) + 1);
  const right = Math.min(width, xOf(view, stretch.to) - 1);
  const whole = laneText(valueOf(stretch), row);
  const marks = compared === undefined ? [] : marksOf(whole, laneText(compared, row));
  const [text, skipped] = fitted(whole, marks, Math.floor((right - left - 3) / charWidth));
  if (!text) return;
  const [x, y] = [(left + right) / 2, row.top + row.height / 2];
  if (marks.length) {
    context.fillStyle = palette[stretch.differing ? 'bad' : row.role];
    context.globalAlpha = 0.18;
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      while (end < text.length && marks[end + skipped]) end++;
      const markLeft = x + (start - text.length / 2) * charWidth;
      if (end > start) context.fillRect(markLeft, y - 5, (end - start) * charWidth, 10);
    }
    context.globalAlpha = 1;
  }
  context.fillStyle = palette.ink;
  context.fillText(text, x, y + 0.5);
}

/** From the least to the greatest level in each pixel, joined to the pixel before. */
function paintPlot({ context, view, width, pieces }: Painter, row: Row): void {
  const y = (level: number): number => row.top + 2 + (1 - level) * (row.height - 5);
  const base = row.top + row.height - 2;
  for (const { tile, from, to } of pieces) {
    const levels = tile.levels.get(plotId(row));
    const bucketAt = (sample: number): number => sample / tile.step - tile.first;
    const stride = Math.ceil(1 / (view.zoom * tile.step));
    const end = Math.ceil(bucketAt(Math.min(to, sampleAt(view, width))));
    const first = Math.floor(bucketAt(Math.max(from, view.start)) / stride) * stride;
    let before: [number, number] | undefined;
    for (let bucket = first; levels && bucket < end; bucket += stride) {
      const some = levels.subarray(2 * bucket, 2 * (bucket + stride));
      const [high, low] = [y(Math.max(...some)), y(Math.min(...some))];
      const x = (each: number): number =>
        xOf(view, Math.max(from, Math.min(to, (tile.first + each) * tile.step)));
      const [left, span] = [x(bucket), x(bucket + stride) - x(bucket)];
      context.globalAlpha = 0.15;
      context.fillRect(left, low, span, base - low);
      context.globalAlpha = 1;
      context.fillRect(left, high, span, low - high + 1);
      const [upper, lower] = [
        Math.min(low, before?.[1] ?? low),
        Math.max(high, before?.[0] ?? high),
      ];
      if (lower > upper) context.fillRect(left, upper, 1, lower - upper + 1);
      before = [high, low];
    }
  }
}

/** Ribbons narrower than this have square ends, which are much quicker to draw. */
const leastForSlant = 12;

function paintStretches({ context, view, width }: Painter, row: Row, stretches: Stretch[]): void {
  const [top, bottom] = [row.top + 2, row.top + row.height - 3];
  const [middle, height] = [(top + bottom + 1) / 2, bottom - top + 1];
  const x = (sample: number): number => Math.max(-9, Math.min(width + 9, xOf(view, sample)));
  context.beginPath();
  for (const stretch of stretches) {
    const [left, right] = [x(stretch.from), x(stretch.to)];
    const span = right - left;
    if (stretch.busy) {
      context.globalAlpha = 0.5;
      context.fillRect(left, top, Math.max(1.5, span), height);
      context.globalAlpha = 1;
    } else if (row.bits === 1) {
      const high = valueOf(stretch);
      context.fillRect(left, high ? top : bottom, span, 1);
      if (stretch.from) context.fillRect(left - 0.5, top, 1, height);
      context.globalAlpha = 0.15;
      if (high) context.fillRect(left, top, span, height);
      context.globalAlpha = 1;
    } else {
      const slant = span < leastForSlant ? 0 : 2.5;
      if (!slant) context.fillRect(left - 0.5, top, 1, height);
      for (const edge of [top, bottom]) {
        context.fillRect(left + slant, edge, span - 2 * slant, 1);
        if (!slant) continue;
        context.moveTo(left, middle);
        context.lineTo(left + slant, edge + 0.5);
        context.moveTo(right, middle);
        context.lineTo(right - slant, edge + 0.5);
      }
    }
  }
  context.stroke();
}

/** In a core with falling-edge registers, the samples show both levels. */
const isIdleClock = ({ kind }: Row, stretches: Stretch[]): boolean =>
  kind === 'clock' && stretches.every((each) => !each.busy && !valueOf(each));

/** A sample shows the moment before the edge, when the clock is low. This draws the whole cycle. */
function paintClock({ context, view, width }: Painter, row: Row, samples: number): void {
  const [top, height, half] = [row.top + 2, row.height - 4, view.zoom / 2];
  const end = Math.min(samples, sampleAt(view, width));
  context.globalAlpha = half < 2 ? 0.5 : 1;
  if (half < 2) context.fillRect(0, top, xOf(view, end), height);
  for (let sample = Math.floor(view.start); half >= 2 && sample < end; sample++) {
    const left = xOf(view, sample);
    for (const edge of [left, left + half]) context.fillRect(edge - 0.5, top, 1, height);
    context.fillRect(left, top, half, 1);
    context.fillRect(left + half, top + height - 1, half, 1);
  }
  context.globalAlpha = 1;
}

/** What is marked in a value: the digits that changed, in wide buses or in all; or those that differ. */
export type Marking = 'wide' | 'all' | 'difference';

/** A level for a single bit, a ribbon with values for a bus, or a curve. A bar underlines a difference. */
export function paintWaves(painter: Painter, rows: Row[], marking: Marking): void {
  const { context, palette, view, width, pieces } = painter;
  for (const row of rows) {
    if (row.top + row.height < painter.top || row.top > painter.top + painter.height) continue;
    const shortest = (row.bits > 1 ? 4 : 2) / view.zoom;
    const { stretches, differences } = shapeOf(
      row,
      pieces,
      view.start,
      sampleAt(view, width),
      shortest,
    );
    context.fillStyle = context.strokeStyle = palette[row.role];
    if (isPlot(row)) paintPlot(painter, row);
    else if (isIdleClock(row, stretches)) paintClock(painter, row, stretches.at(-1)?.to ?? 0);
    else paintStretches(painter, row, stretches);

    context.fillStyle = palette.bad;
    for (const { from, to } of differences) {
      const [left, right] = [Math.max(-9, xOf(view, from)), Math.min(width, xOf(view, to))];
      context.fillRect(left, row.top + row.height - 3, Math.max(1.5, right - left), 3);
    }
    if (row.bits === 1 || isPlot(row)) continue;

    const marked = hasDigits(row) && (marking !== 'wide' || row.bits > 64);
    stretches.forEach((stretch, index) => {
      if (stretch.busy || (stretch.to - stretch.from) * view.zoom < 11.6) return;
      const before = stretches[index - 1];
      const earlier =
        marked && before?.to === stretch.from && !before.busy ? valueOf(before) : undefined;
      const second = marked && stretch.differing ? valueOf(stretch) ^ stretch.differing : undefined;
      paintValue(painter, row, stretch, marking === 'difference' ? second : earlier);
    });
  }
}
