// Every design that runs: the catalogue's, then those that are added while the page is open.
import { modelOf } from '../ciphers/models';
import { InputError } from '../lib/errors';
import { designs as catalogue } from './catalogue';
import { type Design, isDesignId, plainDesign } from './design';
import { enterDesigns, findLoadedDesign, loadedDesigns, setDesigns } from './loaded';

enterDesigns(catalogue);

/** In the order of the picker. It is the same array until a design is added or withdrawn. */
export const allDesigns = (): Design[] => loadedDesigns();

export const findDesign = (id: string): Design | undefined => findLoadedDesign(id);

export function designById(id: string): Design {
  const design = findDesign(id);
  if (!design) throw new InputError(`There is no design ${JSON.stringify(id.slice(0, 60))}.`);
  return design;
}

let revisions = 0;

/**
 * Adds a design, or replaces the one that was added under its id, and gives it back as registered.
 * The catalogue's cannot be replaced, since stored figures and people's links go by their ids.
 */
export function addDesign(design: Design): Design {
  const { id, cipher } = design;
  if (!isDesignId(id))
    throw new InputError('The id of a design is 1 to 60 lower-case letters, digits, _ and -.');
  if (catalogue.some((each) => each.id === id))
    throw new InputError(`The catalogue already has a design ${id}.`);
  // Without a model its results could not be checked, so this throws.
  modelOf(cipher);
  const added = structuredClone({ ...plainDesign(design), revision: ++revisions });
  enterDesigns([added]);
  return added;
}

/** Takes an added design off every screen. The catalogue's stay. */
export function withdrawDesign(id: string): void {
  const design = findDesign(id);
  if (design?.revision) setDesigns(allDesigns().filter((each) => each !== design));
}
