// Which faults a sweep tries, and in which order: cycle by cycle, and in each the flip-flops in turn.
import { type Design, designName } from '../../../designs/design';
import { laneCount } from '../../../engine/gates/lanes';
import { at, range } from '../../../lib/arrays';
import { scrambled } from '../../../lib/bits';
import { InputError } from '../../../lib/errors';
import { clamp } from '../../../lib/maths';
import { quoted } from '../../../lib/text';
import type { Inputs } from './effects';
import type { Layout } from './jobs';

export interface SweepSettings extends Partial<Inputs> {
  seed: number;
  registers?: string[];
  from?: number;
  to?: number;
  /** `affordable` takes a sample where the whole would be long. `map` takes evenly spaced cycles. */
  extent?: 'whole' | 'affordable' | 'map';
}

export interface Plan extends Layout, Inputs {
  seed: number;
  /** The numbers of the flip-flops that are hit. */
  chosen: number[];
  from: number;
  cycles: number;
  /** Each flip-flop is hit in so many cycles: every `stride`th, or without that at random. */
  tries: number;
  stride?: number;
}

const mostColumns = 100;
/** In gates that one run works out for one cycle. A processor does some thousand millions a second. */
const work = { ofOrder: 4e8, ofSample: 5e9, beyondWhichToSample: 4e10 };

const workOfRun = ({ gates, clean }: Layout): number => (gates + 500) * (clean.lastOut + 1);

export const faultsIn = ({ chosen, tries }: Plan): number => chosen.length * tries;
export const possibleIn = ({ chosen, cycles }: Plan): number => chosen.length * cycles;

function chosenBy(design: Design, { flipFlops }: Layout, registers?: string[]): number[] {
  const names = new Set(flipFlops.map(({ register }) => register));
  const stranger = registers?.find((name) => !names.has(name));
  if (stranger !== undefined) {
    const some = [...names].slice(0, 8).join(', ') + (names.size > 8 ? ' and others' : '');
    throw new InputError(
      `${designName(design)} has no register ${quoted(stranger)}. It has ${some}.`,
    );
  }
  return range(flipFlops.length).filter(
    (index) => registers?.includes(at(flipFlops, index).register) ?? true,
  );
}

export function planFor(design: Design, layout: Layout, settings: SweepSettings & Inputs): Plan {
  const { lastOut } = layout.clean;
  const { key, block, seed, registers, from = 0, to = lastOut, extent } = settings;
  if (from > lastOut)
    throw new InputError(`The first cycle is ${from}, but the result is out in cycle ${lastOut}.`);
  if (from > to) throw new InputError(`The first cycle, ${from}, lies after the last, ${to}.`);
  const chosen = chosenBy(design, layout, registers);
  const cycles = Math.min(to, lastOut) - from + 1;
  const plan = { ...layout, key, block, seed, chosen, from, cycles };
  const workOfCycle = (workOfRun(layout) * chosen.length) / laneCount;
  if (extent === 'affordable' && workOfCycle * cycles > work.beyondWhichToSample)
    return { ...plan, tries: Math.min(cycles, Math.ceil(work.ofSample / workOfCycle)) };
  const stride = extent === 'map' ? Math.ceil(cycles / mostColumns) : 1;
  return { ...plan, stride, tries: Math.ceil(cycles / stride) };
}

/** A sample has one cycle from each of `tries` equal stretches, drawn anew for each flip-flop. */
function cycleOf(
  { from, cycles, tries, stride, seed }: Plan,
  attempt: number,
  index: number,
): number {
  if (stride) return from + attempt * stride;
  const start = Math.floor((attempt * cycles) / tries);
  const length = Math.floor(((attempt + 1) * cycles) / tries) - start;
  return from + start + ((scrambled(scrambled(seed) + index) >>> 0) % length);
}

/** A flip-flop's number and a cycle for each fault. The size does not depend on the workers. */
export function* ordersOf(plan: Plan): Generator<Int32Array> {
  const { chosen } = plan;
  const size = laneCount * clamp(Math.round(work.ofOrder / workOfRun(plan)), 4, 64);
  for (let first = 0; first < faultsIn(plan); first += size) {
    const places = range(Math.min(size, faultsIn(plan) - first)).map((offset) => {
      const index = first + offset;
      const cycle = cycleOf(plan, Math.floor(index / chosen.length), index);
      return { flipFlop: at(chosen, index % chosen.length), cycle };
    });
    const order = new Int32Array(2 * places.length);
    places
      .sort((a, b) => a.cycle - b.cycle)
      .forEach(({ flipFlop, cycle }, index) => {
        order[2 * index] = flipFlop;
        order[2 * index + 1] = cycle;
      });
    yield order;
  }
}
