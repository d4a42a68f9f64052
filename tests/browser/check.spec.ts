import { expect } from '@playwright/test';
import { button, expectAccessible, field, open, position, ready, test } from '../support/page';

test.describe.configure({ timeout: 120_000 });

const slow = { timeout: 30_000 };

test('the check names a mistake, finds a round, and says when it cannot tell', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('c');
  const [paste, diagnosis] = [page.getByLabel(/^Paste its output/), page.getByTestId('diagnosis')];
  await paste.fill('ct = 0x0c939101b225c124');
  await expect(diagnosis).toContainText('z sequence is read from the wrong end', slow);
  await paste.fill('44c8fc20 b9dfa07a');
  await expect(diagnosis).toContainText('The output is right');
  await field(page.getByRole('dialog'), 'Block').fill('0000000000000000');
  await expect(diagnosis).toContainText('The output is wrong', slow);
  await field(page.getByRole('dialog'), 'Block').fill('656b696c20646e75');

  await paste.fill('Round 1: x=fc8b8a84 y=656b696c\nRound 2: x=154d4e5f y=fc8b8a84');
  await expect(diagnosis).toContainText('cannot tell', slow);
  await expect(diagnosis).toContainText('line 2: the state after round 1');
  await expect(diagnosis).toContainText('1 bit: bit 5 of x');
  await expectAccessible(page, 'dialog');
  await button(page, 'Show round 1 in the core').click();
  await ready(page);
  await expect(position(page)).toContainText('round 1');
  await page.keyboard.press('c');
  await expect(paste).toHaveValue(/^Round 1/);
  await page.reload();
  await ready(page);
  await page.keyboard.press('c');
  await expect(paste).toHaveValue(/^Round 1/);
});

test('the check works where storage is blocked', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('c');
  await page.getByLabel(/^Paste its output/).fill('44c8fc20 b9dfa07a');
  await expect(page.getByTestId('diagnosis')).toContainText('The output is right', slow);
});

test('Check takes the outputs of a stream, and leads to the wrong one', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-kap?block=656b696c20646e75&block=0123456789abcdef');
  await page.keyboard.press('c');
  await page.locator('#pasted').fill('44c8fc20b9dfa07a\n1808680cd90a7b58');
  await button(page, 'Check block 2').click();
  await expect(page.getByTestId('diagnosis')).toContainText('Last swap undone');
});

test('Check does not depend on an edited program', async ({ page }) => {
  await open(page, `#/simulate/speck96_96-softcore?program=${encodeURIComponent('MVI r0, 1')}`);
  await button(page, 'Check my implementation').click();
  await page.locator('#pasted').fill('9e4d09ab717862bdde8f79aa');
  await expect(page.getByTestId('diagnosis')).toContainText('The output is right', slow);
});

test('Check offers to switch to the cipher and the inputs of a log', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('c');
  const diagnosis = page.getByTestId('diagnosis');
  await page
    .locator('#pasted')
    .fill('key a1b2c3d4e5f60718293a\nplaintext 0f1e2d3c4b5a6978\nciphertext 9cb33cab42144bbb');
  await expect(diagnosis).toContainText('This is PRESENT 64/80, not SIMON 64/128', slow);
  await button(page, 'Switch to PRESENT 64/80 with these inputs').click();
  await expect(page).toHaveURL(/present80.*key=a1b2c3d4e5f60718293a/);
  await expect(diagnosis.locator('> [data-verdict=right]')).toBeVisible(slow);
  await expect(diagnosis).not.toContainText('judged');
});
