// What the user pasted. It outlives the dialog and a reload, but not the tab: it may hold a key.
import * as z from 'zod/mini';
import { tabKeeper } from '../../lib/stored';
import { claims } from './match/series';

const format = z.object({ text: z.string(), only: z.optional(z.enum(claims)) });

export const pasted = tabKeeper<z.infer<typeof format>>('roundscope.check', { text: '' }, (json) =>
  format.parse(json),
);
