import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const characters = `${ascii}\u00a0‘’“”–…•·×¬µ`;

const lean = { keepFeatures: ['kern', 'tnum'], noHinting: true };

/** A build step: keeps only the glyphs, weights and features in use. */
export function subsetFonts(): Plugin {
  return {
    name: 'roundscope:subset-fonts',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const variable = file.fileName.includes('wght');
        file.source = await subsetFont(Buffer.from(file.source), characters, {
          targetFormat: 'woff2',
          ...lean,
          variationAxes: variable ? { wght: { min: 400, max: 600 } } : undefined,
        });
      }
    },
  };
}
