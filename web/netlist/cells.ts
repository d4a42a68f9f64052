// What the logic cells of a netlist compute.
import { at, range } from '../lib/arrays';
import { type Bits, type Graph, high, type Literal, low, not } from './graph';
import {
  add,
  andWords,
  decode,
  differ,
  divide,
  lookUp,
  multiply,
  muxWords,
  negatedIf,
  resized,
  subtract,
  xorWords,
} from './words';

/** One cell, as its rule sees it. */
export interface CellView {
  graph: Graph;
  input: (pin: string) => Bits;
  /** Of the output. */
  width: number;
  signed: (pin: string) => boolean;
  /** A bit that Verilog calls x. */
  unknown: () => Literal;
  /** The adder whose whole output is at a pin. */
  adderAt: (pin: string) => CellView | undefined;
}

/** Gives the cell's output bits, in the order of `outputPins`. Missing high bits are 0. */
type Rule = (cell: CellView) => Bits;

export const outputPins = (type: string): string[] => (type === 'FULL_ADDER' ? ['S', 'K'] : ['Y']);

const operand = ({ input, signed, width }: CellView, pin: string, bits = width): Bits =>
  resized(input(pin), bits, signed(pin));

const binary =
  (make: (graph: Graph, a: Bits, b: Bits) => Bits): Rule =>
  (cell) =>
    make(cell.graph, operand(cell, 'A'), operand(cell, 'B'));

/** The operands get a bit to spare, so that the top bit of their difference is its sign. */
const comparison =
  (test: (graph: Graph, a: Bits, b: Bits) => Literal): Rule =>
  (cell) => {
    const bits = Math.max(cell.input('A').length, cell.input('B').length) + 1;
    return [test(cell.graph, operand(cell, 'A', bits), operand(cell, 'B', bits))];
  };

const less = (graph: Graph, a: Bits, b: Bits): Literal => at(subtract(graph, a, b), a.length - 1);

const inverted =
  (rule: Rule): Rule =>
  (cell) =>
    rule(cell).map(not);

/** Verilog rounds towards zero, so the remainder has the sign of the dividend. */
const division =
  (part: 'quotient' | 'remainder'): Rule =>
  (cell) => {
    const { graph, input, signed, width } = cell;
    const bits = Math.max(width, input('A').length, input('B').length);
    const [a, b] = [operand(cell, 'A', bits), operand(cell, 'B', bits)];
    const signOf = (word: Bits): Literal => (signed('A') ? at(word, bits - 1) : low);
    const size = (word: Bits): Bits => negatedIf(graph, signOf(word), word);
    const sign = graph.xor(signOf(a), part === 'quotient' ? signOf(b) : low);
    return negatedIf(graph, sign, divide(graph, size(a), size(b))[part]);
  };

/** By squaring. A negative exponent gives 0, unless the base is 1 or -1. */
const power: Rule = (cell) => {
  const { graph, input, signed, width } = cell;
  let [result, square] = [resized([high], width), operand(cell, 'A')];
  for (const bit of input('B')) {
    if (bit !== low) result = muxWords(graph, bit, multiply(graph, result, square), result);
    square = multiply(graph, square, square);
  }
  const signOf = (pin: string): Literal => (signed(pin) && input(pin).at(-1)) || low;
  const size = negatedIf(graph, signOf('A'), input('A'));
  const vanishes = graph.and(signOf('B'), differ(graph, size, resized([high], size.length)));
  return result.map((bit) => graph.and(bit, not(vanishes)));
};

/** Bit i of the result is bit i + `direction` × B of `bits`, or `fill` outside them. */
function shifted(cell: CellView, bits: Bits, direction: 1 | -1, fill: Literal): Bits {
  const amount = cell.input('B');
  const weights = amount.map((_, place) =>
    cell.signed('B') && place === amount.length - 1 ? -(2 ** place) : 2 ** place,
  );
  // By stage and position. The top bit of a signed amount comes first, as it alone moves back.
  const known = amount.map(() => new Map<number, Literal>());
  function pick(stage: number, position: number): Literal {
    if (stage < 0) return bits[position] ?? fill;
    const reach = stage === amount.length - 1 ? Infinity : 2 ** (stage + 1) - 1;
    const [first, last] =
      direction > 0 ? [position, position + reach] : [position - reach, position];
    if (reach < Infinity && (last < 0 || first >= bits.length)) return fill;
    const literal =
      at(known, stage).get(position) ??
      cell.graph.mux(
        at(amount, stage),
        pick(stage - 1, position + direction * at(weights, stage)),
        pick(stage - 1, position),
      );
    at(known, stage).set(position, literal);
    return literal;
  }
  return range(cell.width).map((position) => pick(amount.length - 1, position));
}

const shiftedOperand = (cell: CellView): Bits =>
  operand(cell, 'A', Math.max(cell.width, cell.input('A').length));

/** `a + b + carry` becomes one ripple, as in the reference. Two would share no carry with it. */
const sum: Rule = (cell) => {
  const [inner, addend] = [cell.adderAt('A'), operand(cell, 'B')];
  return inner?.width === cell.width && addend.slice(1).every((bit) => bit === low)
    ? add(cell.graph, operand(inner, 'A'), operand(inner, 'B'), addend[0])
    : add(cell.graph, operand(cell, 'A'), addend);
};

const shiftLeft: Rule = (cell) => shifted(cell, shiftedOperand(cell), -1, low);
const shiftRight: Rule = (cell) => shifted(cell, shiftedOperand(cell), 1, low);
const and = binary(andWords);
const or = binary((graph, a, b) => andWords(graph, a.map(not), b.map(not)).map(not));
const xor = binary(xorWords);
const buffer: Rule = (cell) => operand(cell, 'A');
const anyBit: Rule = ({ graph, input }) => [graph.any(input('A'))];
const parity: Rule = ({ graph, input }) => [input('A').reduce((a, b) => graph.xor(a, b), low)];
const mux: Rule = ({ graph, input }) => muxWords(graph, at(input('S'), 0), input('B'), input('A'));

/** Yosys's word-level cells. */
export const wordRules: Record<string, Rule> = {
  $pos: buffer,
  $buf: buffer,
  $not: inverted(buffer),
  $neg: (cell) => subtract(cell.graph, resized([], cell.width), buffer(cell)),
  $and: and,
  $or: or,
  $xor: xor,
  $xnor: inverted(xor),
  $add: sum,
  $sub: binary(subtract),
  $mul: binary(multiply),
  $div: division('quotient'),
  $mod: division('remainder'),
  $pow: power,
  $reduce_and: ({ graph, input }) => [not(graph.any(input('A').map(not)))],
  $reduce_or: anyBit,
  $reduce_bool: anyBit,
  $reduce_xor: parity,
  $reduce_xnor: inverted(parity),
  $logic_not: inverted(anyBit),
  $logic_and: ({ graph, input }) => [graph.and(graph.any(input('A')), graph.any(input('B')))],
  $logic_or: ({ graph, input }) => [graph.any([...input('A'), ...input('B')])],
  $eq: inverted(comparison(differ)),
  $ne: comparison(differ),
  $eqx: inverted(comparison(differ)),
  $nex: comparison(differ),
  $lt: comparison(less),
  $ge: inverted(comparison(less)),
  $gt: comparison((graph, a, b) => less(graph, b, a)),
  $le: comparison((graph, a, b) => not(less(graph, b, a))),
  $shl: shiftLeft,
  $sshl: shiftLeft,
  $shr: shiftRight,
  $shift: shiftRight,
  $sshr: (cell) => {
    const sign = cell.signed('A') ? cell.input('A').at(-1) : low;
    return shifted(cell, shiftedOperand(cell), 1, sign ?? low);
  },
  $shiftx: (cell) => shifted(cell, cell.input('A'), 1, cell.unknown()),
  $mux: mux,
  $bwmux: ({ graph, input }) => {
    const [ifLow, ifHigh] = [input('A'), input('B')];
    return input('S').map((select, bit) => graph.mux(select, at(ifHigh, bit), at(ifLow, bit)));
  },
  $bmux: ({ graph, input, width }) => {
    const [words, index] = [input('A'), input('S')];
    return range(width).map((bit) => lookUp(graph, index, (word) => at(words, word * width + bit)));
  },
  $demux: ({ graph, input, width }) => {
    const word = input('A');
    const lines = decode(graph, input('S'), width / word.length);
    return lines.flatMap((line) => word.map((bit) => graph.and(line, bit)));
  },
  // Yosys makes this cell only of cases that exclude each other.
  $pmux: ({ graph, input, width }) => {
    const cases = input('B');
    return input('S').reduce(
      (rest, select, index) =>
        muxWords(graph, select, cases.slice(index * width, (index + 1) * width), rest),
      input('A'),
    );
  },
};

/** Those, and the cells whose areas we count. They owe nothing to the Liberty file that ABC maps to. */
export const cellRules: Record<string, Rule> = {
  ...wordRules,
  INV: inverted(buffer),
  AND: and,
  NAND: inverted(and),
  OR: or,
  NOR: inverted(or),
  XOR: xor,
  XNOR: inverted(xor),
  MUX: mux,
  FULL_ADDER: ({ graph, input }) =>
    add(graph, resized(input('A'), 2), resized(input('B'), 2), at(input('C'), 0)),
};
