// WebAssembly as nested expressions, for the few loops that are written out by hand.
import { call, Code, end, i32Const, local, type Routine, simdPrefix, v128 } from '../assemble';

export type Op = number[];

const unsigned = (value: number): Op => [...new Code().number(value).bytes];

/** As signed LEB128. */
export function constant(value: number): Op {
  const bytes = [i32Const];
  for (value |= 0; value < -64 || value > 63; value >>= 7) bytes.push(128 | (value & 127));
  return [...bytes, value & 127];
}

const operation =
  (...opcode: Op) =>
  (...operands: (Op | number)[]): Op => [
    ...operands.flatMap((each) => (typeof each === 'number' ? constant(each) : each)),
    ...opcode,
  ];

const simd = (opcode: number, ...rest: Op): ReturnType<typeof operation> =>
  operation(simdPrefix, ...unsigned(opcode), ...rest);

/** On one i32. */
export const scalar = {
  below: operation(0x49),
  add: operation(0x6a),
  times: operation(0x6c),
  and: operation(0x71),
  xor: operation(0x73),
  right: operation(0x76),
};

/** On four i32, or on 128 bits. */
export const ints = {
  and: simd(v128.and),
  or: simd(v128.or),
  xor: simd(v128.xor),
  left: simd(0xab),
  signedRight: simd(0xac),
  right: simd(0xad),
  add: simd(0xae),
  splat: simd(0x11),
};

/** On four f32. */
export const floats = { add: simd(0xe4), minus: simd(0xe5), times: simd(0xe6), of: simd(0xfa) };

export const load = (address: number, base: Op | number = 0): Op =>
  simd(v128.load, 2, ...unsigned(address))(base);

export const loadSplat = (address: number, base: Op): Op =>
  simd(0x09, 2, ...unsigned(address))(base);

/** A byte of 0 or 255, as a net. */
export const loadLevel = (address: number, base: Op): Op =>
  simd(0x07, 0, ...unsigned(address))(base);

export const store = (address: number, value: Op, base: Op | number = 0): Op =>
  simd(v128.store, 2, ...unsigned(address))(base, value);

export const invoke = (index: number, ...operands: number[]): Op =>
  operation(call, index)(...operands);

const [loop, ifThen, orElse, branchIf, noResult] = [0x03, 0x04, 0x05, 0x0d, 0x40];

export const choose = (condition: Op, ifSo: Op, ifNot: Op): Op =>
  [condition, [ifThen, noResult], ifSo, [orElse], ifNot, [end]].flat();

/** Collects the statements of a function. A variable is the expression that reads it. */
export class Body {
  private readonly code = new Code();
  private locals = 0;

  constructor(private readonly parameters: number) {}

  parameter(index: number): Op {
    return [local.get, index];
  }

  do(statement: Op): void {
    this.code.raw(statement);
  }

  set(variable: Op, value: Op): void {
    this.do([...value, local.set, ...variable.slice(1)]);
  }

  /** A new v128 variable. */
  let(value: Op): Op {
    const variable = [local.get, ...unsigned(this.parameters + this.locals++)];
    this.set(variable, value);
    return variable;
  }

  /** At least once, and then while `counter`, raised by `step`, is below `limit`. */
  repeat(counter: Op, step: number, limit: Op, write: () => void): void {
    this.do([loop, noResult]);
    write();
    this.set(counter, scalar.add(counter, step));
    this.do([...scalar.below(counter, limit), branchIf, 0, end]);
  }

  named(name: string): Routine {
    return { code: this.code, locals: this.locals, parameters: this.parameters, name };
  }
}
