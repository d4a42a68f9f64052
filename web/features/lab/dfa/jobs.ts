import type { Cipher } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import type { Job } from '../crew/job';
import { cleanOutcome, drive, type Trial } from '../faults/driven';
import { type Effect, effectOf, type Fault } from '../faults/effects';
import { flipFlopsOf, type Place } from '../faults/flipFlops';
import { faultJobs } from '../faults/jobs';
import type { Hits, Window } from './aim';
import type { Analysis, FaultyPair, KnownPair } from './evidence';
import { profiler } from './profile';
import { Solver } from './solver';

export type Shot = FaultyPair & Fault & { effect: Effect };

/** An order is the number of a trial. Without one, it only finds the window. */
const dfaProfile: Job<
  { design: Design; seed: number },
  number | undefined,
  { window: Window; hits: Hits }
> = async ({ design, seed }, load) => {
  const { window, trial } = profiler(await load.gates(design), seed);
  return (number) => ({ window, hits: number === undefined ? [] : trial(number) });
};

/** An order has up to 64 blocks, each of which is encrypted with its fault and without. */
const dfaShots: Job<{ design: Design; key: bigint }, (Trial & { place: Place })[], Shot[]> = async (
  { design, key },
  load,
) => {
  const core = await load.gates(design);
  const flipFlops = flipFlopsOf(core);
  return (trials) => {
    const clean = trials.map(({ block, maskSeed = 0 }) => ({ block, maskSeed: ~maskSeed }));
    const ends = drive(core, key, [...clean, ...trials]);
    return trials.map(({ block, place }, index) => {
      const [right, { outcome, alarmed }] = [at(ends, index), at(ends, trials.length + index)];
      const { register, bit } = at(flipFlops, place.flipFlop);
      const expected = cleanOutcome(core, right.outcome);
      return {
        ...{ register, bit, cycle: place.cycle, effect: effectOf(expected, outcome, alarmed) },
        ...{ plaintext: block, right: expected.result, faulty: outcome?.result },
      };
    });
  };
};

/** Send all its orders to one seat. Each adds faults. */
const dfaSolver: Job<{ cipher: Cipher; known: KnownPair }, FaultyPair[], Analysis> = async ({
  cipher,
  known,
}) => {
  const solver = new Solver(cipher, known);
  return (faults) => solver.add(faults);
};

export const dfaJobs = { ...faultJobs, dfaProfile, dfaShots, dfaSolver };
