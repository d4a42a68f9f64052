// From pasted text to a verdict: what the numbers are, where they first go wrong, and why.
import { sort, sum } from 'd3-array';
import { stepName } from '../../../ciphers/cipher';
import {
  type Candidate,
  candidatesOf,
  chosenFrom,
  isPlausible,
  withoutIdleKeys,
} from './candidates';
import { type Comparison, isWrong } from './comparison';
import { withoutGivens } from './givens';
import { growthIn } from './growth';
import { limits, overLimitsHint } from './limits';
import { widthOf } from './orders';
import { type Table, tablesIn } from './pasted';
import { registerForKey } from './presentVariants';
import { type Results, resultsIn } from './results';
import { type ListKind, listKinds } from './series';
import { type Lineup, simplestCause, type Subject } from './suspects';
import type { Mistake } from './variant';

export type Diagnosis =
  | { problem: string }
  /** The outputs of a whole stream, of which none is wrong, or first that of another block. */
  | { problem?: undefined; results: Results }
  | {
      problem?: undefined;
      comparisons: Comparison[];
      /** Empty if all is right, and also if no mistake that we know gives these values. */
      mistakes: Mistake[];
      /** Anything that was assumed or left out. */
      notes: string[];
    };

function notesOn(chosen: Candidate[], tables: Table[]): string[] {
  const used = new Set(chosen.flatMap(({ cells }) => cells));
  const left = tables.flat(2).filter((cell) => !used.has(cell) && cell.digits.length > 3);
  const lines = sort(new Set(left.map(({ line }) => line)));
  const some = `${lines.slice(0, 5).join(', ')}${lines.length > 5 ? ` and ${lines.length - 5} more` : ''}`;
  const radixes = new Set(chosen.map(({ reading }) => reading.radix));
  return [
    chosen.some(({ reading }) => reading.padded) && 'Short numbers were read with zeros in front.',
    radixes.has(10) && 'The numbers were read as decimal.',
    radixes.has(2) && 'The numbers were read as binary.',
    chosen.some(({ ofRegisters }) => ofRegisters) &&
      `${registerForKey.name} in this list. ${registerForKey.detail} Those bits were compared.`,
    lines.length > 0 && `Numbers on line${lines.length > 1 ? 's' : ''} ${some} were not used.`,
  ].filter((note) => note !== false);
}

function nothingFound(tables: Table[], { cipher }: Subject, onlyGivens: boolean): string {
  if (onlyGivens)
    return 'The text has only the inputs or expected values. Paste what came out as well.';
  const [state, key] = [cipher.blockWords, cipher.roundKeyWords].map((words) => widthOf(words) / 4);
  const needed = `An output or a state has ${state} hex digits, and a round key ${key}.`;
  const row = tables[0]?.[0];
  if (!row?.length) return `The text has no numbers. ${needed}`;
  const digits = sum(row, (cell) => cell.digits.length);
  const half = cipher.blockWords.length === 2 && 2 * digits === state ? ' Print both x and y.' : '';
  return `Line ${row[0]?.line} has ${digits} digit${digits === 1 ? '' : 's'}. ${needed}${half}`;
}

/** `only` settles what the text is, where its values and labels do not. */
export function diagnose(lineup: Lineup, text: string, only?: ListKind): Diagnosis {
  if (text.length > limits.characters || text.trim().split('\n').length > limits.lines) {
    const [characters, lines] = Object.values(limits).map((limit) => limit.toLocaleString('en'));
    return {
      problem: `The limit is ${lines} lines and ${characters} characters. ${overLimitsHint}`,
    };
  }
  const pasted = tablesIn(text);
  const results = only && only !== 'output' ? undefined : resultsIn(pasted, lineup.subject);
  const firstWrong = results?.wrong;
  if (results && firstWrong?.block !== lineup.subject.stream?.block) return { results };
  const all = firstWrong?.tables ?? pasted;
  const { tables, notes } = withoutGivens(all, lineup.subject);
  const kinds = only ? [only] : listKinds;
  const candidates = kinds.flatMap((kind) => candidatesOf(lineup, tables, kind));
  const chosen = withoutIdleKeys(
    chosenFrom(candidates.filter((each) => only || isPlausible(each))),
  );
  const known = chosen.filter(({ score }) => score > 1).flatMap(({ cells }) => cells);
  const growth = growthIn(tables, new Set(known), lineup.subject.cipher);
  if (growth) return { problem: growth };
  if (!chosen.length)
    return { problem: nothingFound(tables, lineup.subject, all.length > 0 && !tables.length) };

  const comparisons = chosen.map(({ comparison }) => comparison);
  const right = comparisons.every(({ rows, surplus }) => !rows.some(isWrong) && !surplus);
  const hasRounds = chosen.some(({ kind }) => kind !== 'output');
  const fromZero = hasRounds && stepName(lineup.subject.cipher, 0) === '0';
  const numbering = fromZero ? ['RoundScope counts this cipher’s rounds from 0.'] : [];
  return {
    comparisons,
    mistakes: right ? [] : simplestCause(chosen),
    notes: [
      ...(firstWrong ? [`The first wrong output is on line ${firstWrong.line}.`] : []),
      ...notes,
      ...notesOn(chosen, tables),
      ...numbering,
    ],
  };
}
