// What the registry holds so far. The first screen reads it here, without waiting for the catalogue.
import type { Design } from './design';
import { landingDesigns } from './landing';

let designs = landingDesigns;
let byId = new Map(designs.map((design) => [design.id, design]));
const watchers = new Set<() => void>();

/** The same array until a design enters or leaves. */
export const loadedDesigns = (): Design[] => designs;

/** Ids are lower case, but slides and shells change case and add blanks. */
export const findLoadedDesign = (id: string): Design | undefined =>
  byId.get(id.trim().toLowerCase());

/** Gives the function that ends the watch. */
export function watchDesigns(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => watchers.delete(onChange);
}

/** For registry.ts. A design takes the place of any earlier one with its id. */
export function setDesigns(all: Design[]): void {
  byId = new Map(all.map((design) => [design.id, design]));
  designs = [...byId.values()];
  watchers.forEach((onChange) => onChange());
}

export function enterDesigns(entering: Design[]): void {
  if (entering.some((design) => byId.get(design.id) !== design))
    setDesigns([...designs, ...entering]);
}

export async function loadDesign(id: string): Promise<Design | undefined> {
  if (!findLoadedDesign(id)) enterDesigns((await import('./catalogue')).designs);
  return findLoadedDesign(id);
}
