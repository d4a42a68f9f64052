// Gives every net of a netlist its literal, by lowering each cell after those that it reads.
import { at } from '../lib/arrays';
import { type Flaw, FlawError } from './flaw';
import { type Bits, Graph, high, type Literal, low, nodeOf } from './graph';
import type { Attributes, Net } from './yosys';

/** An unrolled AES with its S-boxes as `case` tables has a quarter of these. */
export const mostGates = 2_000_000;

class LimitedGraph extends Graph {
  protected override standIn(node: number): Literal {
    if (node <= mostGates) return 2 * node;
    const detail = `${mostGates.toLocaleString('en')} gates`;
    throw new FlawError({ kind: 'size', signals: [], sources: [], detail });
  }
}

/** A cell or a port, as far as it drives nets. */
export interface Part {
  /** Those that reach its outputs without a clock edge. */
  inputs: Net[];
  outputs: Net[];
  /** Missing high bits are 0. */
  lower: () => Bits;
  attributes?: Attributes;
}

/** A flaw that counts only if an output can depend on a variable. */
export interface Suspicion extends Pick<Flaw, 'kind' | 'detail'> {
  variable: Literal;
  parts: Pick<Part, 'attributes'>[];
}

export class Nets {
  readonly logic: Graph = new LimitedGraph();
  readonly unknowns: Bits = [];
  readonly suspicions: Suspicion[] = [];
  /** Variables that stand for nets which were read before they were lowered, by node. */
  readonly standIns = new Map<number, Net>();
  private readonly literals: Literal[] = [];
  private readonly drivers: Part[] = [];
  private readonly shared = new Map<number, Part[]>();
  private readonly parts = new Map<Part, 'new' | 'open' | 'lowered'>();

  add(part: Part): void {
    this.parts.set(part, 'new');
    for (const net of part.outputs) {
      // Yosys has merged a net that is tied to a constant with that constant.
      if (typeof net !== 'number') continue;
      const other = this.drivers[net];
      if (other) this.shared.set(net, [...(this.shared.get(net) ?? [other]), part]);
      else this.drivers[net] = part;
    }
  }

  driverOf(net: Net): Part | undefined {
    return typeof net === 'number' ? this.drivers[net] : undefined;
  }

  readonly unknown = (): Literal =>
    at(this.unknowns, this.unknowns.push(this.logic.variable()) - 1);

  /** A value that is unknown because of a flaw. */
  suspect(kind: Flaw['kind'], parts: Suspicion['parts'], detail?: string): Literal {
    const variable = this.unknown();
    this.suspicions.push({ kind, variable, parts, detail });
    return variable;
  }

  readonly read = (net: Net): Literal => {
    if (typeof net !== 'number') return net === '0' ? low : net === '1' ? high : this.unknown();
    const known = this.literals[net];
    if (known !== undefined) return known;
    const rivals = this.shared.get(net);
    if (rivals) return (this.literals[net] = this.suspect('drivers', rivals));
    if (!this.drivers[net]) return (this.literals[net] = this.suspect('undriven', []));
    const standIn = this.logic.variable();
    this.standIns.set(nodeOf(standIn), net);
    return (this.literals[net] = standIn);
  };

  /** With a stack of its own, since a chain of cells can be longer than the call stack. */
  lower(parts: Iterable<Part> = this.parts.keys()): void {
    const stack = [...parts].reverse();
    for (let part; (part = stack.at(-1));) {
      const state = this.parts.get(part);
      if (state === 'new') {
        this.parts.set(part, 'open');
        let last: Part | undefined;
        for (const net of part.inputs) {
          const driver = this.driverOf(net);
          if (driver && driver !== last && this.parts.get(driver) === 'new') stack.push(driver);
          last = driver;
        }
        continue;
      }
      stack.pop();
      if (state === 'lowered') continue;
      this.parts.set(part, 'lowered');
      const bits = part.lower();
      part.outputs.forEach((net, index) => {
        if (typeof net === 'number' && !this.shared.has(net))
          this.literals[net] = bits[index] ?? low;
      });
    }
  }
}
