// A wrong value on some nets, and what can be said of the nets that it is made from.
import { range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import type { Net, YosysCell } from '../../../../netlist/yosys';
import { type Netlist, outputOf } from './netlist';
import type { RightValues } from './rightValues';
import { isRightLookUp, lookUpIn } from './tables';

export interface Setting {
  netlist: Netlist;
  right: RightValues;
  /** The cipher's, if it has one that may be written as a table. */
  sbox?: number[];
}

export interface Suspect {
  nets: Net[];
  cycle: number;
  /** The value that they should have, as long as that can be told. */
  due?: bigint;
  /** What their reader would then give. */
  mended?: bigint;
  /** It is what the core gives out, so how it is wired from registers is in question too. */
  isOutput?: boolean;
  /** The word of a memory that they are written to. */
  word?: string;
  /** The cell that reads them, and on which pin. */
  reader?: { cell: YosysCell; pin: string };
}

/** All of them, if it is not known what is due. */
export function wrongBitsOf({ netlist }: Setting, { nets, cycle, due }: Suspect): number[] {
  const difference = due === undefined ? -1n : due ^ netlist.valueOf(nets, cycle);
  return range(nets.length).filter((bit) => bitOf(difference, bit));
}

/** Whether the model has their value, in any step. */
export const isRightWord = ({ netlist, right }: Setting, nets: Net[], cycle: number): boolean =>
  right.hasWidth(nets.length) && Boolean(right.spotOf(netlist.valueOf(nets, cycle), nets.length));

const deepest = 4;

/** Whether a net is a bit of a right word, or a shift or a right table only passes such bits on. */
export function isRightBit(setting: Setting, net: Net, cycle: number, depth = 0): boolean {
  const { netlist, sbox } = setting;
  if (!netlist.isLive(net)) return false;
  const cell = netlist.driverOf(net);
  if (!cell) return true;
  const words = [outputOf(cell), ...netlist.carriersOf(net).map(({ nets }) => nets)];
  if (words.some((nets) => isRightWord(setting, nets, cycle))) return true;
  if (isStorage(cell) || depth > deepest) return false;

  const isRightInput = (input: Net): boolean => isRightBit(setting, input, cycle, depth + 1);
  const lookUp = sbox && lookUpIn(netlist, cell, cycle, sbox);
  if (lookUp) return isRightLookUp(lookUp) && lookUp.input.every(isRightInput);
  const literal = netlist.literalOf(net);
  const same = netlist
    .inputsOf(cell)
    .flat()
    .find((each) => netlist.literalOf(each) === literal);
  return same !== undefined && isRightInput(same);
}
