// What a user has chosen for figures. Every version that was ever released must stay readable.
import * as z from 'zod/mini';
import { shapeNames } from '../../../ui/charts/shapes';

/** In points of 1/72 inch. `wide` spans both columns of a two-column page. */
export const widths = {
  ieee: { name: 'IEEE column', points: 252, wide: false },
  acm: { name: 'ACM column', points: 240, wide: false },
  lncs: { name: 'Springer LNCS', points: 345, wide: false },
  ieeePage: { name: 'IEEE page', points: 514, wide: true },
  acmPage: { name: 'ACM page', points: 504, wide: true },
};

export const textSizes = [7, 8, 9] as const;
export const longest = { name: 200, caption: 4000 };

const look = z.object({
  shape: z.enum(shapeNames),
  colour: z.string().check(z.regex(/^#[\da-f]{6}$/)),
  hollow: z.boolean(),
});

/** Pairs, since a user's text such as `__proto__` is no safe key of an object. */
const pairsOf = <T>(value: z.ZodMiniType<T>): z.ZodMiniType<[string, T][]> =>
  z.array(z.tuple([z.string(), value]));

const version1 = z.object({
  version: z.literal(1),
  width: z.enum(Object.keys(widths) as (keyof typeof widths)[]),
  textSize: z.literal(textSizes),
  labels: z.boolean(),
  printCaption: z.boolean(),
  /** By the name of a result: its series. */
  series: pairsOf(z.string()),
  /** By the name of a series. */
  looks: pairsOf(look),
  /** By the text that they replace, so that an edited caption never describes other conditions. */
  words: pairsOf(z.string()),
});

export type Look = z.infer<typeof look>;
export type Settings = z.infer<typeof version1>;

export const defaults: Settings = {
  version: 1,
  width: 'ieee',
  textSize: 7,
  labels: true,
  printCaption: false,
  series: [],
  looks: [],
  words: [],
};

/** Throws on what is damaged, or from a later release. */
export const parseSettings = (json: unknown): Settings => version1.parse(json);

export const withPair = <T>(pairs: [string, T][], key: string, value: T): [string, T][] => [
  ...pairs.filter(([other]) => other !== key),
  [key, value],
];
