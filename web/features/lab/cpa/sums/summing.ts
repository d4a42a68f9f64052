// A worker's side of CPA: it reads a range of traces, and gives their sums.
import type { Design } from '../../../../designs/design';
import { laneCount } from '../../../../engine/gates/lanes';
import { Bench, type Setup } from '../../bench/bench';
import type { Job } from '../../crew/job';
import { benchSource } from '../benchSource';
import { type HeldTraces, heldSource } from '../source';
import { Correlator } from './correlator';
import type { Observer, Sums } from './sums';

export interface Summing {
  design: Design;
  traces: { held: HeldTraces } | { setup: Setup };
}

/** The traces from one number up to another, for each observer that is named. */
export interface Reading<Name> {
  from: number;
  to: number;
  names: Name[];
}

export interface Summed {
  sums: Sums[];
  /** Of a trace. */
  cycles: number;
  /** So many traces come from one run of the core. */
  run: number;
  /** Only if the reading starts there. */
  firstTrace?: number[];
}

/** An observer cannot be posted, so an order names it. */
export const summing =
  <Name>(
    observersOf: (design: Design) => (name: Name) => Observer,
  ): Job<Summing, Reading<Name>, Summed> =>
  async ({ design, traces }, load) => {
    const source =
      'held' in traces
        ? heldSource(traces.held)
        : benchSource(Bench.of(await load.gates(design), traces.setup));
    const { cycles } = source;
    const observerNamed = observersOf(design);
    return ({ from, to, names }) => {
      const observers = names.map(observerNamed);
      const correlator = new Correlator(observers, cycles, design.cipher.blockBits);
      let firstTrace: number[] | undefined;
      source.read(Math.floor(from / laneCount), Math.ceil(to / laneCount), (batch, index) => {
        const first = laneCount * index;
        if (!from && !index)
          firstTrace = [...batch.power().filter((_, place) => place % laneCount === 0)];
        correlator.add(batch, Math.max(0, from - first), Math.min(laneCount, to - first));
      });
      return { sums: correlator.take(), cycles, run: laneCount * source.run, firstTrace };
    };
  };
