export const longestSeed = 60;

/** "Team 4" and " team  4" are one seed. */
export const tidySeed = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();
