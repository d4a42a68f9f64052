// Reads a Liberty file.

/** A statement of a Liberty file: `kind : value;`, `kind (values);` or `kind (values) { … }`. */
export interface Statement {
  kind: string;
  values: string[];
  inner: Statement[];
}

export function parseLiberty(text: string): Statement {
  const open: Statement[] = [{ kind: '', values: [], inner: [] }];
  const statements = /(\w+)\s*(?::\s*("[^"]*"|[^;]*)|\(((?:"[^"]*"|[^")])*)\))\s*([;{])|\}/g;
  for (const [, kind, one, many, end] of text.replace(/\/\*.*?\*\//gs, '').matchAll(statements)) {
    if (kind) {
      const quoted = (one ?? many ?? '').match(/"[^"]*"|[^\s,\\]+/g) ?? [];
      const statement = { kind, values: quoted.map((v) => v.replaceAll('"', '')), inner: [] };
      open.at(-1)?.inner.push(statement);
      if (end === '{') open.push(statement);
    } else open.pop();
  }
  return first(open[0], 'library');
}

export const all = (group: Statement | undefined, kind: string): Statement[] =>
  group?.inner.filter((statement) => statement.kind === kind) ?? [];
export const first = (group: Statement | undefined, kind: string): Statement =>
  all(group, kind)[0] ?? { kind, values: [], inner: [] };
export const nameOf = ({ values: [name = ''] }: Statement): string => name;
export const text = (group: Statement, kind: string): string => nameOf(first(group, kind));

/** The library counts in ns, pF and pJ, our tables in ps, fF and fJ. */
export const thousandths = (list: string): number[] =>
  list.split(',').map((one) => Number(one) * 1000);
export const rowsOf = (group: Statement, kind: string): number[][] =>
  first(group, kind).values.map(thousandths);

export const pinsOf = (cell: Statement, direction: 'input' | 'output'): Statement[] =>
  all(cell, 'pin').filter((pin) => text(pin, 'direction') === direction);
