// Single bits of the source's signals.
import { isRegister } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import type { Literal } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';
import type { Rtl } from '../stages';

export interface SignalBit {
  wire: Wire;
  bit: number;
}

export const signalBitsOf = ({ wires }: Circuit): SignalBit[] =>
  wires.flatMap((wire) => (wire.teaching ? [] : wire.bits.map((_, bit) => ({ wire, bit }))));

export const literalOf = ({ wire, bit }: SignalBit): Literal => at(wire.bits, bit);

export const isStored = ({ wire }: SignalBit): boolean => isRegister(wire);

/** With the index that the source gives the bit. */
export function titleOf({ words }: Rtl, { wire: { name, bits }, bit }: SignalBit): string {
  const { offset = 0, upto } = words.netnames[name] ?? {};
  return bits.length === 1 ? name : `${name}[${offset + (upto ? bits.length - 1 - bit : bit)}]`;
}
