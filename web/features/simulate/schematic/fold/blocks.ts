// The registers, logic and instances of one page, with words of nets at their pins.
import { group, groups } from 'd3-array';
import { high, type Literal, low } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import type { Operation } from '../../../../ui/diagrams/model';
import type { Role } from '../../../../ui/roles';
import type { Figure, Instance } from '../sketch';
import {
  casesOf,
  type Cell,
  familyName,
  isFixed,
  isMux,
  madeUpPin,
  type Pin,
  pinOf,
  stores,
} from './cells';
import { type Choice, decidingSelects, type Way, waysTo } from './choices';
import { conditionOf, signs, termOf } from './conditions';
import { strongest } from './roles';
import type { Scope } from './scope';

export interface Block extends Omit<Figure, 'inlets' | 'outlets'> {
  inputs: Pin[];
  outputs: Pin[];
  /** Blocks that share this do the same to different bits. */
  kin?: string;
  /** Blocks that share this are made by one loop, and may follow each other. */
  family?: string;
  /** How many it stands for. */
  count?: number;
  /** It hides how the bits at its pins are arranged. */
  loose?: boolean;
}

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

const mostChoices = 10;
const wordsAmong = (ways: Way[]): number => new Set(ways.map(({ nets }) => String(nets))).size;

const word = (nets: Net[], name = ''): Pin => ({ name, nets });

/** Walks back from the ports and the named wires, as far as the nets belong on the page. */
export class Blocks {
  readonly all: Block[] = [];
  /** By the path of the scope, or of the child that holds them. */
  private readonly cells: Map<string | undefined, Cell[]>;
  /** Nets that something other than a register's or a mux's input reads. */
  private readonly operands = new Set<Net>();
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
    for (const cell of netlist.cells) {
      if (cell.scope === path && (isMux(cell) || cell.type === 'register')) continue;
      if (scope.holderOf(cell) === undefined) continue;
      for (const { nets } of cell.inputs) nets.forEach((net) => this.operands.add(net));
    }

    const wanted = new Set<Net>();
    const add = (block: Block): void => {
      this.all.push(block);
      for (const { nets } of block.outputs) nets.forEach((net) => this.drawn.add(net));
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
    if (cell.type === 'memory') return [this.memory(cell)];
    const outputs = cell.outputs.map((nets) => word(nets));
    const [output = []] = cell.outputs;
    const shared = { role: this.scope.netlist.roleOf(output), kin: cell.kin, outputs };
    if (isMux(cell)) return [this.mux(cell, shared)];
    const picks = cell.type === 'bmux' || cell.type === 'shiftx';
    const inputs = cell.inputs.map(({ nets }) =>
      word(picks ? nets.filter((each) => !isFixed(each)) : nets),
    );
    if (cell.type === 'table') {
      const address = pinOf(cell, 'ADDR').filter((each) => !isFixed(each)).length;
      const isSbox = shared.role !== 'control' && address === output.length;
      const title = cell.name ?? (isSbox ? 'S-box' : 'table');
      return [
        {
          ...shared,
          kind: 'box',
          title,
          hint: `A table from ${address} bits to ${output.length}`,
          inputs,
        },
      ];
    }
    const operation =
      cell.type === 'logic_not' && pinOf(cell, 'A').length === 1 ? 'not' : gates[cell.type];
    return operation
      ? [{ ...shared, kind: 'gate', operation, title: operation.toUpperCase(), inputs }]
      : [{ ...shared, kind: 'box', title: titles[cell.type] ?? cell.type, inputs, ordered: true }];
  }

  private choicesOf(ways: Way[]): (Choice & { says: string })[] {
    // What all ways have in common is the register's enable, and goes without saying.
    const [first] = ways;
    const known =
      first?.selects.filter((select, depth) =>
        ways.every(
          (way) => way.selects[depth] === select && way.sides[depth] === first.sides[depth],
        ),
      ) ?? [];
    return groups(ways, ({ nets }) => String(nets)).map(([, same]) => ({
      nets: (same[0] as Way).nets,
      when: this.scope.netlist.logic.any(same.map(({ when }) => when)),
      says: [...new Set(same.map((way) => conditionOf(this.scope, way, known)))].join(' | '),
    }));
  }

  /** A mux whose output logic reads is drawn by itself, and so is a named one unless `named`. */
  private waysTo(nets: Net[], named: boolean, root?: Cell): Way[] | undefined {
    const { scope, operands } = this;
    const verdicts = new Map<Cell, boolean>();
    const ways = waysTo(scope.netlist, nets, (cell) => {
      if (!verdicts.has(cell)) {
        const hidden = (net: Net): boolean => !operands.has(net) && (named || !scope.wireWith(net));
        const inner = isMux(cell) && cell.scope === scope.path && cell.outputs.flat().every(hidden);
        verdicts.set(cell, cell === root || inner);
      }
      return verdicts.get(cell) as boolean;
    });
    return ways && wordsAmong(ways) <= mostChoices ? ways : undefined;
  }

  private muxOf(ways: Way[]): Pick<Block, 'kind' | 'title' | 'hint' | 'inputs' | 'choices'> {
    const choices = this.choicesOf(ways);
    const names = this.scope.namesBehind(decidingSelects(ways));
    return {
      kind: 'mux',
      title: this.control ? '' : names.join(' '),
      hint: choices
        .map(
          ({ nets, says }) =>
            `${this.scope.wireOf(nets)?.name ?? termOf(this.scope, nets)} when ${says}`,
        )
        .join('\n'),
      inputs: choices.map(({ nets, says }) => word(nets, this.control ? says : '')),
      choices: choices.map(({ when }) => when),
    };
  }

  private mux(cell: Cell, shared: Pick<Block, 'role' | 'kin' | 'outputs'>): Block {
    const ways =
      this.waysTo(cell.outputs.flat(), false, cell) ??
      waysTo(this.scope.netlist, cell.outputs.flat(), (mux) => mux === cell);
    if (ways && wordsAmong(ways) <= mostChoices) {
      const mux = this.muxOf(ways);
      return { ...shared, ...mux, kin: `${cell.kin} ${mux.choices?.join()}` };
    }
    const names = this.scope.namesBehind(pinOf(cell, 'S')).join(', ');
    const inputs = [word(casesOf(cell).flat())];
    return {
      ...shared,
      kind: 'box',
      title: 'select',
      hint: `Selected by ${names}`,
      inputs,
      loose: true,
    };
  }

  /** The whole of the named register, with its reset and its enable folded into it. */
  private register(cell: Cell, net: Net): Block[] {
    const { scope } = this;
    const { drivers, literals, logic, roleOf } = scope.netlist;
    const isMine = (each: Net): boolean =>
      drivers.get(each)?.type === 'register' &&
      drivers.get(each)?.scope === scope.path &&
      !this.drawn.has(each);
    const wire = scope.wireWith(net);
    const members = wire && this.joinsRegisters ? scope.familyOf(wire) : [];
    const held = (
      members.length > 1 ? scope.inOrder(members) : (wire?.nets ?? cell.outputs.flat())
    ).filter(isMine);
    const next = held.map((bit) => {
      const flipFlops = drivers.get(bit) as Cell;
      return pinOf(flipFlops, 'D')[flipFlops.outputs[0]?.indexOf(bit) ?? 0] ?? 'x';
    });

    const all = this.waysTo(next, true) ?? [
      { nets: next, when: high, selects: [], sides: [], cases: [] },
    ];
    const holds = ({ nets }: Way): boolean => nets.every((each, bit) => each === held[bit]);
    const isReset = ({ nets, selects }: Way): boolean =>
      selects.length === 1 && nets.every(isFixed);
    const [resets, moving] = [all.filter(isReset).slice(0, 1), all.filter((way) => !holds(way))];
    const ways = moving.length > 1 ? moving.filter((way) => way !== resets[0]) : moving;

    const [enable] = pinOf(cell, 'EN');
    const enabled: Literal =
      enable === undefined ? high : (literals.get(enable) ?? low) ^ Number(cell.enabledLow);
    const steering = cell.inputs.filter(({ steers, name }) => steers && name !== 'EN');
    const resetBy = scope.namesBehind([
      ...resets.flatMap(({ selects }) => selects),
      ...steering.flatMap(({ nets }) => nets),
    ]);
    const enabledBy = scope
      .namesBehind([...pinOf(cell, 'EN'), ...all.filter(holds).flatMap(({ selects }) => selects)])
      .filter((name) => !resetBy.includes(name));
    const [role, title] = [
      roleOf(held),
      members.length > 1
        ? `${members.length} × ${familyName(wire?.name ?? '')}`
        : (wire?.name ?? 'register'),
    ];
    const register: Block = {
      kind: 'register',
      role,
      title,
      hint: [
        `${title}: ${held.length} flip-flop${held.length > 1 ? 's' : ''}`,
        resetBy.length && `reset by ${resetBy.join(', ')}`,
        enabledBy.length && `enabled by ${enabledBy.join(', ')}`,
      ]
        .filter(Boolean)
        .join('; '),
      inputs: ways.slice(0, 1).map(({ nets }) => word(nets)),
      outputs: [word(held)],
      takes: logic.and(enabled, logic.any(ways.map(({ when }) => when))),
      family: `register ${familyName(title)}`,
    };
    const mux = this.muxOf(ways);
    // An array that is written through an index is to Yosys one register and a mask.
    const write = drivers.get(ways[0]?.nets[0] ?? '');
    if (
      mux.inputs.length < 2 &&
      write?.type === 'bwmux' &&
      String(pinOf(write, 'A')) === String(held)
    ) {
      const takes = logic.and(
        register.takes ?? high,
        logic.any(pinOf(write, 'S').map((each) => literals.get(each) ?? low)),
      );
      const written = [...new Set(pinOf(write, 'B'))];
      return [
        {
          ...register,
          kind: 'memory',
          title: `${title}\n${held.length} bits`,
          inputs: [word(written)],
          takes,
        },
      ];
    }
    if (mux.inputs.length < 2) return [register];
    const between = [madeUpPin(next)];
    const kin = `${register.family} ${mux.choices?.join()}`;
    return [
      { ...register, inputs: between },
      { ...mux, role, outputs: between, kin },
    ];
  }

  private memory(cell: Cell): Block {
    const { literals, logic, roleOf } = this.scope.netlist;
    const pins = (pin: string): Net[][] =>
      cell.inputs.filter(({ name }) => name === pin).map(({ nets }) => nets);
    const [words, width] = cell.size ?? [];
    // Yosys leaves a write's data undefined while it is off, so its muxes lead to one word.
    const written = pins('DATA').flatMap(
      (nets) => this.waysTo(nets, false)?.map((way) => way.nets) ?? [nets],
    );
    return {
      kind: 'memory',
      role: roleOf(cell.outputs.flat()),
      title: `${cell.name ?? 'memory'}\n${words} × ${width} bits`,
      hint: `Addressed by ${this.scope.namesBehind(pins('ADDR').flat()).join(', ') || 'constants'}`,
      inputs: groups(written, String).map(([, [nets = []]]) => word(nets)),
      outputs: cell.outputs.map((nets) => word(nets)),
      takes: logic.any(
        pins('EN')
          .flat()
          .map((net) => literals.get(net) ?? low),
      ),
      family: `memory ${familyName(cell.name ?? '')}`,
    };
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
        .map((port) => word(port.nets, port.name));
    const outputs = ports('output', (net) => made.has(net) && used.has(net));
    // What is read by a path, and not through a port, must not ask for the instance again.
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
