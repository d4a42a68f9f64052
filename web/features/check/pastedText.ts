// What the user pasted. It outlives the dialog and a reload, but not the tab: it may hold a key.
import * as z from 'zod/mini';
import { create } from 'zustand';
import { listKinds } from './mistakes/series';

const name = 'roundscope.check';
const format = z.object({ text: z.string(), only: z.optional(z.enum(listKinds)) });
type Pasted = z.infer<typeof format>;

function kept(): Pasted {
  try {
    return format.parse(JSON.parse(sessionStorage.getItem(name) ?? ''));
  } catch {
    return { text: '' };
  }
}

export const usePasted = create(kept);

usePasted.subscribe((pasted) => {
  try {
    // If the new text does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(name);
    sessionStorage.setItem(name, JSON.stringify(pasted));
  } catch {
    // Storage is blocked or full. The text is only a copy, and stays until the page is left.
  }
});
