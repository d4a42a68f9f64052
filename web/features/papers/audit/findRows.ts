import { describeDesign } from '../../../designs/search';
import { searchIn } from '../../../lib/search';
import type { Sheet, SheetRow } from './sheets';

/** Finds a paper's rows by their names and their designs', or failing that by any cell too. */
export function rowFinder(sheets: Sheet[]): (query: string) => Set<SheetRow> {
  const lines = sheets.flatMap((sheet) => sheet.rows.map((row) => ({ sheet, row })));
  const namesOf = (row: SheetRow): string[] => [
    row.label,
    ...row.designs.flatMap((design) => describeDesign(design).names),
  ];
  const search = searchIn(lines, ({ sheet, row }) => ({
    names: namesOf(row),
    details: [
      sheet.place,
      ...row.printed.flatMap(({ text }, at) => (text ? [text, sheet.headings[at] ?? ''] : [])),
      ...sheet.ours.flatMap(({ decimals }, at) =>
        (row.ours[at] ?? []).flatMap(({ value }) => value?.toFixed(decimals) ?? []),
      ),
    ],
  }));
  // The rows keep the paper's order, so a chance match with a cell cannot be ranked last.
  return (query) => new Set(search(query, { namesFirst: true }).map(({ row }) => row));
}
