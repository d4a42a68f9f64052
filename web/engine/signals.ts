import type { WireTraits } from '../netlist/wire';

/** A wire, register or memory word of the RTL, and where its value lies in a sample. */
export interface Signal extends WireTraits {
  bits: number;
  offset: number;
  /** The bits that stand for their net when toggles are counted. Each net has one such bit. */
  counted?: bigint;
  /** What it carries, if the engine can tell from the wiring. */
  role?: 'data' | 'key' | 'control';
}

/** A signal of the driver's: how many results were complete before this cycle. */
export const finishedSignal = '$finished';
/** Another: how many blocks had gone in whole. */
export const offeredSignal = '$offered';

export type SignalTable = Map<string, Signal>;

/** Verilator stores a value in 1, 2, 4 or 8 bytes, or else in 32-bit pieces. */
export function storageBytes(bits: number): number {
  if (bits <= 16) return bits <= 8 ? 1 : 2;
  return 4 * Math.ceil(bits / 32);
}

export function signalNamed(table: SignalTable, name: string): Signal {
  const signal = table.get(name);
  if (!signal) throw new Error(`The RTL has no signal ${name}.`);
  return signal;
}

/** Whether it is a flip-flop or a RAM word of the hardware. */
export const isRegister = ({ kind, teaching }: Pick<Signal, 'kind' | 'teaching'>): boolean =>
  (kind === 'register' || kind === 'memory') && !teaching;

/** Not of an adapter or a probe that the workbench has added. No name in Verilog starts with $. */
export const isOwn = ({ name }: Pick<Signal, 'name'>): boolean => !name.startsWith('$');

/** Those of the top module, inputs first. */
export const ownPorts = (signals: SignalTable): Signal[] =>
  ['input', 'output'].flatMap((direction) =>
    [...signals.values()].filter(({ name, port }) => port === direction && !name.includes('.')),
  );

/** Leaves out the ROMs of the probes, which only the trace build has. */
export const hardwareRoms = (
  signals: SignalTable,
  roms: Record<string, bigint[]> = {},
): Record<string, bigint[]> =>
  Object.fromEntries(
    Object.entries(roms).filter(([name]) => !signalNamed(signals, `${name}[0]`).teaching),
  );

/** By the port contract. */
export const clockName = 'clk_i';

export function readValue(view: DataView, offset: number, bits: number): bigint {
  if (bits <= 32) return BigInt(readSmall(view, offset, bits));
  let value = 0n;
  for (let piece = storageBytes(bits) - 4; piece >= 0; piece -= 4) {
    value = (value << 32n) | BigInt(view.getUint32(offset + piece, true));
  }
  return value;
}

/** For up to 32 bits, without the cost of a bigint. */
export function readSmall(view: DataView, offset: number, bits: number): number {
  if (bits <= 8) return view.getUint8(offset);
  return bits <= 16 ? view.getUint16(offset, true) : view.getUint32(offset, true);
}

export function writeValue(view: DataView, offset: number, bits: number, value: bigint): void {
  let rest = BigInt.asUintN(bits, value);
  for (let byte = 0; byte < storageBytes(bits); byte++, rest >>= 8n) {
    view.setUint8(offset + byte, Number(rest & 255n));
  }
}
