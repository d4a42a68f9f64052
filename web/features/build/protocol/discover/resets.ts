// Names do not give a reset's level, but the logic does: it forces flip-flops to constants.
import type { Circuit } from '../../../../netlist/circuit';
import { andNode, type Literal, nodeOf, variableNode } from '../../../../netlist/graph';
import type { Pins } from '../language/protocol';
import { isNamed, namedLevel } from './names';

export interface Strobe {
  port: string;
  level: number;
}

const mostUnnamed = 8;
const either = 2;

/** How many flip-flops get a constant when one input has a level, whatever all else is. */
function forcedBy({ logic, inputs, flipFlops }: Circuit, { port, level }: Strobe): number {
  const values = new Uint8Array(logic.size).fill(either, 1);
  values[nodeOf(inputs[port]?.[0] ?? 0)] = level;
  const valueOf = (literal: Literal): number => {
    const value = values[nodeOf(literal)] as number;
    return value === either ? either : value ^ (literal & 1);
  };
  for (let node = 1; node < logic.size; node++) {
    const kind = logic.kind(node);
    if (kind === variableNode) continue;
    const [a, b] = [valueOf(logic.left(node)), valueOf(logic.right(node))];
    if (kind === andNode) values[node] = a && b && Math.max(a, b);
    else values[node] = a === either || b === either ? either : a ^ b;
  }
  return flipFlops.filter(({ next }) => nodeOf(next) && valueOf(next) !== either).length;
}

/** The inputs that could be the reset, the likeliest first. */
export function resetsOf(circuit: Circuit, { inputs, clock }: Pins): Strobe[] {
  if (!clock) return [];
  const ports = [...inputs].filter(([, width]) => width === 1).map(([port]) => port);
  const named = ports.filter((port) => isNamed(port, 'reset'));
  const unnamed = ports.filter(
    (port) =>
      !isNamed(port, 'start', 'load', 'valid', 'enable', 'direction', 'ready', 'input', 'key'),
  );
  return (named.length ? named : unnamed.slice(0, mostUnnamed))
    .map((port) => {
      const usual = { port, level: namedLevel(port) };
      const other = { port, level: 1 - usual.level };
      const [forced, otherwise] = [forcedBy(circuit, usual), forcedBy(circuit, other)];
      return { strobe: otherwise > forced ? other : usual, forced: Math.max(forced, otherwise) };
    })
    .filter(({ forced }) => forced || named.length)
    .sort((a, b) => b.forced - a.forced)
    .map(({ strobe }) => strobe);
}
