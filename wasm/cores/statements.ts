// The statements of a function that Verilator has written, and which of them may change places.

export interface Statement {
  code: string;
  /** Every name in it, and those that it may write. */
  names: Set<string>;
  written: Set<string>;
}

function statementOf(text: string): Statement {
  const code = text.replace(/\s+/g, ' ').replaceAll('( ', '(').trim();
  const names = new Set(code.match(/\b[A-Za-z_]\w*/g));
  // Verilator's functions for wide values write to an argument.
  const assigned = /\w\(/.test(code)
    ? code.match(/\w*__\w+|(?<=\.)\w+/g)
    : code.match(/\w+(?=(\[[^=;]*\])? = )/g);
  return { code, names, written: new Set(assigned) };
}

/** Each with all that it encloses. */
export function statementsOf(body: string): Statement[] {
  const statements: Statement[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of body.matchAll(/[{};]/g)) {
    depth += Number(mark === '{') - Number(mark === '}');
    if (depth || body.startsWith(' else', index + 1)) continue;
    statements.push(statementOf(body.slice(start, index + 1)));
    start = index + 1;
  }
  return statements;
}

export const codesOf = (statements: Statement[]): string[] => statements.map(({ code }) => code);

/** Rewrites the body of each function that runs on a clock edge (`nba`), or on new inputs (`ico`). */
export function rewriteBodies(
  source: string,
  kind: 'nba_sequent' | 'ico_comb',
  rewrite: (body: string) => string,
): string {
  const definition = String.raw`^(void \w+___${kind}__TOP__\d+\(.*\) \{\n[^]*?// Body\n)([^]*?)^\}\n`;
  return source.replace(
    new RegExp(definition, 'gm'),
    (_, head: string, body: string) => `${head}${rewrite(body)}\n}\n`,
  );
}

/** How Verilator spells a path of the RTL. */
export const memberName = (path: string): string => path.replaceAll('.', '__DOT__');

const writesTo = (one: Statement, other: Statement): boolean =>
  [...one.written].some((name) => other.names.has(name));

const keepOrder = (one: Statement, other: Statement): boolean =>
  writesTo(one, other) || writesTo(other, one);

/**
 * Moves the others out from between some statements, so that all still compute the same. The chosen
 * ones become a block of their own, so no other may need their local variables.
 */
export function gather(
  statements: Statement[],
  chosen: Set<Statement>,
): { before: Statement[]; after: Statement[] } {
  const [before, passed, after]: [Statement[], Statement[], Statement[]] = [[], [], []];
  for (const statement of statements) {
    const follows = (earlier: Statement[]): boolean =>
      earlier.some((each) => keepOrder(each, statement));
    if (!chosen.has(statement))
      (follows(passed) || follows(after) ? after : before).push(statement);
    else if (follows(after)) throw new Error(`This cannot join the block: ${statement.code}`);
    else passed.push(statement);
  }
  const locals = passed.flatMap(({ code }) => /^\w+(?= = )/.exec(code) ?? []);
  const lost = locals.find((local) => after.some(({ names }) => names.has(local)));
  if (lost) throw new Error(`${lost} is needed outside the block.`);
  return { before, after };
}
