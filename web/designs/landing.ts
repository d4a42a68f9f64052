// The first screen needs one family of designs. The rest of the catalogue loads on demand.
import { simon64_128 } from '../ciphers/simon';
import type { Design } from './design';
import { wijesingheDesigns } from './families/wijesinghe';

export const landingDesigns = wijesingheDesigns(simon64_128);

export const landingDesignId = 'simon64_128-otfk';

let findInWhole: ((id: string) => Design | undefined) | undefined;

export const findLoadedDesign = (id: string): Design | undefined =>
  landingDesigns.find((design) => design.id === id) ?? findInWhole?.(id);

export async function loadDesign(id: string): Promise<Design | undefined> {
  if (!findLoadedDesign(id)) findInWhole = (await import('./catalogue')).findDesign;
  return findLoadedDesign(id);
}
