// Messages of bytes in the worker, which loads this on demand.
import type { ByteMessage, ByteOutput } from '../../ciphers/bytes/byteMessage';
import { expectedPlan } from '../../ciphers/bytes/plan';
import type { Message } from '../../ciphers/message';
import type { Core } from '../machine';
import { planOnCore, type RunSettings } from '../runs/byteRun';

export interface CheckedPlan {
  /** Every call of the core, to be stepped through. */
  calls: Message;
  /** From the RTL, and from the reference model. */
  output: ByteOutput;
  expected: ByteOutput;
}

export function checkedPlan(core: Core, bytes: ByteMessage, settings: RunSettings): CheckedPlan {
  const { message: calls, output } = planOnCore(core, bytes, settings);
  return { calls, output, expected: expectedPlan(core.reference, bytes).output };
}
