// What users type into the program editor, kept at every keystroke.
import * as z from 'zod/mini';
import { keeper } from '../../../ui/stored';

const draft = z.object({
  design: z.string(),
  text: z.string(),
  /** When it last changed, in milliseconds, and the edited program that was running then. */
  time: z.number(),
  over: z.optional(z.string()),
});
export type Draft = z.infer<typeof draft>;

const format = z.object({ version: z.literal(1), drafts: z.array(draft) });

/** The newest draft comes first. */
export const programDrafts = keeper<z.infer<typeof format>>(
  'roundscope.programs',
  { version: 1, drafts: [] },
  (json) => format.parse(json),
);

const without = (drafts: Draft[], design: string, texts: (string | undefined)[]): Draft[] =>
  drafts.filter((each) => each.design !== design || !texts.includes(each.text));

/** `replaced` is the text before this change. If that was a draft, this one takes its place. */
export function keepDraft(kept: Omit<Draft, 'time'>, replaced?: string): void {
  programDrafts.update((stored) => ({
    ...stored,
    drafts: [
      { ...kept, time: Date.now() },
      ...without(stored.drafts, kept.design, [replaced, kept.text]),
    ],
  }));
}

export function dropDraft(design: string, text: string): void {
  programDrafts.update((stored) => ({ ...stored, drafts: without(stored.drafts, design, [text]) }));
}
