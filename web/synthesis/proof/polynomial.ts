// Shows by algebra that an XOR of literals is zero. Shares have too many bits to try all values.
import { max } from 'd3-array';
import {
  type Bits,
  type Graph,
  type Literal,
  nodeOf,
  variableNode,
  xorNode,
} from '../../netlist/graph';

/** A round of SIMON needs about a hundred, and a shared S-box of four bits some thousands. */
const mostTerms = 50_000;

/** A product of nodes, latest first. The empty one is 1. */
type Term = number[];

/** The terms whose sum is a literal times a term. */
function times(literal: Literal, term: Term): Term[] {
  const node = nodeOf(literal);
  const product = term.includes(node) ? term : [node, ...term].sort((a, b) => b - a);
  return [...(node ? [product] : []), ...(literal & 1 ? [term] : [])];
}

/**
 * Writes the sum as a polynomial, and opens its latest gate again and again until all has cancelled.
 * False says only that this did not happen.
 */
export function sumsToZero(graph: Graph, literals: Bits): boolean {
  const byLatest = new Map<number, Map<string, Term>>();
  let added = 0;

  function add(term: Term): void {
    const [latest = 0] = term;
    const terms = byLatest.get(latest) ?? new Map<string, Term>();
    const name = String(term);
    if (!terms.delete(name)) terms.set(name, term);
    if (terms.size) byLatest.set(latest, terms);
    else byLatest.delete(latest);
    added++;
  }

  literals.flatMap((literal) => times(literal, [])).forEach(add);
  while (byLatest.size) {
    const node = max(byLatest.keys()) ?? 0;
    if (graph.kind(node) === variableNode || added > mostTerms) return false;
    const [left, right] = [graph.left(node), graph.right(node)];
    const terms = byLatest.get(node)?.values() ?? [];
    byLatest.delete(node);
    for (const [, ...rest] of terms) {
      const opened =
        graph.kind(node) === xorNode
          ? [...times(left, rest), ...times(right, rest)]
          : times(left, rest).flatMap((term) => times(right, term));
      opened.forEach(add);
    }
  }
  return true;
}
