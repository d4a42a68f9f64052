// The frame and the small parts that the pages share.
import { type Content, element, type Markup } from '../../../lib/markup';
import type { GoalResult, Mark } from '../assessment';
import { style } from './style';

/** Even if a page were made to hold a script or a link to a picture, the browser would refuse it. */
const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

const tag =
  (name: string) =>
  (...content: Content[]): Markup =>
    element(name, {}, content);

export const paragraph = tag('p');
export const subheading = tag('h3');
export const strong = tag('strong');
export const code = tag('code');

export const aside = (...content: Content[]): Markup => element('p', { class: 'muted' }, content);

export const link = (path: string, content: Content): Markup =>
  element('a', { href: encodeURI(path) }, content);

/** A name in any script, which keeps its direction to itself. */
export const named = tag('bdi');

/** What stands in backticks is code. */
export const prose = (text: string): Content =>
  text.split('`').map((part, index) => (index % 2 ? code(part) : part));

export const joined = (items: Content[], between = ', '): Content =>
  items.map((item, index) => [index > 0 && between, item]);

export const list = (items: Content[]): Content =>
  items.length > 0 && tag('ul')(items.map((item) => tag('li')(item)));

export const section = (title: Content, ...content: Content[]): Markup =>
  tag('section')(tag('h2')(title), content);

export type Fact = [term: Content, value: Content];

export const facts = (items: Fact[]): Markup =>
  tag('dl')(items.map(([term, value]) => tag('div')(tag('dt')(term), tag('dd')(value))));

/** What is too wide for a phone scrolls, and so must be reachable by keyboard. */
const scrolling = (name: string, content: Content): Markup =>
  element('div', { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': name }, content);

const widths = { wide: 760, narrow: 330 };

/** With no script to measure the page, it is drawn twice, and the style sheet shows the one that fits. */
export const figure = (name: string, draw: (width: number) => Markup, caption: Content): Markup =>
  tag('figure')(
    scrolling(
      name,
      Object.entries(widths).map(([kind, width]) => element('div', { class: kind }, draw(width))),
    ),
    tag('figcaption')(caption),
  );

export interface Column<T> {
  title: string;
  /** The unit, and where the figure comes from. */
  notes?: string[];
  kind?: 'number' | 'text';
  cell: (item: T) => Content;
}

export function table<T>(name: string, columns: Column<T>[], items: T[]): Markup {
  const head = columns.map(({ title, notes = [], kind }) =>
    element(
      'th',
      { scope: 'col', class: kind },
      title,
      notes.map((note) => tag('small')(note)),
    ),
  );
  const rows = items.map((item) =>
    tag('tr')(columns.map(({ kind, cell }) => element('td', { class: kind }, cell(item)))),
  );
  return scrolling(name, tag('table')(tag('thead')(tag('tr')(head)), tag('tbody')(rows)));
}

export const markTexts: Record<Mark | GoalResult['status'], string> = {
  right: '✓ Right',
  wrong: '✗ Wrong',
  unknown: '? Unknown',
  error: '! Error',
  met: '✓ Met',
  missed: '✗ Missed',
  pending: '? Not measured',
};

export const marked = (mark: keyof typeof markTexts): Markup =>
  element('span', { class: `mark ${mark}` }, markTexts[mark]);

interface Head {
  /** What kind of page it is, and for which assignment. */
  about: string;
  title: string;
  lead?: Content;
}

export function page({ about, title, lead }: Head, ...content: Content[]): string {
  const head = [
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { name: 'robots', content: 'noindex' }),
    tag('title')(`${about} · ${title}`),
    tag('style')(style),
  ];
  const body = [
    tag('header')(aside(about), tag('h1')(named(title)), lead && aside(lead)),
    tag('main')(content),
    tag('footer')('Graded by RoundScope.'),
  ];
  const html = element('html', { lang: 'en-GB' }, tag('head')(head), tag('body')(body));
  // These marks could reach out of a name, and turn round the text beside it.
  return `<!doctype html>\n${html.markup.replace(/[\u202a-\u202e\u2066-\u2069]/g, '')}\n`;
}
