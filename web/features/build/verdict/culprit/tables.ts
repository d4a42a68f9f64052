// S-boxes that are written as tables, each held to the cipher's.
import type { CipherModel } from '../../../../ciphers/cipher';
import { range } from '../../../../lib/arrays';
import { field } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import type { Net, YosysCell } from '../../../../netlist/yosys';
import { isChoice, type Netlist, outputOf } from './netlist';

export interface LookUp {
  cell: YosysCell;
  input: Net[];
  /** The values that go in and come out, and the one that the cipher has for that input. */
  entry: [input: number, output: number, right: number];
}

/** The S-box of a cipher that has sixteen side by side. */
export function sboxOf({ layers, blockBits }: CipherModel, decrypt: boolean): number[] | undefined {
  const layer = layers
    ?.plan(decrypt)
    .flat()
    .find(({ name }) => name === 'the S-box layer');
  const bits = blockBits / 16;
  return (
    layer && range(2 ** bits).map((cell) => Number(field(layer.apply(BigInt(cell), 0n), 0, bits)))
  );
}

/** What picks a table's entry: its address, or the word that its cases compare. */
function inputOf(netlist: Netlist, cell: YosysCell, bits: number): Net[] | undefined {
  let cells = [cell];
  for (let depth = 0; depth < 3; depth++) {
    const inputs = cells
      .flatMap((each) => netlist.inputsOf(each))
      .map((nets) => nets.filter(netlist.isLive));
    const fitting = inputs.find(({ length }) => length === bits);
    if (fitting) return fitting;
    const drivers = new Set(inputs.flat().flatMap((net) => netlist.driverOf(net) ?? []));
    cells = [...drivers].filter((driver) => !isStorage(driver));
  }
  return undefined;
}

/** Nothing, unless the cell picks among constants of an S-box's width. */
export function lookUpIn(
  netlist: Netlist,
  cell: YosysCell,
  cycle: number,
  sbox: number[],
): LookUp | undefined {
  const [output, bits] = [outputOf(cell), Math.log2(sbox.length)];
  const choices = [
    cell.connections.A ?? [],
    isChoice(cell) ? (cell.connections.B ?? []) : [],
  ].flat();
  const isTable = /^\$(memrd|[pb]mux|shiftx)/.test(cell.type) && !choices.some(netlist.isLive);
  const input = isTable && output.length === bits ? inputOf(netlist, cell, bits) : undefined;
  if (!input) return undefined;
  const [from = 0, to = 0] = [input, output].map((nets) => Number(netlist.valueOf(nets, cycle)));
  return { cell, input, entry: [from, to, sbox[from] ?? 0] };
}

export const isRightLookUp = ({ entry: [, output, right] }: LookUp): boolean => output === right;
