// A core's own gates and flip-flops, their names, and the flip-flops and inputs that feed them.
import { sort } from 'd3-array';
import { rolesIn } from '../../../engine/gates/roles';
import { isOwn, isRegister } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import { nodeOf, variableNode } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';

export interface NetName {
  signal: string;
  /** Left out if the signal has only one. */
  bit?: number;
  /** The net has no name of its own, and is part of the logic that makes this bit. */
  feeds?: boolean;
}

/** All by node of the circuit's logic, in rising order. */
export interface Nets {
  /** The gates and flip-flops that the block can reach. */
  probed: number[];
  /** How many others there are. They are the same in both groups, whatever the design. */
  unreached: number;
  /** The flip-flops and input pins that feed those. */
  leaves: number[];
  isReached: (node: number) => boolean;
  nameOf: (node: number) => NetName;
}

const ownWires = ({ wires }: Circuit): Wire[] =>
  wires.filter((wire) => isOwn(wire) && !wire.teaching);

const nodesOf = (wires: Wire[]): number[] =>
  wires.flatMap(({ stored, bits }) => stored ?? bits).map(nodeOf);

const isPort = ({ name, port }: Wire, direction: Wire['port']): boolean =>
  port === direction && !name.includes('.');

/** Of a net's many names, that of its register or pin wins, and then that in the module that makes it. */
function rankOf(wire: Wire): number {
  if (isRegister(wire) || isPort(wire, 'input')) return -Infinity;
  return wire.port === 'input' ? 0 : -wire.name.split('.').length;
}

export function netsOf(circuit: Circuit): Nets {
  const { logic, flipFlops } = circuit;
  const wires = ownWires(circuit);
  const nexts = new Map(flipFlops.map(({ value, next }) => [nodeOf(value), nodeOf(next)]));
  // What lies before the core's pins is an adapter's.
  const pins = new Set(nodesOf(wires.filter((wire) => isPort(wire, 'input'))));
  const isLeaf = (node: number): boolean => pins.has(node) || logic.kind(node) === variableNode;
  const operandsOf = (node: number): number[] =>
    isLeaf(node) ? [] : [nodeOf(logic.left(node)), nodeOf(logic.right(node))];
  const readBy = (node: number): number[] =>
    nexts.has(node) && !pins.has(node) ? [nexts.get(node) as number] : operandsOf(node);

  const used = new Set(nodesOf(wires.filter((wire) => isRegister(wire) || isPort(wire, 'output'))));
  for (const node of used) for (const read of readBy(node)) used.add(read);
  const own = sort(used).filter((node) => !pins.has(node) && (nexts.has(node) || !isLeaf(node)));

  const roleOf = rolesIn(circuit);
  const isReached = (node: number): boolean =>
    (roleOf({ name: '', kind: 'wire', bits: [2 * node] }) ?? 'data') === 'data';
  const probed = own.filter(isReached);
  const feeding = new Set(probed);
  for (const node of feeding) for (const operand of operandsOf(node)) feeding.add(operand);

  const names = new Map<number, NetName>();
  for (const { name: signal, bits, stored = bits } of sort(wires, rankOf)) {
    for (const list of [stored, bits]) {
      list.map(nodeOf).forEach((node, bit) => {
        if (!names.has(node)) names.set(node, bits.length > 1 ? { signal, bit } : { signal });
      });
    }
  }
  // Breadth first, so that a net is called after the nearest one that has a name.
  for (const [node, name] of names) {
    for (const read of readBy(node))
      if (!names.has(read)) names.set(read, { ...name, feeds: true });
  }

  return {
    ...{ probed, isReached },
    unreached: own.length - probed.length,
    leaves: sort(feeding).filter((node) => pins.has(node) || nexts.has(node)),
    nameOf: (node) => names.get(node) ?? { signal: 'a net without a name' },
  };
}

export interface Cones {
  /** Each different list of leaves, by their numbers. One with too many is `undefined`. */
  cones: (number[] | undefined)[];
  /** For each probed net. */
  coneOf: Int32Array;
  /** Pairs of a cone and one that contains it. */
  within: number[][];
}

/** What glitches can bring to each net. Only the leaves that `counts` are listed. */
export function conesOf(
  { logic }: Circuit,
  { probed, leaves }: Nets,
  counts: (leaf: number) => boolean,
  most: number,
): Cones {
  const [empty, tooMany] = [0, 1];
  const cones: Cones['cones'] = [[], undefined];
  const known = new Map([['', empty]]);
  function numberOf(list: number[]): number {
    if (list.length > most) return tooMany;
    const key = list.join();
    if (!known.has(key)) known.set(key, cones.push(list) - 1);
    return known.get(key) as number;
  }

  const byNode = new Int32Array(logic.size);
  const within: Cones['within'] = [];
  const leafOf = new Map(leaves.map((node, leaf) => [node, leaf]));
  const needed = logic.cone(probed.map((node) => 2 * node));
  for (let node = 1; node < logic.size; node++) {
    const leaf = leafOf.get(node);
    if (leaf !== undefined) byNode[node] = counts(leaf) ? numberOf([leaf]) : empty;
    if (leaf !== undefined || !needed[node] || logic.kind(node) === variableNode) continue;
    const operands = [logic.left(node), logic.right(node)].map((each) => at(byNode, nodeOf(each)));
    const [left, right] = operands.map((cone) => cones[cone]);
    const cone = left && right ? numberOf(sort(new Set([...left, ...right]))) : tooMany;
    for (const part of operands) if (part !== cone && part !== empty) within.push([part, cone]);
    byNode[node] = cone;
  }

  // No probe sits on a pin, or on a net that the block cannot reach.
  const kept = [...new Set(probed.map((node) => at(byNode, node)))];
  const numbers = new Map(kept.map((cone, number) => [cone, number]));
  const renumbered = (cone: number): number => numbers.get(cone) ?? -1;
  return {
    cones: kept.map((cone) => cones[cone]),
    coneOf: Int32Array.from(probed, (node) => renumbered(at(byNode, node))),
    within: within.map((pair) => pair.map(renumbered)).filter((pair) => !pair.includes(-1)),
  };
}
