import { extent, pairs, range, ticks } from 'd3-array';
import { scaleLog } from 'd3-scale';

export interface LogAxis {
  position: (value: number) => number;
  /** The values that get a label. */
  ticks: number[];
  /** The values of the finer grid. */
  grid: number[];
}

export interface ValueAxis extends LogAxis {
  /** The values at its two ends. */
  domain: [number, number];
}

/** The part of an axis that is in view, in shares of its whole length. */
export type Window = [from: number, to: number];

/** The first choice of ticks that keeps `spacing` between them, or else the last. */
export function spacedTicks(
  choices: number[][],
  position: LogAxis['position'],
  spacing: number,
): number[] {
  const fits = (choice: number[]): boolean =>
    pairs(choice).every(([a, b]) => Math.abs(position(a) - position(b)) >= spacing);
  return choices.find(fits) ?? choices.at(-1) ?? [];
}

/** Share of the axis left free at each end, so that marks keep off the frame. */
export const endRoom = 0.07;
const leastEndDecades = 0.02;

/** Round values between two ends: `steps` times each power of ten. */
export function multiples(low: number, high: number, steps: number[], stride = 1): number[] {
  return range(Math.floor(Math.log10(low)), Math.ceil(Math.log10(high)) + 1)
    .filter((power) => power % stride === 0)
    .flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))
    .filter((value) => value >= low && value <= high);
}

/** An axis that holds `values`, with as many round ticks as keep `spacing` between them. */
export function logAxis(
  values: number[],
  ends: [number, number],
  spacing: number,
  [from, to]: Window = [0, 1],
): ValueAxis {
  const [least = 1, most = 10] = extent(values);
  const room = 10 ** Math.max(Math.log10(most / least) * endRoom, leastEndDecades);
  const along = (share: number): number => (least / room) ** (1 - share) * (most * room) ** share;
  const [low, high] = [along(from), along(to)];
  const scale = scaleLog([low, high], ends);
  // Engines differ in a logarithm's last bit, and the page and the command must draw alike.
  const position = (value: number): number => Math.round(1e6 * scale(value)) / 1e6;

  // Within one decade there may be no 1, 2 or 5 at all, so even steps serve instead.
  const narrow = high / low < 10;
  const evenSteps = (...counts: number[]): number[][] =>
    counts.map((count) => ticks(low, high, count));
  const choices = narrow
    ? [
        ...evenSteps(10, 5),
        ...[multiples(low, high, [1, 2, 5])].filter(({ length }) => length > 2),
        ...evenSteps(3, 2),
      ]
    : [
        ...[[1, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map((steps) => multiples(low, high, steps)),
        ...[2, 5, 20].map((stride) => multiples(low, high, [1], stride)),
      ];
  return {
    position,
    domain: [low, high],
    ticks: spacedTicks(choices, position, spacing),
    grid: narrow ? ticks(low, high, 10) : multiples(low, high, range(1, 10)),
  };
}
