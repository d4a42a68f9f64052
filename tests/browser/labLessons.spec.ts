import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from '../support/page';

const patience = { timeout: 60_000 };

for (const file of ['11-attack', '12-defence', '13-attack-again']) {
  test(`presented at 1280 × 720, no plot of ${file} is cut off`, async ({ page }) => {
    test.setTimeout(180_000);
    await page.setViewportSize({ width: 1280, height: 720 });
    const steps = readFileSync(`web/features/learn/lessons/${file}.md`, 'utf8').split(/^## /m);
    const view = page.frameLocator('iframe');
    let plots = 0;
    for (const [number, step] of steps.entries()) {
      const name = /link: '#\/lab\/(?!challenge)(\w+)/.exec(step)?.[1];
      if (!name) continue;
      await page.goto('about:blank');
      await page.goto(`#/learn/${file.slice(3)}/${number}?present=1&show=view`);
      await expect(page.locator('[data-step]')).toBeVisible(patience);
      await expect(view.locator(`[data-experiment=${name}][data-status=finished]`)).toBeVisible(
        patience,
      );
      const frame = await page.locator('iframe').boundingBox();
      expect(frame.y + frame.height).toBeLessThanOrEqual(720);
      for (const plot of await view.locator('[role=img]:visible').all()) {
        const { y, height } = await plot.boundingBox();
        expect.soft(y + height, `step ${number}`).toBeLessThanOrEqual(frame.y + frame.height);
        plots++;
      }
    }
    expect(plots).toBeGreaterThan(2);
  });
}
