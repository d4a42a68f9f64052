import { expect as quickly } from '@playwright/test';
import { button, expectAccessible, field, saved, test } from '../support/page';

const expect = quickly.configure({ timeout: 20_000 });

test('a user names a series, rewords the figure, saves each format, and finds it all again', async ({
  page,
}) => {
  const results = ['Fast', 'Small', 'Lee & Ng [7]'].map((name, index) => [
    ...[name, 'spartan-6', '', ''],
    { slices: 900 / (index + 1) ** 2, throughput: 5000 / (index + 1) },
  ]);
  await page.addInitScript(
    (stored) => localStorage.setItem('roundscope.own-results', stored),
    JSON.stringify({ version: 1, results }),
  );
  async function open(): Promise<void> {
    await button(page, 'Export').click();
    await button(page, 'Figure for a paper…').click();
  }
  await page.goto('#/compare?technology=spartan-6');
  await open();
  await field(page, 'Series of Fast').pressSequentially('This work');
  await field(page, 'Series of Small').fill('This work');
  await page.getByRole('combobox', { name: 'Shape of This work' }).selectOption('star');
  await page.getByLabel('Colour of This work').fill('#008000');
  await page.getByRole('combobox', { name: 'Width' }).selectOption('acm');
  await page.getByRole('textbox', { name: /^Caption/ }).fill('100% <new>');
  await page.getByText('Legend, axes and table').click();
  await field(page, 'Hollow: published').fill('Prior art');
  await expect(page.getByRole('img', { name: '100% <new>' })).toHaveAttribute('src', /Prior%20art/);
  await expectAccessible(page, 'dialog');

  const svg = await saved(page, 'SVG', 'utf8');
  expect(svg).toContain('width="240.00pt"');
  expect(svg.match(/>This work</g)).toHaveLength(1);
  expect(svg).not.toMatch(/\by?ours?\b/i);
  expect((await saved(page, 'PNG')).readUInt32BE(16)).toBeCloseTo((240 / 72) * 600, -1);
  expect(await saved(page, 'PDF', 'latin1')).toMatch(/^%PDF.*MediaBox \[0 0 240\..*FontFile2/s);
  expect(await saved(page, 'pgfplots', 'utf8')).toContain('\\caption{100\\% ');
  expect(await saved(page, 'LaTeX table', 'utf8')).toContain('Fast & This work & 900 & 5,000');
  expect(await saved(page, 'BibTeX', 'utf8')).toContain('@misc{wetzels-2016,');

  await field(page, 'Hollow: published').fill('密');
  await button(page, 'PDF').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('font has no “密”');

  await page.reload();
  const chart = page.getByRole('listbox');
  await expect(chart.getByText('This work')).toBeVisible();
  await expect(chart.getByRole('option', { name: /^Fast/ })).toHaveCSS('color', 'rgb(0, 128, 0)');
  await expect(chart.getByRole('option', { name: /^Lee/ })).toHaveCSS('color', 'rgb(0, 0, 0)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(chart.getByRole('option', { name: /^Lee/ })).toHaveCSS('color', /srgb 0\.67/);
  await open();
  await expect(page.getByRole('combobox', { name: 'Shape of This work' })).toHaveValue('star');
  await button(page, 'Restore the wording').click();
  await expect(page.getByRole('textbox', { name: /^Caption/ })).toHaveValue(/^Throughput against/);
});
