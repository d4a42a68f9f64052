import type { CipherModel, RoundValues } from '../../../ciphers/cipher';
import type { Layer } from '../../../ciphers/layers';

export interface Mistake {
  name: string;
  /** What is wrong, and what is right. */
  detail: string;
}

/** A cipher as it comes out with one mistake in it. */
export interface Variant extends Mistake {
  steps: CipherModel['steps'];
}

export const variant = (name: string, detail: string, steps: CipherModel['steps']): Variant => ({
  name,
  detail,
  steps,
});

export const wrongCount = (
  cipher: CipherModel,
  more: 1 | -1,
  steps: CipherModel['steps'],
): Variant =>
  variant(
    `One round too ${more > 0 ? 'many' : 'few'}`,
    `It runs ${cipher.rounds + more} rounds. The cipher has ${cipher.rounds}.`,
    steps,
  );

/** One step for each key, through the layers that `layersOf` gives it. */
export function chain(
  block: bigint,
  keys: bigint[],
  layersOf: (step: number) => Layer[],
): RoundValues[] {
  let after = block;
  return keys.map((key, step) => {
    const before = after;
    after = layersOf(step).reduce((state, layer) => layer.apply(state, key), before);
    return { before, key, after };
  });
}

/** The right steps, but for what the last one gives. */
export const withOtherEnding =
  (cipher: CipherModel, ending: (last: RoundValues) => bigint): CipherModel['steps'] =>
  (...inputs) =>
    cipher
      .steps(...inputs)
      .map((step, index, all) =>
        index < all.length - 1 ? step : { ...step, after: ending(step) },
      );
