// Which operand of a sum or a bitwise cell brings its wrong value.
import { greatest } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { type Net, netsOf, type YosysCell } from '../../../../netlist/yosys';
import { wideBits } from './rightValues';
import { isRightBit, type Setting, type Suspect, wrongBitsOf } from './suspect';

type Operation = (a: bigint, b: bigint) => bigint;
const xor: Operation = (a, b) => a ^ b;

/** Each cell's operation, and how A and B follow from its result and the other, where they do. */
const operations: Record<string, [apply: Operation, a?: Operation, b?: Operation]> = {
  $xor: [xor, xor, xor],
  $xnor: [(a, b) => ~(a ^ b), (y, b) => ~y ^ b, (y, a) => ~y ^ a],
  $add: [(a, b) => a + b, (y, b) => y - b, (y, a) => y - a],
  $sub: [(a, b) => a - b, (y, b) => y + b, (y, a) => a - y],
  $and: [(a, b) => a & b],
  $or: [(a, b) => a | b],
};

export const hasOperands = ({ type }: YosysCell): boolean => Object.hasOwn(operations, type);

interface Operand {
  pin: string;
  nets: Net[];
  value: bigint;
  /** A `small` one is a counter or a round constant, which the model cannot vouch for. */
  standing: 'constant' | 'small' | 'right' | 'unknown';
}

const smallBits = 8;

function operandAt(setting: Setting, cell: YosysCell, pin: string, output: Suspect): Operand {
  const { netlist, right } = setting;
  const [bits, { cycle }] = [output.nets.length, output];
  const nets = netsOf(cell, pin).slice(0, bits);
  const [value, live] = [netlist.valueOf(nets, cycle), nets.filter(netlist.isLive)];
  if (!live.length) return { pin, nets, value, standing: 'constant' };
  if (bits >= wideBits && live.length <= smallBits) return { pin, nets, value, standing: 'small' };
  const isRight =
    bits < wideBits
      ? live.every((net) => isRightBit(setting, net, cycle))
      : right.allows(value, bits);
  return { pin, nets, value, standing: isRight ? 'right' : 'unknown' };
}

/** Nothing, if the cell itself is to blame. */
export function wrongOperand(
  setting: Setting,
  cell: YosysCell,
  output: Suspect,
): Suspect | undefined {
  const { netlist, right } = setting;
  const [bits, { cycle, due }] = [output.nets.length, output];
  const [apply, ...inverses] = operations[cell.type] ?? [xor];
  // A counter that is off by one is so at its adder, or else was loaded so and has not come to one.
  if (bits <= smallBits && /add|sub/.test(cell.type)) return undefined;
  const operands = ['A', 'B'].map((pin) => operandAt(setting, cell, pin, output));

  const charges = operands.map(({ pin, nets, standing }, side) => {
    const [other, inverse] = [at(operands, 1 - side), inverses[side]];
    const resultOf = (own: bigint): bigint =>
      BigInt.asUintN(bits, side ? apply(other.value, own) : apply(own, other.value));
    const mends = (own: bigint): boolean =>
      due === undefined
        ? own !== other.value && right.isResult(resultOf(own))
        : resultOf(own) === due;
    const wanted =
      due !== undefined && inverse
        ? BigInt.asUintN(bits, inverse(due, other.value))
        : right.terms.find(mends);
    const isTold = wanted !== undefined && other.standing !== 'unknown';
    const suspect: Suspect = {
      nets,
      cycle,
      reader: { cell, pin },
      ...(isTold && { due: wanted, mended: resultOf(wanted) }),
    };
    const canMend = (): boolean =>
      standing === 'small'
        ? wanted === BigInt.asUintN(nets.length, wanted ?? 0n) &&
          wrongBitsOf(setting, suspect).every((bit) => netlist.isLive(at(nets, bit)))
        : standing !== 'constant' && wanted !== undefined && Boolean(right.spotOf(wanted, bits));
    // A value that the model lacks weighs most, and then that a value of the model in its place would mend all.
    return {
      suspect,
      weight:
        4 * Number(standing === 'unknown') + (standing === 'small' ? 1 : 2) * Number(canMend()),
    };
  });
  const worst = greatest(charges, ({ weight }) => weight);
  return worst?.weight ? worst.suspect : undefined;
}
