// The first screen needs one family of designs. The rest of the catalogue loads on demand.
import { simon64_128 } from '../ciphers/simon';
import { plainDesign } from './design';
import { wijesingheDesigns } from './families/wijesinghe';

export const landingDesigns = wijesingheDesigns(simon64_128).map(plainDesign);

export const landingDesignId = 'simon64_128-otfk';
