// A timed path in the words of the source.
import { least } from 'd3-array';
import { rounded } from '../../../lib/maths';
import type { Net } from '../../../netlist/yosys';
import type { TracedPath } from '../../../synthesis/ihp/timer';
import type { Rtl } from '../stages';
import type { PathStep } from './figures';
import { hierarchyOf } from './modules';
import type { SignalBit } from './names';

const isStored = ({ wire }: SignalBit): boolean => ['register', 'memory'].includes(wire.kind);

/** With the index that the source gives the bit. */
function titleOf({ words }: Rtl, { wire: { name, bits }, bit }: SignalBit): string {
  const { offset = 0, upto } = words.netnames[name] ?? {};
  return bits.length === 1 ? name : `${name}[${offset + (upto ? bits.length - 1 - bit : bit)}]`;
}

/** `portOn` knows the registers round the core: it gives the port that one serves, by its output. */
export function stepsOf(
  rtl: Rtl,
  { gates, capture, ns }: TracedPath,
  signalsOn: (net: Net) => SignalBit[],
  portOn: (net: Net) => SignalBit | undefined,
): PathStep[] {
  const { driving } = hierarchyOf(rtl.circuit);
  const named = (signal: SignalBit): Pick<PathStep, 'signal' | 'place'> => ({
    signal: titleOf(rtl, signal),
    place: rtl.driverOf(signal.wire.name, signal.bit),
  });

  function end(net: Net, portKind: 'input' | 'output'): Omit<PathStep, 'ns' | 'gates'> {
    const port = portOn(net);
    if (port) return { kind: portKind, ...named(port) };
    const signals = signalsOn(net);
    const register = driving(signals).find(isStored) ?? signals.find(isStored) ?? signals[0];
    return { kind: 'register', ...(register ? named(register) : { signal: 'a recoded state' }) };
  }

  const steps: PathStep[] = [];
  let [last, since]: [SignalBit[] | undefined, number] = [undefined, 0];
  for (const { gate, ns } of gates) {
    const signals = signalsOn(gate.output.id);
    // A buffer or an inverter gives the same signal again, and a port's logic ends in the port.
    const fresh = signals !== last && signals.length;
    const signal = least(driving(signals), ({ wire }) => (wire.port ? 1 : 0));
    const step = gate.isFlipFlop
      ? end(gate.output.id, 'input')
      : fresh && signal && { kind: 'logic' as const, ...named(signal) };
    since += gate.isFlipFlop ? 0 : 1;
    last = signals;
    if (!step) continue;
    steps.push({ ...step, ns: rounded(ns, 3), gates: since });
    since = 0;
  }
  const final = { ...end(capture.output.id, 'output'), ns: rounded(ns, 3), gates: since };
  if (
    final.kind === 'output' &&
    steps.at(-1)?.kind === 'logic' &&
    steps.at(-1)?.signal === final.signal
  ) {
    final.gates += steps.pop()?.gates ?? 0;
  }
  return [...steps, final];
}
