// Makes a challenge and reads it back, so that the page shows and attacks just what the file holds.
import { designById } from '../../../designs/registry';
import { slug } from '../../../lib/text';
import { pageCrew } from '../crew/pageCrew';
import type { Step } from '../experiments/experiment';
import { makeChallenge, type Recipe } from './make';
import { type Opened, openedFrom } from './store';

export async function* prepare(id: string, recipe: Recipe): AsyncGenerator<Step<Opened>> {
  const name = `${slug(recipe.title ?? '') || `${recipe.kind}-challenge`}.npz`;
  for await (const { done, result } of makeChallenge(pageCrew, designById(id), recipe))
    yield { done, result: result && (await openedFrom(result, name)) };
}
