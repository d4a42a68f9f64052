import { readFileSync } from 'node:fs';
import * as culori from 'culori';
import { cross } from 'd3-array';
import { expect, test } from 'vitest';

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
