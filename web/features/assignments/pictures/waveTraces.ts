// One trace of a timing diagram: its line and its values, and its name.
import { at, range } from '../../../lib/arrays';
import { type Content, element } from '../../../lib/markup';
import type { Lane, Waves } from '../waves';
import { paint, pathOf } from './paint';
import {
  type Caption,
  digitWidth,
  isHex,
  lineHeight,
  monoWidth,
  type Stretch,
  type Trace,
} from './waveLayout';

const slant = 3;
const hatchStep = 6;

/** Slanted lines in a box, for "any value". A pattern would need an id, which a page may have twice. */
export function hatching(left: number, top: number, right: number, bottom: number): Content {
  const height = bottom - top;
  const lines = range(Math.ceil((right - left + height) / hatchStep)).map((index) => {
    const x = left - height + (index + 0.5) * hatchStep;
    const [from, to] = [Math.max(x, left), Math.min(x + height, right)];
    return from < to ? pathOf`M${from},${bottom - from + x}L${to},${bottom - to + x}` : '';
  });
  return element('path', { d: lines.join(''), stroke: paint('line-strong'), opacity: 0.55 });
}

/** Which characters are picked out. Values that are not hex differ as wholes. */
function differences({ text, against }: Caption): boolean[] {
  const byDigit = isHex(text) && against?.length === text.length;
  return Array.from(text, (letter, index) =>
    byDigit ? letter.toLowerCase() !== against[index]?.toLowerCase() : against !== undefined,
  );
}

/** Digits that differ are light on dark in the student's value, and underlined in the right one. */
function captionOf(caption: Caption, { side, top, height }: Trace, middle: number): Content {
  const marks = differences(caption);
  const first = at(caption.lines, 0);
  const left = middle - monoWidth(first) / 2;
  return caption.lines.map((line, index) => {
    const y = top + (height - caption.lines.length * lineHeight) / 2 + index * lineHeight;
    const own = marks.slice(index * first.length, index * first.length + line.length);
    const runs = [...own.map(Number).join('').matchAll(/0+|1+/g)].map((run) => ({
      text: [...line].slice(run.index, run.index + run[0].length).join(''),
      x: left + run.index * digitWidth,
      isMarked: run[0].startsWith('1'),
    }));
    return runs.map(({ text, x, isMarked }) => {
      const width = monoWidth(text);
      const isFault = isMarked && side === 'yours';
      const box = isFault
        ? { y: y + 0.5, height: lineHeight - 1, fill: paint('bad') }
        : { y: y + lineHeight - 1.5, height: 1.5, fill: paint('good') };
      const fill = paint(isFault ? 'surface' : 'ink');
      return [
        isMarked && element('rect', { x, width, ...box }),
        // The length is fixed, since the reader may have any monospaced font.
        element('text', { x, y: y + 11, textLength: width, fill }, text),
      ];
    });
  });
}

const colourOf = ({ role }: Lane): string => paint(role === 'clock' ? 'muted' : role);
const mono = 'font-family:var(--mono)';

/** `left` is where the columns start. */
export function drawName({ lane, side, top, height }: Trace, left: number): Content {
  const y = top + height / 2 + 4;
  return [
    side !== 'right' && element('text', { y, fill: colourOf(lane), style: mono }, lane.name),
    side && element('text', { x: left - 7, y, 'text-anchor': 'end', fill: paint('muted') }, side),
  ];
}

export function drawTrace(trace: Trace, columns: Waves['columns'], edges: number[]): Content {
  const { lane, side, stretches, captions } = trace;
  const [top, bottom] = [trace.top + 0.5, trace.top + trace.height - 0.5];
  const middle = (top + bottom) / 2;
  const x = (column: number): number => at(edges, column) + 0.5;
  const isShown = (column: number): boolean => typeof columns[column] === 'string';
  const colour = colourOf(lane);
  const stroke = (d: string): Content =>
    element('path', { d, fill: 'none', stroke: side === 'right' ? paint('good') : colour });
  const tint = (d: string): Content =>
    element('path', { d, fill: side === 'right' ? paint('good') : colour, opacity: 0.1 });

  function clock({ from, to }: Stretch): Content {
    const periods = range(to - from).map((index) => {
      const [left, right] = [x(from + index), x(from + index + 1)];
      return pathOf`M${left},${bottom}V${top}H${(left + right) / 2}V${bottom}H${right}`;
    });
    return stroke(periods.join(''));
  }

  function level({ from, to, value }: Stretch): Content {
    const before = stretches.find((each) => each.to === from);
    const edge = before?.value ? pathOf`M${x(from)},${top}V${bottom}` : '';
    return [
      value === '1' && tint(pathOf`M${x(from)},${top}H${x(to)}V${bottom}H${x(from)}z`),
      stroke(edge + pathOf`M${x(from)},${value === '1' ? top : bottom}H${x(to)}`),
    ];
  }

  /** Its ends are open where the cycle beyond is not shown. */
  function ribbon({ from, to }: Stretch): Content {
    const [left, right] = [x(from), x(to)];
    const [start, end] = [isShown(from - 1) ? slant : 0, isShown(to) ? slant : 0];
    const upper = pathOf`M${left},${start ? middle : top}L${left + start},${top}H${right - end}L${right},${end ? middle : top}`;
    const lower = pathOf`${right},${end ? middle : bottom}L${right - end},${bottom}H${left + start}L${left},${start ? middle : bottom}`;
    const inside = `${upper}L${lower}z`;
    // It is opaque, so that no line of the grid runs through a value.
    const ground = element('path', { d: inside, fill: paint('surface') });
    return [ground, tint(inside), stroke(`${upper}M${lower}`)];
  }

  function shape(stretch: Stretch): Content {
    if (lane.role === 'clock') return clock(stretch);
    if (stretch.value === null)
      return hatching(x(stretch.from) + 1, top, x(stretch.to) - 1, bottom);
    return lane.width > 1 ? ribbon(stretch) : level(stretch);
  }

  const breaks = columns.map((heading, column) => {
    const centre = (x(column) + x(column + 1)) / 2;
    const strokes = [-2, 2].map((by) => pathOf`M${centre + by - 2.5},${middle + 6}l5,-12`);
    return heading === null && element('path', { d: strokes.join(''), stroke: paint('muted') });
  });
  return [
    stretches.map(shape),
    breaks,
    element(
      'g',
      { style: mono },
      captions.map((each) => captionOf(each, trace, (x(each.from) + x(each.to)) / 2)),
    ),
  ];
}
