// Sets a mapped netlist against its RTL, for all inputs and any number of cycles.
import { at } from '../../lib/arrays';
import {
  afterEdge,
  type Circuit,
  type FlipFlop,
  type PortValues,
  settle,
} from '../../netlist/circuit';
import {
  andNode,
  type Bits,
  copyOf,
  Graph,
  high,
  type Literal,
  low,
  nodeOf,
  not,
  xorNode,
} from '../../netlist/graph';
import { muxWords } from '../../netlist/words';
import type { Miter } from './aiger';

/** For each node of a circuit's logic, when its value is x. `values` is what `settle` gave. */
export function undefinedWhen(
  { logic, unknowns }: Circuit,
  graph: Graph,
  values: Int32Array,
): Int32Array {
  const flags = new Int32Array(logic.size);
  for (const bit of unknowns) flags[nodeOf(bit)] = high;
  const flag = (literal: Literal): Literal => at(flags, nodeOf(literal));
  const mayBeHigh = (literal: Literal): Literal => graph.or(flag(literal), copyOf(values, literal));
  for (let node = 1; node < logic.size; node++) {
    const [a, b] = [logic.left(node), logic.right(node)];
    const either = graph.or(flag(a), flag(b));
    if (logic.kind(node) === xorNode) flags[node] = either;
    if (logic.kind(node) === andNode && either !== low) {
      flags[node] = graph.and(either, graph.and(mayBeHigh(a), mayBeHigh(b)));
    }
  }
  return flags;
}

/** For each flip-flop of the netlist, the place of its namesake among the RTL's, if it has one. */
function namesakes(rtl: Circuit, netlist: Circuit): (number | undefined)[] {
  const namesOf = ({ names }: FlipFlop): string[] => names.map((name) => JSON.stringify(name));
  const places = new Map(
    rtl.flipFlops.flatMap((flipFlop, place) => namesOf(flipFlop).map((name) => [name, place])),
  );
  const single = new Set(places.values());
  return netlist.flipFlops.map((flipFlop) =>
    namesOf(flipFlop)
      .map((name) => places.get(name))
      .find((place) => single.delete(place ?? -1)),
  );
}

const portList = ({ inputs, outputs }: Circuit): string =>
  JSON.stringify(
    [inputs, outputs].map((ports) =>
      Object.entries(ports)
        .map(([name, bits]) => [name, bits.length])
        .sort(),
    ),
  );

/**
 * Flip-flops of one name share their value, and an alarm goes off if they are about to differ, or if
 * an output does. Where the RTL says x, the netlist may choose.
 */
class Pair {
  readonly graph = new Graph();
  /** The state has the RTL's flip-flops, and then those of the netlist that have no namesake. */
  readonly stateBits: number;
  private readonly places: number[];

  constructor(
    private readonly rtl: Circuit,
    private readonly netlist: Circuit,
  ) {
    let count = rtl.flipFlops.length;
    this.places = namesakes(rtl, netlist).map((place) => place ?? count++);
    this.stateBits = count;
  }

  /** One cycle, with any values on the inputs that are not `fixed`. */
  cycle(start: Bits, fixed: PortValues = {}): { state: Bits; alarms: Bits } {
    const { graph, rtl, netlist, places } = this;
    if (portList(rtl) !== portList(netlist)) return { state: start, alarms: [high] };
    const inputs = Object.fromEntries(
      Object.entries(rtl.inputs).map(([name, { length }]) => [
        name,
        fixed[name] ?? graph.variables(length),
      ]),
    );
    const alarms: Bits = [];
    let state = start;
    for (const edge of new Set([...rtl.edges, ...netlist.edges].sort())) {
      const wanted = settle(rtl, graph, { edge, inputs, state, unknown: () => low });
      const free = undefinedWhen(rtl, graph, wanted);
      const found = settle(netlist, graph, {
        ...{ edge, inputs },
        state: places.map((place) => at(state, place)),
        unknown: () => graph.variable(),
      });
      const compare = (inRtl: Literal, inNetlist: Literal, matters = high): void => {
        const differs = graph.xor(copyOf(wanted, inRtl), copyOf(found, inNetlist));
        const alarm = graph.and(differs, graph.and(matters, not(at(free, nodeOf(inRtl)))));
        if (alarm !== low) alarms.push(alarm);
      };

      // Before its first block, a core may show power-up bits that synthesis has found to be needless.
      const resultValid = copyOf(wanted, rtl.outputs.result_valid_o?.[0] ?? high);
      for (const [name, bits] of Object.entries(rtl.outputs)) {
        const matters = name === 'result_o' ? resultValid : high;
        bits.forEach((bit, index) => compare(bit, at(netlist.outputs[name] ?? [], index), matters));
      }
      state = rtl.flipFlops.map((flipFlop) => copyOf(wanted, afterEdge(flipFlop, edge)));
      netlist.flipFlops.forEach((flipFlop, index) => {
        const [place, next] = [at(places, index), afterEdge(flipFlop, edge)];
        const namesake = rtl.flipFlops[place];
        if (namesake) compare(afterEdge(namesake, edge), next);
        state[place] = copyOf(found, next);
      });
    }
    return { state, alarms };
  }
}

/** One cycle from any state, even one that cannot be reached. If it is silent, nothing more is needed. */
export function anyStateMiter(rtl: Circuit, netlist: Circuit): Miter {
  const pair = new Pair(rtl, netlist);
  return { graph: pair.graph, alarms: pair.cycle(pair.graph.variables(pair.stateBits)).alarms };
}

/**
 * All cycles after any power-up and one cycle of reset. This is for a netlist with flip-flops of its
 * own, such as those of a state machine that Yosys has recoded.
 */
export function afterResetMiter(rtl: Circuit, netlist: Circuit): Miter {
  const pair = new Pair(rtl, netlist);
  const { graph } = pair;
  const reset = pair.cycle(graph.variables(pair.stateBits), { rst_i: [high] }).state;
  const [started, stored] = [graph.variable(), graph.variables(pair.stateBits)];
  const { state, alarms } = pair.cycle(muxWords(graph, started, stored, reset));
  const latches = stored.map((value, place) => ({ value, next: at(state, place) }));
  return { graph, alarms, latches: [{ value: started, next: high }, ...latches] };
}
