// Joins the blocks of a page, and puts a labelled figure wherever bits are cut, joined or moved.
import { extent, groups } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { high } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import { shortName } from '../../../../ui/diagrams/bindings';
import type { Figure, Link, Outlet } from '../sketch';
import { type Block } from './block';
import { isFixed, type Pin } from './cells';
import { isTwin } from './netlist';
import type { Probes } from './probes';
import {
  constantName,
  offsetIn,
  type Places,
  rearrangement,
  shiftName,
  sliceName,
  trimmed,
} from './rearrangement';
import type { Scope } from './scope';

/** Where a wire starts. With a `slice`, the pin at its other end takes only those bits. */
type End = Pick<Link, 'from' | 'outlet'> & { slice?: string };

/** A word that the page has: a block's output, or one that comes from elsewhere and has no `end`. */
interface Origin {
  nets: Net[];
  end?: End;
  name?: string;
  port?: boolean;
  loose?: boolean;
}

/** A wider value would be all that one sees. */
const widestValue = 320;
const mostJoined = 6;

export function outletOf(scope: Scope, probes: Probes, drawn: Net[], port?: string): Outlet {
  const nets = scope.netlist.withoutTwins(drawn);
  const wire = scope.wireOf(nets);
  const shown = nets.length <= widestValue;
  const holder = scope.wireWith(nets[0] ?? '');
  const within = holder && shown && nets.every((net) => isFixed(net) || holder.nets.includes(net));
  return {
    name: port || (wire && shortName(wire.name)),
    value: shown ? (wire?.signal ?? probes.ofNets(nets)) : undefined,
    signal: wire?.signal ?? (within ? holder.signal : undefined),
    role: scope.netlist.roleOf(nets),
    bits: nets.length,
  };
}

export class Wiring {
  readonly figures: Figure[] = [];
  readonly links: Link[] = [];
  private readonly origins = new Map<Net, Origin>();
  private readonly outputs: Origin[] = [];
  private readonly words = new Map<string, End>();

  constructor(
    private readonly scope: Scope,
    private readonly probes: Probes,
    blocks: Block[],
  ) {
    blocks.forEach((block, from) => {
      this.figures.push(this.figureOf(block));
      block.outputs.forEach(({ nets }, outlet) => {
        const origin = { nets, end: { from, outlet }, loose: block.loose };
        this.words.set(String(nets), origin.end);
        if (block.kind === 'module') this.outputs.push(origin);
        for (const net of nets) if (this.isMadeBy(block, net)) this.origins.set(net, origin);
      });
    });
    this.adoptRotations(blocks.flatMap(({ inputs }) => inputs.map(({ nets }) => nets)));
    blocks.forEach(({ inputs, loose, kind }, to) => {
      const ends = inputs.flatMap(({ name, nets }) =>
        (loose
          ? this.sources(nets)
          : [kind === 'mux' && !name ? this.wordOrSlice(nets) : this.word(nets)]
        ).map((end) => ({ name, end })),
      );
      for (const { name, end } of ends) {
        if (!loose || end.from !== to) this.link(end, to, name);
      }
    });
    // A port says its own name and value, so the wire to it need not.
    for (const { from, outlet, to } of this.links) {
      const [source, target] = [at(this.figures, from), at(this.figures, to)];
      const said = at(source.outlets, outlet);
      if (
        target.kind !== 'output' ||
        !['gate', 'box', 'wiring', 'mux', 'cloud'].includes(source.kind)
      )
        continue;
      if (said.name === target.title)
        source.outlets[outlet] = { ...said, name: undefined, value: undefined };
    }
  }

  /** The source may rotate a word, name it, and only then cut it up. Its pieces then come from that name. */
  private adoptRotations(words: Net[][]): void {
    const breaks = (word: Net[], order: Net[]): number =>
      word.filter(
        (net, bit) => order.includes(net) && order[order.indexOf(net) - 1] !== word[bit - 1],
      ).length;
    for (const { nets, port, register } of this.scope.names) {
      const [first = ''] = nets;
      if (port || register || isFixed(first) || this.scope.netlist.roleOf(nets) === 'control')
        continue;
      const origin = this.originOf(first);
      if (origin.loose || origin.nets.length !== nets.length || origin.nets[0] === first) continue;
      if (!nets.every((net) => this.origins.get(net) === origin)) continue;
      const gains = words.map((word) => breaks(word, origin.nets) - breaks(word, nets));
      const isRead = words.some((word) => String(word) === String(nets));
      if (isRead || gains.some((gain) => gain < 0) || !gains.some(Boolean)) continue;
      const rotated = { nets, end: this.word(nets) };
      for (const net of nets) this.origins.set(net, rotated);
    }
  }

  /** An instance's output may hand on some of its input. */
  private isMadeBy({ kind }: Block, net: Net): boolean {
    if (isFixed(net)) return false;
    const cell = this.scope.netlist.drivers.get(net);
    const holder = cell && this.scope.holderOf(cell);
    return (
      kind !== 'module' ||
      (holder !== undefined && holder !== this.scope.path && !this.origins.has(net))
    );
  }

  private figureOf(block: Block): Figure {
    const { kind, role, hint, operation, ordered, opens, count, choices, takes } = block;
    const outlet = ({ nets, name }: Pin): Outlet => {
      // A register's mux shows no value: the register has it a cycle later.
      if (kind === 'mux' && isTwin(nets[0]))
        return {
          role,
          bits: nets.length,
          signal: this.scope.wireOf(this.scope.netlist.withoutTwins(nets))?.signal,
        };
      const whole = outletOf(this.scope, this.probes, nets, name);
      if (kind === 'memory' && block.title.startsWith(`${whole.name}\n`))
        return { ...whole, name: undefined };
      // The order of a cloud's bits means nothing.
      return kind === 'cloud' ? { ...whole, value: whole.name && whole.value } : whole;
    };
    const lines = block.title.split('\n');
    const counted = kind === 'module' ? 1 : 0;
    if (count && kind !== 'mux') lines[counted] = `${count} × ${lines[counted]}`;
    return {
      ...{ kind, role, operation, ordered, opens, title: lines.join('\n') },
      hint: hint ?? (count ? lines.join(' ') : undefined),
      inlets: [],
      outlets: (kind === 'output' ? block.inputs : block.outputs).map(outlet),
      choices: choices && this.probes.of(choices),
      takes: takes === undefined ? undefined : (this.probes.of([takes])?.[0] ?? high),
    };
  }

  private link({ from, outlet, slice }: End, to: number, name = ''): void {
    this.links.push({
      from,
      outlet,
      to,
      inlet: at(this.figures, to).inlets.push(slice ?? name) - 1,
    });
  }

  /** For the pins that have room for a label, where a slice without a name needs no figure. */
  private wordOrSlice(nets: Net[]): End {
    const [first = ''] = nets;
    if (isFixed(first) || this.words.has(String(nets)) || this.scope.wireOf(nets))
      return this.word(nets);
    const { end, loose, nets: all } = this.originOf(first);
    const low = offsetIn(all, nets);
    return end && !loose && low >= 0 && nets.length < all.length
      ? { ...end, slice: sliceName(low, nets.length) }
      : this.word(nets);
  }

  private add(kind: Figure['kind'], title: string, nets: Net[], inputs: End[] = []): End {
    const outlet = outletOf(this.scope, this.probes, nets);
    const to = this.figures.length;
    const outlets = [kind === 'constant' ? { role: outlet.role, bits: nets.length } : outlet];
    this.figures.push({
      kind,
      role: outlet.role,
      title,
      inlets: [],
      outlets,
      ordered: true,
    });
    inputs.forEach((end) => this.link(end, to));
    return { from: to, outlet: 0 };
  }

  private originOf(net: Net): Origin {
    const known = this.origins.get(net);
    if (known) return known;
    const { scope } = this;
    const wire = scope.wireWith(net);
    const nets = wire?.nets ??
      scope.netlist.drivers.get(net)?.outputs.find((word) => word.includes(net)) ?? [net];
    const behind = wire ? '' : scope.namesBehind(nets).join(', ');
    const origin = {
      nets,
      name: wire?.name ?? (behind ? `from ${behind}` : 'undriven'),
      port: wire?.port === 'input',
    };
    for (const each of nets) if (!this.origins.has(each)) this.origins.set(each, origin);
    return origin;
  }

  /** One wire from each word that has any of these nets. */
  private sources(nets: Net[]): End[] {
    const origins = new Set(
      nets
        .filter((net) => isTwin(net) || (!isFixed(net) && this.scope.netlist.used.has(net)))
        .map((net) => this.originOf(net)),
    );
    return [...origins].map((origin) => this.slice(origin, 0, origin.nets.length));
  }

  private once(nets: Net[], make: () => End): End {
    const end = this.words.get(String(nets)) ?? make();
    // A tag is drawn anew for each use, which spares a long wire.
    if (!['tag', 'constant'].includes(at(this.figures, end.from).kind))
      this.words.set(String(nets), end);
    return end;
  }

  private slice({ nets, end, name = '', port }: Origin, low: number, bits: number): End {
    const part = nets.slice(low, low + bits);
    const range = bits < nets.length ? sliceName(low, bits) : '';
    if (end && !range) return end;
    return this.once(part, () => {
      if (end) return this.add('wiring', range, part, [end]);
      const isPort = port && this.scope.netlist.roleOf(part) !== 'control';
      return this.add(
        isPort ? 'input' : 'tag',
        name.startsWith('from ') ? name : name + range,
        part,
      );
    });
  }

  private word(nets: Net[]): End {
    if (nets.every(isFixed)) return this.add('constant', constantName(nets), nets);
    return this.once(nets, () => {
      const parts = groups(
        nets.filter((net) => !isFixed(net)),
        (net) => this.originOf(net),
      );
      const [[origin]] = parts as [[Origin, Net[]]];
      const port = this.outputs.find(
        (output) => parts.length > 1 && offsetIn(output.nets, nets) >= 0,
      );
      if (port) return this.slice(port, offsetIn(port.nets, nets), nets.length);
      if (parts.length > 1) return this.joined(nets, parts);
      return origin.loose && origin.end ? origin.end : this.moved(nets, origin);
    });
  }

  /** A word whose bits all come from one origin, or are constant. */
  private moved(nets: Net[], origin: Origin): End {
    const index = new Map(origin.nets.map((net, place) => [net, place]));
    const places: Places = nets.map((net) => (isFixed(net) ? net : (index.get(net) as number)));
    const shift = shiftName(places, origin.nets.length);
    if (shift) return this.add('wiring', shift, nets, [this.slice(origin, 0, origin.nets.length)]);

    const taken = places.filter((place) => typeof place === 'number');
    const [first = 0, last = 0] = extent(taken);
    const isRange = new Set(taken).size === last - first + 1;
    const [low, bits] = isRange ? [first, last - first + 1] : [0, origin.nets.length];
    const within = trimmed(places).map((place) =>
      typeof place === 'number' ? place - low : place,
    );
    const name = isRange ? rearrangement(within, bits) : `pick ${taken.length}`;
    const runs = name === 'wiring' || !isRange ? this.runsOf(trimmed(nets)) : [];
    if (runs.length > 1 && runs.length <= 3) return this.join(nets, runs);
    const source = this.slice(origin, low, bits);
    return name ? this.add('wiring', name, nets, [source]) : source;
  }

  /** Cuts a word where its bits stop following each other in their origin. */
  private runsOf(nets: Net[]): Net[][] {
    const runs: Net[][] = [];
    nets.forEach((net, bit) => {
      const before = nets[bit - 1];
      const source = isFixed(net) ? [] : this.originOf(net).nets;
      const follows =
        before !== undefined &&
        (isFixed(net)
          ? isFixed(before)
          : !isFixed(before) &&
            this.originOf(before) === this.originOf(net) &&
            (this.originOf(net).loose || source[source.indexOf(net) - 1] === before));
      if (follows) runs.at(-1)?.push(net);
      else runs.push([net]);
    });
    return runs;
  }

  /** As Verilog writes it: the highest part first. */
  private join(nets: Net[], parts: Net[][]): End {
    return this.add(
      'join',
      '',
      nets,
      parts.toReversed().map((part) => this.wordOrSlice(part)),
    );
  }

  private joined(nets: Net[], origins: [Origin, Net[]][]): End {
    const runs = this.runsOf(trimmed(nets));
    if (runs.length <= Math.min(mostJoined, origins.length + 3)) return this.join(nets, runs);
    // Runs from one origin that lie side by side may be a rotation of it.
    const pieces: Net[][] = [];
    const originAt = ([net = '']: Net[]): Origin | undefined =>
      isFixed(net) ? undefined : this.originOf(net);
    for (const run of runs) {
      const last = pieces.at(-1);
      if (last && originAt(last) === originAt(run)) last.push(...run);
      else pieces.push([...run]);
    }
    if (pieces.length <= mostJoined) return this.join(nets, pieces);
    const end = this.add('wiring', 'wiring', nets, this.sources(nets));
    at(this.figures, end.from).ordered = false;
    return end;
  }
}
