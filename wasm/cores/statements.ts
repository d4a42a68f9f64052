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

const writesTo = (one: Statement, other: Statement): boolean =>
  [...one.written].some((name) => other.names.has(name));

const keepOrder = (one: Statement, other: Statement): boolean =>
  writesTo(one, other) || writesTo(other, one);

/** Moves the others out from between some statements, so that all still compute the same. */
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
    else if (follows(after)) throw new Error(`This cannot join the loop: ${statement.code}`);
    else passed.push(statement);
  }
  return { before, after };
}
