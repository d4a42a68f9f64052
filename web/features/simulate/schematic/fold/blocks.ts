// The registers, logic and instances of one page.
import { group, sort } from 'd3-array';
import { high } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import type { Operation } from '../../../../ui/diagrams/model';
import type { Role } from '../../../../ui/roles';
import type { Instance } from '../sketch';
import { type Block, netsAt, word } from './block';
import { type Cell, familyName, isFixed, isMux, type Pin, pinOf, stores } from './cells';
import { signs } from './conditions';
import { Muxes } from './muxes';
import { strongest } from './roles';
import type { Scope } from './scope';
import { memoryBlock, registerBlocks } from './storage';

const gates: Record<string, Operation> = {
  ...{ xor: 'xor', and: 'and', or: 'or', not: 'not', add: 'add' },
  ...{ logic_and: 'and', logic_or: 'or' },
};

const titles: Record<string, string> = {
  ...signs,
  ...{ neg: 'negate', shiftx: 'select', bmux: 'select', demux: 'route', bwmux: 'merge' },
  ...{ logic_not: '== 0', reduce_or: 'any', reduce_bool: 'any', reduce_and: 'all' },
  ...{ reduce_xor: 'parity', reduce_xnor: 'even' },
};

/** The words of a shorter array are drawn apart. */
const leastArrayWords = 8;

function logicBlock(cell: Cell, role: Role): Omit<Block, 'role' | 'outputs'> {
  const { type, kin, name, outputs } = cell;
  const picks = ['table', 'bmux', 'shiftx'].includes(type);
  const inputs = cell.inputs.map(({ nets }) =>
    word(picks ? nets.filter((net) => !isFixed(net)) : nets),
  );
  if (type === 'table') {
    const [from, to] = [netsAt(inputs).length, outputs.flat().length];
    const title = name ?? (role !== 'control' && from === to ? 'S-box' : 'table');
    return { kind: 'box', title, hint: `A table from ${from} bits to ${to}`, inputs, kin };
  }
  const operation = type === 'logic_not' && pinOf(cell, 'A').length === 1 ? 'not' : gates[type];
  return operation
    ? { kind: 'gate', operation, title: operation.toUpperCase(), inputs, kin }
    : { kind: 'box', title: titles[type] ?? type, inputs, kin, ordered: true };
}

/** Walks back from the ports and the named wires, as far as the nets belong on the page. */
export class Blocks {
  readonly all: Block[] = [];
  /** By the path of the scope, or of the child that holds them. */
  private readonly cells: Map<string | undefined, Cell[]>;
  private readonly muxes: Muxes;
  private readonly drawn = new Set<Net>();

  constructor(
    private readonly scope: Scope,
    private readonly control: boolean,
    /** Draws registers that differ only in a number as one. */
    private readonly joinsRegisters = false,
  ) {
    const { netlist, names, path } = scope;
    this.cells = group(netlist.cells, (cell) => scope.holderOf(cell));
    const ports = names.filter(({ port }) => port === 'output');
    this.muxes = new Muxes(scope, control);

    const wanted = new Set<Net>();
    const add = (block: Block): void => {
      this.all.push(block);
      // An instance marks its own, since its outputs may hand on what others make.
      if (block.kind !== 'module') netsAt(block.outputs).forEach((net) => this.drawn.add(net));
      for (const { nets } of block.inputs) nets.forEach((net) => wanted.add(net));
    };
    for (const { name, nets } of ports) {
      const role = netlist.roleOf(nets);
      if (!this.belongs(role) || !nets.some((net) => netlist.used.has(net))) continue;
      add({ kind: 'output', role, title: name, inputs: [word(nets)], outputs: [] });
    }
    for (const net of names.flatMap(({ nets }) => nets)) {
      const cell = netlist.drivers.get(net);
      if (cell && !isMux(cell) && netlist.used.has(net)) wanted.add(net);
    }
    for (const net of wanted) {
      const cell = netlist.drivers.get(net);
      const holder = cell && scope.holderOf(cell);
      if (holder === undefined || this.drawn.has(net) || !this.belongs(netlist.roleOf([net])))
        continue;
      (holder === path ? this.blocksOf(cell as Cell, net) : [this.instance(holder)]).forEach(add);
    }
  }

  private belongs(role: Role): boolean {
    return (role === 'control') === this.control;
  }

  private blocksOf(cell: Cell, net: Net): Block[] {
    if (cell.type === 'register') return this.register(cell, net);
    if (cell.type === 'memory') return [memoryBlock(this.scope, this.muxes, cell)];
    const role = this.scope.netlist.roleOf(cell.outputs.flat());
    const block = isMux(cell) ? this.muxes.ofCell(cell) : logicBlock(cell, role);
    return [{ ...block, role, outputs: cell.outputs.map((nets) => word(nets)) }];
  }

  /** The whole of the register that the source names, however many cells Yosys made of it. */
  private register(cell: Cell, net: Net): Block[] {
    const { scope } = this;
    const isMine = (each: Net): boolean => {
      const driver = scope.netlist.drivers.get(each);
      return driver?.type === 'register' && driver.scope === scope.path && !this.drawn.has(each);
    };
    const wire = scope.wireWith(net);
    const kin =
      wire && (this.joinsRegisters || wire.name.endsWith(']')) ? scope.familyOf(wire) : [];
    const family = this.joinsRegisters || kin.length >= leastArrayWords ? kin : [];
    if (!wire || family.length < 2) {
      const held = [...new Set(wire?.nets ?? cell.outputs.flat())].filter(isMine);
      return registerBlocks(scope, this.muxes, wire?.name ?? 'register', [held]);
    }
    const order = scope.inOrder(family);
    const parts = sort(family, ({ nets }) => order.indexOf(nets[0] ?? '')).map(({ nets }) =>
      nets.filter(isMine),
    );
    return registerBlocks(
      scope,
      this.muxes,
      `${family.length} × ${familyName(wire.name)}`,
      parts.filter(({ length }) => length),
    );
  }

  private instance(path: string): Block {
    const { hierarchy, names, roleOf, used } = this.scope.netlist;
    const { name, module } = hierarchy.instances.get(path) as Instance;
    const cells = this.cells.get(path) ?? [];
    const read = new Set(cells.flatMap(({ inputs }) => inputs.flatMap(({ nets }) => nets)));
    const made = new Set(cells.flatMap(({ outputs }) => outputs.flat()));
    const ports = (direction: string, matters: (net: Net) => boolean): Pin[] =>
      (names.get(path) ?? [])
        .filter(
          ({ port, nets }) =>
            port === direction && nets.some((net) => !isFixed(net) && matters(net)),
        )
        // The strobes of a data path would make a hairball.
        .filter(
          ({ nets }) => this.belongs(roleOf(nets)) || (direction === 'input' && nets.length > 1),
        )
        .filter(
          (port, index, all) =>
            direction === 'input' ||
            all.findIndex(({ nets }) => String(nets) === String(port.nets)) === index,
        )
        .map((port) => word(port.nets, port.name));
    const outputs = ports('output', (net) => made.has(net) && used.has(net));

    made.forEach((net) => this.drawn.add(net));
    return {
      kind: 'module',
      role: strongest(outputs.map(({ nets }) => roleOf(nets))),
      title: `${name}\n${module}`,
      inputs: ports('input', (net) => read.has(net)),
      outputs,
      opens: path,
      takes: cells.some(stores) ? high : undefined,
      kin: `module ${module}`,
      family: `module ${module} ${familyName(name)}`,
    };
  }
}
