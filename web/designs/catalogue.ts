import { InputError } from '../lib/errors';
import type { Design } from './design';
import { axiStreamDesigns } from './families/axiStream';
import { pipelinesDesigns } from './families/pipelines';
import { rectangleDesigns } from './families/rectangle';
import { simonSmallDesigns } from './families/simonSmall';
import { softcoreDesigns } from './families/softcore';
import { speckSmallDesigns } from './families/speckSmall';
import { wetzelsDesigns } from './families/wetzels';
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
