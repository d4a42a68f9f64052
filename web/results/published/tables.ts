import { csvCells } from '../../lib/csv';
import { type Row, type TableName, tableNames, type Tables, tableSpecs } from './schemas';

export const tablePath = (name: TableName): string => `data/published/${name}.csv`;

function refuse(name: TableName, reason: string): never {
  throw new Error(`${tablePath(name)} ${reason}.`);
}

/** Throws an error that names the file and the first thing wrong with it. */
export function parseTable<N extends TableName>(name: N, csv: string): Row<N>[] {
  const { schema, rows } = tableSpecs[name];
  const content = csv.trim();
  if (!content) refuse(name, 'is empty');
  // Many hosts answer a missing file with a page and status 200.
  if (content.startsWith('<')) refuse(name, 'is missing: the server sent a web page instead');

  const [header = [], ...lines] = csvCells(content);
  const missing = Object.keys(schema.shape).find((column) => !header.includes(column));
  if (missing) refuse(name, `has no column ${missing}`);

  const parsed = lines.map((cells, index) => {
    const damaged = (how: string): never => refuse(name, `is damaged in line ${index + 2}: ${how}`);
    if (cells.length !== header.length) damaged(`${cells.length} cells, not ${header.length}`);
    const row = Object.fromEntries(header.map((column, place) => [column, cells[place]]));
    const result = schema.safeParse(row);
    for (const { path, message } of result.error?.issues ?? []) {
      const column = String(path[0]);
      damaged(`${column} is "${row[column]?.slice(0, 40)}", but must be ${message}`);
    }
    return result.data as Row<N>;
  });
  if (parsed.length !== rows) refuse(name, `has ${parsed.length} rows, not ${rows}`);
  return parsed;
}

/** `read` gives the text at a path of the site. Its error says why not: "status 404". */
export async function loadTables(read: (path: string) => Promise<string>): Promise<Tables> {
  const entries = tableNames.map(async (name) => {
    const csv = await read(tablePath(name)).catch((error: Error) =>
      refuse(name, `could not be loaded: ${error.message}`),
    );
    return [name, parseTable(name, csv)] as const;
  });
  return Object.fromEntries(await Promise.all(entries)) as Tables;
}

/** The row of a table that describes the same design as a row of another. */
export function matchingRow<N extends TableName>(
  tables: Tables,
  name: N,
  cells: Partial<Row<N>>,
): Row<N> {
  const wanted = Object.entries(cells);
  const found = tables[name].find((row: Record<string, string>) =>
    wanted.every(([column, cell]) => row[column] === cell),
  );
  return found ?? refuse(name, `has no row for ${Object.values(cells).join(', ')}`);
}
