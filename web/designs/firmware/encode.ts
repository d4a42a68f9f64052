import { at } from '../../lib/arrays';
import { instructions, type Mnemonic, type Operand } from './instructions';
import {
  type Names,
  readByte,
  readPair,
  readPointer,
  readRegister,
  readValue,
  refuse,
} from './operands';
import type { Tailoring } from './tailoring';

const examples: Record<Operand, string> = {
  a: 'r1',
  b: 'r2',
  '[b]': '[r0]',
  '[pair]': '[r1:r0]',
  byte: '42',
  factor: '2',
  table: '0',
  far: 'label',
  near: 'label',
};

/** How an instruction is written. */
export function exampleOf(mnemonic: Mnemonic): string {
  const operands = instructions[mnemonic].operands.map((operand) => examples[operand]);
  return `${mnemonic} ${operands.join(', ')}`.trim();
}

const nearPageBytes = 1024;

export function readTable(text: string, names: Names, { tableBytes }: Tailoring): number {
  if (!tableBytes.length) refuse('This core has no tables.');
  return readValue(text, names, 'A table of this core', 0, tableBytes.length - 1);
}

/** The bytes of one instruction that starts at `address`. */
export function encode(
  mnemonic: Mnemonic,
  texts: string[],
  address: number,
  names: Names,
  core: Tailoring,
): number[] {
  const { code, operands } = instructions[mnemonic];
  if (!core.kept.includes(mnemonic)) {
    refuse(`The core that is tailored for ${core.cipher.family} leaves ${mnemonic} out.`);
  }
  if (texts.length !== operands.length) {
    refuse(
      operands.length ? `Write it like ${exampleOf(mnemonic)}.` : `${mnemonic} takes no operands.`,
    );
  }

  const target = (text: string): number =>
    readValue(text, names, 'A program address', 0, core.programBytes - 1);
  function nearTarget(text: string): number {
    const to = target(text);
    if ((to ^ (address + 1)) >= nearPageBytes) {
      refuse(`${mnemonic} cannot leave its page of ${nearPageBytes} bytes.`);
    }
    return to % nearPageBytes;
  }

  // Each gives its bits in the whole code, read as one number.
  const fields: Record<Operand, (text: string) => number> = {
    a: (text) => readRegister(text) << (8 * code.length - 6),
    b: readRegister,
    '[b]': readPointer,
    '[pair]': readPair,
    byte: (text) => readByte(text, names),
    factor: (text) => readValue(text, names, 'A factor', 0, 15),
    table: (text) => readTable(text, names, core),
    far: target,
    near: nearTarget,
  };
  const bits = operands.reduce((all, operand, index) => all | fields[operand](at(texts, index)), 0);
  return code.map((byte, index) => byte | ((bits >> (8 * (code.length - 1 - index))) & 255));
}
