import type { Net } from '../../../../netlist/yosys';
import { type Block, netsAt } from './block';
import { isFixed } from './cells';

/** Who makes each net, and who reads it. */
export class Connections {
  readonly makers = new Map<Net, Block>();
  readonly readers = new Map<Net, Set<Block>>();

  constructor(blocks: Block[]) {
    for (const block of blocks) {
      for (const net of netsAt(block.outputs)) {
        const handsOn = block.kind === 'module' && this.makers.has(net);
        if (!isFixed(net) && !handsOn) this.makers.set(net, block);
      }
      for (const net of netsAt(block.inputs)) {
        this.readers.set(net, (this.readers.get(net) ?? new Set<Block>()).add(block));
      }
    }
  }

  before({ inputs }: Block): Block[] {
    return [...new Set(netsAt(inputs).flatMap((net) => this.makers.get(net) ?? []))];
  }

  readersOf(nets: Net[]): Block[] {
    return [
      ...new Set(nets.flatMap((net) => (isFixed(net) ? [] : [...(this.readers.get(net) ?? [])]))),
    ];
  }
}
