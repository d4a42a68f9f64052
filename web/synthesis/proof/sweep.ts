// Finds, as a core's gates are made, the gates of the reference that they equal.
import { at, range } from '../../lib/arrays';
import { scrambled } from '../../lib/bits';
import { countOnes } from '../../lib/bits';
import {
  andNode,
  type Bits,
  Graph,
  type Literal,
  nodeOf,
  variableNode,
  xorNode,
} from '../../netlist/graph';

// Twins that differ on rare inputs, as two sums with nearly equal operands do, use all of this up.
const mostLeaves = 16;
const mostGates = 150;

// An S-box of a byte has many more gates, however it is written, but few leaves.
const tableLeaves = 8;
const mostTableGates = 3000;

// After a rare fault every gate has a false twin, so the longer search is then given up.
const mostVainSearches = 50;

/** The first five leaves take all their values within one word. */
const laneColumns = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000];

/** The value of a gate in 32 lanes, from those of its operands. */
export function laneValue(graph: Graph, node: number, values: Int32Array): number {
  const [left, right] = [graph.left(node), graph.right(node)];
  const a = (values[nodeOf(left)] as number) ^ -(left & 1);
  const b = (values[nodeOf(right)] as number) ^ -(right & 1);
  return graph.kind(node) === andNode ? a & b : a ^ b;
}

/**
 * Every node has its values for 64 random inputs. They only suggest a twin. A new gate gives way to
 * it once the two agree on all values of a few nodes that both are made from.
 *
 * So a right core ends with the very literals of the reference, round by round, however it orders
 * its XORs or writes its S-boxes, and there is nothing left to solve.
 */
export class SweepingGraph extends Graph {
  /** Two words of 32 lanes for each node. */
  private samples: [Int32Array, Int32Array] = [new Int32Array(0), new Int32Array(0)];
  private scratch = new Int32Array(0);
  /** The reference's literals that are low in the first lane, by their samples. */
  private readonly twins = new Map<number, Literal[]>();

  /** High where the first shares of a masked core that only seemed to equal the reference do not. */
  suspect?: Literal;

  private referenceSize = 0;
  private vainSearches = 0;

  override variable(): Literal {
    const literal = super.variable();
    this.makeRoom();
    this.samples.forEach((words, half) => (words[nodeOf(literal)] = scrambled(literal + half)));
    return literal;
  }

  /** All nodes so far are the reference. */
  closeReference(): void {
    this.referenceSize = this.size;
    for (let node = 1; node < this.size; node++) {
      const literal = this.normal(node);
      const print = this.print(literal);
      // Gates that seem constant would all look alike.
      if (print) this.twins.set(print, [literal, ...(this.twins.get(print) ?? []).slice(0, 3)]);
    }
  }

  /** A literal's values in the first 32 lanes. */
  sample(literal: Literal): number {
    return (this.samples[0][nodeOf(literal)] ?? 0) ^ -(literal & 1);
  }

  /** The variables that are high in a lane where one of the alarms is, if there is such a lane. */
  sampleThatRaises(alarms: Bits): Bits | undefined {
    const lanes = alarms.reduce((raised, alarm) => raised | this.sample(alarm), 0);
    if (!lanes) return undefined;
    return range(this.size)
      .filter((node) => this.kind(node) === variableNode && this.sample(2 * node) & lanes & -lanes)
      .map((node) => 2 * node);
  }

  /** The reference's literals that agree with the XOR of these in all samples. */
  likelyTwins(terms: Bits): Bits {
    const inverse = terms.reduce((sum, term) => sum ^ this.sample(term), 0) & 1;
    const twins = this.twins.get(this.print(...terms, inverse)) ?? [];
    return twins.map((twin) => twin ^ inverse);
  }

  protected override standIn(node: number): Literal {
    this.makeRoom();
    for (const words of this.samples) words[node] = laneValue(this, node, words);
    const literal = this.normal(node);
    const twin = this.twins
      .get(this.print(literal))
      ?.find((each) => this.sameSum(literal, each) || this.equal(literal, each));
    return twin === undefined ? 2 * node : twin ^ (literal & 1);
  }

  private makeRoom(): void {
    if (this.size < this.scratch.length) return;
    this.scratch = new Int32Array(2 * this.size);
    for (const half of [0, 1] as const) {
      const old = this.samples[half];
      (this.samples[half] = new Int32Array(2 * this.size)).set(old);
    }
  }

  private normal(node: number): Literal {
    return 2 * node + (this.sample(2 * node) & 1);
  }

  /** Of the XOR of the terms. Small enough for a Map to keep without boxing it. */
  private print(...terms: Bits): number {
    let [first, second] = [0, 0];
    for (const term of terms) {
      first ^= this.sample(term);
      second ^= (this.samples[1][nodeOf(term)] as number) ^ -(term & 1);
    }
    return (scrambled(first) ^ second) >> 2;
  }

  /** Whether it is high about half the time, as an S-box's outputs are and the decoding of its cases is not. */
  private isBalanced(node: number): boolean {
    const [first, second] = this.samples;
    return Math.abs(countOnes(at(first, node)) + countOnes(at(second, node)) - 32) <= 20;
  }

  /** Whether both are the XOR of the same nodes. AES's inverse MixColumns has too many to try. */
  private sameSum(a: Literal, b: Literal): boolean {
    const terms: number[] = [];
    let inverse = 0;
    const add = (literal: Literal): void => {
      const place = terms.findLastIndex((other) => other <= nodeOf(literal));
      if (terms[place] === nodeOf(literal)) terms.splice(place, 1);
      else terms.splice(place + 1, 0, nodeOf(literal));
      inverse ^= literal & 1;
    };
    [a, b].forEach(add);
    for (let opened = 0; opened < mostGates; opened++) {
      const latest = terms.pop();
      if (latest === undefined) return !inverse;
      if (this.kind(latest) !== xorNode) break;
      add(this.left(latest));
      add(this.right(latest));
    }
    return false;
  }

  /** Opens the latest gate again and again, since the nodes that both share are older. */
  private equal(a: Literal, b: Literal): boolean {
    const [gates, variables, closed]: [number[], number[], number[]] = [[], [], []];
    const reach = (node: number): void => {
      const leaves = this.kind(node) === variableNode ? variables : closed;
      const place = leaves.findLastIndex((other) => other <= node);
      if (leaves[place] !== node) leaves.splice(place + 1, 0, node);
    };
    [a, b].map(nodeOf).forEach(reach);
    const mayBeTable = this.vainSearches < mostVainSearches && this.isBalanced(nodeOf(a));
    const most = mayBeTable ? mostTableGates : mostGates;
    while (closed.length && gates.length < most && variables.length <= mostLeaves) {
      const gate = closed.pop() as number;
      gates.push(gate);
      reach(nodeOf(this.left(gate)));
      reach(nodeOf(this.right(gate)));
      const isTable = gates.length > mostGates;
      // A table may also read the x of its default, which is no part of the reference.
      const spare = (variables.at(-1) ?? 0) >= this.referenceSize ? 1 : 0;
      if (variables.length + closed.length > (isTable ? tableLeaves + spare : mostLeaves)) continue;
      if (this.agree(a, b, [...variables, ...closed], gates)) {
        if (isTable) this.vainSearches = 0;
        return true;
      }
      if (isTable) return false;
    }
    if (gates.length > mostGates) this.vainSearches++;
    return false;
  }

  /** Tries all values of the leaves. `gates` are those between them and the two, latest first. */
  private agree(a: Literal, b: Literal, leaves: number[], gates: number[]): boolean {
    const values = this.scratch;
    for (let word = 0; word < 2 ** (leaves.length - laneColumns.length); word++) {
      // An odd factor only changes the order, so that a difference shows early.
      const rest = Math.imul(word + 1, 0x9e3779b1);
      leaves.forEach((leaf, place) => {
        values[leaf] = laneColumns[place] ?? -((rest >> (place - laneColumns.length)) & 1);
      });
      for (let index = gates.length - 1; index >= 0; index--) {
        const gate = gates[index] as number;
        values[gate] = laneValue(this, gate, values);
      }
      if ((at(values, nodeOf(a)) ^ at(values, nodeOf(b))) !== -((a ^ b) & 1)) return false;
    }
    return true;
  }
}
