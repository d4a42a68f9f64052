// What users type into the program editor, kept at every keystroke.
import { askBeforeLosing, keeper } from '../../../lib/stored';
import { type Draft, type Drafts, draftsSchema, mergedDrafts } from './draftsFormat';

export type { Draft };

export const programDrafts = keeper<Drafts>(
  'roundscope.programs',
  { version: 1, drafts: [] },
  (json) => draftsSchema.parse(json),
);
askBeforeLosing(programDrafts, ({ drafts }) => drafts.length > 0);

const without = (drafts: Draft[], design: string, texts: (string | undefined)[]): Draft[] =>
  drafts.filter((each) => each.design !== design || !texts.includes(each.text));

/** `replaced` is the text before this change. If that was a draft, this one takes its place. */
export function keepDraft(kept: Omit<Draft, 'time'>, replaced?: string): void {
  const draft = { ...kept, time: Date.now() };
  programDrafts.update((stored) => ({
    ...stored,
    drafts: [draft, ...without(stored.drafts, kept.design, [replaced, kept.text])],
  }));
}

export function dropDraft(design: string, text: string): void {
  programDrafts.update((stored) => ({ ...stored, drafts: without(stored.drafts, design, [text]) }));
}

/** Gives how many were new. */
export function addDrafts(incoming: Draft[]): number {
  const { drafts } = programDrafts.current();
  const added = mergedDrafts(drafts, incoming).length - drafts.length;
  if (added)
    programDrafts.update((stored) => ({
      ...stored,
      drafts: mergedDrafts(stored.drafts, incoming),
    }));
  return added;
}
