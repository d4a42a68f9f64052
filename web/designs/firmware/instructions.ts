// The instruction set of the 8-bit processor. docs/guide/processor.md says what each one does.

/**
 * What an operand is, and so where it goes in the code. `a` and `b` are registers; `[b]` and
 * `[pair]` address data RAM; `far` is any program address and `near` one in the same 1024 bytes.
 */
export type Operand = 'a' | 'b' | '[b]' | '[pair]' | 'byte' | 'factor' | 'table' | 'far' | 'near';

export interface Instruction {
  /** Its bytes, with every operand zero. */
  code: number[];
  operands: Operand[];
}

const entry = (code: number[], ...operands: Operand[]): Instruction => ({ code, operands });
const twoRegisters = (operation: number): Instruction => entry([0x63, operation << 4], 'a', 'b');

// Both lists are in the order of hdl/softcore/softcore_pkg.sv, which numbers the parameters' bits.
const native = {
  LDS: entry([0x00], 'a', '[b]'),
  LDL: entry([0x10], 'a', '[pair]'),
  STS: entry([0x20], '[b]', 'a'),
  STL: entry([0x30], '[pair]', 'a'),
  MOV: entry([0x40], 'a', 'b'),
  MVI: entry([0x50, 0], 'a', 'byte'),
  INC: entry([0x60], 'a'),
  DEC: entry([0x61], 'a'),
  NOT: entry([0x62], 'a'),
  ADD: twoRegisters(0),
  SUB: twoRegisters(1),
  AND: twoRegisters(2),
  LOR: twoRegisters(3),
  ROR: twoRegisters(4),
  SRL: twoRegisters(5),
  ROL: twoRegisters(6),
  SLL: twoRegisters(7),
  STR: entry([0x70]),
  LSR: entry([0x80]),
  JSR: entry([0x90, 0], 'far'),
  RET: entry([0xa0]),
  XOR: entry([0xb0], 'a', 'b'),
  TRF: entry([0xc0], 'a', 'table'),
  JMP: entry([0xd0, 0], 'far'),
  BCX: entry([0xe8], 'b'),
  BNX: entry([0xe4], 'b'),
  BZX: entry([0xe0], 'b'),
  BCI: entry([0xf8, 0], 'near'),
  BNI: entry([0xf4, 0], 'near'),
  BZI: entry([0xf0, 0], 'near'),
};

const extended = {
  GF2: twoRegisters(8),
  GF3: twoRegisters(9),
  GF4: entry([0x63, 0xa0], 'a', 'factor'),
  PRW: entry([0x63, 0xc0], 'b'),
  PRR: entry([0x63, 0xd0], 'a'),
  PRP: twoRegisters(14),
  PRS: entry([0x63, 0xf0], 'a'),
};

export const instructions = { ...native, ...extended };
export type Mnemonic = keyof typeof instructions;

export const nativeMnemonics = Object.keys(native) as Mnemonic[];
export const extensionMnemonics = Object.keys(extended) as Mnemonic[];

export const isMnemonic = (name: string): name is Mnemonic => Object.hasOwn(instructions, name);
