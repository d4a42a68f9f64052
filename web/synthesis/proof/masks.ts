// The masks and random bits of a proof, and what keeps a masked core in line with the reference.
import { at, range } from '../../lib/arrays';
import { scrambled } from '../../lib/bits';
import {
  andNode,
  type Bits,
  isConstant,
  type Literal,
  low,
  nodeOf,
  variableNode,
} from '../../netlist/graph';
import { sumsToZero } from './polynomial';
import type { SweepingGraph } from './sweep';

/** More than the shares that a core computes in one cycle, or chance would make groups of them. */
const lanes = 1024;
const half = BigInt(lanes);
const allLanes = (1n << (2n * half)) - 1n;

const randomLanes = (seed: number): bigint =>
  range(lanes / 32).reduce(
    (bits, word) => (bits << 32n) | BigInt(scrambled(seed * lanes + word) >>> 0),
    0n,
  );

/** The lanes of so many nodes take 150 MB. */
const mostNodes = 500_000;

/** After a rare fault every group has a false twin, so the search is then given up. */
const mostVainSearches = 3;

/**
 * No gate of a masked core equals one of the reference, but the XOR of some flip-flops does. Once
 * that is proved, the last of them is written as the reference's gate XOR the others. The masks then
 * cancel within the next round, so no proof has to look further back. Each such step is an identity:
 * the graph stays exact, and a counterexample is a real one.
 */
export class Masks {
  private readonly drawn = new Map<string, Bits>();
  /** The literal that stands for each node that is known to be a share. */
  private readonly known = new Map<number, Literal>();
  private readonly tried = new Set<number>();
  /** Each node's values in two runs, with the same keys and blocks but other masks. */
  private readonly values = [0n];
  private readonly firstNode: number;
  private vainSearches = 0;

  /** The graph holds the reference and the power-up state, and nothing of the run. */
  constructor(
    private readonly graph: SweepingGraph,
    private readonly secrets: Bits,
  ) {
    this.firstNode = graph.size;
  }

  /** The same name gives the same variables, so that a run can be made again. */
  variables(name: string, count: number): Bits {
    const bits = this.drawn.get(name) ?? this.graph.variables(count);
    this.drawn.set(name, bits);
    return bits;
  }

  /** All that has been drawn, by name. */
  get all(): ReadonlyMap<string, Bits> {
    return this.drawn;
  }

  /** Any sharing of a value: the other shares are free, and share 0 makes up the rest. */
  split(name: string, value: Bits, shares: number): Bits[] {
    const masks = range(shares - 1).map((mask) =>
      this.variables(`share ${mask + 1} of the ${name}`, value.length),
    );
    const rest = value.map((bit, index) => this.sum([bit, ...masks.map((m) => at(m, index))]));
    for (const bit of [rest, ...masks].flat()) this.keep(bit);
    return [rest, ...masks];
  }

  /** The XOR of the shares of one bit. */
  join(shares: Bits): Literal {
    return this.twinOf(shares) ?? this.sum(shares);
  }

  /** The same state, with the shares in it written in terms of the reference. */
  align(state: Bits): Bits {
    const open = [...new Set(state.map(nodeOf))].filter(
      (node) => node >= this.firstNode && !this.known.has(node),
    );
    const isNew = (node: number): boolean => !this.tried.has(node);
    if (open.some(isNew) && this.graph.size < mostNodes) {
      for (const group of this.groupsIn(open.sort((a, b) => a - b))) {
        if (group.some(isNew)) this.rewrite(group.map((node) => 2 * node));
      }
      for (const node of open) this.tried.add(node);
    }
    return state.map((bit) => (this.known.get(nodeOf(bit)) ?? bit & ~1) ^ (bit & 1));
  }

  private sum(bits: Bits): Literal {
    return bits.reduce((sum, bit) => this.graph.xor(sum, bit), low);
  }

  private keep(bit: Literal): void {
    if (!this.known.has(nodeOf(bit))) this.known.set(nodeOf(bit), bit & ~1);
  }

  private twinOf(shares: Bits): Literal | undefined {
    if (this.vainSearches >= mostVainSearches || shares.every(isConstant)) return undefined;
    const likely = this.graph.likelyTwins(shares);
    const twin = likely.find((each) => sumsToZero(this.graph, [each, ...shares]));
    if (twin !== undefined) this.vainSearches = 0;
    else if (likely.length) {
      this.vainSearches++;
      this.graph.suspect ??= this.sum([...shares, at(likely, 0)]);
    }
    return twin;
  }

  private rewrite(shares: Bits): void {
    const twin = this.twinOf(shares);
    if (twin === undefined) return;
    const others = shares.slice(0, -1);
    const last = this.sum([twin, ...others]);
    this.known.set(nodeOf(at(shares, others.length)), last);
    for (const bit of [last, ...others]) this.keep(bit);
  }

  /** Sets of nodes whose XOR seems not to depend on the masks, by Gaussian elimination. */
  private groupsIn(nodes: number[]): number[][] {
    const basis: { pivot: bigint; change: bigint; members: bigint }[] = [];
    const groups: number[][] = [];
    nodes.forEach((node, place) => {
      const value = this.valueOf(node);
      let change = BigInt.asUintN(lanes, value ^ (value >> half));
      let members = 1n << BigInt(place);
      for (const row of basis) {
        if (!(change & row.pivot)) continue;
        change ^= row.change;
        members ^= row.members;
      }
      if (change) basis.push({ pivot: change & -change, change, members });
      else groups.push(nodes.filter((_, each) => (members >> BigInt(each)) & 1n));
    });
    return groups;
  }

  private valueOf(wanted: number): bigint {
    const { graph, values } = this;
    const read = (bit: Literal): bigint => at(values, nodeOf(bit)) ^ (bit & 1 ? allLanes : 0n);
    for (let node = values.length; node <= wanted; node++) {
      if (graph.kind(node) === variableNode) {
        const first = randomLanes(2 * node);
        const second = this.secrets.includes(2 * node) ? first : randomLanes(2 * node + 1);
        values.push(first | (second << half));
      } else {
        const [a, b] = [read(graph.left(node)), read(graph.right(node))];
        values.push(graph.kind(node) === andNode ? a & b : a ^ b);
      }
    }
    return at(values, wanted);
  }
}
