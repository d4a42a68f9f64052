// A worker's part of the search for a peak's cause: one cycle's flips, register by register, without noise.
import { sort, variance } from 'd3-array';
import type { Design } from '../../../designs/design';
import { netWords } from '../../../engine/gates/compile';
import { laneCount } from '../../../engine/gates/lanes';
import { isRegister } from '../../../engine/signals';
import { at, range } from '../../../lib/arrays';
import type { Bits } from '../../../netlist/graph';
import { Bench, type Setup } from '../bench/bench';
import type { Job } from '../crew/job';
import type { Span } from './summing';

/** For one group. */
export interface RegisterSums {
  count: number;
  sums: Float64Array;
  squares: Float64Array;
  /** For each of `pairs`. */
  products: Float64Array;
}

export interface Split {
  registers: string[];
  /** Of registers, by number. One may be paired with itself. */
  pairs: [number, number][];
  groups: RegisterSums[];
}

/** Pairs are formed among the registers whose flips vary most. */
const mostPaired = 32;

/** The span is of batches. */
export const splitting: Job<{ design: Design; setup: Setup; cycle: number }, Span, Split> = async (
  { design, setup, cycle },
  load,
) => {
  const bench = Bench.of(await load.gates(design), setup);
  const { lanes, core } = bench;
  const claimed = new Set<number>();
  const wires = core.circuit.wires.filter(isRegister);
  const registers = wires.map(({ stored, bits }): Bits =>
    (stored ?? bits).filter((bit) => bit > 1 && !claimed.has(bit) && claimed.add(bit)),
  );
  const flips = new Int32Array(laneCount * registers.length);

  function countFlips(): void {
    const { words } = lanes;
    flips.fill(0);
    registers.forEach((bits, register) => {
      for (const bit of bits) {
        const [now, before] = [lanes.wordOf(bit), lanes.earlierWordOf(bit)];
        for (let word = 0; now && word < netWords; word++) {
          const first = laneCount * register + 32 * word + 31;
          let rest = (words[now + word] as number) ^ (words[before + word] as number);
          for (; rest; rest &= rest - 1) (flips[first - Math.clz32(rest & -rest)] as number)++;
        }
      }
    });
  }

  const over = ({ from, to }: Span, take: (batch: number) => void): void =>
    bench.watch(from, to, {
      onCycle(batch, each) {
        if (each !== cycle) return;
        countFlips();
        take(batch);
      },
    });

  const flipsOf = (register: number): Int32Array =>
    flips.subarray(laneCount * register, laneCount * (register + 1));
  over({ from: 0, to: 1 }, () => undefined);
  const spreads = registers.map((_, register) => variance(flipsOf(register)) ?? 0);
  const varying = range(registers.length).filter((register) => at(spreads, register) > 0);
  const paired = sort(sort(varying, (register) => -at(spreads, register)).slice(0, mostPaired));
  const pairs = (setup.order === 2 ? paired : []).flatMap((a, index) =>
    paired.slice(index).map((b): [number, number] => [a, b]),
  );

  return (span) => {
    const groups = range(2).map(() => ({
      count: 0,
      sums: new Float64Array(registers.length),
      squares: new Float64Array(registers.length),
      products: new Float64Array(pairs.length),
    }));
    over(span, (batch) => {
      const sides = bench.sidesOf(batch);
      for (let lane = 0; lane < laneCount; lane++) {
        const group = at(groups, (at(lanes.words, sides + (lane >> 5)) >>> lane) & 1);
        const { sums, squares, products } = group;
        group.count++;
        for (let register = 0; register < sums.length; register++) {
          const value = flips[laneCount * register + lane] as number;
          (sums[register] as number) += value;
          (squares[register] as number) += value * value;
        }
        for (let pair = 0; pair < pairs.length; pair++) {
          const both = pairs[pair] as [number, number];
          (products[pair] as number) +=
            (flips[laneCount * both[0] + lane] as number) *
            (flips[laneCount * both[1] + lane] as number);
        }
      }
    });
    return { registers: wires.map(({ name }) => name), pairs, groups };
  };
};
