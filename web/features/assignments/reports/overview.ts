// The page for the teacher alone: it names everyone, and links to all the other pages.
import { groups, sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import { type Content, element } from '../../../lib/markup';
import { naturalOrder } from '../../../lib/naturalOrder';
import { count, inWords } from '../../../lib/text';
import { rankColumn, resultColumns, scoreColumn } from './columns';
import { type CommonFault, commonFaults } from './faults';
import {
  aside,
  type Column,
  type Fact,
  facts,
  joined,
  link,
  list,
  marked,
  named,
  page,
  paragraph,
  prose,
  section,
  strong,
  table,
} from './page';
import { marks } from './ranks';
import { gradeCommand } from './repeat';
import { type Entry, leaderboardPath, type Report } from './report';

const mostFaults = 10;

const linkTo = ({ path, row }: Entry): Content => link(path, named(row.student));

function faultSection({ assignment, entries }: Report): Content {
  const faults = commonFaults(entries.map(({ row }) => row));
  const cell = ({ check, text, rows }: CommonFault): Content => [
    assignment.checks.length > 1 && check && strong(`${check}: `),
    prose(text),
    paragraph(joined(entries.filter(({ row }) => rows.includes(row)).map(linkTo))),
  ];
  const columns: Column<CommonFault>[] = [
    { title: 'Students', cell: ({ rows }) => rows.length },
    { title: 'Fault, with … where they differ', kind: 'text', cell },
  ];
  const rarer = faults.length - mostFaults;
  return section(
    'The commonest faults',
    faults.length
      ? table('Faults', columns, faults.slice(0, mostFaults))
      : aside('There are none.'),
    rarer > 0 && aside(`The feedback pages have ${count(rarer, 'other fault')}.`),
  );
}

function samenessSection({ entries }: Report): Content {
  const flagged = entries.filter(({ row }) => row.same.submissions.length + row.same.known.length);
  const alike = groups(flagged, ({ row: { name, same } }) =>
    JSON.stringify([
      same.known,
      same.submissions.length ? [name, ...same.submissions].sort(naturalOrder) : [],
    ]),
  ).map(([, members]) => members);
  const items = sort(alike, ({ length }) => -length).map((members) => {
    const { known } = at(members, 0).row.same;
    const subject = `${count(members.length, 'submission')} ${members.length > 1 ? 'have' : 'has'}`;
    const other = known.length ? ` as ${inWords(known)}` : '';
    return [`${subject} the same netlist${other}: `, joined(members.map(linkTo)), '.'];
  });
  return section(
    'The same netlist',
    items.length ? list(items) : paragraph('No two netlists were found to be the same.'),
    aside(
      'Two netlists are the same if their gates and flip-flops are wired alike, whatever the names and comments. ',
      'That does not say how they came to be so. Short or guided tasks often give equal netlists to students who worked alone.',
    ),
  );
}

export function overviewPage(report: Report): string {
  const { assignment, entries, names, seed } = report;
  const tallies = marks.map((mark) => ({
    mark,
    number: entries.filter(({ row }) => row.verdict === mark).length,
  }));
  const columns: Column<Entry>[] = [
    {
      title: 'Student',
      kind: 'text',
      cell: (entry) => [
        linkTo(entry),
        entries.some((other) => other !== entry && other.row.student === entry.row.student) &&
          aside(named(entry.row.name)),
      ],
    },
    ...(names ? [] : [{ title: 'Alias', cell: ({ alias }: Entry) => alias }]),
    ...resultColumns(report),
    ...(assignment.isContest ? [scoreColumn] : []),
    { ...rankColumn, kind: 'number' },
  ];
  return page(
    {
      about: 'For the teacher only',
      title: assignment.title,
      lead: 'This page names everyone. Give each student only their own feedback page.',
    },
    section(
      count(entries.length, 'submission'),
      facts(tallies.map(({ mark, number }): Fact => [marked(mark), number])),
      paragraph(
        link(leaderboardPath, 'The leaderboard'),
        names ? ' has the students’ names.' : ' has aliases and no names, so the class may see it.',
      ),
    ),
    faultSection(report),
    samenessSection(report),
    section('Feedback pages', table('Students', columns, entries)),
    section(
      'Repeat this run',
      paragraph(`The seed was ${seed}.`),
      element('pre', {}, gradeCommand(report)),
    ),
  );
}
