import { expect as quickly, type Page } from '@playwright/test';
import { button, expectAccessible, field, test } from '../support/page';

const expect = quickly.configure({ timeout: 20_000 });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const first = (page: Page) => region(page, 'Designs that fit').getByRole('listitem').first();

const few = '#/compare/choose?job=both&cipher=gift,aes,ascon&family=iterative';

test('one who must authenticate 32 bytes gets an answer, its parts, and a run of it', async ({
  page,
}) => {
  await page.goto(few);
  await radio(page, 'Authenticate').check();
  await expect(region(page, 'Job')).toContainText('needs no core that decrypts');
  await expect(first(page)).toContainText(/GIFT.*least area.*In CMAC a message takes 4 calls/);
  await expect(first(page).getByRole('row')).toContainText([
    /Core.*synthesised/,
    /Stored key, 128 bits.*derived/,
    /Chaining register/,
    /Subkey/,
  ]);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Least energy' }).click();
  await expect(first(page)).toContainText(/least energy for the message.*Energy \(model\)/);
  await field(page, 'Messages for each key').fill('1');
  await page.getByRole('button', { name: 'Fastest' }).click();
  await expect(first(page)).toContainText('shortest time for the message');
  await expect(region(page, 'Designs that fit')).toContainText(
    'with the message as associated data',
  );
  await page.getByRole('button', { name: 'Smallest' }).click();
  await expect(first(page)).toContainText(/GIFT.*4 calls of the core and 150 simulated cycles/);

  await first(page).getByRole('link', { name: 'Step through it' }).click();
  await expect(page.locator('[data-ready=true][data-design=gift64_128-basic]')).toContainText(
    /matches the model/,
  );
  await expect(page.getByRole('main')).toContainText(/of 1(49|50)\b/);
});

test('typing moves nothing in the form, so the next click lands', async ({ page }) => {
  // In this width the example's story stands above the form.
  await page.setViewportSize({ width: 1024, height: 900 });
  await page.goto('#/compare?preset=authenticate');
  await expect(field(page, 'Key bits, at least')).toBeVisible();
  const target = page.getByText('Keys, blocks and latency');
  const place = await target.boundingBox();
  for (const [name, text] of [
    ['Length', '1500'],
    ['Messages for each key', 'many'],
    ['Time for the message, at most', '1s'],
    ['Area in GE, at most', '1,500'],
  ]) {
    await field(page, name).clear();
    for (const key of text) {
      await page.keyboard.type(key);
      expect(await target.boundingBox()).toEqual(place);
    }
  }
  await expect(page.getByText('Read as 1500.')).toBeVisible();
  await page.mouse.click(place.x + 30, place.y + 5, { delay: 50 });
  await expect(field(page, 'Key bits, at least')).toBeHidden();
});

test('much data under one key is warned of, with a way out', async ({ page }) => {
  const warning = page.getByRole('note', { name: 'Data under one key' });
  await page.goto(few);
  await expect(first(page)).toContainText('Of those that fit');
  await expect(warning).toHaveCount(0);
  await field(page, 'Messages for each key').fill('1e7');
  await expect(warning).toContainText(/block of 64 bits.*q = 120 million.*2\^65.*change the key/);
  await button(page, 'ask for blocks of 128 bits').click();
  await expect(warning).toHaveCount(0);
  await expect(first(page)).toContainText('Its block has 128 bits');
});

test('a released link counts the stored key and the chain, and offers a way to drop the key', async ({
  page,
}) => {
  await page.goto('#/compare/choose?mode=cbc&blocks=4&maxarea=1500&size=64/128&family=serial');
  await expect(first(page)).toContainText(/above the limit.*Stored key.*Chaining register/);
  await button(page, 'The chip already stores the key').click();
  await expect(first(page)).toContainText(/highest throughput.*Chaining register/);
  await expect(first(page)).not.toContainText('Stored key');
});

test('Ascon races with a whole message, and sits out of ECB', async ({ page }) => {
  await page.goto('#/compare/race?pin=ascon_aead128-iterated,aes128-basic&count=2&position=end');
  await expect(page.getByText(/Ascon.*cannot run ECB, so it sits out/)).toBeVisible();
  await radio(page, 'CTR').check();
  const lane = page.getByRole('region', { name: /^Ascon/ });
  await expect(lane.getByRole('listitem')).toContainText([
    /nonce/,
    /result/,
    /result/,
    /padding/,
    /tag [\da-f]{32}/,
  ]);
  await expect(page.getByText('differs from the model')).toHaveCount(0);
  await lane.getByRole('link', { name: 'Open this cycle in Simulate' }).click();
  await expect(page.locator('[data-ready=true][data-design=ascon_aead128-iterated]')).toContainText(
    'matches the model',
  );
});
