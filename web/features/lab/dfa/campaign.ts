// Flips one flip-flop in each of many encryptions, and keeps what an attacker would see.
import { at, range } from '../../../lib/arrays';
import type { Design } from '../../../designs/design';
import type { Crew, Study } from '../crew/crew';
import { Random } from '../experiments/random';
import type { Place } from '../faults/flipFlops';
import { below, randomPlace, trialsInOrder, type Window } from './aim';
import type { KnownPair } from './evidence';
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
): AsyncGenerator<{ done: number }, { window: Window; hits: Place[][]; trials: number }> {
  const task = crew.task('dfaProfile', { design, seed });
  try {
    const { window } = await task.run(undefined);
    let [hits, orders]: [Place[][], number] = [[], 0];
    for await (const part of task.each(range(aim === 'blind' ? 0 : mostTrialOrders))) {
      hits = part.hits.map((places, depth) => [...(hits[depth] ?? []), ...places]);
      const share = Math.min(...hits.map(({ length }) => length)) / wantedClues(design);
      yield { done: Math.min(1, Math.max(share, ++orders / mostTrialOrders)) / 2 };
      if (share >= 1) break;
    }
    return { window, hits: hits.filter(({ length }) => length), trials: orders * trialsInOrder };
  } finally {
    task.close();
  }
}

export const campaign: Study<CampaignSettings, Campaign> = async function* (
  crew,
  design,
  settings,
) {
  const { key, seed, faults } = settings;
  const { window, hits, trials } = yield* profile(crew, design, settings);
  const places = new Set(hits.flat().map(({ flipFlop, cycle }) => `${flipFlop} ${cycle}`)).size;
  // Not the stream from which `seededKey` draws, or a plaintext would repeat the key.
  const random = new Random(seed + 2 ** 30);
  const pick = <T>(items: T[]): T => at(items, below(random, items.length));

  function* orders(): Generator<{ block: bigint; maskSeed: number; place: Place }[]> {
    for (let first = 0; first < faults; first += shotsInOrder) {
      yield range(Math.min(shotsInOrder, faults - first)).map(() => ({
        block: random.bits(design.cipher.blockBits),
        maskSeed: random.word(),
        // Where the copy gave nothing away, all that is left is to try blindly.
        place: places ? pick(pick(hits)) : randomPlace(random, window),
      }));
    }
  }

  let shots: Shot[] = [];
  for await (const part of crew.each('dfaShots', { design, key }, orders())) {
    shots = [...shots, ...part];
    const { plaintext, right: ciphertext } = at(shots, 0);
    const result = { known: { plaintext, ciphertext }, shots, window, trials, places };
    yield { done: (1 + shots.length / faults) / 2, result };
  }
};
