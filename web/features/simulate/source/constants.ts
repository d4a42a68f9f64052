// Works out parameters. NaN stands for a value that is beyond this, and is then not shown.
import type { Outline } from './outline';
import { enclosed, partner, split, type Token } from './tokens';

export type Constants = Map<string, number>;

type Operation = (left: number, right: number) => number | boolean;

/** From the loosest binding to the tightest. */
const operations: Record<string, Operation>[] = [
  { '||': (a, b) => Boolean(a || b) },
  { '&&': (a, b) => Boolean(a && b) },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
  { '**': (a, b) => a ** b },
];

const radixes: Record<string, number> = { b: 2, o: 8, d: 10, h: 16 };

function literal(text: string): number {
  const [, base = 'd', digits = ''] = /^(?:\d*'(\w))?(\w+)$/.exec(text) ?? [];
  return parseInt(digits.replaceAll('_', ''), radixes[base]);
}

export function evaluate(code: Token[], constants: Constants, files: Map<string, Outline>): number {
  let place = 0;
  const take = (text: string): boolean => code[place]?.text === text && ++place > 0;

  function bracketed(): number[] {
    const values = split(enclosed(code, place), ',').map((each) =>
      evaluate(each, constants, files),
    );
    place = partner(code, place) + 1;
    return values;
  }

  function operand(): number {
    if (take('-')) return -operand();
    if (take('!')) return 1 - Math.sign(Math.abs(operand()));
    if (take('$clog2')) return Math.max(0, Math.ceil(Math.log2(bracketed()[0] ?? NaN)));
    if (code[place]?.text === '(') return bracketed()[0] ?? NaN;
    const { text = '', kind } = code[place++] ?? {};
    if (kind === 'literal') return literal(text);
    if (code[place]?.text !== ':' || code[place + 1]?.text !== ':')
      return constants.get(text) ?? NaN;
    const member = code[place + 2]?.text ?? '';
    place += 3;
    return fromPackage(files, text, member, code[place]?.text === '(' ? bracketed() : undefined);
  }

  function binary(level: number): number {
    const table = operations[level];
    if (!table) return operand();
    let left = binary(level + 1);
    for (let operation; (operation = table[code[place]?.text ?? '']);) {
      place++;
      const right = binary(level + 1);
      left = Number.isNaN(left + right) ? NaN : Number(operation(left, right));
    }
    return left;
  }

  function choice(): number {
    const condition = binary(0);
    if (!take('?')) return condition;
    const [yes, colon, no] = [choice(), take(':'), choice()];
    if (!colon || Number.isNaN(condition)) return NaN;
    return condition ? yes : no;
  }

  const value = choice();
  return place === code.length && Number.isSafeInteger(value) ? value : NaN;
}

/** A constant, or a function that is one assignment or one `case` of them. */
function fromPackage(
  files: Map<string, Outline>,
  name: string,
  member: string,
  values?: number[],
): number {
  const file = files.get(name);
  if (!values) {
    const parameter = file?.root.parameters.find((each) => each.name === member);
    return parameter?.isNumber ? evaluate(parameter.value, new Map(), files) : NaN;
  }
  const { inputs = [], body = [] } = file?.functions.get(member) ?? {};
  const constants = new Map(inputs.map((input, index) => [input, values[index] ?? NaN]));
  const valueOf = (code: Token[]): number => evaluate(code, constants, files);
  if (body[0]?.text === member) return valueOf(body.slice(2, -1));
  if (body[0]?.text !== 'case' || body.at(-1)?.text !== 'endcase') return NaN;

  const chosen = valueOf(enclosed(body, 1));
  for (const item of split(body.slice(partner(body, 1) + 1, -1), ';')) {
    const [labels = []] = split(item, ':');
    const applies =
      labels[0]?.text === 'default' || split(labels, ',').map(valueOf).includes(chosen);
    if (applies) return Number.isNaN(chosen) ? NaN : valueOf(item.slice(labels.length + 3));
  }
  return NaN;
}
