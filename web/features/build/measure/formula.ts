import { type Graph, type Literal, not } from '../../../netlist/graph';

/** Builds a cell's function as a Liberty file writes it, such as `!((A1*A2)+B1)`. */
export function buildFormula(
  graph: Graph,
  formula: string,
  pin: (name: string) => Literal,
): Literal {
  const words = (formula.match(/\w+|\S/g) ?? []).reverse();

  function operand(): Literal {
    const word = words.pop() ?? '';
    if (word === '!') return not(operand());
    if (word !== '(') return pin(word);
    const inner = or();
    words.pop();
    return inner;
  }

  const chain = (signs: string, next: () => Literal, join: 'and' | 'or' | 'xor') => (): Literal => {
    let value = next();
    while (signs.includes(words.at(-1) ?? ')')) {
      words.pop();
      value = graph[join](value, next());
    }
    return value;
  };
  const or = chain('+|', chain('*&', chain('^', operand, 'xor'), 'and'), 'or');
  return or();
}
