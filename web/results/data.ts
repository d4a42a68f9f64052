import { type Design, designKey } from '../designs/design';
import type { Synthesis } from '../synthesis/schemas';
import { type AllBuiltResults, withBuilt } from './built';
import { loadCounts, type StoredCounts } from './counts';
import { loadEnergy, type StoredEnergy } from './energy';
import type { Point } from './published/point';
import { publishedPoints } from './published/points';
import type { Tables } from './published/schemas';
import { loadTables } from './published/tables';
import { loadSynthesis } from './synthesised/results';

export type Rates = Pick<StoredCounts[string]['encrypt'], 'perBlock' | 'latency'>;

/** All the files that a comparison rests on. */
export interface CompareData {
  tables: Tables;
  points: Point[];
  synthesis: Synthesis;
  counts: StoredCounts;
  energy: StoredEnergy;
  /** The user's own cores that give results. Their figures are among those of `synthesis`. */
  built?: Map<Design, Rates>;
}

export async function loadCompareData(
  read: (path: string) => Promise<string>,
): Promise<CompareData> {
  const [tables, synthesis, counts, energy] = await Promise.all([
    loadTables(read),
    loadSynthesis(read),
    loadCounts(read),
    loadEnergy(read),
  ]);
  return { tables, points: publishedPoints(tables), synthesis, counts, energy };
}

export function withOwnCores(
  stored: CompareData,
  designs: Design[],
  known: AllBuiltResults,
): CompareData {
  const built = designs.filter((design) => design.built);
  if (!built.length) return stored;
  const counts = built.flatMap((design) => {
    const cycles = known.get(designKey(design))?.verdict?.cycles;
    return cycles ? [[design, cycles] as const] : [];
  });
  return {
    ...stored,
    built: new Map(counts),
    synthesis: withBuilt(stored.synthesis, built, known),
  };
}
