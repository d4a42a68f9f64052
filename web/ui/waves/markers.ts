import { count } from '../../lib/text';
import { charWidth, type Painter } from './painter';
import { xOf } from './viewport';

/** In cycles. */
export type Markers = [first?: number, second?: number];

export const distanceText = ([first, second]: Markers): string | undefined =>
  first === undefined || second === undefined
    ? undefined
    : count(Math.abs(second - first), 'cycle');

/** Each marker's number, and between them their distance. Gives the spans of the ruler that they take. */
export function paintMarkerLabels(
  { context, palette, view, width }: Painter,
  markers: Markers,
  samplesPerCycle: number,
): [left: number, right: number][] {
  const widthOf = (text: string): number => text.length * charWidth + 8;
  const [one = NaN, other = NaN] = markers.map((cycle) =>
    Math.max(-20, Math.min(width, xOf(view, (cycle ?? NaN) * samplesPerCycle))),
  );
  const distance = distanceText(markers) ?? '';
  const roomy = Math.abs(one - other) > widthOf(distance) + 40;
  // Markers that are close together turn their labels away from each other.
  const leftOf = (x: number, rest: number): number =>
    x < rest && rest - x < 16 ? x - widthOf('1') : x;
  const labels: [string, number][] = [
    ['1', leftOf(one, other + 1e-6)],
    ['2', leftOf(other, one)],
    [distance, roomy ? (one + other - widthOf(distance)) / 2 : NaN],
  ];
  return labels
    .filter(([, left]) => !Number.isNaN(left))
    .map(([text, left]) => {
      context.fillStyle = palette.ink;
      context.fillRect(left, 1, widthOf(text), 15);
      context.fillStyle = palette['on-accent'];
      context.fillText(text, left + widthOf(text) / 2, 9);
      return [left, left + widthOf(text)];
    });
}
