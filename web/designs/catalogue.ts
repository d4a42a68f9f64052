import { type Design, plainDesign } from './design';
import { axiStreamDesigns } from './families/axiStream';
import { pipelinesDesigns } from './families/pipelines';
import { protectedDesigns } from './families/protected';
import { rectangleDesigns } from './families/rectangle';
import { simonSmallDesigns } from './families/simonSmall';
import { softcoreDesigns } from './families/softcore';
import { speckSmallDesigns } from './families/speckSmall';
import { wetzelsDesigns } from './families/wetzels';
import { landingDesigns } from './landing';

/** The designs that come with the site, in the order of the picker. Screens ask the registry. */
export const designs: Design[] = [
  ...landingDesigns,
  ...[
    ...wetzelsDesigns,
    ...simonSmallDesigns,
    ...speckSmallDesigns,
    ...pipelinesDesigns,
    ...rectangleDesigns,
    ...axiStreamDesigns,
    ...softcoreDesigns,
    ...protectedDesigns,
  ].map(plainDesign),
];
