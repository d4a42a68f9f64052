// What is kept in the browser. Every version that was ever released must stay readable.
import * as z from 'zod/mini';
import { ownMetrics, type OwnResult } from './point';

const text = z.string();

/** A result is a tuple, as the browser grants only about five million characters. */
const version1 = z.object({
  version: z.literal(1),
  results: z.array(
    z.tuple([text, text, text, text, z.partialRecord(z.enum(ownMetrics), z.number())]),
  ),
});

export type Saved = z.infer<typeof version1>;

/** Throws on what is damaged, or from a later release. */
export const parseSaved = (json: unknown): Saved => version1.parse(json);

export const toSaved = (results: OwnResult[]): Saved => ({
  version: 1,
  results: results.map((one) => [one.name, one.technology, one.cipher, one.note, one.metrics]),
});

export const fromSaved = ({ results }: Saved): OwnResult[] =>
  results.map(([name, technology, cipher, note, metrics]) => ({
    name,
    technology,
    cipher,
    note,
    metrics,
  }));
