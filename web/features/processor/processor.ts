// Reads the processor's state from the signals of hdl/softcore/.
import type { Line, Program } from '../../designs/firmware/assembler';
import { instructions, type Mnemonic } from '../../designs/firmware/instructions';
import type { Tailoring } from '../../designs/firmware/tailoring';
import type { Frame } from '../../engine/samples';
import { toHex } from '../../lib/bits';

/** A program on the core that runs it. */
export interface Loaded {
  core: Tailoring;
  program: Program;
  /** Whether the user wrote it. */
  edited: boolean;
}

export const hexByte = (value: number): string => toHex(BigInt(value), 8);

const mnemonics = Object.keys(instructions) as Mnemonic[];

/** What the decoder sees, if anything. It cannot name two-byte arithmetic before the second byte. */
export function mnemonicAt(frame: Frame): Mnemonic | undefined {
  const does = frame.value('u_cpu.does');
  const known = frame.high('last') || !frame.high('u_cpu.u_decode.long_arithmetic');
  return frame.high('run') && known && does ? mnemonics[does.toString(2).length - 1] : undefined;
}

/** The line of the instruction in progress. */
export function lineAt({ lines }: Program, frame: Frame): Line | undefined {
  if (!frame.high('run')) return undefined;
  const pc = frame.number('u_cpu.teach_pc');
  return lines.find(({ address, mnemonic }) => mnemonic && address === pc);
}

export const hasStack = ({ kept }: Tailoring): boolean =>
  kept.includes('STR') || kept.includes('JSR');
