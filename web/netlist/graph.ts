// Boolean functions as one graph of ANDs and XORs with inverted edges.

/** Twice the number of a node, plus 1 for its inverse. Node 0 is the constant. */
export type Literal = number;

/** Lowest bit first. */
export type Bits = Literal[];

export const low: Literal = 0;
export const high: Literal = 1;

export const not = (literal: Literal): Literal => literal ^ 1;
export const nodeOf = (literal: Literal): number => literal >> 1;
export const isConstant = (literal: Literal): boolean => literal <= high;

export const variableNode = 0;
export const andNode = 1;
export const xorNode = 2;

/** Folds constants, and makes no gate twice. A node comes after those that it reads. */
export class Graph {
  size = 1;
  /** For each node its kind and two operands, and then the literal that stands for it. */
  private nodes = new Int32Array(4 * 1024);
  /** Open addressing, at most half full. */
  private gates = new Int32Array(2 * 1024);

  /** The graph that `toArray` came from, node for node. It also makes a copy to build on. */
  static from(nodes: Int32Array<ArrayBuffer>): Graph {
    const graph = new Graph();
    graph.size = nodes.length / 4;
    graph.nodes = nodes;
    graph.grow();
    return graph;
  }

  toArray(): Int32Array<ArrayBuffer> {
    return this.nodes.slice(0, 4 * this.size);
  }

  kind(node: number): number {
    return this.nodes[4 * node] as number;
  }

  left(node: number): Literal {
    return this.nodes[4 * node + 1] as Literal;
  }

  right(node: number): Literal {
    return this.nodes[4 * node + 2] as Literal;
  }

  variable(): Literal {
    return 2 * this.add(variableNode, 0, 0);
  }

  variables(count: number): Bits {
    return Array.from({ length: count }, () => this.variable());
  }

  and(a: Literal, b: Literal): Literal {
    if (a > b) return this.and(b, a);
    if (a === low || a === not(b)) return low;
    return a === high || a === b ? b : this.gate(andNode, a, b);
  }

  xor(a: Literal, b: Literal): Literal {
    if (a > b) return this.xor(b, a);
    if (isConstant(a) || nodeOf(a) === nodeOf(b)) return a ^ b;
    return this.gate(xorNode, a & ~1, b & ~1) ^ ((a ^ b) & 1);
  }

  or(a: Literal, b: Literal): Literal {
    return not(this.and(not(a), not(b)));
  }

  mux(select: Literal, ifHigh: Literal, ifLow: Literal): Literal {
    if (ifHigh === ifLow) return ifLow;
    return this.or(this.and(select, ifHigh), this.and(not(select), ifLow));
  }

  any(bits: Bits): Literal {
    return bits.reduce((sum, bit) => this.or(sum, bit), low);
  }

  /** Flags the nodes that these literals are made from. */
  cone(roots: Bits): Uint8Array {
    const used = new Uint8Array(this.size);
    for (const root of roots) used[nodeOf(root)] = 1;
    for (let node = this.size - 1; node > 0; node--) {
      if (used[node]) used[nodeOf(this.left(node))] = used[nodeOf(this.right(node))] = 1;
    }
    return used;
  }

  /**
   * The nodes of a cone in rising order, as far back as its leaves, or nothing if they are too many.
   * Unlike `cone`, it takes no longer in a large graph.
   */
  smallCone(roots: Bits, most: number, isLeaf?: (node: number) => boolean): Int32Array | undefined {
    const nodes = new Set(roots.map(nodeOf));
    for (const node of nodes) {
      if (isLeaf?.(node)) continue;
      if (nodes.size > most) return undefined;
      nodes.add(nodeOf(this.left(node))).add(nodeOf(this.right(node)));
    }
    return Int32Array.from(nodes).sort();
  }

  /** What to use in place of a gate that was just made. */
  protected standIn(node: number): Literal {
    return 2 * node;
  }

  private gate(kind: number, a: Literal, b: Literal): Literal {
    const known = this.gates[this.slot(kind, a, b)];
    if (known) return this.nodes[4 * known + 3] as Literal;
    const node = this.add(kind, a, b);
    this.gates[this.slot(kind, a, b)] = node;
    return (this.nodes[4 * node + 3] = this.standIn(node));
  }

  private slot(kind: number, a: Literal, b: Literal): number {
    const mixed = Math.imul(a + kind, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
    for (let probe = mixed ^ (mixed >>> 15); ; probe++) {
      const slot = probe & (this.gates.length - 1);
      const node = this.gates[slot];
      if (!node) return slot;
      if (this.left(node) === a && this.right(node) === b && this.kind(node) === kind) return slot;
    }
  }

  private add(kind: number, a: Literal, b: Literal): number {
    if (4 * this.size === this.nodes.length) this.grow();
    const place = 4 * this.size;
    this.nodes[place] = kind;
    this.nodes[place + 1] = a;
    this.nodes[place + 2] = b;
    return this.size++;
  }

  private grow(): void {
    const old = this.nodes;
    const room = 2 ** (Math.floor(Math.log2(this.size)) + 1);
    this.nodes = new Int32Array(4 * room);
    this.nodes.set(old);
    this.gates = new Int32Array(2 * room);
    for (let node = 1; node < this.size; node++) {
      const kind = this.kind(node);
      if (kind) this.gates[this.slot(kind, this.left(node), this.right(node))] = node;
    }
  }
}

/** What a literal of one graph has become in another. `copies` has a literal for each node. */
export const copyOf = (copies: Int32Array, literal: Literal): Literal =>
  (copies[nodeOf(literal)] as Literal) ^ (literal & 1);

/**
 * Builds the gates of `source` again in `target`, on what `copies` gives for its variables. With a
 * `cone`, it builds only those.
 */
export function copyGates(
  source: Graph,
  target: Graph,
  copies: Int32Array,
  cone?: Uint8Array,
): void {
  for (let node = 1; node < source.size; node++) {
    const kind = source.kind(node);
    if (kind === variableNode || cone?.[node] === 0) continue;
    const a = copyOf(copies, source.left(node));
    const b = copyOf(copies, source.right(node));
    copies[node] = kind === andNode ? target.and(a, b) : target.xor(a, b);
  }
}
