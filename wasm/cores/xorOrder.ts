// Where many rounds wait for each other within one cycle, a processor is as fast as the longest
// chain of operations. Verilator XORs the terms of a round in any order. Here those that are ready
// first come first, so that the chain through a round passes only the last XOR or two.
import { max, sort } from 'd3-array';
import { statementsOf } from './statements';

/** Part of the hash of each core with such a chain. Raise it when the order would differ. */
export const orderingVersion = 1;

/** The operands of an expression's outermost XORs. Verilator puts brackets round every operation. */
function termsOf(expression: string): string[] {
  let depth = 0;
  for (const { 0: mark, index } of expression.matchAll(/[()]| \^ /g)) {
    depth += Number(mark === '(') - Number(mark === ')');
    if (!depth) break;
    if (depth === 1 && mark === ' ^ ') {
      return [expression.slice(1, index), expression.slice(index + mark.length, -1)].flatMap(
        termsOf,
      );
    }
  }
  return [expression];
}

// The compiler would otherwise sort the terms again, by a rule of its own.
const opaque = '[](auto value) { asm("" : "+r"(value)); return value; }';

const operationsIn = (term: string): number => term.match(/ [^\w\s()]+ /g)?.length ?? 0;

/** The body of a function, with the XORs of each assignment in that order. */
export function orderXors(body: string): string {
  // How many assignments lead up to each variable.
  const levels = new Map<string, number>();
  const levelOf = (code: string): number =>
    max(code.match(/\w+/g) ?? [], (name) => levels.get(name)) ?? 0;
  const ordered = statementsOf(body).map(({ code, written }) => {
    const level = levelOf(code) + 1;
    const result = code.replace(/^([\w.]+) = (\(.*\));$/, (_, target: string, value: string) => {
      const terms = sort(termsOf(value), levelOf, operationsIn);
      return `${target} = ${terms.reduce((sum, term) => `${opaque}(${sum} ^ ${term})`)};`;
    });
    for (const name of written) levels.set(name, level);
    return result;
  });
  return ordered.join('\n');
}
