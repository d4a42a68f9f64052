// Mistakes as changes to a recipe.
import type { Mistake } from '../verdict';

export interface Variation<Recipe> extends Mistake {
  change: Partial<Recipe>;
}

export const variation = <Recipe>(
  name: string,
  detail: string,
  change: Partial<Recipe>,
): Variation<Recipe> => ({ name, detail, change });

/** A mistake that by itself spoils what is right has no part in an explanation. */
export type MayBePart<Recipe> = (variation: Variation<Recipe>) => boolean;

/** Two that change the same thing cannot act together. */
const areCompatible = <Recipe>(some: Variation<Recipe>[]): boolean => {
  const changed = some.flatMap(({ change }) => Object.keys(change));
  return new Set(changed).size === changed.length;
};

export function* combinations<T>(items: T[], size: number): Generator<T[]> {
  if (!size) return yield [];
  for (const [index, item] of items.entries())
    for (const rest of combinations(items.slice(index + 1), size - 1)) yield [item, ...rest];
}

/** The recipe that each candidate makes of the standard one. */
export function* recipesOf<Recipe>(
  standard: Recipe,
  candidates: Iterable<Variation<Recipe>[]>,
): Generator<{ recipe: Recipe; mistakes: Mistake[] }> {
  for (const some of candidates) {
    if (!areCompatible(some)) continue;
    const recipe = some.reduce((all, { change }) => ({ ...all, ...change }), standard);
    yield { recipe, mistakes: some.map(({ name, detail }) => ({ name, detail })) };
  }
}
