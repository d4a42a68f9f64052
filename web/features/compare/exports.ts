// What exported files say.
import { groups } from 'd3-array';
import type { Cell } from '../../lib/csv';
import { clocksInWords, cyclesInWords, phrase } from './conditions/conditionWords';
import type { InForce } from './conditions/inForce';
import { type Entry, entryTitle, isSimulated, warningsOn, warningTitle } from './entries/entry';
import { keyPlaces, keyTag } from './entries/keyWords';
import { type Quantity, quantitySpecs } from './entries/quantities';

const mostNamed = 6;

function titles(entries: Entry[]): string {
  const all = [...new Set(entries.map(entryTitle))];
  const more = all.length > mostNamed ? `; and ${all.length - mostNamed} more` : '';
  return all.slice(0, mostNamed).join('; ') + more;
}

/** Where the entries come from. Results that a user has entered are theirs to describe. */
export function originLines(entries: Entry[]): string[] {
  const from = (source: Entry['source']): Entry[] => entries.filter((one) => one.source === source);
  const credits = (members: Entry[]): string =>
    [...new Set(members.map(({ credit }) => credit))].join('; ');
  const [published, twins, ours] = [from('published'), from('live'), from('ours')];
  const built = from('yours').filter(isSimulated);
  const builtCredits = credits(built).replaceAll('Your core from Build', 'RoundScope');
  const simulated = cyclesInWords(entries);
  const origins = [
    published.length && `Published: ${credits(published)}.`,
    twins.length && 'Twins are derived from RoundScope’s cycles, at the published clock and area.',
    ours.length && `Synthesised: ${credits(ours)}.`,
    built.length && `${titles(built)}: synthesised with ${builtCredits}.`,
    simulated && `RoundScope’s figures use ${simulated}.`,
  ];
  return origins.flatMap((line) => line || []);
}

/** Their origins, and what the marks on a chart warn of. */
export function creditLines(entries: Entry[], shown: Quantity[]): string[] {
  const kinds = new Set(
    entries.flatMap((entry) => warningsOn(entry, shown).map(({ kind }) => kind)),
  );
  const keyless = groups(entries, ({ key }) => keyTag(key)).flatMap(([tag, members]) =>
    tag ? `With the ${tag}: ${titles(members)}.` : [],
  );
  return [
    ...originLines(entries),
    ...(entries.some(({ pending }) => pending) ? ['Faint marks have not run the workload.'] : []),
    ...(kinds.size ? [`Rings mark results that are ${[...kinds].join(' or ')}.`] : []),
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
