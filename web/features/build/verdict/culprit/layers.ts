// A layer such as MixColumns works on bytes, which are too narrow to follow. The walk steps over it.
import { at } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import type { Net } from '../../../../netlist/yosys';
import { type Netlist, outputOf } from './netlist';
import { wideBits } from './rightValues';
import { isRightWord, type Setting, type Suspect, wrongBitsOf } from './suspect';

/** If narrow XORs make a whole block: the named blocks that they start from. Wiring gives several the same nets. */
function layerInputs(netlist: Netlist, { nets }: Suspect): Net[][] {
  if (nets.length !== netlist.bench.model.blockBits) return [];
  const cells = new Set(nets.map((net) => netlist.driverOf(net)));
  const isLayer = [...cells].every(
    (cell) => cell?.type === '$xor' && outputOf(cell).length < wideBits,
  );
  if (!isLayer) return [];
  const blocks = netlist.wires
    .map((wire) => wire.nets)
    .filter((block) => block.length === nets.length && !cells.has(netlist.driverOf(at(block, 0))));
  const inBlocks = new Set(blocks.flat().filter(netlist.isLive));
  const reached = new Set<Net>();
  for (const cell of cells) {
    for (const net of cell && !isStorage(cell) ? netlist.inputsOf(cell).flat() : []) {
      if (inBlocks.has(net)) reached.add(net);
      else cells.add(netlist.driverOf(net));
    }
  }
  return blocks.filter((block) => block.every((net) => reached.has(net)));
}

/** Fewer could agree by chance. */
const fewestBits = 10;

/** The layer's input if that is wrong already. The layer is `needless` if its input is what was due. */
export function beforeLayer(setting: Setting, suspect: Suspect): Suspect | 'needless' | undefined {
  const { netlist } = setting;
  const { cycle, due } = suspect;
  const inputs = layerInputs(netlist, suspect);
  const wrong = due === undefined || !inputs.length ? [] : wrongBitsOf(setting, suspect);
  const isDue = (nets: Net[]): boolean =>
    wrong.every((bit) => netlist.bitOf(at(nets, bit), cycle) === Number(bitOf(due ?? 0n, bit)));
  if (wrong.length >= fewestBits && inputs.some(isDue)) return 'needless';
  const nets = inputs.find((each) => !isRightWord(setting, each, cycle));
  return nets && { nets, cycle };
}
