// Progress only ever grows, so two copies merge without loss.
import * as z from 'zod/mini';
import { listOf } from '../../lib/schemas';

export const progressFormat = 'roundscope-progress';

const marks = listOf(z.string());
export const progressSchema = z.object({
  format: z.literal(progressFormat),
  version: z.literal(1),
  /** Steps of lessons, as "lesson/step". */
  read: marks,
  answered: marks,
  /** Exercises, as "seed/exercise". */
  solved: marks,
});

export type Progress = z.infer<typeof progressSchema>;
export type MarkKind = 'read' | 'answered' | 'solved';
const kinds: MarkKind[] = ['read', 'answered', 'solved'];

export const noProgress: Progress = {
  format: progressFormat,
  version: 1,
  read: [],
  answered: [],
  solved: [],
};

export function merged(one: Progress, other: Partial<Progress>): Progress {
  const unions = kinds.map((kind) => [kind, [...new Set([...one[kind], ...(other[kind] ?? [])])]]);
  return { ...one, ...Object.fromEntries(unions) };
}

export const markCount = (progress: Progress): number =>
  kinds.reduce((sum, kind) => sum + progress[kind].length, 0);
