import { type Design, plainDesign } from './design';
import { asconDesigns } from './families/ascon';
import { axiStreamDesigns } from './families/axiStream';
import { basicDesigns } from './families/basic';
import { pipelinesDesigns } from './families/pipelines';
import { protectedDesigns } from './families/protected';
import { rectangleDesigns } from './families/rectangle';
import { serialEncdecDesigns } from './families/serialEncdec';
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
    ...basicDesigns,
    ...serialEncdecDesigns,
    ...asconDesigns,
    ...protectedDesigns,
  ].map(plainDesign),
];
