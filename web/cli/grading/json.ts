// What --json prints of graded work. What is not known is null.
import type { CheckResult } from '../../features/assignments/assessment';
import {
  type Fault,
  faultOf,
  firstFault,
  readingNotes,
} from '../../features/assignments/grading/facts';
import type { Graded, Row } from '../../features/assignments/grading/results';
import { goalsMet, ranksOf, scoreOf } from '../../features/assignments/reports/ranks';

const faultJson = (fault?: Fault): object | null =>
  fault
    ? { text: fault.text, file: fault.place?.file ?? null, line: fault.place?.line ?? null }
    : null;

const checkJson = (check: CheckResult): object => ({
  title: check.title,
  verdict: check.verdict,
  proved: check.isProved,
  top: check.top ?? null,
  measures: check.measures,
  goals: check.goals.map(({ name, limit, value = null, status }) => ({
    ...{ name, limit, value },
    met: status === 'met',
  })),
  fault: faultJson(faultOf(check)),
  failing: check.failing?.statement ?? null,
});

export const workJson = (row: Row, { assignment }: Graded): object => ({
  verdict: row.verdict,
  goalsMet: goalsMet(row),
  score: (assignment.isContest && scoreOf(row)) || null,
  fault: faultJson(firstFault(row)),
  checks: row.assessment?.checks.map(checkJson) ?? [],
  notes: readingNotes(row),
});

export function classJson(graded: Graded): object {
  const { assignment, seed, rows } = graded;
  const ranks = assignment.isContest ? ranksOf(graded) : undefined;
  return {
    ...{ assignment: assignment.id, seed },
    rows: rows.map((row) => ({
      ...{ name: row.name, gradedWith: row.otherEntries ?? [], student: row.student },
      ...workJson(row, graded),
      rank: ranks?.get(row) ?? null,
      sameNetlist: row.same,
    })),
  };
}
