import { designs } from '../../../designs/catalogue';
import type { Design } from '../../../designs/design';
import { paperNames } from '../../../designs/papers';
import type { Entry } from './entry';

export const slug = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

interface Facet {
  name: string;
  /** What an entry has of it. A user's point may have nothing. */
  of: (entry: Entry) => string[];
  label: (value: string, entry: Entry) => string;
  /** For those that cannot say what they have, and so always pass. */
  exempts?: (entry: Entry) => boolean;
  /** Values that alone are no reason for a menu. */
  plain?: string[];
}

const sourceNames = { published: 'Published', live: 'Live twins', ours: 'Ours', yours: 'Yours' };

export const defenceNames = {
  duplicated: 'Duplicated',
  flawed: 'Masked wrongly',
  masked: 'Masked',
  none: 'None',
  twin: 'Plain twins of the protected',
};
type Defence = keyof typeof defenceNames;

const twins = new Set(designs.map(({ protection }) => protection?.twin));

function defencesOf({ design }: Entry): Defence[] {
  const { against, flaw } = design?.protection ?? {};
  if (against) return [flaw ? 'flawed' : against === 'faults' ? 'duplicated' : 'masked'];
  if ((design?.ports.shares ?? 1) > 1) return ['masked'];
  return design && twins.has(design.id) ? ['none', 'twin'] : ['none'];
}

/** The cores that differ in nothing but their cipher. They are among the iterative ones too. */
export const basicFamily = 'basic';
const isBasic = ({ architecture, built }: Design): boolean =>
  !built && architecture.startsWith('Basic');

/** A result that the user typed has no field for these. */
const isTyped = ({ source, design }: Entry): boolean => source === 'yours' && !design;

const specs = {
  cipher: {
    name: 'Cipher',
    of: ({ cipher }) => (cipher ? [slug(cipher)] : []),
    label: (_, { cipher }) => cipher,
  },
  size: { name: 'Size', of: ({ sizes }) => sizes.map(slug), label: (size) => size.toUpperCase() },
  family: {
    name: 'Family',
    of: ({ family, design }) => [slug(family), ...(design && isBasic(design) ? [basicFamily] : [])],
    label: (value, { family }) => (value === basicFamily ? 'Basic' : family),
    exempts: isTyped,
  },
  paper: {
    name: 'Paper',
    of: ({ paper }) => (paper ? [paper] : []),
    label: (id, { paper }) => (paper ? paperNames[paper] : id),
    exempts: isTyped,
  },
  direction: {
    name: 'Direction',
    of: ({ design }) => (design ? [design.decrypts ? 'both' : 'encrypt'] : []),
    label: (value) => (value === 'both' ? 'Also decrypts' : 'Only encrypts'),
    exempts: isTyped,
  },
  defence: {
    name: 'Defence',
    of: defencesOf,
    label: (value) => defenceNames[value as Defence],
    plain: ['none', 'twin'],
  },
  source: {
    name: 'Source',
    of: ({ source }) => [source],
    label: (_, { source }) => sourceNames[source],
  },
} satisfies Record<string, Facet>;

export type FacetId = keyof typeof specs;
export const facets: Record<FacetId, Facet> = specs;
export const facetIds = Object.keys(specs) as FacetId[];

/** An empty list lets everything through. */
export type Filters = Record<FacetId, string[]>;

export function filterEntries(entries: Entry[], filters: Filters): Entry[] {
  const active = facetIds.filter((id) => filters[id].length);
  return entries.filter((entry) =>
    active.every(
      (id) =>
        facets[id].exempts?.(entry) ||
        facets[id].of(entry).some((value) => filters[id].includes(value)),
    ),
  );
}

/** The values of a facet that occur, each with its label. */
export function optionsOf(entries: Entry[], id: FacetId): Map<string, string> {
  const options = new Map<string, string>();
  for (const entry of entries) {
    for (const value of facets[id].of(entry)) {
      if (!options.has(value)) options.set(value, facets[id].label(value, entry));
    }
  }
  return options;
}
