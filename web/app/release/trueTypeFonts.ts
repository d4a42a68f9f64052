import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const suffix = '?truetype';
const characters = String.fromCharCode(...Array.from({ length: 0x2300 }, (_, code) => code));

/** The regular weight of a variable web font. */
export const asTrueType = async (path: string): Promise<Buffer> =>
  subsetFont(await readFile(path), characters, {
    targetFormat: 'sfnt',
    variationAxes: { wght: 400 },
    noLayoutClosure: true,
  });

/** Importing `font.woff2?truetype` gives that font as TrueType, in base 64. */
export const trueTypeFonts = (): Plugin => ({
  name: 'truetype-fonts',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(suffix)) return undefined;
    const font = await asTrueType(id.slice(0, -suffix.length));
    return `export default '${font.toString('base64')}';`;
  },
});
