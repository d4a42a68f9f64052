// A right core's cycles, in long streams of fresh blocks whose results are checked too. The workbench
// counts in a short stream of known blocks, which a core could be built to flatter.
import { max, pairs, sum } from 'd3-array';
import { at, range } from '../../../../lib/arrays';
import { mask } from '../../../../lib/bits';
import { type Attempt, offerOf } from '../../../build/verdict/attempts';
import type { Bench, Result } from '../../../build/verdict/bench';
import { Random } from '../../../lab/experiments/random';

const [steadyStreams, varyingStreams] = [2, 48];
const mostBlocks = 1200;

/** Enough to fill the core several times over, if all its flip-flops held blocks. */
const lengthFor = ({ rtl, model }: Bench): number =>
  Math.min(mostBlocks, 24 + 4 * Math.ceil(rtl.circuit.flipFlops.length / model.blockBits));

/** Where time depends on the data, most streams repeat one block, so that a slow one is not averaged away. */
function streamsFor(bench: Bench, dependsOnData: boolean): Attempt[] {
  const { model, directions, seed } = bench;
  const random = new Random(seed + 3);
  const drawn = (bits: number, edge: number): bigint => [0n, mask(bits)][edge] ?? random.bits(bits);
  const blocks = range(lengthFor(bench));
  return directions.flatMap((decrypt) =>
    range(dependsOnData ? varyingStreams : steadyStreams).map((stream) => {
      // The streams after the steady ones start with each pair of zeros, ones and a random value.
      const pair = stream - steadyStreams;
      const key = drawn(model.keyBits, Math.floor(pair / 3));
      const repeated = offerOf(model, { key, decrypt, block: drawn(model.blockBits, pair % 3) });
      const fresh = (): typeof repeated =>
        offerOf(model, { key, decrypt, block: random.bits(model.blockBits) });
      return { offers: blocks.map(() => (pair < 0 ? fresh() : repeated)) };
    }),
  );
}

/** The mean of a whole period, so that results which come in bursts are not counted within a burst. */
export function steadySpacing(ends: number[]): number {
  // The last results may come sooner, as nothing more goes in.
  const [from, to] = [Math.floor(ends.length / 8), Math.ceil((7 * ends.length) / 8)];
  const gaps = pairs(ends.slice(from, to), (before, after) => after - before);
  const period =
    range(Math.floor(gaps.length / 2) + 1)
      .slice(1)
      .find((length) => gaps.every((gap, index) => gap === (gaps[index + length] ?? gap))) ??
    gaps.length;
  return sum(gaps.slice(0, period)) / period;
}

export type Pace = { cycles: number; latency: number } | { failed: Result[] };

/** The worst of all streams and directions. */
export function paceOf(bench: Bench, dependsOnData: boolean): Pace {
  const results = bench.run(streamsFor(bench, dependsOnData), bench.seed);
  if (results.some(({ wrong }) => wrong.length)) return { failed: results };
  const worst = (figure: (result: Result) => number): number => max(results, figure) ?? 0;
  return {
    cycles: worst(({ outcomes }) => steadySpacing(outcomes.map(({ lastOut }) => lastOut))),
    latency: worst(({ outcomes }) => at(outcomes, 0).lastOut - at(outcomes, 0).firstIn + 1),
  };
}
