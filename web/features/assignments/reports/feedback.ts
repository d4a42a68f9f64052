// The page that one student gets. It says nothing of any classmate but an unnamed point on the chart.
import { type Content, element } from '../../../lib/markup';
import { inWords } from '../../../lib/text';
import { scoreText } from '../contest';
import { handedInText } from '../grading/facts';
import { chartOf } from './chart';
import { checkSection } from './checkSection';
import { goalCount } from './columns';
import {
  aside,
  code,
  type Fact,
  facts,
  list,
  marked,
  named,
  page,
  paragraph,
  prose,
  section,
  strong,
} from './page';
import { checksPassed, goalsMet } from './ranks';
import { checkCommand } from './repeat';
import type { Entry, Report } from './report';

function rankText({ entries }: Report, { rank }: Entry): string {
  const ranks = entries.flatMap((entry) => entry.rank ?? []);
  const isShared = ranks.filter((each) => each === rank).length > 1;
  return rank ? `${rank} of ${ranks.length}${isShared ? ', shared' : ''}` : 'None';
}

function summaryOf(report: Report, entry: Entry): Content {
  const { assignment, names } = report;
  const { row, standing, alias } = entry;
  const [checks, goals] = [assignment.checks.length, goalCount(assignment)];
  const shown: Fact[] = [['Verdict', marked(row.verdict)]];
  if (checks > 1) shown.push(['Checks passed', `${checksPassed(row)} of ${checks}`]);
  if (goals) shown.push(['Goals met', `${goalsMet(row)} of ${goals}`]);
  if (assignment.isContest) shown.push(['Rank', rankText(report, entry)]);
  if (assignment.isContest && standing)
    shown.push(['Score (derived)', scoreText(standing.throughputPerArea)]);
  if (!names) shown.push(['Your alias on the leaderboard', alias]);
  return section(
    'Result',
    facts(shown),
    row.handedInFor && paragraph(strong(handedInText(row.handedInFor))),
    row.failure && paragraph(strong(prose(row.failure))),
    assignment.isContest && !standing && aside('Only right cores with a clock are ranked.'),
    goals > 0 && assignment.margin && aside('How the goals were set: ', prose(assignment.margin)),
    row.same.known.length > 0 &&
      paragraph(`The netlist is the same as that of ${inWords(row.same.known)}.`),
  );
}

export function feedbackPage(report: Report, entry: Entry): string {
  const { assignment, seed } = report;
  const { row } = entry;
  return page(
    {
      about: `Feedback on “${assignment.title}”`,
      title: row.student,
      lead: row.name !== row.student && ['Handed in as ', named(row.name)],
    },
    summaryOf(report, entry),
    row.assessment?.checks.map((check, index) =>
      checkSection(row, check, assignment.checks[index]?.top),
    ),
    assignment.isContest && section('The contest', chartOf(report, entry)),
    row.notes.length > 0 && section('How your files were read', list(row.notes.map(prose))),
    section(
      'Repeat this run',
      paragraph(
        ['Keys, blocks and power-up states were drawn from the seed ', code(seed), '. '],
        [
          'For the same ones, run this with your ZIP, folder or file in place of ',
          code('WORK'),
          ':',
        ],
      ),
      element('pre', {}, checkCommand(report)),
      aside('The assignment’s page makes the same checks with a seed of its own.'),
    ),
  );
}
