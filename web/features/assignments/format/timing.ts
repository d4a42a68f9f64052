// A timing diagram as a teacher types it: a row of cycles, then a row for each signal.
import { LineError } from '../../../lib/markdownFile';
import { count, quoted } from '../../../lib/text';
import type { Assignment } from '../assignment';
import type { Lane } from '../waves';
import type { Fence, Signal } from './starter';

const [mostColumns, mostLanes, longestValue] = [40, 24, 32];

const isGap = (word: string): boolean => /^(\.{2,}|…)$/.test(word);
const isLevel = (value: string | null): boolean => value === null || /^[01]$/.test(value);

interface Row {
  name: string;
  words: string[];
  line: number;
}

function roleOf(name: string, width: number): Lane['role'] {
  if (/key|^[kl]\d*(_|$)/i.test(name)) return 'key';
  return width === 1 ? 'control' : 'data';
}

function laneOf({ name, words, line }: Row, columns: (string | null)[], signals: Signal[]): Lane {
  const signal = signals.find((each) => each.name === name);
  if (!signal) throw new LineError(line, `The starter has no signal ${quoted(name)}.`);
  if (words.join().toLowerCase() === 'clock')
    return { name, width: 1, role: 'clock', values: columns.map(() => null) };
  if (words.length !== columns.length)
    throw new LineError(
      line,
      `${name} has ${count(words.length, 'value')}, but the first row has ${count(columns.length, 'column')}.`,
    );
  if (words.some((word, column) => isGap(word) !== (columns[column] === null)))
    throw new LineError(line, `${name} must have "..." just where the first row has it.`);
  if (words.some((word) => word.length > longestValue))
    throw new LineError(line, `A value can have ${longestValue} characters.`);

  const typed = words.map((word) => (isGap(word) || /^[-–]$/.test(word) ? null : word));
  // A value that stands on both sides of a gap lasts through it.
  const values = typed.map((value, column) =>
    columns[column] === null && typed[column - 1] === typed[column + 1]
      ? (typed[column - 1] ?? null)
      : value,
  );
  const width = signal.width || (values.every(isLevel) ? 1 : 2);
  return { name, width, role: roleOf(name, width), values };
}

export function readTiming(fence: Fence, signals: Signal[]): Assignment['timing'][number] {
  const [first, ...rows] = fence.text.split('\n').flatMap((text, index): Row[] => {
    const [name, ...words] = text.replace(/#.*/, '').match(/\S+/g) ?? [];
    return name ? [{ name, words, line: fence.line + 1 + index }] : [];
  });
  if (!first?.words.length || !/^(cycle|case)s?$/i.test(first.name) || !rows.length)
    throw new LineError(
      first?.line ?? fence.line,
      'A timing diagram needs a row such as "cycle 0 1 2", and then a row for each signal.',
    );
  if (first.words.length > mostColumns || rows.length > mostLanes)
    throw new LineError(
      fence.line,
      `A timing diagram can have ${mostColumns} columns and ${mostLanes} signals. Leave cycles out with "...".`,
    );
  const columns = first.words.map((word) => (isGap(word) ? null : word));
  const lanes = rows.map((row) => {
    const lane = laneOf(row, columns, signals);
    const odd = lane.width === 1 && lane.values.find((value) => !isLevel(value));
    if (odd)
      throw new LineError(
        row.line,
        `${row.name} has one bit, so write 0, 1 or - for ${quoted(odd)}.`,
      );
    return lane;
  });
  return { ...(fence.label && { title: fence.label }), columns, lanes };
}
