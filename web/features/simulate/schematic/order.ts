// Which wires run backwards. A layout library would turn round any; they should be those into registers.
import { group, max, sort } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import type { Sketch } from './sketch';

/**
 * The figures in an order that only wires back into registers go against. In a `chain`, a register
 * follows those that feed it, as far as loops allow. In a `column`, those in loops stand side by side.
 */
export function orderOf({ figures, links }: Sketch, style: 'chain' | 'column'): number[] {
  const into = group(links, ({ to }) => to);
  const outOf = group(links, ({ from }) => from);
  const before = (figure: number): number[] => (into.get(figure) ?? []).map(({ from }) => from);
  const stores = (figure: number): boolean => at(figures, figure).takes !== undefined;
  /** The register that a mux feeds, if it feeds nothing else. */
  const ownerOf = (figure: number): number | undefined => {
    if (stores(figure)) return figure;
    const [only, other] = outOf.get(figure) ?? [];
    return at(figures, figure).kind === 'mux' && only && !other && stores(only.to)
      ? only.to
      : undefined;
  };

  function storesBehind(start: number): number[] {
    const seen = new Set(before(start));
    for (const figure of seen)
      if (!stores(figure)) before(figure).forEach((each) => seen.add(each));
    return [...seen].filter(stores);
  }

  const all = range(figures.length);
  const ranks = new Map<number, number>();
  const entered = new Set<number>();
  function rankStores(figure: number): void {
    if (entered.has(figure)) return;
    entered.add(figure);
    storesBehind(figure).forEach(rankStores);
    if (stores(figure)) {
      const behind = storesBehind(figure);
      const ancestors = new Set(behind);
      for (const each of ancestors) storesBehind(each).forEach((earlier) => ancestors.add(earlier));
      const depth = ancestors.has(figure) ? 0 : (max(behind, (each) => ranks.get(each)) ?? 0);
      ranks.set(figure, 1 + (style === 'chain' ? ranks.size : depth));
    }
  }
  [...all.filter((figure) => !outOf.has(figure)), ...all].forEach(rankStores);

  // Logic follows the last register that it reads. A register's mux comes just before it.
  const span = figures.length + 2;
  const places = new Map<number, number>();
  function placeOf(figure: number): number {
    const owner = ownerOf(figure);
    if (owner !== undefined) return span * (ranks.get(owner) ?? 0) - (owner === figure ? 0 : 1);
    if (!places.has(figure)) {
      places.set(figure, 0);
      places.set(figure, 1 + (max(before(figure), placeOf) ?? 0));
    }
    return places.get(figure) ?? 0;
  }
  return sort(all, placeOf);
}
