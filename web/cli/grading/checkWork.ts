// `check --assignment`: one piece of work, graded just as it would be in its class.
import type { CheckResult } from '../../features/assignments/assessment';
import { scoreText } from '../../features/assignments/contest';
import { figureText, goalNames, goalSpecs, limitText } from '../../features/assignments/goals';
import { gradeClass } from '../../features/assignments/grading/gradeClass';
import type { Row } from '../../features/assignments/grading/results';
import { scoreOf } from '../../features/assignments/reports/ranks';
import { at } from '../../lib/arrays';
import { harmless, placeText, printLines, problemText, tell } from '../output';
import { assignmentNamed } from './assignments';
import { offeredAlone } from './confinedFiles';
import { workJson } from './json';
import { startGrader } from './startGrader';

export interface CheckWorkOptions {
  assignment: string;
  seed?: number;
  seconds?: number;
  json?: boolean;
}

const statuses = { right: 0, wrong: 1, error: 2, unknown: 3 };
const goalMissed = 4;

/** Each figure that is known or has a goal. */
const figureLines = ({ measures, goals }: CheckResult): string[] =>
  goalNames.flatMap((name) => {
    const { title, origin } = goalSpecs[name];
    const [value, goal] = [measures[name], goals.find((each) => each.name === name)];
    const figure = value === undefined ? 'not known' : `${figureText(name, value)} (${origin})`;
    if (!goal) return value === undefined ? [] : `${title}: ${figure}.`;
    return `${title}: ${figure}. The goal of ${limitText(name, goal.limit)} is ${goal.status}. ${goal.reason ?? ''}`.trim();
  });

function checkLines(check: CheckResult): string[] {
  const { title, verdict, headline, place, failing, advice, notes } = check;
  const details = [
    place && verdict !== 'error' ? `${placeText(place)}: ${headline}` : headline,
    failing?.statement,
    advice,
    ...notes,
    ...(verdict === 'right' ? figureLines(check) : []),
  ];
  return [`${title}: ${verdict}`, ...details.flatMap((line) => line?.replace(/^/gm, '  ') ?? [])];
}

function statusOf({ verdict, assessment }: Row): number {
  const goals = assessment?.checks.flatMap((check) => check.goals) ?? [];
  const missesGoal = verdict === 'right' && goals.some(({ status }) => status !== 'met');
  return missesGoal ? goalMissed : statuses[verdict];
}

export async function checkWork(paths: string[], options: CheckWorkOptions): Promise<void> {
  const assignment = await assignmentNamed(options.assignment);
  const work = { name: '', student: '', notes: [], files: offeredAlone(paths) };
  const { seed, seconds } = options;
  const graded = await gradeClass(assignment, [work], {
    ...{ start: startGrader, workers: 1, seed, seconds, isAlone: true },
  });
  const row = at(graded.rows, 0);
  const checks = row.assessment?.checks ?? [];
  process.exitCode = statusOf(row);

  row.notes.forEach(tell);
  // Checks share their files, and so their problems.
  new Set(checks.flatMap(({ problems }) => problems.map((each) => problemText(each)))).forEach(
    tell,
  );
  if (row.failure) tell(`roundscope: ${row.failure}`);
  if (options.json) {
    const head = { assignment: assignment.id, seed: graded.seed };
    return printLines(JSON.stringify({ ...head, ...workJson(row, graded) }));
  }
  if (!checks.length) return;
  const score = assignment.isContest && scoreOf(row);
  await printLines(
    ...checks.flatMap(checkLines).map(harmless),
    ...(score ? [`Score: ${scoreText(score)} (derived)`] : []),
    `To try the same inputs again, add --seed ${graded.seed}.`,
  );
}
