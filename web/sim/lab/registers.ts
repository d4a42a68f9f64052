import { InputError } from '../../ciphers/hex';
import type { Core } from '../core';
import { isRegister, type Signal } from '../signals';

/** Every flip-flop and RAM word of a core, which must have some. */
export function registersOf({ signals, design }: Core): Signal[] {
  const registers = [...signals.trace.values()].filter(isRegister);
  if (!registers.length) throw new InputError(`${design.id} is all logic: it has no registers.`);
  return registers;
}
