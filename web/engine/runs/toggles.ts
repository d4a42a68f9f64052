import { countOnes } from '../../lib/bits';
import { maskOf, type Samples, select } from '../samples';
import { isRegister, type Signal } from '../signals';
import type { Work } from '../work';
import type { Run } from './run';

/**
 * How many nets change in each cycle: a model of dynamic energy. It knows no glitches, and only the
 * nets that have a name in the RTL.
 */
export interface Toggles {
  registers: Uint32Array;
  wires: Uint32Array;
  /** The same in every cycle: the clock pin of each flip-flop rises and falls. */
  clock: number;
}

export function* countingToggles(run: Run): Work<Toggles> {
  const selection = select([...run.signals.values()].filter((signal) => signal.counted));
  const width = selection.words.length;
  const countedIn = (wanted: (signal: Signal) => boolean): Int32Array =>
    maskOf(
      selection,
      [...selection.signals.values()].filter(wanted),
      ({ counted = 0n }) => counted,
    );
  const [registerMask, wireMask] = [countedIn(isRegister), countedIn((each) => !isRegister(each))];

  const [registers, wires] = [new Uint32Array(run.cycles), new Uint32Array(run.cycles)];
  let last: Int32Array | undefined;
  function add(samples: Samples): void {
    const words = new Int32Array(samples.buffer);
    last ??= words.slice(0, width);
    for (let index = 0; index < samples.count; index++) {
      const cycle = Math.floor((samples.first + index) / run.core.samplesPerCycle);
      let [inRegisters, inWires] = [registers[cycle] ?? 0, wires[cycle] ?? 0];
      for (let word = 0; word < width; word++) {
        const changed = (words[index * width + word] ?? 0) ^ (last[word] ?? 0);
        if (!changed) continue;
        last[word] = (last[word] ?? 0) ^ changed;
        inRegisters += countOnes(changed & (registerMask[word] ?? 0));
        inWires += countOnes(changed & (wireMask[word] ?? 0));
      }
      [registers[cycle], wires[cycle]] = [inRegisters, inWires];
    }
  }
  for (const samples of run.slices(selection, 0, run.cycles)) {
    add(samples);
    yield samples.first / run.core.samplesPerCycle / run.cycles;
  }
  return { registers, wires, clock: 2 * run.core.flipFlops };
}

export type ToggleSums = Record<keyof Toggles, number>;

/** Over cycles `from` up to, but not including, `to`, as far as they were counted. */
export function sumToggles(
  { registers, wires, clock }: Toggles,
  from: number,
  to: number,
): ToggleSums {
  const cycles = Math.min(to, wires.length) - from;
  const sum = (counts: Uint32Array): number =>
    counts.subarray(from, to).reduce((total, count) => total + count, 0);
  return { clock: clock * cycles, registers: sum(registers), wires: sum(wires) };
}

export const totalOf = ({ clock, registers, wires }: ToggleSums): number =>
  clock + registers + wires;
