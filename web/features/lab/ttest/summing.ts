// A worker's part of a t-test: the sums over some traces.
import type { Design } from '../../../designs/design';
import { netWords } from '../../../engine/gates/compile';
import { laneCount } from '../../../engine/gates/lanes';
import { memory } from '../../../engine/gates/lockstep/lockstep';
import { at } from '../../../lib/arrays';
import { Bench, type Setup } from '../bench/bench';
import { powers, tallyNets } from '../bench/meter';
import type { Job } from '../crew/job';
import type { Sums } from './statistics';

/** Traces by number, up to but without `to`. */
export interface Span {
  from: number;
  to: number;
}

export interface Shape {
  cycles: number;
  /** The cycles that count. In the others, an unmasked block goes in or comes out. */
  tested: Span;
  tracesInOrder: number;
  /** The cycle of Simulate in which a first block's trace starts. */
  firstCycle: number;
}

function shapeOf({ core, cycles, timing }: Bench): Shape {
  const { changes, outcomes, margin, batchesInOrder } = timing;
  const { shares, result } = core.design.ports;
  const { firstIn, lastOut } = at(outcomes, margin);
  const taken = changes.findLast(({ block, dataWord }) => block === margin && dataWord >= 0);
  const inner = {
    from: (taken?.cycle ?? firstIn) - firstIn + 2,
    to: lastOut - firstIn + 1 - result.offsets.length,
  };
  return {
    cycles,
    tested: shares || inner.to <= inner.from ? { from: 0, to: cycles } : inner,
    tracesInOrder: laneCount * batchesInOrder,
    firstCycle: at(outcomes, 0).firstIn,
  };
}

/** Each group's mean in the first batch, as a whole number. */
function centresOf(bench: Bench): Float32Array {
  const centres = new Float32Array(2 * bench.cycles);
  bench.watch(0, 1, {
    onBatch(batch) {
      const [power, groups] = [bench.power(batch), bench.groups(batch)];
      const second = groups.reduce((sum, group) => sum + group, 0);
      power.forEach((sample, index) => {
        const group = groups[index % laneCount] as number;
        (centres[2 * Math.floor(index / laneCount) + group] as number) +=
          sample / (group ? second : laneCount - second);
      });
    },
  });
  return centres.map(Math.round);
}

/** The meter adds in single precision, which is exact enough for so many batches. */
const batchesInTally = 16;

export const summing: Job<{ design: Design; setup: Setup }, Span, Sums & { shape: Shape }> = async (
  { design, setup },
  load,
) => {
  const bench = Bench.of(await load.gates(design), setup);
  const { cycles } = bench;
  const [stride, place] = [netWords * tallyNets, bench.lanes.reserve(tallyNets * cycles)];
  const [shape, centres] = [shapeOf(bench), centresOf(bench)];

  return ({ from, to }) => {
    const tallies = new Float32Array(memory.buffer, 4 * place, stride * cycles).fill(0);
    for (let cycle = 0; cycle < cycles; cycle++)
      tallies.set(centres.subarray(2 * cycle, 2 * cycle + 2), stride * (cycle + 1) - netWords);
    const [totals, counts] = [new Float64Array(2 * powers * cycles), [0, 0] as Sums['counts']];

    function empty(): void {
      for (let total = 0; total < totals.length; total++) {
        const first = netWords * (total + Math.floor(total / (2 * powers)));
        for (let word = first; word < first + netWords; word++) {
          (totals[total] as number) += tallies[word] as number;
          tallies[word] = 0;
        }
      }
    }

    bench.watch(Math.floor(from / laneCount), Math.ceil(to / laneCount), {
      onBatch(batch) {
        const first = laneCount * batch;
        const [start, end] = [Math.max(0, from - first), Math.min(laneCount, to - first)];
        const [fixed, other] = bench.tally(batch, start, end, place);
        counts[0] += fixed;
        counts[1] += other;
        if (batch % batchesInTally === 0) empty();
      },
    });
    empty();
    return { counts, centres, totals, shape };
  };
};
