// A timing diagram as SVG: what a task asks of the ports, or a student's waves over the right ones.
import { at } from '../../../lib/arrays';
import { type Content, element, type Markup } from '../../../lib/markup';
import { clamp } from '../../../lib/maths';
import { textWidth } from '../../../ui/charts/labels';
import type { Lane, Waves } from '../waves';
import { paint, pathOf, picture } from './paint';
import { headHeight, isWrong, layOutWaves, stretchesOf } from './waveLayout';
import { drawName, drawTrace, hatching } from './waveTraces';

const footRow = 20;
const firstWrongLabel = '▲ first wrong';

const countsCycles = ({ columns, lanes }: Waves): boolean =>
  lanes.some(({ role }) => role === 'clock') && columns.some((each) => /^\d+$/.test(each ?? ''));

/** All that the picture shows, for those who cannot see it. */
export function wavesText(waves: Waves): string {
  const { columns, lanes, firstWrong } = waves;
  const place = (from: number, to = from + 1): string => {
    const unit = countsCycles(waves) ? (to > from + 1 ? 'cycles ' : 'cycle ') : '';
    const span = `${columns[from]}${to > from + 1 ? ` to ${columns[to - 1]}` : ''}`;
    return span && ` in ${unit}${span}`;
  };
  const course = (values: Lane['values']): string =>
    stretchesOf(columns, values)
      .map(({ from, to, value }) => `${value ?? 'any value'}${place(from, to)}`)
      .join(', ');
  const faults = lanes.flatMap((lane) =>
    firstWrong !== undefined && isWrong(lane, firstWrong)
      ? `${lane.name} is first wrong${place(firstWrong)}: it is ${lane.values[firstWrong]}, and should be ${lane.due?.[firstWrong]}.`
      : [],
  );
  const courses = lanes.map(({ name, role, values, due }) =>
    role === 'clock'
      ? `${name} is the clock.`
      : `${name}: ${course(values)}.${due ? ` It should be ${course(due)}.` : ''}`,
  );
  return [...faults, ...courses].join(' ');
}

/** `width` is what it tries to keep within, in pixels. If it cannot, let its container scroll. */
export function wavesPicture(waves: Waves, width = 620): Markup {
  const { columns, firstWrong } = waves;
  const { edges, traces, bottom } = layOutWaves(waves, width);
  const [left, right] = [at(edges, 0), at(edges, columns.length)];
  const middleOf = (column: number): number => (at(edges, column) + at(edges, column + 1)) / 2;
  const note = (x: number, y: number, text: string, anchor = 'middle'): Content =>
    element('text', { x, y, 'text-anchor': anchor, fill: paint('muted') }, text);

  function faultMark(column: number): Content {
    const [x, half] = [at(edges, column) + 0.5, textWidth(firstWrongLabel) / 2];
    const band = { x, y: 0.5, width: at(edges, column + 1) + 0.5 - x, height: bottom, rx: 3 };
    const label = { x: clamp(middleOf(column), half, right - half), y: bottom + 15 };
    return element(
      'g',
      { 'data-first-wrong': '' },
      element('rect', { ...band, height: headHeight, fill: paint('bad'), 'fill-opacity': 0.1 }),
      element('rect', { ...band, fill: 'none', stroke: paint('bad'), 'stroke-dasharray': '3 3' }),
      element('text', { ...label, 'text-anchor': 'middle', fill: paint('bad') }, firstWrongLabel),
    );
  }

  const isMarked = firstWrong !== undefined && typeof columns[firstWrong] === 'string';
  const foot = bottom + (isMarked ? footRow : 0);
  const hasAny = traces.some(
    ({ lane, stretches }) => lane.role !== 'clock' && stretches.some(({ value }) => value === null),
  );
  const grid = edges.map((x) => pathOf`M${x + 0.5},${headHeight}V${bottom}`).join('');
  return picture(
    {
      width: Math.max(right + 2, hasAny ? left + 90 : 0),
      height: foot + (hasAny ? footRow : 2),
      name: isMarked ? 'Your waveform over the right one' : 'Timing diagram',
      description: wavesText(waves),
    },
    element('path', { d: grid, stroke: paint('line'), opacity: 0.7 }),
    isMarked && faultMark(firstWrong),
    columns.map((heading, column) => note(middleOf(column), 15, heading ?? '…')),
    traces.map((trace) => drawTrace(trace, columns, edges)),
    // A page that scrolls the picture sets `--scrolled`, and the names stay in view.
    element(
      'g',
      { style: 'translate:var(--scrolled,0)' },
      element('rect', { x: -1, width: left + 1, height: bottom + 1, fill: paint('surface') }),
      countsCycles(waves) && note(0, 15, 'cycle', 'start'),
      traces.map((trace) => drawName(trace, left)),
      hasAny && [
        hatching(left, foot + 5, left + 20, foot + 17),
        note(left + 26, foot + 15, 'any value', 'start'),
      ],
    ),
  );
}

export const wavesSvg = (waves: Waves, width?: number): string => wavesPicture(waves, width).markup;
