import { expect } from '@playwright/test';
import { open, saved, test } from '../support/page';

test('a saved diagram needs nothing that only browsers can read', async ({ page }) => {
  await open(page, '#/simulate/aes128-axis?cycle=9');
  await page.keyboard.press('e');
  const svg = await saved(page, 'Diagram as SVG', 'utf8');
  expect(svg).not.toMatch(/word-spacing|color\(|rgba\(/);
  // The wide strokes that take a wire's clicks stay invisible.
  expect(svg).toMatch(/stroke-width="9px" stroke-opacity="0"/);

  const row = />((?:<tspan x="[\d.]+">\w\w<\/tspan>){16})</.exec(svg)[1];
  const places = Array.from(row.matchAll(/x="([\d.]+)"/g), ([, x]) => Number(x));
  const pitch = places[1] - places[0];
  // Further apart than two digits and a plain blank.
  expect(pitch).toBeGreaterThan(3 * 0.6 * 12);
  places.forEach((x, cell) => expect(x).toBeCloseTo(places[0] + cell * pitch, 0));
});
