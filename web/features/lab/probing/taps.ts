// A bench on which any net can be read, one cycle late.
import type { GateCore } from '../../../engine/gates/core';
import { Graph, nodeOf } from '../../../netlist/graph';
import type { FlipFlop } from '../../../netlist/circuit';
import { Bench, type Setup } from '../bench/bench';
import { seededKey } from '../bench/seededKey';
import type { Timing } from '../bench/timing';
import type { ProbingSettings } from './settings';

export function setupOf({ design }: GateCore, settings: ProbingSettings): Setup {
  const { seed, key = seededKey(design, seed), fixed = 0n, against, masks } = settings;
  const groups: Setup['groups'] = [fixed, against === 'fixed' ? fixed : undefined];
  return { key, seed, noise: 0, groups, unmasked: !masks };
}

export interface Tapping {
  timing: Timing;
  cycles: number;
  /** The nodes that will be read. */
  tapped: number[];
}

export interface Taps {
  /** Its traces have a cycle more. In each, the taps show the cycle before. */
  bench: Bench;
  /** The place of a tap in `bench.lanes.words`, which changes from cycle to cycle. */
  wordOf: (tap: number) => number;
}

/** Each gate or pin that is tapped gets a flip-flop, which the model of power does not count. */
export function tapsOn(core: GateCore, setup: Setup, { timing, cycles, tapped }: Tapping): Taps {
  const { circuit } = core;
  const logic = Graph.from(circuit.logic.toArray());
  const stored = new Set(circuit.flipFlops.map(({ value }) => nodeOf(value)));
  const added: FlipFlop[] = [];
  const edge = circuit.edges.at(-1) ?? 'rising';
  const isStored = Uint8Array.from(tapped, (node) => Number(stored.has(node)));
  const holders = Int32Array.from(tapped, (node) => {
    if (stored.has(node)) return 2 * node;
    const value = logic.variable();
    added.push({ value, next: 2 * node, edge, names: [] });
    return value;
  });
  const bench = new Bench(
    { ...core, circuit: { ...circuit, logic, flipFlops: [...circuit.flipFlops, ...added] } },
    setup,
    { ...timing, latency: cycles + 1 },
  );
  const { lanes } = bench;
  const wordOf = (tap: number): number =>
    isStored[tap]
      ? lanes.earlierWordOf(holders[tap] as number)
      : lanes.wordOf(holders[tap] as number);
  return { bench, wordOf };
}
