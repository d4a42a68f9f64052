import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { open, test } from '../support/page';

const stored = JSON.parse(readFileSync('public/data/synthesis/energy.json', 'utf8'));

test('Figures gives the modelled energy in the direction on screen', async ({ page }) => {
  const { encrypt, decrypt } = stored['speck64_128-basic-encdec'].figures;
  await open(page, '#/simulate/speck64_128-basic-encdec?tab=figures');
  const model = page.getByTestId('energy-model');
  const { pj, glitchPj } = encrypt.streamed;
  await expect(model.getByRole('heading')).toContainText(
    `Energy model: ${pj.toPrecision(3)} pJ per block, ${(pj / 64).toPrecision(3)} pJ per bit`,
  );
  await expect(model.getByRole('row', { name: 'Glitches' })).toContainText(
    `${Math.round((100 * glitchPj) / pj)} %`,
  );

  await page.getByText('Decrypt', { exact: true }).click();
  await model.getByText('Decrypting a long stream').click();
  await expect(model.getByRole('row', { name: 'A block alone' })).toContainText(
    `${(decrypt.alone.pj / 1000).toPrecision(3)} nJ`,
  );
});
