// What exported files say.
import { groups } from 'd3-array';
import type { CompareData } from '../../catalog/compare/data';
import {
  type Conditions,
  type Entry,
  entryTitle,
  warningKinds,
  warningTitle,
} from '../../catalog/compare/entry';
import type { Platform } from '../../catalog/compare/platforms';
import { type AreaUnit, type Quantity, quantitySpecs } from '../../catalog/compare/quantities';
import type { Workload } from '../../catalog/compare/workload';
import type { Cell } from '../../ui/downloadCsv';
import { clockInWords, cyclesInWords } from './conditionWords';

const mostNamed = 6;

/** Where the entries come from, and which of them to read with care. */
export function creditLines(
  entries: Entry[],
  shown: Quantity[],
  { tables }: CompareData,
  workload?: Workload,
): string[] {
  const from = (source: Entry['source']): Entry[] => entries.filter((one) => one.source === source);
  const papers = groups(from('published'), ({ paper }) => paper).map(([paper, members]) => {
    const source = tables.sources.find(({ id }) => id === paper);
    const link = source?.doi ? `DOI ${source.doi}` : source?.eprint;
    const tablesUsed = [...new Set(members.map(({ credit }) => credit))].join('; ');
    return `Published: ${[tablesUsed, source?.title, link].filter(Boolean).join('. ')}.`;
  });
  const tools = [...new Set(from('ours').map(({ credit }) => credit))];
  const flagged = groups(entries, (entry) => warningKinds(entry, shown))
    .filter(([kinds]) => kinds)
    .map(([kinds, members]) => {
      const more = members.length > mostNamed ? `; and ${members.length - mostNamed} more` : '';
      return `Ringed as ${kinds}: ${members.slice(0, mostNamed).map(entryTitle).join('; ')}${more}.`;
    });
  return [
    ...papers,
    ...tools.map((credit) => `Synthesised: ${credit}; ${cyclesInWords(workload)}.`),
    ...(from('yours').length ? ['Crosses and dots marked "Yours" were entered by the user.'] : []),
    ...(entries.some(({ pending }) => pending) ? ['Faint marks have not run the workload.'] : []),
    ...flagged,
  ];
}

/** Every figure has its value in a plain unit, and its origin beside it. */
export function entryRows(
  entries: Entry[],
  columns: Quantity[],
  unit: AreaUnit,
  conditions: (entry: Entry) => string,
  extra: [heading: string, cell: (entry: Entry) => Cell],
): Cell[][] {
  const headings = columns.flatMap((quantity) => {
    const { name, unit: unitOf } = quantitySpecs[quantity];
    return [unitOf(unit) ? `${name} (${unitOf(unit)})` : name, `${name}: origin`];
  });
  return [
    ['Id', 'Cipher', 'Design', 'Source', 'Credit', 'Conditions', ...headings, extra[0], 'Warnings'],
    ...entries.map((entry) => [
      ...[entry.id, entry.variant, entry.name, entry.source, entry.credit, conditions(entry)],
      ...columns.flatMap((quantity) => {
        const value = entry.values[quantity];
        return value
          ? [Number(value.value.toPrecision(10)), `${value.origin}: ${value.basis()}`]
          : ['', ''];
      }),
      extra[1](entry),
      entry.warnings.map((warning) => `${warningTitle(warning)}: ${warning.text}`).join(' '),
    ]),
  ];
}

/** For the column of that name. */
export function conditionsOf(
  platform: Platform,
  clock: Conditions['clock'],
  workload?: Workload,
): (entry: Entry) => string {
  const common = `${platform.name}, ${clockInWords(platform, clock)}`;
  return ({ source, pending }) =>
    source === 'ours' ? `${common}; ${cyclesInWords(pending ? undefined : workload)}` : common;
}
