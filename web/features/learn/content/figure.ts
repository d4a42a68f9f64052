import { toHex } from '../../../lib/bits';
import type { Origin } from '../../../ui/controls/Provenance';
import { formatNumber } from '../exercises/numbers';

export interface Figure {
  /** A word of the hardware is a bigint, and has `bits`. */
  value: number | bigint | string | boolean;
  bits?: number;
  text: string;
  /** Absent for a constant in a formula. */
  origin?: Origin;
  source: string;
}

export const amount = (value: number, origin: Origin | undefined, source: string): Figure => ({
  value,
  text: formatNumber(value),
  origin,
  source,
});

export const word = (value: bigint, bits: number, origin: Origin, source: string): Figure => ({
  value,
  bits,
  text: toHex(value, bits),
  origin,
  source,
});
