import { expect } from '@playwright/test';
import {
  button,
  expectAccessible,
  field,
  open,
  position,
  ready,
  result,
  test,
} from '../support/page';

const current = (page) => page.locator('[role=option][aria-current=true]');
const narration = (page) => page.getByTestId('narration');
const slow = { timeout: 30_000 };

test('a program steps by instruction and round, runs to a line, and shows its cost', async ({
  page,
}) => {
  await open(page, '#/simulate/present80-softcore?cycle=18');
  await expect(current(page)).toContainText('MVI r0, COUNTER');
  await page.keyboard.press('.');
  await expect(position(page)).toContainText('cycle 20 of');
  await page.keyboard.press('.');
  await expect(narration(page)).toContainText('STS [r0], r1: 0x04 goes to address 0x08.');
  await expect(page.locator('[data-address="8"]')).toHaveAttribute('data-access', 'write');
  await button(page, 'Next instruction').click();
  await expect(page.locator('[data-address="8"]')).toHaveText('04');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(position(page)).toContainText('round 2');

  const line = page.getByRole('option', { name: /JMP substitute/ });
  await expect(line).toContainText(/^60/);
  await line.click();
  await expect(current(page)).toContainText('JMP substitute');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(current(page)).toContainText('BNI done');
  await expect(position(page)).toContainText('round 3');

  await page.getByRole('radio', { name: 'Where cycles go' }).click();
  await expect(page.getByRole('row', { name: /^PRP/ })).toContainText(String(31 * 8 * 2));
  await page.getByRole('radio', { name: 'Against the paper' }).click();
  await expect(page).toHaveURL(/side=paper/);
  await page.reload();
  await expect(page.getByRole('row', { name: /^Cycles per block/ })).toContainText('20,030');
  await expect(page.getByRole('term').filter({ hasText: /^PR/ })).toHaveCount(3);
  await expectAccessible(page, '[aria-label=Diagram]');
});

test('an edited program is checked, kept, stopped if endless, and run', async ({ page }) => {
  await open(page, '#/simulate/present80-softcore');
  await button(page, 'Edit program').click();
  await field(page, 'Program').fill('MVI r0, BLOCK\nMVI r9, 1');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Line 2: "r9" is not');
  await expect(button(page, 'Run')).toBeDisabled();
  await expectAccessible(page, 'dialog');

  await page.reload();
  await button(page, 'Edit program').click();
  await expect(field(page, 'Program')).toHaveValue('MVI r0, BLOCK\nMVI r9, 1');

  await field(page, 'Program').fill('again: JMP again');
  await button(page, 'Run').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('had not ended', slow);

  const program = 'MVI r0, BLOCK ; <b>&amp;\nMVI r1, 0xab\nSTS [r0], r1\n.end\nINC r0';
  await field(page, 'Program').fill(program);
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0, slow);
  await page.reload();
  await ready(page);
  await expect(result(page)).toHaveText('00000000000000ab');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'differs from the model',
  );
  await expect(page.getByRole('option', { name: /<b>&amp;/ })).toContainText(/^2/);
  await page.getByRole('option', { name: /INC r0/ }).click();
  await expect(page.getByText('does not reach line 5')).toBeVisible();
  await page.getByRole('tab', { name: 'Rounds' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Edited program').click();
  await page.getByRole('combobox', { name: 'Version' }).selectOption('Our program');
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'matches the model',
    slow,
  );
  await button(page, 'Edit program').click();
  await expect(field(page, 'Program')).toHaveValue(program);
});
