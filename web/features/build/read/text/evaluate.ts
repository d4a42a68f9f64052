// Whole-number arithmetic on constants. What depends on widths, or on a function, has no value here.
import { after, inside, isName, type Token } from './tokens';

export type Value = bigint | undefined;

/** `scope` is the package in `scope::name`. */
export type LookUp = (name: string, scope?: string) => Value;

type Rule = (a: bigint, b: bigint) => bigint | boolean | undefined;

const isSmall = (count: bigint): boolean => count >= 0 && count <= 1024;
const shiftLeft: Rule = (a, b) => (isSmall(b) ? a << b : undefined);
const shiftRight: Rule = (a, b) => (isSmall(b) && a >= 0 ? a >> b : undefined);

/** From the loosest to the tightest. */
const levels: Record<string, Rule>[] = [
  { '||': (a, b) => Boolean(a || b) },
  { '&&': (a, b) => Boolean(a && b) },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '<<': shiftLeft, '<<<': shiftLeft, '>>': shiftRight, '>>>': shiftRight },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  {
    '*': (a, b) => a * b,
    '/': (a, b) => (b ? a / b : undefined),
    '%': (a, b) => (b ? a % b : undefined),
  },
  { '**': (a, b) => (isSmall(b) && a < 2 ** 32 && a > -(2 ** 32) ? a ** b : undefined) },
];

const operators = new Map(
  levels.flatMap((rules, level) =>
    Object.entries(rules).map(([sign, rule]) => [sign, { level, rule }] as const),
  ),
);

const prefixes: Record<string, string> = { b: '0b', o: '0o', d: '', h: '0x' };
const digitsOf: Record<string, RegExp> = {
  b: /^[01]+$/,
  o: /^[0-7]+$/,
  d: /^\d+$/,
  h: /^[\da-f]+$/,
};

function numberOf(text: string): Value {
  const plain = text.toLowerCase().replace(/[_ ]/g, '');
  if (plain === "'0") return 0n;
  const [, size, base = 'd', digits = ''] =
    /^(?:(\d{0,4})'([bodh]))?(\w{1,300})$/.exec(plain) ?? [];
  if (!digitsOf[base]?.test(digits)) return undefined;
  const value = BigInt(prefixes[base] + digits);
  return size ? BigInt.asUintN(Number(size), value) : value;
}

const [mostTokens, mostBits] = [1000, 2048];

export function evaluate(tokens: Token[], lookUp: LookUp): Value {
  if (tokens.length > mostTokens) return undefined;
  let index = 0;
  const take = (text: string): boolean => tokens[index]?.text === text && Boolean(++index);

  function bracket(): Value {
    const value = evaluate(inside(tokens, index), lookUp);
    index = after(tokens, index);
    return value;
  }

  function operand(): Value {
    const token = tokens[index];
    if (token?.text === '(') return bracket();
    index++;
    const text = token?.text ?? '';
    if (/^[-+!]$/.test(text)) {
      const value = operand();
      if (value === undefined) return value;
      return text === '!' ? BigInt(!value) : text === '-' ? -value : value;
    }
    if (text === 'int' && take("'")) return bracket();
    if (tokens[index]?.text === '(') {
      const value = bracket();
      if (text !== '$clog2' || value === undefined) return undefined;
      return value > 1 ? BigInt((value - 1n).toString(2).length) : 0n;
    }
    if (!isName(token)) return numberOf(text);
    return take('::') ? lookUp(tokens[index++]?.text ?? '', text) : lookUp(text);
  }

  function binary(least: number): Value {
    let value = operand();
    for (let next; (next = operators.get(tokens[index]?.text ?? '')) && next.level >= least;) {
      index++;
      const right = binary(next.level + 1);
      const result =
        value === undefined || right === undefined ? undefined : next.rule(value, right);
      value = result === undefined ? result : BigInt(result);
      if (value && BigInt.asIntN(mostBits, value) !== value) value = undefined;
    }
    return value;
  }

  function choice(): Value {
    const condition = binary(0);
    if (!take('?')) return condition;
    const ifTrue = choice();
    const ifFalse = take(':') ? choice() : undefined;
    return condition === undefined ? condition : condition ? ifTrue : ifFalse;
  }

  const value = choice();
  return index === tokens.length ? value : undefined;
}
