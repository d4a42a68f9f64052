// The geometry of a timing diagram, in pixels at a root font size of 16.
import { cumsum, max, sort, sum } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { textWidth } from '../../../ui/charts/labels';
import type { Lane, Waves } from '../waves';

/** The columns from `from` to just before `to`. */
interface Span {
  from: number;
  to: number;
}

export interface Stretch extends Span {
  value: string | null;
}

interface Words extends Span {
  text: string;
  /** The value that it should be equal to, and is not. */
  against?: string;
}

export interface Caption extends Words {
  lines: string[];
}

/** A lane is one trace, or two if it says what is due. */
export interface Trace {
  lane: Lane;
  side?: 'yours' | 'right';
  stretches: Stretch[];
  captions: Caption[];
  top: number;
  height: number;
}

export interface WaveLayout {
  /** Where each column starts, and where the last ends. */
  edges: number[];
  traces: Trace[];
  bottom: number;
}

export const digitWidth = 7.2;
export const lineHeight = 14;
export const headHeight = 22;
const [padding, leastColumn, gapColumn, sideWidth] = [16, 30, 22, 42];
/** Hex values break into lines of one of these lengths, so that words stay whole. */
const lineLengths = [32, 16, 8];

export const isHex = (text: string): boolean => /^[\da-f]+$/i.test(text);

/** Letters of the East Asian scripts take two places. */
export const monoWidth = (text: string): number =>
  digitWidth * sum(text, (letter) => (letter < '\u2e80' ? 1 : 2));

export function isWrong({ values, due }: Lane, column: number): boolean {
  const [value, right] = [values[column], due?.[column]];
  return Boolean(value && right && value.toLowerCase() !== right.toLowerCase());
}

/** Neighbours with equal values in all of `rows`. Cycles that are left out belong to none. */
function spansOf(columns: Waves['columns'], ...rows: Lane['values'][]): Span[] {
  const spans: Span[] = [];
  columns.forEach((heading, column) => {
    if (heading === null) return;
    const last = spans.at(-1);
    if (last?.to === column && rows.every((row) => row[column] === row[column - 1])) last.to++;
    else spans.push({ from: column, to: column + 1 });
  });
  return spans;
}

export const stretchesOf = (columns: Waves['columns'], values: Lane['values']): Stretch[] =>
  spansOf(columns, values).map((span) => ({ ...span, value: values[span.from] ?? null }));

type Draft = Omit<Trace, 'captions' | 'top' | 'height'> & { words: Words[] };

function draftsOf(columns: Waves['columns'], lane: Lane): Draft[] {
  const { values, due = [] } = lane;
  const faults = spansOf(columns, values, due).filter(({ from }) => isWrong(lane, from));
  function draft(own: Lane['values'], other: Lane['values'], side?: Trace['side']): Draft {
    const stretches = stretchesOf(columns, own);
    const words = stretches.flatMap(({ value: text, ...span }): Words[] => {
      if (!text || lane.role === 'clock') return [];
      // A wrong value is written just above the right one, digit over digit.
      const within = faults.filter(({ from }) => from >= span.from && from < span.to);
      if (!within.length) return lane.width > 1 ? [{ ...span, text }] : [];
      return within.map((fault) => ({ ...fault, text, against: other[fault.from] ?? '' }));
    });
    return { lane, side, stretches, words };
  }
  return lane.due
    ? [draft(values, due, 'yours'), draft(due, values, 'right')]
    : [draft(values, [])];
}

const broken = (text: string, length: number): string[] =>
  isHex(text)
    ? range(Math.ceil(text.length / length)).map((line) =>
        text.slice(line * length, (line + 1) * length),
      )
    : [text];

const roomFor = (lines: string[]): number => (max(lines, monoWidth) ?? 0) + padding;

function columnWidths(columns: Waves['columns'], words: Words[], lineLength: number): number[] {
  const widths = columns.map((heading) =>
    heading === null ? gapColumn : Math.max(leastColumn, textWidth(heading) + 10),
  );
  for (const { from, to, text } of sort(words, (each) => each.to - each.from)) {
    const lack = roomFor(broken(text, lineLength)) - sum(widths.slice(from, to));
    for (let column = from; lack > 0 && column < to; column++)
      widths[column] = at(widths, column) + lack / (to - from);
  }
  return widths.map(Math.ceil);
}

/** Long values are broken into lines to keep within `width`. None is ever cut short. */
export function layOutWaves({ columns, lanes }: Waves, width: number): WaveLayout {
  const drafts = lanes.flatMap((lane) => draftsOf(columns, lane));
  const names = max(lanes, ({ name, due }) => monoWidth(name) + (due ? sideWidth : 0)) ?? 0;
  const left = Math.ceil(Math.max(names, 30)) + 10;
  const words = drafts.flatMap((draft) => draft.words);
  const choices = lineLengths.map((length) => columnWidths(columns, words, length));
  const tight =
    choices.find((each) => left + sum(each) <= width) ?? at(choices, choices.length - 1);

  // Cycles look best at one width, if there is room for that.
  const widest = max(tight) ?? 0;
  const even = columns.map((heading) => (heading === null ? gapColumn : widest));
  const edges = [...cumsum([left, ...(left + sum(even) <= width ? even : tight)])];

  let bottom = headHeight;
  const traces = drafts.map(({ words: own, ...draft }): Trace => {
    const captions = own.map((each) => {
      const room = at(edges, each.to) - at(edges, each.from);
      const ways = lineLengths.map((length) => broken(each.text, length));
      return { ...each, lines: ways.find((lines) => roomFor(lines) <= room + 0.01) ?? [each.text] };
    });
    const lines = max(captions, (caption) => caption.lines.length) ?? 1;
    const height = lines * lineHeight + (draft.lane.width > 1 ? 6 : 2);
    const top = bottom + (draft.side === 'right' ? 4 : 9);
    bottom = top + height;
    return { ...draft, captions, top, height };
  });
  return { edges, traces, bottom: bottom + 7 };
}
