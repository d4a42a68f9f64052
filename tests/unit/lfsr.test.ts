import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cheapestRecipes, inVerilog } from '../../wasm/lfsr/search';

const tables = readFileSync('hdl/simon/simon_lfsr_pkg.sv', 'utf8').split('end else');
const rows = [[0, 2], [1, 3], [4]].flatMap((zs, table) =>
  [...tables[table].matchAll(/([\d, ]+): +recipe = (\{.*\})/g)].map(([, cycles, recipe]) => ({
    zs,
    cycles: cycles.split(',').map(Number),
    recipe,
  })),
);

test('every recipe of the RTL is among the cheapest that the search finds', () => {
  expect(rows).toHaveLength(28);
  for (const { zs, cycles, recipe } of rows) {
    for (const [z, count] of zs.flatMap((z) => cycles.map((count) => [z, count]))) {
      expect(cheapestRecipes(z, count).map(inVerilog), `z${z}, ${count} cycles`).toContain(recipe);
    }
  }
});

test('no ring gives a sequence if it comes round in every round', () => {
  expect(cheapestRecipes(0, 31)).toEqual([]);
});
