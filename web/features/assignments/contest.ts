// The contest's score, for a student's core and for the catalogue's alike.
import type { Cipher } from '../../ciphers/cipher';
import { designs } from '../../designs/catalogue';
import { designTitle } from '../../designs/design';
import { loadCounts, type StoredCounts } from '../../results/counts';
import { loadEntries } from '../../results/synthesised/results';
import type { Entries } from '../../synthesis/schemas';
import type { Assessment, Measures } from './assessment';
import type { Assignment } from './assignment';

/** In cycles per block, µm², MHz, Mbit/s, and Mbit/s for each mm², which is the score. */
export type Standing = Required<
  Pick<Measures, 'cycles' | 'areaUm2' | 'clock' | 'throughput' | 'throughputPerArea'>
>;

export interface CataloguePoint extends Standing {
  id: string;
  title: string;
}

export const scoreUnit = 'Mbit/s per mm²';
export const scoreFormula = 'block bits × clock ÷ cycles per block ÷ area';

export const scoreText = (score: number): string =>
  `${Math.round(score).toLocaleString('en')} ${scoreUnit}`;

/** Nothing if a figure is missing. */
export function standingOf(
  { blockBits }: Pick<Cipher, 'blockBits'>,
  { cycles, areaUm2, clock }: Measures,
): Standing | undefined {
  if (!cycles || !areaUm2 || !clock) return undefined;
  const throughput = (blockBits * clock) / cycles;
  return { cycles, areaUm2, clock, throughput, throughputPerArea: (1e6 * throughput) / areaUm2 };
}

/** Only right work with a clock has a place in the contest. */
export function standingIn(assessment?: Assessment): Standing | undefined {
  const measures = assessment?.verdict === 'right' ? assessment.checks[0]?.measures : undefined;
  return measures?.throughputPerArea === undefined ? undefined : (measures as Standing);
}

/** The name of the cipher that a contest is about. */
export const contestCipher = ({ isContest, checks: [check] }: Assignment): string | undefined =>
  isContest && check?.kind === 'core' ? check.cipher : undefined;

export interface ContestData {
  ihp: Entries<'ihp'>;
  counts: StoredCounts;
}

/** `read` gives the text at a path of the site. */
export async function loadContestData(
  read: (path: string) => Promise<string>,
): Promise<ContestData> {
  const [ihp, counts] = await Promise.all([loadEntries('ihp', read), loadCounts(read)]);
  return { ihp, counts };
}

/** The best first. Protected cores are left out, and those that could not enter as their key is in a ROM. */
export function cataloguePoints({ ihp, counts }: ContestData, cipher: string): CataloguePoint[] {
  return designs
    .filter((design) => design.cipher.name === cipher && !design.component && !design.protection)
    .filter(({ ports }) => ports.keyLifetime !== 'fixed')
    .flatMap((design) => {
      const { id } = design;
      const entry = ihp[id];
      const standing =
        entry?.status === 'ok' &&
        standingOf(design.cipher, { ...entry.figures, cycles: counts[id]?.encrypt.perBlock });
      return standing ? { id, title: designTitle(design), ...standing } : [];
    })
    .sort((one, other) => other.throughputPerArea - one.throughputPerArea);
}

/** None, unless the assignment is a contest. */
export async function catalogueFor(
  assignment: Assignment,
  read: (path: string) => Promise<string>,
): Promise<CataloguePoint[]> {
  const cipher = contestCipher(assignment);
  return cipher ? cataloguePoints(await loadContestData(read), cipher) : [];
}
