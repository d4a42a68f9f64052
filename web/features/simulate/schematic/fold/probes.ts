// The engine has only named signals. The rest is worked out from them, by the design's own gates.
import {
  type Bits,
  isConstant,
  type Literal,
  nodeOf,
  variableNode,
  xorNode,
} from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import type { Step } from '../sketch';
import type { Netlist } from './netlist';

/** So that a step fits in a frame. Past this, a wire without a name shows no value. */
const mostSteps = 30_000;

type Tap = { signal: string; bit: number; inverted: number };

const tapsKept = new WeakMap<Netlist, Map<number, Tap>>();

/** By node of the logic. */
function tapsOf(netlist: Netlist): Map<number, Tap> {
  const taps = tapsKept.get(netlist) ?? new Map<number, Tap>();
  if (taps.size) return taps;
  for (const { name, bits, kind } of netlist.wires) {
    bits.forEach((literal, bit) => {
      if (kind === 'clock' || taps.has(nodeOf(literal))) return;
      taps.set(nodeOf(literal), { signal: name, bit, inverted: literal & 1 });
    });
  }
  tapsKept.set(netlist, taps);
  return taps;
}

export class Probes {
  readonly steps: Step[] = [];
  /** By node of the logic. */
  private readonly copies = new Map<number, Literal>([[0, 0]]);

  constructor(private readonly netlist: Netlist) {}

  /** Nothing if it takes too many steps. */
  of(literals: Bits): Bits | undefined {
    const { logic } = this.netlist;
    const taps = tapsOf(this.netlist);
    const isKnown = (node: number): boolean => this.copies.has(node) || taps.has(node);
    const needed = logic.smallCone(literals, mostSteps - this.steps.length, isKnown);
    if (!needed) return undefined;
    const copy = (literal: Literal): Literal =>
      (this.copies.get(nodeOf(literal)) ?? 0) ^ (literal & 1);
    for (const node of needed) {
      if (this.copies.has(node)) continue;
      const tap = taps.get(node);
      const kind = logic.kind(node);
      const gate = { xor: kind === xorNode, a: copy(logic.left(node)), b: copy(logic.right(node)) };
      const step: Step = tap
        ? { signal: tap.signal, bit: tap.bit }
        : kind === variableNode
          ? 'x'
          : gate;
      this.copies.set(node, 2 * this.steps.push(step) + (tap?.inverted ?? 0));
    }
    return literals.map((literal) => (isConstant(literal) ? literal : copy(literal)));
  }

  ofNets(nets: Net[]): Bits | undefined {
    const literals = nets.map((net) => this.netlist.literals.get(net));
    return literals.every((literal) => literal !== undefined) ? this.of(literals) : undefined;
  }
}
