import { designName } from '../../../designs/design';
import type { Core } from '../../../engine/machine';
import { isRegister, type Signal } from '../../../engine/signals';
import { InputError } from '../../../lib/errors';

/** Every flip-flop and RAM word of a core, which must have some. */
export function registersOf({ signals, design }: Core): Signal[] {
  const registers = [...signals.values()].filter(isRegister);
  if (!registers.length)
    throw new InputError(`${designName(design)} is all logic: it has no registers.`);
  return registers;
}
