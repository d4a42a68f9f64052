// Writes the code that works out some literals of a graph. A net is one v128, with a bit for each lane.
import {
  type Bits,
  type Graph,
  type Literal,
  nodeOf,
  variableNode,
  xorNode,
} from '../../netlist/graph';
import { assemble, Code, local, type Routine, v128 } from './assemble';

export const netBytes = 16;

/** A browser's optimiser takes more than linear time over a function. */
const gatesInRoutine = 1500;
const gatesInExpression = 48;

export interface Plan {
  logic: Graph;
  /** By node. That of the constant holds zeros. */
  variableAddresses: Int32Array;
  /** These are stored side by side from `address` on. What else must be stored comes after them. */
  targets: Bits;
  address: number;
}

/**
 * A gate that is used once is written inside the expression that uses it. The others are `heads`:
 * each gets a local, and a place in memory too if a later routine needs it.
 */
function headsOf({ logic, targets }: Plan): {
  heads: number[];
  routineOf: Int32Array;
  shared: Uint8Array;
} {
  const uses = new Int32Array(logic.size);
  for (const target of targets) uses[nodeOf(target)] = 2;
  for (let node = logic.size - 1; node > 0; node--) {
    if (!uses[node] || logic.kind(node) === variableNode) continue;
    (uses[nodeOf(logic.left(node))] as number)++;
    (uses[nodeOf(logic.right(node))] as number)++;
  }

  const heads: number[] = [];
  const [inside, routineOf] = [new Int32Array(logic.size), new Int32Array(logic.size).fill(-1)];
  for (let node = 1, gates = 0; node < logic.size; node++) {
    if (!uses[node] || logic.kind(node) === variableNode) continue;
    const [left, right] = [nodeOf(logic.left(node)), nodeOf(logic.right(node))];
    const size = 1 + (inside[left] as number) + (inside[right] as number);
    if (uses[node] === 1 && size < gatesInExpression) {
      inside[node] = size;
    } else {
      heads.push(node);
      routineOf[node] = Math.floor(gates / gatesInRoutine);
      gates += size;
    }
  }

  const shared = new Uint8Array(logic.size);
  const usedIn = Int32Array.from(routineOf);
  for (let node = logic.size - 1; node > 0; node--) {
    if (!uses[node] || logic.kind(node) === variableNode) continue;
    for (let side = 0; side < 2; side++) {
      const operand = nodeOf(side ? logic.right(node) : logic.left(node));
      if (inside[operand]) usedIn[operand] = usedIn[node] as number;
      else if (routineOf[operand] !== usedIn[node]) shared[operand] = 1;
    }
  }
  return { heads, routineOf, shared };
}

/** `end` is the first address that the code does not use. */
export function generate(plan: Plan): { bytes: Uint8Array<ArrayBuffer>; end: number } {
  const { logic, targets, address } = plan;
  const { heads, routineOf, shared } = headsOf(plan);
  const addresses = new Int32Array(logic.size);
  addresses.set(plan.variableAddresses);
  const locals = new Int32Array(logic.size);
  // Whether the code holds a node's inverse. So an OR is one instruction, and most inverters are none.
  const inverted = new Uint8Array(logic.size);
  for (let node = 1; node < logic.size; node++) {
    if (logic.kind(node) === variableNode) continue;
    const [a, b] = [isInverted(logic.left(node)), isInverted(logic.right(node))];
    inverted[node] = logic.kind(node) === xorNode ? a ^ b : a & b;
  }
  function isInverted(literal: Literal): number {
    return (inverted[nodeOf(literal)] as number) ^ (literal & 1);
  }

  let routine: Routine = { code: new Code(), locals: 0 };
  const routines = [routine];

  function push(node: number): void {
    const home = routineOf[node];
    if (home === routines.length - 1) routine.code.number(local.get).number(locals[node] as number);
    else if (home === -1 && logic.kind(node) !== variableNode) compute(node);
    else routine.code.base().access(v128.load, addresses[node] as number);
  }

  function compute(node: number): void {
    const [left, right] = [logic.left(node), logic.right(node)];
    const [a, b] = [isInverted(left), isInverted(right)];
    push(nodeOf(a ? right : left));
    push(nodeOf(a ? left : right));
    const and = a && b ? v128.or : a || b ? v128.andNot : v128.and;
    routine.code.simd(logic.kind(node) === xorNode ? v128.xor : and);
  }

  function store(index: number): void {
    const target = targets[index] as Literal;
    routine.code.base();
    push(nodeOf(target));
    if (isInverted(target)) routine.code.simd(v128.not);
    routine.code.access(v128.store, address + netBytes * index);
  }

  // For each node, a linked list of the targets that it is.
  const [firstTarget, nextTarget] = [
    new Int32Array(logic.size).fill(-1),
    new Int32Array(targets.length),
  ];
  targets.forEach((target, index) => {
    nextTarget[index] = firstTarget[nodeOf(target)] as number;
    firstTarget[nodeOf(target)] = index;
  });

  let end = address + netBytes * targets.length;
  for (const node of heads) {
    if (routineOf[node] === routines.length)
      routines.push((routine = { code: new Code(), locals: 0 }));
    compute(node);
    routine.code.number(local.set).number((locals[node] = routine.locals++));
    for (let index = firstTarget[node] as number; index >= 0; index = nextTarget[index] as number) {
      store(index);
      if (!isInverted(targets[index] as Literal)) addresses[node] = address + netBytes * index;
    }
    if (!shared[node] || addresses[node]) continue;
    routine.code.base();
    push(node);
    routine.code.access(v128.store, (addresses[node] = end));
    end += netBytes;
  }

  let copies = 0;
  targets.forEach((target, index) => {
    if (logic.kind(nodeOf(target)) !== variableNode) return;
    if (++copies % gatesInRoutine === 0) routines.push((routine = { code: new Code(), locals: 0 }));
    store(index);
  });
  return { bytes: assemble(routines), end };
}
