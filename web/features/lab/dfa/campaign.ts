// Flips one flip-flop in each of many encryptions, and keeps what an attacker would see.
import { at, range } from '../../../lib/arrays';
import type { Design } from '../../../designs/design';
import type { Crew } from '../crew/crew';
import type { Step } from '../experiments/experiment';
import { Random } from '../experiments/random';
import { aimedPlace, type Hits, randomPlace, trialsInOrder, type Window } from './aim';
import type { KnownPair, Sought } from './evidence';
import type { Shot } from './jobs';

export type { Shot };

export const aims = ['profiled', 'blind'] as const;

export interface CampaignSettings {
  key: bigint;
  /** Of the blocks, masks and places. None of them depends on the key. */
  seed: number;
  faults: number;
  /** At places that proved useful on a copy of the core, or at any flip-flop in the last rounds. */
  aim: (typeof aims)[number];
}

export interface Campaign {
  known: KnownPair;
  shots: Shot[];
  window: Window;
  /** How many faults were tried on the copy, and how many places proved useful. */
  trials: number;
  places: number;
  /** False if the trials gave no clue to one of the round keys. */
  isInReach: boolean;
}

const shotsInOrder = 64;
const mostTrialOrders = 64;
/** For each round key. With fewer, some of its bits may have no place that tells of them. */
const wantedClues = (design: Design): number => 12 * design.cipher.blockBits;

/** It takes the first half of the progress. */
async function* profile(
  crew: Crew,
  design: Design,
  { seed, aim }: CampaignSettings,
): AsyncGenerator<{ done: number }, { window: Window; hits: Hits; trials: number }> {
  const task = crew.task('dfaProfile', { design, seed });
  try {
    const { window } = await task.run(undefined);
    let [hits, orders]: [Hits, number] = [[], 0];
    for await (const part of task.each(range(aim === 'blind' ? 0 : mostTrialOrders))) {
      hits = part.hits.map((places, depth) => [...(hits[depth] ?? []), ...places]);
      const share = Math.min(...hits.map(({ length }) => length)) / wantedClues(design);
      yield { done: Math.min(1, Math.max(share, ++orders / mostTrialOrders)) / 2 };
      if (share >= 1) break;
    }
    return { window, hits, trials: orders * trialsInOrder };
  } finally {
    task.close();
  }
}

/** With `sought`, the aim follows what an analysis of the shots so far still lacks. */
export async function* campaign(
  crew: Crew,
  design: Design,
  settings: CampaignSettings,
  sought?: () => Sought | undefined,
): AsyncGenerator<Step<Campaign>, void> {
  const { key, seed, faults } = settings;
  const { window, hits, trials } = yield* profile(crew, design, settings);
  const places = new Set(hits.flat().map(({ flipFlop, cycle }) => `${flipFlop} ${cycle}`)).size;
  const facts = { window, trials, places, isInReach: hits.every(({ length }) => length > 0) };
  // Not the stream from which `seededKey` draws, or a plaintext would repeat the key.
  const random = new Random(seed + 2 ** 30);
  // A steered campaign looks after each fault, and less often as it goes on.
  const waveAfter = (made: number): number =>
    sought && places ? 1 + (made >> 5) : shotsInOrder + (made >> 1);

  const task = crew.task('dfaShots', { design, key });
  try {
    for (let shots: Shot[] = []; shots.length < faults;) {
      const size = Math.min(waveAfter(shots.length), faults - shots.length);
      const wave = range(size).map(() => ({
        block: random.bits(design.cipher.blockBits),
        maskSeed: random.word(),
        // Where the copy gave nothing away, all that is left is to try blindly.
        place: places ? aimedPlace(random, hits, sought?.()) : randomPlace(random, window),
      }));
      const orders = range(Math.ceil(size / shotsInOrder)).map((order) =>
        wave.slice(order * shotsInOrder, (order + 1) * shotsInOrder),
      );
      for await (const part of task.each(orders)) shots = [...shots, ...part];
      const { plaintext, right: ciphertext } = at(shots, 0);
      const result = { known: { plaintext, ciphertext }, shots, ...facts };
      yield { done: (1 + shots.length / faults) / 2, result };
    }
  } finally {
    task.close();
  }
}
