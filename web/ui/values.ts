import type { Signal } from '../engine/signals';
import { toHex } from '../lib/bits';
import type { Role } from './roles';

type Shape = Pick<Signal, 'bits' | 'states'> & { name?: string };

/** Control signals whose bits each stand for a stage or a tap, so that they are no number. */
const mask = /(valid|busy|hold|wrap|lfsr|ring)(_[qdio])?$/;

/** Counters and the like. */
export const isDecimal = ({ name = '', bits }: Shape, role: Role): boolean =>
  role === 'control' && bits <= 16 && !mask.test(name);

/** States by name, counters in decimal, masks and a few bits in binary, and words in hex. */
export function formatValue(value: bigint, shape: Shape, role: Role): string {
  const { bits, states } = shape;
  if (states) return states[Number(value)] ?? String(value);
  if (isDecimal(shape, role)) return String(value);
  const binary = bits < 8 || (role === 'control' && bits <= 16);
  return binary ? value.toString(2).padStart(bits, '0') : toHex(value, bits);
}

/** The most characters that formatValue gives, so that a layout never shifts. */
export function valueLength(shape: Shape, role: Role): number {
  const names = Object.values(shape.states ?? {}).map((name) => name.length);
  return Math.max(...names, formatValue(BigInt.asUintN(shape.bits, -1n), shape, role).length);
}
