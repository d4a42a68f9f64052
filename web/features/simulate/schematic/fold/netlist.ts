// The cells that matter: no buffers, nothing twice, and nothing that no output depends on.
import { group } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { type Graph, isConstant, type Literal, low } from '../../../../netlist/graph';
import { circuitOf } from '../../../../netlist/lower';
import type { Wire } from '../../../../netlist/wire';
import type { Net, YosysModule } from '../../../../netlist/yosys';
import type { Role } from '../../../../ui/roles';
import {
  casesOf,
  type Cell,
  cellsOf,
  Hierarchy,
  isFixed,
  isMux,
  localName,
  type Named,
  type Pin,
  pinOf,
  stores,
} from './cells';
import { rolesOf } from './roles';
import { markTables } from './tables';

export const isTwin = (net?: Net): boolean => Number(net) < 0;

/** No bit of their result depends on a higher bit of an operand. */
const lowBitsFirst = ['xor', 'xnor', 'and', 'or', 'not', 'neg', 'add', 'sub', 'mul'];

const everyNet = 'every net';

/** Lowers the design as the engine does, with one more wire that tells each net's literal. */
function lowered(module: YosysModule): {
  logic: Graph;
  wires: Wire[];
  literals: Map<Net, Literal>;
} {
  const nets = new Set<Net>(['0', '1']);
  for (const { connections } of Object.values(module.cells)) {
    for (const word of Object.values(connections))
      word.forEach((net) => isFixed(net) || nets.add(net));
  }
  for (const { bits } of Object.values(module.ports))
    bits.forEach((net) => isFixed(net) || nets.add(net));
  const bits = [...nets];
  const netnames = { ...module.netnames, [everyNet]: { hide_name: 0, bits } };
  const { logic, wires } = circuitOf({ ...module, netnames });
  const literals = wires.find(({ name }) => name === everyNet)?.bits ?? [];
  return {
    logic,
    wires: wires.filter(({ name }) => name !== everyNet),
    literals: new Map(literals.map((literal, index) => [bits[index] as Net, literal])),
  };
}

export class Netlist {
  readonly hierarchy: Hierarchy;
  readonly logic: Graph;
  /** The signals that the engine has. */
  readonly wires: Wire[];
  readonly literals: Map<Net, Literal>;
  readonly drivers = new Map<Net, Cell>();
  readonly cells: Cell[];
  /** By scope. */
  readonly names: Map<string, Named[]>;
  /** Those that a cell or a port of the top reads. */
  readonly used = new Set<Net>();
  readonly roleOf: (nets: Net[]) => Role;
  private readonly twinned: Net[] = [];
  private readonly aliases = new Map<Net, Net>();

  constructor(module: YosysModule, top: string) {
    this.hierarchy = new Hierarchy(module, top);
    ({ logic: this.logic, wires: this.wires, literals: this.literals } = lowered(module));
    const cells = this.withoutWiring(cellsOf(module, this.hierarchy));
    for (const cell of cells) {
      for (const pin of cell.inputs) pin.nets = pin.nets.map(this.source);
      for (const net of cell.outputs.flat()) this.drivers.set(net, cell);
    }

    const named = Object.entries(module.netnames)
      .filter(([, { hide_name, attributes }]) => !hide_name && !attributes?.teaching)
      .map(([signal, { bits, attributes }]): Named => {
        const scope = this.hierarchy.scopeOf(signal);
        // Where the hierarchy was lost in reading, the ports of instances are plain wires of the top.
        const port = scope ? attributes?.direction?.trim() : module.ports[signal]?.direction;
        const register = Boolean(attributes?.register);
        return {
          signal,
          name: localName(signal, scope),
          scope,
          nets: bits.map(this.source),
          port,
          register,
        };
      });
    const namedNets = new Set(named.flatMap(({ nets }) => nets));
    markTables(cells, this.drivers, namedNets);
    this.names = group(named, ({ scope }) => scope);
    const outputs = named.filter(({ scope, port }) => !scope && port === 'output');
    this.cells = this.behind(
      outputs.flatMap(({ nets }) => nets),
      namedNets,
    );
    this.roleOf = rolesOf(this.cells, named);
  }

  /** Nets for an output that the drawing has and the netlist has not. They carry the same as these. */
  twinsOf(nets: Net[]): Net[] {
    return nets.map((net) => -this.twinned.push(net));
  }

  withoutTwins(nets: Net[]): Net[] {
    return nets.map((net) => (isTwin(net) ? at(this.twinned, -Number(net) - 1) : net));
  }

  /** Whether any of the nets is high. */
  anyOf(nets: Net[]): Literal {
    return this.logic.any([...new Set(nets)].map((net) => this.literals.get(net) ?? low));
  }

  private readonly source = (net: Net): Net => {
    const way = new Set<Net>();
    while (this.aliases.has(net) && !way.has(net)) {
      way.add(net);
      net = this.aliases.get(net) as Net;
    }
    for (const passed of way) this.aliases.set(passed, net);
    return net;
  };

  /** The inputs that a cell hands on unchanged, if that is all it does: `(x << 3) | (x >> 29)`, say. */
  private handedOn(cell: Cell): Net[] | undefined {
    const [output = []] = cell.outputs;
    if (cell.type === 'buf') return pinOf(cell, 'A');
    if (isMux(cell)) {
      const defined = casesOf(cell).filter((word) => word.some((net) => net !== 'x'));
      if (defined.length < 2) return defined[0] ?? pinOf(cell, 'A');
    }
    const inputs = new Map(
      cell.inputs
        .filter(({ steers }) => !steers)
        .flatMap(({ nets }) => nets.map((net) => [this.literals.get(net), net])),
    );
    const nets = output.map((net) => {
      const literal = this.literals.get(net);
      if (literal === undefined) return undefined;
      return isConstant(literal) ? String(literal) : inputs.get(literal);
    });
    return nets.every((net) => net !== undefined) ? nets : undefined;
  }

  private withoutWiring(cells: Cell[]): Cell[] {
    const seen = new Map<string, Net[]>();
    /** Whether the output is needed. If it is not, its nets become those that it repeats. */
    const isNew = (
      { scope, job }: Cell,
      inputs: Pin[],
      output: Net[],
      handedOn?: Net[],
    ): boolean => {
      const key = [
        scope,
        job,
        ...inputs.map(({ nets }) => nets.map((net) => this.literals.get(net))),
      ].join(' ');
      const same = handedOn ?? seen.get(key);
      if (same) output.forEach((net, bit) => this.aliases.set(net, same[bit] ?? '0'));
      else seen.set(key, output);
      return !same;
    };
    return cells.filter((cell) => {
      if (cell.type === 'memory') {
        const addresses = cell.inputs.filter(({ name }) => name === 'READ');
        const needed = cell.outputs.map((output, port) =>
          isNew(cell, [at(addresses, port)], output),
        );
        cell.outputs = cell.outputs.filter((_, port) => needed[port]);
        cell.inputs = cell.inputs.filter((pin) => needed[addresses.indexOf(pin)] ?? true);
      }
      return stores(cell) || isNew(cell, cell.inputs, cell.outputs.flat(), this.handedOn(cell));
    });
  }

  /** The cells that the outputs depend on. A plain `3` makes a sum 32 bits wide, so sums are cut to size. */
  private behind(outputs: Net[], named: Set<Net>): Cell[] {
    const widths = new Map<Cell, number>();
    outputs.forEach((net) => this.used.add(net));
    for (const net of this.used) {
      const cell = this.drivers.get(net);
      if (!cell || widths.get(cell) === Infinity) continue;
      const [output = []] = cell.outputs;
      const narrows = lowBitsFirst.includes(cell.type) && !named.has(output.at(-1) ?? '');
      const [before, width] = [widths.get(cell) ?? 0, narrows ? output.indexOf(net) + 1 : Infinity];
      if (width <= before) continue;
      widths.set(cell, width);
      for (const { nets } of cell.inputs)
        nets.slice(before, width).forEach((input) => this.used.add(input));
    }
    for (const [cell, width] of widths) {
      for (const pin of cell.inputs) pin.nets = pin.nets.slice(0, width);
      cell.outputs = cell.outputs.map((nets) => nets.slice(0, width));
    }
    return [...widths.keys()];
  }
}
