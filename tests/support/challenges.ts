import { onTestFinished, vi } from 'vitest';
import { makeChallenge } from '../../web/features/lab/challenge/make';
import { sampleRecipe } from '../../web/features/lab/challenge/samples';
import { Random } from '../../web/features/lab/experiments/random';
import { studied } from './lab';

/** Stands in for the system's generator until the test ends, so that a challenge is repeatable. */
export function seedSecrets(seed) {
  const random = new Random(seed);
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => {
    for (let index = 0; index < words.length; index++) words[index] = random.word();
    return words;
  });
  onTestFinished(() => spy.mockRestore());
}

/** The file of a sample, with some changes to its recipe. */
export const challengeFile = (design, kind, changes = {}) =>
  studied(makeChallenge, design, { ...sampleRecipe(kind), ...changes });
