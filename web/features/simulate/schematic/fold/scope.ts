// What one instance calls its nets.
import { group } from 'd3-array';
import { naturalOrder } from '../../../../lib/naturalOrder';
import type { Net } from '../../../../netlist/yosys';
import { type Cell, familyName, isFixed, type Named, pinOf } from './cells';
import type { Netlist } from './netlist';
import { offsetIn } from './rearrangement';

const indexing = ['bwmux', 'bmux', 'shiftx'];

const rank = ({ register, port, name }: Named): number =>
  register ? 0 : port === 'input' ? 1 : name.includes('.') ? 4 : port ? 3 : 2;

export class Scope {
  /** The best names first. */
  readonly names: Named[];
  private readonly byWord: Map<string, Named[]>;
  private readonly byNet = new Map<Net, Named>();
  private readonly holders = new Map<string, string | undefined>();

  constructor(
    readonly netlist: Netlist,
    readonly path: string,
  ) {
    this.names = (netlist.names.get(path) ?? []).toSorted((a, b) => rank(a) - rank(b));
    this.byWord = group(this.names, ({ nets }) => String(nets));
    for (const wire of this.names.toReversed()) {
      for (const net of wire.nets) if (!isFixed(net)) this.byNet.set(net, wire);
    }
  }

  /** The wire that is exactly these nets. */
  wireOf(nets: Net[]): Named | undefined {
    return this.byWord.get(String(nets))?.[0];
  }

  wireWith(net: Net): Named | undefined {
    return this.byNet.get(net);
  }

  /** The registers whose names differ from this one's only in a number, in the order of that. */
  familyOf(wire: Named): Named[] {
    const family = familyName(wire.name);
    const members = this.names.filter(
      ({ register, name, nets }) =>
        register && nets.some((net) => this.netlist.used.has(net)) && familyName(name) === family,
    );
    return members.includes(wire) ? members.sort((a, b) => naturalOrder(a.name, b.name)) : [];
  }

  /** The nets of several wires, in the order of a wire or an indexing cell that joins them, if any does. */
  inOrder(wires: Named[]): Net[] {
    const all = wires.flatMap(({ nets }) => nets);
    const joins = (word: Net[]): boolean =>
      word.length === all.length && wires.every(({ nets }) => offsetIn(word, nets) >= 0);
    const indexed = this.netlist.cells
      .filter(({ type }) => indexing.includes(type))
      .map((cell) => pinOf(cell, 'A').filter((net) => !isFixed(net)));
    return [...this.names.map(({ nets }) => nets), ...indexed].find(joins) ?? all;
  }

  /** This scope's path for its own cells, a child's for all inside that, and nothing for the rest. */
  holderOf({ scope }: Pick<Cell, 'scope'>): string | undefined {
    if (!this.holders.has(scope)) {
      const trail = this.netlist.hierarchy.trailTo(scope);
      const depth = trail.indexOf(this.path);
      this.holders.set(scope, depth < 0 ? undefined : (trail[depth + 1] ?? scope));
    }
    return this.holders.get(scope);
  }

  /** The nearest names behind some nets: `round` for `round == 43`. */
  namesBehind(start: Net[]): string[] {
    const [nets, names] = [new Set(start), new Set<string>()];
    for (const net of nets) {
      const [wire, cell] = [this.wireWith(net), this.netlist.drivers.get(net)];
      const inner = cell && cell.scope !== this.path && this.netlist.names.get(cell.scope);
      const name =
        wire?.name ?? (inner || []).find((each) => each.nets.includes(net))?.name ?? cell?.name;
      if (name) names.add(name);
      else cell?.inputs.forEach((pin) => pin.nets.forEach((input) => nets.add(input)));
    }
    return [...names];
  }
}
