// What is said of a row in a line of text.
import { count, inWords, quoted } from '../../../lib/text';
import type { SourcePlace } from '../../build/problem';
import type { CheckResult } from '../assessment';
import { marks } from '../reports/ranks';
import type { Row } from './results';

export interface Fault {
  text: string;
  place?: SourcePlace;
}

export const handedInText = (id: string): string =>
  `It was handed in for another assignment, ${quoted(id)}.`;

export function faultOf({ verdict, headline, place, problems }: CheckResult): Fault | undefined {
  if (verdict === 'right') return undefined;
  const error = problems.find(({ severity }) => severity === 'error');
  const isTold = !error || headline.replaceAll('`', '').includes(error.message.replaceAll('`', ''));
  return { text: isTold ? headline : `${headline} ${error.message}`, place: place ?? error?.place };
}

/** Of the first check that is not right, or else why the work was not assessed to its end. */
export function firstFault({ assessment, failure, handedInFor }: Row): Fault | undefined {
  const checks = assessment?.checks ?? [];
  const failed = checks.find(({ verdict }) => verdict !== 'right');
  const fault = failed ? faultOf(failed) : failure ? { text: failure } : undefined;
  const before = [
    handedInFor && handedInText(handedInFor),
    failed && checks.length > 1 && `${failed.title}:`,
  ];
  return fault && { ...fault, text: [...before, fault.text].filter(Boolean).join(' ') };
}

/** What was left out of the work, and what was taken where there was a choice. */
export const readingNotes = ({ notes, assessment }: Row): string[] => [
  ...notes,
  ...new Set(assessment?.checks.flatMap(({ choices = [] }) => choices)),
];

/** "3 right, 1 wrong and 2 errors". */
export const verdictCounts = (rows: Row[]): string =>
  inWords(
    marks.flatMap((mark) => {
      const { length } = rows.filter(({ verdict }) => verdict === mark);
      return length ? (mark === 'error' ? count(length, mark) : `${length} ${mark}`) : [];
    }),
  );
