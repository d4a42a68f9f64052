// Word arithmetic as text. A formula can be run, shown term by term, and mutated.
import jsep from 'jsep';
import { at } from '../../../lib/arrays';
import { mask, rotate } from '../../../lib/bits';

/** An operator or a function with its operands, or else a name, a number or an item of a list. */
export interface Term {
  op: string;
  args: Term[];
  /** Makes it item `i + offset` of the list `op`. */
  offset?: number;
  /** Of a number. */
  constant?: bigint;
}

export interface Formula {
  target: Term;
  value: Term;
  /** The values of `i` for which it holds. Without it, all. */
  when?: (i: number) => boolean;
}

export const numberTerm = (number: number): Term => ({
  op: String(number),
  args: [],
  constant: BigInt(number),
});

function termOf(expression: jsep.Expression): Term {
  const node = expression as jsep.CoreExpression;
  const of = (op: unknown, ...args: jsep.Expression[]): Term => ({
    op: String(op),
    args: args.map(termOf),
  });
  switch (node.type) {
    case 'BinaryExpression':
      return of(node.operator, node.left, node.right);
    case 'UnaryExpression':
      return of(node.operator, node.argument);
    case 'CallExpression':
      return of(node.callee.name, ...node.arguments);
    case 'MemberExpression':
      return { ...of(node.object.name), offset: Number(termOf(node.property).args[1]?.op ?? 0) };
    default:
      return expression.name ? of(expression.name) : numberTerm(Number(expression.raw));
  }
}

export function formula(text: string, when?: Formula['when']): Formula {
  const sides = text.split('=').map((side) => termOf(jsep(side)));
  return { target: at(sides, 0), value: at(sides, 1), when };
}

export const isOperator = ({ op }: Term): boolean => /^\W/.test(op);

export function termText(term: Term, within?: Term): string {
  const { op, args, offset } = term;
  if (offset !== undefined) return `${op}[i${offset > 0 ? '+' : ''}${offset || ''}]`;
  if (!args.length) return op;
  if (!isOperator(term)) return `${op}(${args.map((arg) => termText(arg)).join(', ')})`;
  const parts = args.map((arg) => termText(arg, term));
  if (args.length === 1) return op + parts.join('');
  return within && within.op !== op ? `(${parts.join(` ${op} `)})` : parts.join(` ${op} `);
}

export const formulaText = ({ target, value }: Formula): string =>
  `${termText(target)} = ${termText(value)}`;

/** What formulas work on. */
export interface Scope {
  bits: number;
  i: number;
  /** Takes the value of a plain target too. */
  values: Record<string, bigint>;
  /** Takes the value of a target such as `k[i+4]` too. An item that is missing is zero. */
  lists: Record<string, Record<number, bigint>>;
  sbox?: (word: bigint) => bigint;
  /** Sees the result of each operation. */
  show?: (term: Term, value: bigint) => void;
}

const operations: Record<string, (a: bigint, b: bigint, scope: Scope) => bigint> = {
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '+': (a, b, { bits }) => BigInt.asUintN(bits, a + b),
  '-': (a, b, { bits }) => BigInt.asUintN(bits, a - b),
  '~': (a, _, { bits }) => a ^ mask(bits),
  rol: (a, b, { bits }) => rotate(a, Number(b), bits),
  ror: (a, b, { bits }) => rotate(a, -Number(b), bits),
  shl: (a, b, { bits }) => BigInt.asUintN(bits, a << b),
  shr: (a, b) => a >> b,
  sbox: (a, _, { sbox }) => sbox?.(a) ?? a,
};

/** Gives every target its value. A name may be used before the formula that defines it. */
export function evaluate(formulas: Formula[], scope: Scope): void {
  const { values, lists, i } = scope;

  /** A name without a formula is the counter `i`. */
  function named(name: string): bigint {
    const definition = formulas.find(({ target }) => target.op === name);
    if (!definition) return BigInt(i);
    // A mutation can make two names depend on each other.
    values[name] = 0n;
    return (values[name] = valueOf(definition.value));
  }

  function valueOf(term: Term): bigint {
    const { op, args, offset } = term;
    const [left, right] = args;
    if (offset !== undefined) return lists[op]?.[i + offset] ?? 0n;
    if (!left) return term.constant ?? values[op] ?? named(op);
    const value = operations[op]?.(valueOf(left), right ? valueOf(right) : 0n, scope) ?? 0n;
    scope.show?.(term, value);
    return value;
  }

  for (const { target, value, when } of formulas) {
    if (when && !when(i)) continue;
    if (target.offset === undefined) valueOf(target);
    else (lists[target.op] ??= {})[i + target.offset] = valueOf(value);
  }
}
