import { Dice } from '../../../lib/dice';
import { budget } from './budget';
import { earlierState, nextKey, nextState } from './byHand';
import type { Bench, Exercise } from './exercise';
import { chainedTime, latency, streamTime, throughput } from './timing';

/** Saved progress and the dice both use these ids, so they stay. */
const makers = {
  'next-state': nextState,
  'earlier-state': earlierState,
  'next-key': nextKey,
  latency,
  throughput,
  'stream-time': streamTime,
  'chained-time': chainedTime,
  budget,
};

export const exerciseIds = Object.keys(makers);

export type ExerciseSet = (Exercise & { id: string })[];

/** Each exercise has dice of its own, so a new one changes none of the others. */
export const exercisesFor = (seed: string, bench: Bench): Promise<ExerciseSet> =>
  Promise.all(
    Object.entries(makers).map(async ([id, make]) => ({
      id,
      ...(await make(new Dice(`${seed}/${id}`), bench)),
    })),
  );
