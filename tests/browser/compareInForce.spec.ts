import { expect as quickly, type Page } from '@playwright/test';
import { presets } from '../../web/features/compare/entries/presets';
import { button, field, saved, test } from '../support/page';

const expect = quickly.configure({ timeout: 20_000 });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const clock = (page: Page) => page.getByRole('combobox', { name: 'Clock', exact: true });

const clockWords = {
  own: /each at its own clock(?!, with)/,
  settled: /each at its own clock, with the key settled/,
  100000: /all at 100 kHz/,
  13560000: /all at 13.56 MHz/,
};

const panels = {
  Chart: 'Chart',
  'Key changes': 'Time against blocks per key',
  Race: 'The race',
  Choose: 'Designs that fit',
};

for (const { id, query } of presets) {
  test(`${id}: on each tab, the caption names the clock and mode that are set`, async ({
    page,
  }) => {
    test.slow();
    // Without typed clocks, and with few cores for the mode of a race or a job to run on.
    const few = id.startsWith('race')
      ? '&size=64/128&family=iterative'
      : query.includes('bytes')
        ? '&family=basic'
        : '';
    const narrow = `${few}&at=none`;
    await page.goto(`#/compare?preset=${id}&align=time${narrow}`);
    for (const [name, panel] of Object.entries(panels)) {
      await tab(page, name);
      const caption = region(page, panel).locator('p.muted');
      await expect(clock(page)).toBeVisible();
      const offered = await clock(page)
        .locator('option')
        .evaluateAll((options) => options.map(({ value }) => value));
      // The first is the setting that the tab before left behind.
      const settings = [undefined, ...offered.filter((value) => value !== 'typed')];
      for (const setting of settings) {
        if (setting) await clock(page).selectOption(setting);
        const words = clockWords[await clock(page).inputValue()];
        await expect(caption.filter({ hasText: words })).toHaveCount(1);
      }
      const modes = page.getByRole('radiogroup', { name: 'Mode' }).locator('label:has(:checked)');
      for (const mode of await modes.allInnerTexts()) {
        const work = mode === 'CMAC' ? 'tagging' : 'encryption';
        await expect(caption.filter({ hasText: `${mode} ${work}` })).toHaveCount(1);
      }
    }
  });
}

test('the mode of a race holds on the chart and in the choice, until it is taken back', async ({
  page,
}) => {
  await page.goto('#/compare?preset=race-cbc&paper=wetzels-2016&clock=10MHz&direction=both');
  await tab(page, 'Chart');
  const pipeline = page.locator('[role=option][aria-label*="outer-round"]');
  await expect(radio(page, 'CBC')).toBeChecked();
  await expect(field(page, 'Length')).toHaveValue('1,000');
  await expect(pipeline).toHaveAttribute('aria-label', /14.55 Mbps.*key held outside/);

  await tab(page, 'Choose');
  await expect(page.getByRole('combobox', { name: 'Mode' })).toHaveValue('cbc');
  await expect(region(page, 'Designs that fit')).toContainText('In CBC a message takes');
  await tab(page, 'Chart');
  await button(page, 'Back to a steady stream').click();
  await expect(radio(page, 'ECB')).toBeChecked();
  await tab(page, 'Choose');
  await expect(radio(page, 'Both')).toBeChecked();
});

test('energy is shown at the clock of its paper, whatever the link asks', async ({ page }) => {
  await page.goto('#/compare?preset=diehl-energy&clock=100kHz');
  await expect(clock(page)).toHaveValue('own');
  await button(page, 'Export').click();
  await button(page, 'Figure for a paper…').click();
  const svg = await saved(page, 'SVG', 'utf8');
  expect(svg).toContain('each at its own clock');
  expect(svg).not.toContain('100 kHz');
});

test('after Cancel, the choice counts and exports those that fit, and ranks none', async ({
  page,
}) => {
  await page.goto('#/compare/choose?technology=gates&maxarea=1500&keystored=1');
  const heading = region(page, 'Designs that fit').getByRole('heading', { level: 2 });
  await expect(heading).toHaveText(/\d+ of \d+ designs fit/);
  const tally = await heading.innerText();
  await field(page, 'Length').fill('100000');
  await button(page, 'Cancel').click();
  await expect(region(page, 'Designs that fit')).toContainText('Nothing is ranked yet');
  await expect(heading).toHaveText(tally);
  await button(page, 'Export').click();
  const rows = (await saved(page, 'Table as CSV', 'utf8')).trim().split('\r\n').slice(1);
  expect(rows).toHaveLength(parseInt(tally));
  expect(rows.filter((row) => !row.includes('Fits.'))).toEqual([]);
});

test('the choice admits a weak cipher only on request, and says so', async ({ page }) => {
  await page.goto('#/compare/choose?best=area');
  const first = region(page, 'Designs that fit').getByRole('listitem').first();
  await expect(first).toContainText('SIMON 64/96');
  await page.getByText('Keys, blocks and latency').click();
  await field(page, 'Key bits, at least').fill('64');
  await field(page, 'Block bits, at least').fill('32');
  await expect(first).toContainText(/SIMON 32\/64.*key of 64 bits is weak/);
});

test('the race takes the settled clock, and the round function sits out', async ({ page }) => {
  const pins = ['round', 'outer', 'otfk'].map((name) => `simon64_128-${name}`);
  await page.goto(`#/compare/race?technology=ihp&pin=${pins}&align=time&position=end`);
  const lanes = region(page, 'The race').getByRole('listitem');
  await expect(lanes).toContainText([/key held outside.*2nd/, /1st/]);
  await expect(page.getByText(/Round function.*sits out/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'agrees with the model' })).toHaveCount(8);
  await field(page, 'Blocks').fill('16');
  await clock(page).selectOption('settled');
  await expect(lanes).toContainText([/1st/, /2nd/]);
  await clock(page).selectOption('typed');
  await expect(lanes).toContainText([/Reaches only/, /1st/]);
});
