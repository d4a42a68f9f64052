import { readFileSync } from 'node:fs';
import * as culori from 'culori';
import { cross } from 'd3-array';
import { expect, test } from 'vitest';
import { blockColour } from '../../web/ui/roles';

const tokens = readFileSync(new URL('../../web/ui/tokens.css', import.meta.url), 'utf8');
const colourOf = (name, theme) =>
  culori.parse(
    new RegExp(`--${name}: light-dark\\((?<light>#\\w+), (?<dark>#\\w+)`).exec(tokens).groups[
      theme
    ],
  );

const eyes = {
  normal: (colour) => colour,
  protanopic: culori.filterDeficiencyProt(1),
  deuteranopic: culori.filterDeficiencyDeuter(1),
  tritanopic: culori.filterDeficiencyTrit(1),
};
const sets = [['data', 'key', 'control'], [0, 1, 2, 3, 4, 5].map((index) => `series-${index}`)];

test.each(cross(Object.keys(eyes), ['light', 'dark']))(
  'to a %s eye, roles and series differ by 10 in CIEDE2000 in the %s theme',
  (eye, theme) => {
    const distance = (pair) =>
      culori.differenceCiede2000()(...pair.map((name) => eyes[eye](colourOf(name, theme))));
    const pairs = sets.flatMap((names) => cross(names, names).filter(([a, b]) => a < b));
    expect(pairs.filter((pair) => distance(pair) < 10)).toEqual([]);
  },
);

test.each(['light', 'dark'])(
  'blocks in a pipeline differ, and can be read, in the %s theme',
  (theme) => {
    const colours = Array.from({ length: 72 }, (_, block) =>
      culori.clampRgb(culori.rgb(blockColour(block, theme))),
    );
    expect(new Set(colours.map(culori.formatHex)).size).toBe(72);
    colours.forEach((colour, block) => {
      expect(culori.wcagContrast(colour, colourOf('on-accent', theme))).toBeGreaterThan(4.5);
      for (const near of colours.slice(block + 1, block + 8))
        expect(culori.differenceCiede2000()(colour, near)).toBeGreaterThan(10);
    });
  },
);
