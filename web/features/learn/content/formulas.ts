// Works out what stands between {{ and }} in a lesson.
import jsep from 'jsep';
import { range } from '../../../lib/arrays';
import { bitOf, onesIn } from '../../../lib/bits';
import { formatBits } from '../exercises/numbers';
import type { Facts } from './facts';
import { amount, type Figure, word } from './figure';

export interface Scope {
  facts: Facts;
  /** Links by name. `view` is the step's own. */
  runs: Record<string, string> & { view: string };
  figures: Record<string, string>;
  /** Takes every figure that has an origin, for the list of sources. */
  note: (figure: Figure) => void;
}

type Operators<From, To> = Record<string, (a: From, b: From) => To>;

const arithmetic: Operators<number, number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};
const bitwise: Operators<bigint, bigint> = {
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
};
const comparisons: Operators<Figure['value'], boolean> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '==': (a, b) => String(a) === String(b),
};

function combine(operator: string, a: Figure, b: Figure): Figure {
  const term = ({ origin, source, text }: Figure): string =>
    origin === 'derived' ? `(${source})` : text;
  const source = `${term(a)} ${operator.replace('*', '×')} ${term(b)}`;
  const [compare, logic, calculate] = [
    comparisons[operator],
    bitwise[operator],
    arithmetic[operator],
  ];
  if (compare) return { value: compare(a.value, b.value), text: source, source };
  if (logic && a.bits)
    return word(logic(BigInt(a.value), BigInt(b.value)), a.bits, 'derived', source);
  const value = calculate?.(Number(a.value), Number(b.value));
  if (value === undefined || !Number.isFinite(value)) throw new Error(`${source} has no value.`);
  return amount(value, 'derived', source);
}

/** The same bit of each of so many words that stand side by side. */
function column({ value, bits = 0, source }: Figure, words: number, bit: number): Figure {
  const width = bits / words;
  if (!Number.isInteger(width) || !(bit < width))
    throw new Error(`${source} is not ${words} words with a bit ${bit}.`);
  const taken = range(words).map((index) => bitOf(BigInt(value), index * width + bit));
  const joined = BigInt(`0b${taken.reverse().join('')}`);
  return word(joined, words, 'derived', `column ${bit} of ${source}`);
}

function call(name: string, given: Figure[], { facts, runs }: Scope): Figure | Promise<Figure> {
  const [first, second, third] = given;
  if (!first) throw new Error(`${name}() needs an argument.`);
  switch (name) {
    case 'signal':
      return facts.signal(runs.view, first.text, second && Number(second.value));
    case 'roundKey':
      return facts.roundKey(runs.view, Number(first.value));
    case 'published':
      return facts.published(first.text, second?.text ?? '', third?.text ?? '');
    case 'bits':
      return { ...first, text: formatBits(BigInt(first.value), first.bits ?? 0) };
    case 'ones':
      return amount(onesIn(BigInt(first.value)), 'derived', `the ones in ${first.text}`);
    case 'column':
      return column(first, Number(second?.value), Number(third?.value));
    case 'round':
      return amount(Math.round(Number(first.value)), 'derived', first.source);
    default:
      throw new Error(`There is no function ${name}().`);
  }
}

const nameOf = (node: jsep.Expression): string => String(node.name);

async function valueOf(expression: jsep.Expression, scope: Scope): Promise<Figure> {
  const node = expression as jsep.CoreExpression;
  const inner = (each: jsep.Expression): Promise<Figure> => valueOf(each, scope);
  const noted = (figure: Figure): Figure => {
    if (figure.origin !== 'derived') scope.note(figure);
    return figure;
  };
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'number'
        ? amount(node.value, undefined, node.raw)
        : { value: String(node.value), text: String(node.value), source: node.raw };
    case 'Identifier': {
      const formula = scope.figures[node.name];
      if (typeof formula !== 'string') throw new Error(`There is no figure called ${node.name}.`);
      // Without itself in scope, a figure that needs itself is an error and not an endless loop.
      const others = Object.entries(scope.figures).filter(([name]) => name !== node.name);
      return valueOf(jsep(formula), { ...scope, figures: Object.fromEntries(others) });
    }
    case 'MemberExpression': {
      const link = scope.runs[nameOf(node.object)];
      if (!link) throw new Error(`There is no run called ${nameOf(node.object)}.`);
      return noted(await scope.facts.property(link, nameOf(node.property)));
    }
    case 'CallExpression':
      return noted(
        await call(nameOf(node.callee), await Promise.all(node.arguments.map(inner)), scope),
      );
    case 'BinaryExpression':
      return combine(node.operator, ...(await Promise.all([inner(node.left), inner(node.right)])));
    default:
      throw new Error('A formula has only names, numbers, calls and operators between two values.');
  }
}

export async function evaluate(formula: string, scope: Scope): Promise<Figure> {
  const figure = await valueOf(jsep(formula), scope);
  scope.note(figure);
  return figure;
}
