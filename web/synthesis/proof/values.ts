// A graph on actual values.
import { at } from '../../lib/arrays';
import { type Bits, type Graph, type Literal, nodeOf, variableNode } from '../../netlist/graph';
import { laneValue } from './sweep';

/** Gives the number that some literals spell while exactly these variables are high. */
export function evaluate(graph: Graph, highVariables: Bits): (bits: Bits) => bigint {
  const values = new Int32Array(graph.size);
  for (const variable of highVariables) values[nodeOf(variable)] = 1;
  for (let node = 1; node < graph.size; node++) {
    if (graph.kind(node) !== variableNode) values[node] = laneValue(graph, node, values);
  }
  const level = (bit: Literal): bigint => BigInt((at(values, nodeOf(bit)) ^ bit) & 1);
  return (bits) => bits.reduceRight((value, bit) => (value << 1n) | level(bit), 0n);
}
