import { InputError } from '../ciphers/hex';
import type { Design } from './design';
import { axiStreamDesigns } from './designs/axiStream';
import { pipelinesDesigns } from './designs/pipelines';
import { rectangleDesigns } from './designs/rectangle';
import { simonSmallDesigns } from './designs/simonSmall';
import { softcoreDesigns } from './designs/softcore';
import { speckSmallDesigns } from './designs/speckSmall';
import { wetzelsDesigns } from './designs/wetzels';
import { landingDesigns } from './landing';

/** Every design that runs, in the order of the picker. */
export const designs: Design[] = [
  ...landingDesigns,
  ...wetzelsDesigns,
  ...simonSmallDesigns,
  ...speckSmallDesigns,
  ...pipelinesDesigns,
  ...rectangleDesigns,
  ...axiStreamDesigns,
  ...softcoreDesigns,
];

const byId = new Map(designs.map((design) => [design.id, design]));

/** Ids are lower case, but slides and shells change case and add blanks. */
export const findDesign = (id: string): Design | undefined => byId.get(id.trim().toLowerCase());

export function designById(id: string): Design {
  const design = findDesign(id);
  if (!design) throw new InputError(`There is no design ${JSON.stringify(id.slice(0, 60))}.`);
  return design;
}
