import type { Sheet, SheetRow } from './sheets';

type Cell = string | number | undefined;

/** Printed cells stay text, with their digits. A row for two of our cores comes twice. */
export function sheetCsv(sheet: Sheet, rows: SheetRow[], paperName: string): Cell[][] {
  const checked = sheet.headings.map((_, at) => sheet.rows.some((row) => row.printed[at]?.check));
  const explained = sheet.rows.some((row) => row.ours.flat().some(({ cause }) => cause));
  const headings = [
    sheet.subject,
    ...sheet.headings.flatMap((heading, at) => [
      `${heading}, published`,
      ...(checked[at]
        ? [`${heading}, recomputed`, `${heading}, likely cause if it disagrees`]
        : []),
    ]),
    'Our design',
    ...sheet.ours.map(({ heading, origin }) => `${heading}, ${origin}`),
    'Source',
    'Sources of our figures',
    ...(explained ? ['Why ours differ'] : []),
  ];
  const line = (row: SheetRow, design: number): Cell[] => {
    const ours = row.ours.map((cells) => cells[design]);
    return [
      row.label,
      ...row.printed.flatMap(({ text, check }, at) => [
        text,
        ...(checked[at] ? [check && Number(check.value.toPrecision(6)), check?.cause] : []),
      ]),
      row.designs[design]?.id,
      ...ours.map((cell) => cell?.value && Number(cell.value.toPrecision(8))),
      `${paperName}, ${sheet.place}`,
      [...new Set(ours.flatMap((cell) => cell?.source ?? []))].join('; '),
      ...(explained ? [ours.flatMap((cell) => cell?.cause ?? []).join(' ')] : []),
    ];
  };
  const lines = (row: SheetRow): Cell[][] =>
    row.designs.length ? row.designs.map((_, design) => line(row, design)) : [line(row, 0)];
  return [headings, ...rows.flatMap(lines)];
}
