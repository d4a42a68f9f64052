import { median, range, sort } from 'd3-array';
import { type Entry, entryTitle, type Value, warningsOn } from '../entries/entry';
import { keyTag } from '../entries/keyWords';
import { type Quantity, quantitySpecs } from '../entries/quantities';
import type { Figure } from './figure';
import { seriesById, tidy } from './series';
import { citingCaption, latex } from './latexText';
import { widths } from './settings';

const mostRows = 1000;
/** As many as fit on a page if each takes two lines. */
const rowsEach = 24;
const prefixes = ['f', 'p', 'n', 'µ', '', 'k', 'M', 'G', 'T'];
const plain = prefixes.indexOf('');

/** Three digits, or all before the point. A figure that was given gains no zeros. */
export function digits(value: number, padded: boolean): string {
  const whole = Math.abs(value) >= 99.95;
  return value.toLocaleString(
    'en',
    whole
      ? { maximumFractionDigits: 0 }
      : { maximumSignificantDigits: 3, minimumSignificantDigits: padded ? 3 : 1 },
  );
}

const notesOn = (entry: Entry, quantity: Quantity): string[] => [
  ...(entry.values[quantity]?.origin === 'derived' ? ['derived'] : []),
  ...warningsOn(entry, [quantity]).map(({ kind }) => kind),
  ...(entry.pending ? ['steady stream, as the workload has not run'] : []),
];

const letter = (index: number): string => String.fromCharCode(97 + index);

interface Column {
  name: string;
  unit: string;
  cell: (entry: Entry) => string;
}

/** One prefix serves the whole column, so that its figures compare at a glance. */
function columnOf({ drawn, unit }: Figure, quantity: Quantity, notes: string[]): Column {
  const { name, counted, unit: unitOf } = quantitySpecs[quantity];
  const typical = median(drawn, ({ values }) => values[quantity]?.value || undefined) ?? 1;
  const wanted = counted ? 0 : Math.floor(Math.log10(typical) / 3);
  const step = Math.max(-plain, Math.min(wanted, plain));
  const figure = ({ value, origin }: Value): string =>
    digits(value / 1000 ** step, !counted && origin === 'derived');
  return {
    name: latex(name),
    unit: unitOf(unit) && latex(`(${prefixes[plain + step]}${unitOf(unit)})`),
    cell(entry: Entry): string {
      const value = entry.values[quantity];
      if (!value) return '--';
      const own = notesOn(entry, quantity);
      const marks = notes
        .flatMap((note, index) => (own.includes(note) ? letter(index) : []))
        .join('');
      return figure(value) + (marks && `\\rlap{\\textsuperscript{${marks}}}`);
    },
  };
}

export function latexTableOf(figure: Figure): string {
  const { drawn, x, y, settings } = figure;
  if (drawn.length > mostRows)
    throw new Error(
      `a table takes ${digits(mostRows, false)} results. Filter the chart, or export CSV.`,
    );
  const shown = [...new Set([x, y])];
  const notes = [...new Set(drawn.flatMap((entry) => shown.flatMap((one) => notesOn(entry, one))))];
  const columns = shown.map((quantity) => columnOf(figure, quantity, notes));
  const owners = seriesById(figure.series);
  function sourceOf({ id, name, source, paper }: Entry): string {
    const series = owners.get(id)?.name;
    if (series) return series === tidy(name) ? '' : latex(series);
    if (source === 'ours') return 'RoundScope';
    return `${source === 'live' ? 'Twin of~' : ''}\\cite{${paper}}`;
  }
  const row = (cells: string[]): string => `    ${cells.join(' & ')} \\\\`;
  const rows = sort(drawn, ({ values }) => values[x]?.value).map((entry) =>
    row([
      latex([entryTitle(entry), keyTag(entry.key)].filter(Boolean).join(', ')),
      sourceOf(entry),
      ...columns.map(({ cell }) => cell(entry)),
    ]),
  );
  const float = widths[settings.width].wide ? 'table*' : 'table';
  const ragged = '>{\\raggedright\\arraybackslash}';
  const caption = citingCaption(figure, figure.tableCaption);
  const key = notes.map((note, index) => `\\textsuperscript{${letter(index)}}${note}`).join('; ');
  const tables = range(0, rows.length, rowsEach).flatMap((start) => [
    `\\begin{${float}}`,
    ...(start
      ? ['  \\addtocounter{table}{-1}', '  \\caption{Continued.}']
      : [`  \\caption{${caption}}`]),
    '  \\smallskip\\footnotesize\\setlength{\\tabcolsep}{4pt}',
    `  \\begin{tabularx}{\\linewidth}{@{}${ragged}X${ragged}p{0.2\\linewidth}${'r'.repeat(columns.length)}@{\\quad}}`,
    '    \\toprule',
    row(['Design', 'Source', ...columns.map(({ name }) => name)]),
    row(['', '', ...columns.map(({ unit }) => unit)]),
    '    \\midrule',
    ...rows.slice(start, start + rowsEach),
    '    \\bottomrule',
    '  \\end{tabularx}',
    `  \\par\\smallskip ${key}`,
    `\\end{${float}}`,
  ]);
  return ['% Needs \\usepackage{booktabs,tabularx}.', ...tables, ''].join('\n');
}
