// Weighs the readings of a text against the core's values and against the known mistakes.
import { sort, sum } from 'd3-array';
import { type Cipher, reorder } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { compare, type Comparison, isWrong, meaningful } from './comparison';
import { mostValues } from './limits';
import { widthOf } from './orders';
import type { Cell, Table } from './pasted';
import { nameOf, type Reading, readingsOf, type Value } from './readings';
import { type ListKind, listKinds } from './series';
import { type Explanations, type Lineup, wordsOf } from './suspects';

export interface Candidate {
  kind: ListKind;
  reading: Reading;
  cells: Cell[];
  comparison: Comparison;
  explanations: Explanations;
  /** How many values the core, or else a known mistake, accounts for. */
  score: number;
  ofRegisters: boolean;
  /** The same, weighed with only some of its values. */
  narrowed: (values: Value[]) => Candidate;
}

const labels: Record<ListKind, RegExp> = {
  output: /cipher|\bct\b|out|result|got|actual|final|crypted/,
  states: /state|left|\b[xy]\b|round$|\bs\b/,
  keys: /key|\b[rs]?k\b|k_sch/,
};

/** A list of x alone is no list of states or keys, though SIMON's reads as states with y first. */
function isOneWord({ values }: Reading, { blockWords }: Cipher): boolean {
  const cells = values.flatMap((value) => value.cells);
  const name = nameOf(at(cells, 0));
  return (
    blockWords.length === 2 &&
    /^([xy]|left|right)(_|$)/.test(name) &&
    cells.every(
      (cell) => nameOf(cell) === name && 4 * cell.digits.length <= at(blockWords, 0).bits,
    ) &&
    new Set(cells.map(({ line }) => line)).size === cells.length
  );
}

export function candidatesOf(lineup: Lineup, tables: Table[], kind: ListKind): Candidate[] {
  const { cipher, mask, order } = lineup.subject;
  const bits = widthOf(wordsOf(cipher, kind));

  function candidate(
    reading: Reading,
    change = (value: bigint): bigint => value,
    ofRegisters = false,
  ): Candidate {
    const values = meaningful(kind, reading).map(({ value, cells }) => ({
      value: value === undefined ? value : change(value),
      cells,
    }));
    const explanations = lineup.explanations(
      kind,
      values.map(({ value }) => value),
    );
    const comparison = compare(lineup, kind, values, explanations);
    const score = explanations.size ? values.length : comparison.matches;
    const cells = reading.values.flatMap((value) => value.cells);
    const narrowed = (some: Value[]): Candidate =>
      candidate({ ...reading, values: some }, change, ofRegisters);
    return { kind, reading, cells, comparison, explanations, score, ofRegisters, narrowed };
  }

  const readings = readingsOf(tables, bits).filter(
    (reading) => reading.values.length <= mostValues && !isOneWord(reading, cipher),
  );
  if (kind === 'output') {
    // It may be the mode's output, or the cipher's own.
    const typedMask = reorder(mask, cipher, 'block', order);
    return readings
      .filter(({ values }) => values.length === 1)
      .flatMap((reading) => {
        const masked = candidate(reading, (value) => value ^ typedMask);
        masked.comparison.rows = masked.comparison.rows.map((row) => ({
          ...row,
          value: row.value ^ typedMask,
          theirs: reading.values[0]?.value,
        }));
        return mask ? [masked, candidate(reading)] : masked;
      });
  }
  const registers =
    kind === 'keys' && cipher.family === 'PRESENT' ? readingsOf(tables, cipher.keyBits) : [];
  return [
    ...readings.map((reading) => candidate(reading)),
    ...registers.map((reading) =>
      candidate(reading, (value) => value >> BigInt(cipher.keyBits - bits), true),
    ),
  ];
}

const isLabelled = ({ kind, cells }: Candidate): boolean =>
  labels[kind].test(cells[0]?.label ?? '');
const hasFault = ({ comparison }: Candidate): boolean => comparison.rows.some(isWrong);

/** One short number that fits nowhere is more likely a part of the output than a round key. */
export const isPlausible = (candidate: Candidate): boolean =>
  candidate.kind !== 'keys' ||
  candidate.score > 0 ||
  candidate.reading.values.length > 1 ||
  isLabelled(candidate);

/** Decimal digits are hex digits too. It takes a known value, or a column too wide for hex, to tell. */
function hasRightRadix({
  reading: { radix, byLine, values },
  score,
  cells,
  comparison,
}: Candidate): boolean {
  if (score || radix !== 10) return true;
  const hexDigits = widthOf(comparison.words) / 4 / at(values, 0).cells.length;
  const wide = cells.filter(({ digits }) => digits.length > hexDigits);
  return byLine && values.length > 2 && hexDigits >= 4 && 2 * wide.length > cells.length;
}

/** The best reading, then the best of another kind among the numbers that are left, and so on. */
export function chosenFrom(candidates: Candidate[]): Candidate[] {
  const ranked = sort(
    candidates.filter(hasRightRadix),
    ({ score }) => -score,
    ({ reading }) => !reading.byLine,
    (candidate) => !isLabelled(candidate),
    ({ cells }) => -sum(cells, ({ digits }) => digits.length),
  );
  const chosen: Candidate[] = [];
  const used = new Set<Cell>();
  const isFree = ({ cells }: Candidate): boolean => !cells.some((cell) => used.has(cell));

  for (const best of ranked) {
    const { kind, cells, score, reading } = best;
    if (chosen.some((other) => other.kind === kind) || !isFree(best)) continue;
    const count = reading.values.length;
    const first = chosen[0]?.reading.values.length ?? count;
    const alongside = reading.byLine && count > 1 && Math.abs(count - first) <= 1;
    // Beside a list, numbers that match nothing need a label or a column to be taken for another.
    if (chosen.length && !score && !isLabelled(best) && !alongside && kind !== 'output') continue;
    cells.forEach((cell) => used.add(cell));
    // A column of right values must not hide one beside it that goes wrong.
    const rival = ranked.find(
      (other) => other.kind === kind && other.score > 1 && hasFault(other) && isFree(other),
    );
    const taken = rival && !hasFault(best) ? rival : best;
    taken.cells.forEach((cell) => used.add(cell));
    chosen.push(taken);
  }
  return sort(chosen, ({ kind }) => -listKinds.indexOf(kind));
}

/**
 * A log of registers shows a key on every line. One that stands still with the state, or comes
 * after the last state, goes into no round.
 */
export function withoutIdleKeys(chosen: Candidate[]): Candidate[] {
  const states = chosen.find(({ kind }) => kind === 'states');
  const lineOf = ({ cells }: Value): number => at(cells, 0).line;
  const repeats = (values: Value[]): Value[] =>
    values.filter(({ value }, index) => index && value === values[index - 1]?.value);
  const still = new Set(repeats(states?.reading.values ?? []).map(lineOf));

  return chosen.map((list) => {
    if (list.kind !== 'keys' || !states) return list;
    const idle = repeats(list.reading.values).filter((value) => still.has(lineOf(value)));
    const moving = list.narrowed(list.reading.values.filter((value) => !idle.includes(value)));
    const { surplus, rows } = moving.comparison;
    const used =
      surplus && rows.length && !states.comparison.surplus
        ? moving.narrowed(moving.reading.values.slice(0, -surplus))
        : moving;
    return { ...used, cells: list.cells };
  });
}
