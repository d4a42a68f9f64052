// A timed path in the words of the source.
import { group, least } from 'd3-array';
import { rounded } from '../../../lib/maths';
import { type Graph, nodeOf, variableNode } from '../../../netlist/graph';
import type { Net } from '../../../netlist/yosys';
import type { TracedPath } from '../../../synthesis/ihp/timer';
import type { Rtl } from '../stages';
import type { PathStep } from './figures';
import { hierarchyOf } from './modules';
import { isStored, literalOf, type SignalBit, signalBitsOf, titleOf } from './signalBits';

/** A step that has yet to be put in words. A state that Yosys has recoded has no signal. */
type Stop = Pick<PathStep, 'kind' | 'timed'> & { signal?: SignalBit };

/** The nodes after `first` on the longest way to `last`, if there is a way. */
function longestWay(logic: Graph, first: number, last: number): number[] {
  const lengths = new Map([[first, 0]]);
  const before = (node: number): number | undefined =>
    least(
      [logic.left(node), logic.right(node)].map(nodeOf),
      (operand) => -(lengths.get(operand) ?? NaN),
    );
  for (let node = first + 1; node <= last; node++) {
    const length = logic.kind(node) === variableNode ? undefined : lengths.get(before(node) ?? -1);
    if (length !== undefined) lengths.set(node, length + 1);
  }
  const way = [];
  for (let node = last; lengths.get(node); node = before(node) ?? first) way.push(node);
  return way.reverse();
}

/** `portOn` knows the registers round the core: it gives the port that one serves, by its output. */
export function stepsOf(
  rtl: Rtl,
  { gates, capture, ns }: TracedPath,
  signalsOn: (net: Net) => SignalBit[],
  portOn: (net: Net) => SignalBit | undefined,
): PathStep[] {
  const { circuit } = rtl;
  const { driving } = hierarchyOf(circuit);
  const bestOf = (signals: SignalBit[] = []): SignalBit | undefined =>
    least(driving(signals), ({ wire }) => (wire.port ? 1 : 0));
  const endAt = (net: Net, kind: 'input' | 'output'): Stop =>
    portOn(net)
      ? { kind, signal: portOn(net) }
      : { kind: 'register', signal: signalsOn(net).find(isStored) ?? bestOf(signalsOn(net)) };

  const timed: Stop[] = [];
  let [before, since]: [SignalBit[] | undefined, number] = [undefined, 0];
  for (const { gate, ns } of gates) {
    const signals = signalsOn(gate.output.id);
    // A buffer or an inverter gives the same signal again.
    const signal = signals === before ? undefined : bestOf(signals);
    before = signals;
    if (!gate.isFlipFlop) since++;
    if (!gate.isFlipFlop && !signal) continue;
    const stop: Stop = gate.isFlipFlop ? endAt(gate.output.id, 'input') : { kind: 'logic', signal };
    timed.push({ ...stop, timed: { ns: rounded(ns, 3), gates: since } });
    since = 0;
  }
  timed.push({
    ...endAt(capture.output.id, 'output'),
    timed: { ns: rounded(ns, 3), gates: since },
  });

  // Synthesis merges many signals into the gates round them. The source still shows where they were.
  const byNode = group(signalBitsOf(circuit), (signal) => nodeOf(literalOf(signal)));
  function inputOf(kind: Stop['kind'], signal: SignalBit): number {
    const stored =
      kind === 'register' ? (signal.wire.stored ?? signal.wire.bits)[signal.bit] : undefined;
    return nodeOf(
      circuit.flipFlops.find(({ value }) => value === stored)?.next ?? literalOf(signal),
    );
  }
  const stops = timed.flatMap((stop, index): Stop[] => {
    const [from, to] = [timed[index - 1]?.signal, stop.signal];
    if (!from || !to) return [stop];
    const merged = longestWay(circuit.logic, nodeOf(literalOf(from)), inputOf(stop.kind, to))
      .filter((node) => node !== nodeOf(literalOf(to)))
      .flatMap((node) => bestOf(byNode.get(node)) ?? []);
    return [...merged.map((signal) => ({ kind: 'logic' as const, signal })), stop];
  });

  return stops.map(({ signal, ...stop }) => ({
    ...stop,
    signal: signal ? titleOf(rtl, signal) : 'a recoded state',
    place: signal && rtl.driverOf(signal.wire.name, signal.bit),
  }));
}
