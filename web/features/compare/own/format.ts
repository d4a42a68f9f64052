// What is kept in the browser. Every version that was ever released must stay readable.
import * as z from 'zod/mini';
import { listOf } from '../../../lib/schemas';
import { ownMetrics } from './metrics';
import { distinct, limits, type OwnResult } from './point';
import { withoutMarkup } from './reading/markup';

/** A result is a tuple, as the browser grants only about five million characters. */
const resultsOf = (text: z.ZodMiniString, figure: z.ZodMiniNumber): z.ZodMiniType<Packed[]> =>
  listOf(z.tuple([text, text, text, text, z.partialRecord(z.enum(ownMetrics), figure)]));

type Packed = [string, string, string, string, OwnResult['metrics']];

const results = resultsOf(z.string(), z.number());

const version1 = z.object({
  version: z.literal(1),
  results,
  /** What each removal took, the latest last. */
  removed: z.optional(listOf(results)),
});

export type Saved = z.infer<typeof version1>;

/** Throws on what is damaged, or from a later release. */
export const parseSaved = (json: unknown): Saved => version1.parse(json);

/** A file may have been edited, so it must also hold to what the form allows. */
export const savedInFile = z.object({
  version: z.literal(1),
  results: resultsOf(
    z.string().check(z.maxLength(limits.note)),
    z.number().check(z.minimum(0), z.maximum(limits.figure)),
  ),
});

/** All of a user's results, and those that can still be brought back. */
export interface Holdings {
  results: OwnResult[];
  removed: OwnResult[][];
}

const pack = (list: OwnResult[]): Packed[] =>
  list.map((one) => [one.name, one.technology, one.cipher, one.note, one.metrics]);

export const toSaved = ({ results, removed }: Holdings): Saved => ({
  version: 1,
  results: pack(results),
  removed: removed.length ? removed.map(pack) : undefined,
});

/** The first release stored names with their Markdown. */
const unpack = (list: Packed[]): OwnResult[] =>
  distinct(
    list.map(([name, technology, cipher, note, metrics]) => ({
      name: withoutMarkup(name) || name,
      technology: withoutMarkup(technology) || technology,
      cipher: withoutMarkup(cipher),
      note,
      metrics,
    })),
  );

export const fromSaved = ({ results, removed = [] }: Saved): Holdings => ({
  results: unpack(results),
  removed: removed.map(unpack),
});
