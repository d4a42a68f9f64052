// Drafts of programs as they are stored. Every version that was ever released must stay readable.
import * as z from 'zod/mini';
import { listOf } from '../../../lib/schemas';

const draft = z.object({
  design: z.string(),
  text: z.string(),
  /** When it last changed, in milliseconds, and the edited program that was running then. */
  time: z.number(),
  over: z.optional(z.string()),
});
export type Draft = z.infer<typeof draft>;

/** The newest draft comes first. */
export const draftsSchema = z.object({ version: z.literal(1), drafts: listOf(draft) });
export type Drafts = z.infer<typeof draftsSchema>;

/** Each text of each design once, as it was last changed. */
export function mergedDrafts(one: Draft[], other: Draft[]): Draft[] {
  const seen = new Set<string>();
  return [...one, ...other]
    .sort((a, b) => b.time - a.time)
    .filter(({ design, text }) => seen.size < seen.add(`${design}\n${text}`).size);
}
