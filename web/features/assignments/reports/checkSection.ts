// What a feedback page says about one check.
import { type Content, element, type Markup } from '../../../lib/markup';
import { count } from '../../../lib/text';
import type { Problem, SourcePlace } from '../../build/problem';
import type { CheckResult, GoalResult } from '../assessment';
import { figureText, goalNames, goalSpecs, limitText } from '../goals';
import type { Row } from '../grading/results';
import { wavesPicture } from '../pictures/waves';
import {
  aside,
  code,
  type Column,
  figure,
  list,
  marked,
  named,
  paragraph,
  prose,
  section,
  strong,
  subheading,
  table,
} from './page';

const mostProblems = 20;

function sourceLine({ lines }: Row, place?: SourcePlace): Content {
  if (!place) return false;
  const { file, line } = place;
  const text = Object.hasOwn(lines, file) ? lines[file]?.[line] : undefined;
  return element('pre', {}, element('span', {}, named(file), `, line ${line}`), text?.trim());
}

function problemList(row: Row, problems: Problem[]): Content {
  const items = problems
    .slice(0, mostProblems)
    .map(({ severity, message, advice, place }) => [
      strong(severity === 'error' ? 'Error: ' : 'Warning: '),
      prose(message),
      sourceLine(row, place),
      advice && aside(prose(advice)),
    ]);
  const more = problems.length - items.length;
  return [list(items), more > 0 && aside(`And ${count(more, 'more problem')}.`)];
}

const goalColumns: Column<GoalResult>[] = [
  { title: 'Goal', cell: ({ name }) => goalSpecs[name].title },
  { title: 'Limit', cell: ({ name, limit }) => limitText(name, limit) },
  {
    title: 'Yours',
    cell: ({ name, value, reason }) =>
      value === undefined
        ? element('span', { class: 'muted' }, prose(reason ?? '–'))
        : [figureText(name, value), ' ', element('small', {}, goalSpecs[name].origin)],
  },
  { title: 'Result', cell: ({ status }) => marked(status) },
];

/** Those that no goal shows already. */
function figuresOf({ measures, goals }: CheckResult): Content[] {
  return goalNames.flatMap((name) => {
    const [value, { title, origin }] = [measures[name], goalSpecs[name]];
    return value === undefined || goals.some((goal) => goal.name === name)
      ? []
      : [[`${title}: ${figureText(name, value)} `, element('small', {}, origin)]];
  });
}

/** `askedTop` is the module that the assignment names, if it names one. */
export function checkSection(row: Row, check: CheckResult, askedTop?: string): Markup {
  const { title, verdict, headline, advice, notes, place, failing, goals, top } = check;
  // An error that is the headline has been told.
  const problems = check.problems.filter(
    (each) =>
      each.message !== headline ||
      each.place?.file !== place?.file ||
      each.place?.line !== place?.line,
  );
  const figures = figuresOf(check);
  return section(
    [element('span', {}, title), ' ', marked(verdict)],
    paragraph(strong(prose(headline))),
    sourceLine(row, place),
    advice && paragraph(prose(advice)),
    list(notes.map(prose)),
    top && top !== askedTop && aside('The top module is ', code(top), '.'),
    failing && [
      subheading('The smallest case that fails'),
      paragraph(prose(failing.statement)),
      figure(
        'Waveform',
        (width) => wavesPicture(failing.waves, width),
        'Your values are simulated.',
      ),
    ],
    goals.length > 0 && [subheading('Goals'), table('Goals', goalColumns, goals)],
    figures.length > 0 && [subheading(goals.length ? 'Other figures' : 'Figures'), list(figures)],
    problems.length > 0 && [subheading('Problems in the code'), problemList(row, problems)],
  );
}
