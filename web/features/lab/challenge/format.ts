// A challenge is a NumPy .npz file: a ZIP of arrays. docs/guide/challenges.md describes it.
import * as z from 'zod/mini';
import type { Cipher } from '../../../ciphers/cipher';
import type { HeldTraces, Pair } from '../cpa/source';
import type { FaultyPair } from '../dfa/evidence';

export const formatName = 'roundscope-challenge';
export const formatVersion = 1;

export const kinds = ['traces', 'faults'] as const;
export type ChallengeKind = (typeof kinds)[number];

/** Every worker of an attack gets a copy of the samples. */
export const mostSamples = 16_000_000;
export const mostTraces = 200_000;
/** Of a file, and of its arrays when unpacked. It allows for samples that were saved again as doubles. */
export const mostFileBytes = 200e6;

export const longestTitle = 80;
export const longestCoreName = 200;

const line = (longest: number): z.ZodMiniString => z.string().check(z.maxLength(longest));

/** The array `about` holds this as JSON. */
export const aboutSchema = z.object({
  kind: z.enum(kinds),
  cipher: line(40),
  /** For people: the name of the design. */
  core: line(longestCoreName),
  title: z.optional(line(longestTitle)),
  noise: z.optional(z.number()),
  /** How the faults were injected, in a sentence. */
  faults: z.optional(line(400)),
  offersAttack: z.boolean(),
});

export type About = z.infer<typeof aboutSchema>;

export type Challenge = { about: About; cipher: Cipher; known: Pair } & (
  { held: HeldTraces; faults?: undefined } | { faults: FaultyPair[]; held?: undefined }
);
