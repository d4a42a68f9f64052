// Turns a tree of muxes into the list of words that can come out of it.
import { high, type Literal, low, not } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import { type Cell, pinOf } from './cells';
import type { Netlist } from './netlist';
import { isPossible } from './possible';

export interface Way {
  nets: Net[];
  when: Literal;
  /** Those that lead to the word, from the root on. */
  selects: Net[];
  /** Which side it takes at each. */
  sides: boolean[];
  /** The selects that are labels of a `case`. */
  cases: Net[];
}

export const straightTo = (nets: Net[]): Way => ({
  nets,
  when: high,
  selects: [],
  sides: [],
  cases: [],
});

const mostWays = 96;

/**
 * Follows all bits of a word together, so that it does not matter how the source cut the word up.
 * `opens` says which muxes belong to the tree. Gives nothing if there are too many ways through it.
 */
export function waysTo(
  { drivers, literals, logic }: Netlist,
  word: Net[],
  opens: (mux: Cell) => boolean,
): Way[] | undefined {
  const ways: Way[] = [];
  const decided = new Map<Literal, boolean>([
    [low, false],
    [high, true],
  ]);
  const literalOf = (net: Net): Literal => literals.get(net) ?? low;
  let visits = 0;

  /** Goes back as far as the decisions reach, and gives the select that stops it. */
  function follow(net: Net): [Net, Net?] {
    const mux = drivers.get(net);
    if (!mux || !opens(mux)) return [net];
    const [output = []] = mux.outputs;
    const [bit, selects] = [output.indexOf(net), pinOf(mux, 'S')];
    const taken = selects.findIndex((select) => decided.get(literalOf(select)));
    const open = selects.find((select) => !decided.has(literalOf(select)));
    if (taken < 0 && open !== undefined) return [net, open];
    const word = taken < 0 ? pinOf(mux, 'A') : pinOf(mux, 'B');
    return follow(word[Math.max(0, taken) * output.length + bit] ?? 'x');
  }

  function explore({ nets, when, selects, sides, cases }: Way): void {
    if (!isPossible(logic, when) || ++visits > 2 * mostWays) return;
    const ends = nets.map(follow);
    const way = { nets: ends.map(([net]) => net), when, selects, sides, cases };
    const [net = '', select] = ends.find(([, open]) => open !== undefined) ?? [];
    if (select === undefined) {
      if (way.nets.some((net) => net !== 'x')) ways.push(way);
      return;
    }
    const literal = literalOf(select);
    for (const side of [true, false]) {
      decided.set(literal, side).set(not(literal), !side);
      explore({
        nets: way.nets,
        when: logic.and(when, side ? literal : not(literal)),
        selects: [...selects, select],
        sides: [...sides, side],
        cases: drivers.get(net)?.type === 'pmux' ? [...cases, select] : cases,
      });
    }
    decided.delete(literal);
    decided.delete(not(literal));
  }

  explore(straightTo(word));
  return visits > 2 * mostWays ? undefined : ways;
}

/** The selects at which ways to different words part. */
export function decidingSelects(ways: Way[]): Net[] {
  const partings = ways.slice(1).flatMap((way, index) => {
    const before = ways[index] as Way;
    const fork = way.sides.findIndex((side, depth) => side !== before.sides[depth]);
    return String(way.nets) === String(before.nets) ? [] : (way.selects[fork] ?? []);
  });
  return [...new Set(partings)];
}
