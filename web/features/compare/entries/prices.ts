// What a defence costs, against the same core without it.
import type { Design } from '../../../designs/design';
import type { Entry } from './entry';

export interface Prices {
  twin: Entry;
  defended: Entry[];
}

/** The protected cores that are on show, under their twins. All figures are those of `steady`. */
export function pricesOf(shown: Entry[], steady: Entry[]): Prices[] {
  const ids = new Set(shown.map(({ id }) => id));
  return steady.flatMap((twin) => {
    const defended = steady.filter(
      ({ id, design }) => ids.has(id) && design?.protection?.twin === twin.id,
    );
    return defended.length ? { twin, defended } : [];
  });
}

/** The masks that share one block and its key, and what random_i is given while the block lasts. */
export function randomBitsPerBlock({ ports, cipher }: Design, cycles: number): number {
  const { shares = 1, randomBits = 0 } = ports;
  return (shares - 1) * (cipher.blockBits + cipher.keyBits) + randomBits * cycles;
}
