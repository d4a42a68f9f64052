// Liberty's Boolean formulas, with ! for NOT, * for AND, + for OR and ^ for XOR.

/** The value of a formula, given that of each pin. */
export function evaluate(formula: string, valueOf: (pin: string) => number): number {
  const tokens = formula.match(/\w+|\S/g) ?? [];
  const take = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());
  const chain =
    (sign: string, join: (a: number, b: number) => number, operand: () => number) => (): number => {
      let value = operand();
      while (take(sign)) value = join(value, operand());
      return value;
    };
  function factor(): number {
    if (take('!')) return 1 - factor();
    if (!take('(')) return valueOf(tokens.shift() ?? '');
    const value = anyOf();
    take(')');
    return value;
  }
  const allOf = chain(
    '*',
    (a, b) => a & b,
    chain('^', (a, b) => a ^ b, factor),
  );
  const anyOf = chain('+', (a, b) => a | b, allOf);
  const value = anyOf();
  if (tokens.length) throw new Error(`The formula ${formula} cannot be read.`);
  return value;
}

/** The first pin is the lowest bit of the index. */
export const truthTable = (formula: string, pins: string[]): Uint8Array =>
  Uint8Array.from({ length: 1 << pins.length }, (_, row) =>
    evaluate(formula, (pin) => (row >> pins.indexOf(pin)) & 1),
  );
