// What the choice may say, also while some cores have yet to run.
import type { Cell } from '../../../lib/csv';
import { count } from '../../../lib/text';
import type { ChoiceInForce, InForce } from '../conditions/inForce';
import type { Budget, Choice, Verdict } from '../entries/choice';
import { quantities, worked } from '../entries/quantities';
import { entryRows } from '../exports';
import { isWorn, wearInWords, wearOf } from '../system/wear';
import type { View } from '../view';

const nearestShown = 3;

export interface Answer {
  tally: string;
  /** Best first. Empty until no core that is still to run could change the order. */
  ranked: Verdict[];
  /** Those that fit or may fit, but have no rank. */
  unranked: Verdict[];
  /** Only if it is certain that none fits. */
  nearest: Verdict[];
}

export const budgetOf = (
  { least, special }: Pick<View, 'least' | 'special'>,
  { limits, best, duty: { mode, receives } }: ChoiceInForce,
): Budget => ({ limits, least, decrypts: receives, mode, best, withFixedKeys: special });

/** Once the run is `over`, a core without a result has failed, and the others are ranked without it. */
export function answerOf(choice: Choice, { limits, best }: Budget, over: boolean): Answer {
  const { fitting, open, missing } = choice;
  const hasFigure = ({ entry }: Verdict): boolean => Boolean(entry.values[best]);
  // An area is known before anything has run.
  const settled = choice.ranked || over || (!worked.includes(best) && !open.length);
  const ranked = settled ? fitting.filter(hasFigure) : [];
  const unranked = [...fitting.filter((verdict) => !ranked.includes(verdict)), ...open];
  if (!fitting.length && !open.length) {
    // How far a design misses these limits is known only once it has run.
    const known = missing.filter(
      ({ entry }) => !entry.pending || !(limits.throughput ?? limits.time ?? limits.joules),
    );
    const nearest = over || known.length === missing.length ? known.slice(0, nearestShown) : [];
    return { tally: 'No design fits', ranked, unranked, nearest };
  }
  const judged = count(fitting.length + open.length + missing.length, 'design');
  const fit = `${fitting.length} of ${judged} ${fitting.length === 1 ? 'fits' : 'fit'}`;
  const tally = !open.length
    ? fit
    : fitting.length
      ? `At least ${fit}; ${open.length} not judged yet`
      : `${open.length} of ${judged} not judged yet`;
  return { tally, ranked, unranked, nearest: [] };
}

const outcomeWords: Record<Verdict['outcome'], string> = {
  fits: 'Fits.',
  open: 'Not judged: it has not run the workload.',
  misses: 'Does not fit.',
};

export function answerRows({ ranked, unranked, nearest }: Answer, inForce: InForce): Cell[][] {
  const verdicts = [...ranked, ...unranked, ...nearest];
  const entries = verdicts.map(({ entry }) => entry);
  const columns = quantities.filter((one) => entries.some(({ values }) => values[one]));
  const budget = verdicts.map(({ outcome, checks, weaknesses }) =>
    [outcomeWords[outcome], ...checks.map(({ text }) => text), ...weaknesses].join(' '),
  );
  return entryRows(entries, columns, inForce, {
    'Against the budget': (_, index) => budget[index],
    'Cycles for a message, simulated': ({ taken }) => taken,
    'Data under one key': ({ design, workload }) => {
      const wear = design && workload && wearOf(design.cipher, workload);
      return wear && isWorn(wear) ? wearInWords(wear) : '';
    },
    Rank: (_, index) => (index < ranked.length ? index + 1 : ''),
  });
}
