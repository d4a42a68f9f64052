// Weighs the readings of a text against the core's values and against the known mistakes.
import { sort, sum } from 'd3-array';
import { reorder } from '../cipher';
import { compare, type Comparison, isWrong, meaningful } from './comparison';
import { widthOf } from './orders';
import type { Cell, Table } from './pasted';
import { type Reading, readingsOf } from './readings';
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
}

export const mostValues = 1000;

const labels: Record<ListKind, RegExp> = {
  output: /cipher|\bct\b|out|result|got|actual|final|crypted/,
  states: /state|\b[xy]\b|round$|\bs\b/,
  keys: /key|\b[rs]?k\b|k_sch/,
};

export function candidatesOf(lineup: Lineup, tables: Table[], kind: ListKind): Candidate[] {
  const { cipher, mask, order } = lineup.subject;
  const bits = widthOf(wordsOf(cipher, kind));

  function candidate(reading: Reading, change = (value: bigint): bigint => value): Candidate {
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
    return { kind, reading, cells, comparison, explanations, score, ofRegisters: false };
  }

  const readings = readingsOf(tables, bits).filter(({ values }) => values.length <= mostValues);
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
    ...registers.map((reading) => ({
      ...candidate(reading, (value) => value >> BigInt(cipher.keyBits - bits)),
      ofRegisters: true,
    })),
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

/** The best reading, then the best of another kind among the numbers that are left, and so on. */
export function chosenFrom(candidates: Candidate[]): Candidate[] {
  const ranked = sort(
    // Decimal digits are hex digits too, so only a value that is accounted for can tell.
    candidates.filter(({ reading, score }) => score || reading.radix !== 10),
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
