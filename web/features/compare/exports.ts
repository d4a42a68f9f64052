// What exported files say.
import { groups } from 'd3-array';
import type { Cell } from '../../lib/csv';
import type { CompareData } from '../../results/data';
import { clocksInWords, cyclesInWords, phrase } from './conditions/conditionWords';
import type { InForce } from './conditions/inForce';
import { type Entry, entryTitle, isSimulated, warningKinds, warningTitle } from './entries/entry';
import { keyPlaces, keyTag } from './entries/keyWords';
import { type Quantity, quantitySpecs } from './entries/quantities';

const mostNamed = 6;

/** Where the entries come from, and which of them to read with care. */
export function creditLines(
  entries: Entry[],
  shown: Quantity[],
  { tables }: CompareData,
): string[] {
  const from = (source: Entry['source']): Entry[] => entries.filter((one) => one.source === source);
  const papers = groups(from('published'), ({ paper }) => paper).map(([paper, members]) => {
    const source = tables.sources.find(({ id }) => id === paper);
    const link = source?.doi ? `DOI ${source.doi}` : source?.eprint;
    const tablesUsed = [...new Set(members.map(({ credit }) => credit))].join('; ');
    return `Published: ${[tablesUsed, source?.title, link].filter(Boolean).join('. ')}.`;
  });
  const tools = [...new Set(entries.filter(isSimulated).map(({ credit }) => credit))];
  const flagged = groups(entries, (entry) => warningKinds(entry, shown))
    .filter(([kinds]) => kinds)
    .map(([kinds, members]) => {
      const more = members.length > mostNamed ? `; and ${members.length - mostNamed} more` : '';
      return `Ringed as ${kinds}: ${members.slice(0, mostNamed).map(entryTitle).join('; ')}${more}.`;
    });
  const keyless = groups(entries, ({ key }) => keyTag(key)).flatMap(([tag, members]) =>
    tag ? `With the ${tag}: ${[...new Set(members.map(entryTitle))].join('; ')}.` : [],
  );
  return [
    ...papers,
    ...tools.map((credit) => `Synthesised: ${credit}; ${cyclesInWords(entries)}.`),
    ...(from('yours').some(isSimulated)
      ? [
          `Marked "Yours", and built by the user: ${from('yours').filter(isSimulated).map(entryTitle).join('; ')}.`,
        ]
      : []),
    ...(!from('yours').every(isSimulated)
      ? ['Crosses and dots marked "Yours" were entered by the user.']
      : []),
    ...(entries.some(({ pending }) => pending) ? ['Faint marks have not run the workload.'] : []),
    ...flagged,
    ...keyless,
  ];
}

/** Every figure has its value in a plain unit, and its origin beside it. */
export function entryRows(
  entries: Entry[],
  columns: Quantity[],
  { platform, unit }: InForce,
  extras: Record<string, (entry: Entry, index: number) => Cell>,
): Cell[][] {
  const headings = columns.flatMap((quantity) => {
    const { name, unit: unitOf } = quantitySpecs[quantity];
    return [unitOf(unit) ? `${name} (${unitOf(unit)})` : name, `${name}: origin`];
  });
  const conditions = (entry: Entry): string =>
    phrase(platform.name, clocksInWords([entry], columns, platform), cyclesInWords([entry]));
  return [
    [
      ...['Id', 'Cipher', 'Design', 'Source', 'Credit', 'Conditions'],
      ...[...headings, ...Object.keys(extras), 'Key', 'Warnings'],
    ],
    ...entries.map((entry, index) => [
      ...[entry.id, entry.variant, entry.name, entry.source, entry.credit, conditions(entry)],
      ...columns.flatMap((quantity) => {
        const value = entry.values[quantity];
        return value
          ? [Number(value.value.toPrecision(10)), `${value.origin}: ${value.basis()}`]
          : ['', ''];
      }),
      ...Object.values(extras).map((cell) => cell(entry, index)),
      entry.key ? keyPlaces[entry.key] : '',
      entry.warnings.map((warning) => `${warningTitle(warning)}: ${warning.text}`).join(' '),
    ]),
  ];
}
