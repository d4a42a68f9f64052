import { expect } from '@playwright/test';
import { simonProgram } from '../../web/designs/firmware/programs/simon';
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
const strip = (page) => page.getByRole('region', { name: 'Result' });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const linkTo = (id, program, more = '') =>
  `#/simulate/${id}-softcore?program=${encodeURIComponent(program)}${more}`;
const slow = { timeout: 30_000 };

test('a drag that keeps its pace does not wait for the worker', async ({ page }) => {
  await open(page, '#/simulate/simon96_96-softcore');
  const showsNextAtOnce = async (slider) => {
    const cycle = slider.valueAsNumber + 701;
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, cycle);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    // No message can arrive between these.
    for (let turn = 0; turn < 100; turn++) await null;
    return slider.ariaValueText.startsWith(`cycle ${cycle} `);
  };
  const slider = page.getByRole('slider', { name: 'Cycle' });
  expect(await slider.evaluate(showsNextAtOnce)).toBe(false);
  await expect.poll(() => slider.evaluate(showsNextAtOnce)).toBe(true);
});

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

test('an edited program is checked, kept and run', async ({ page }) => {
  await open(page, '#/simulate/present80-softcore');
  await button(page, 'Edit program').click();
  await field(page, 'Program').fill('MVI r0, BLOCK\nMVI r9, 1');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Line 2: "r9" is not');
  await expect(button(page, 'Run')).toBeDisabled();
  await expectAccessible(page, 'dialog');

  await page.reload();
  await button(page, 'Edit program').click();
  await expect(field(page, 'Program')).toHaveValue('MVI r0, BLOCK\nMVI r9, 1');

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

test('a program is counted on the inputs on screen, and on no others', async ({ page }) => {
  // It ends only if the key's lowest byte is 0, as in PRESENT's vector.
  const program = 'MVI r0, KEY\nLDS r1, [r0]\nDEC r1\nagain: BCI stuck\n.end\nstuck: JMP stuck';
  await open(page, linkTo('present80', program, '&seeded=3'));
  await expect(page.getByTestId('cycles')).toContainText(/^This block 32Mean of all 32cycles/);
  await tab(page, 'Design');
  await expect(page.getByText('32 cycles with your program and inputs')).toBeVisible();
});

test('an endless program opens, steps, and claims no result anywhere', async ({ page }) => {
  await open(page, '#/simulate/present80-softcore');
  await button(page, 'Edit program').click();
  await field(page, 'Program').fill('again: INC r2\nJMP again');
  await button(page, 'Run').click();
  const note = 'The program had not ended after 2,000,000 cycles';
  await expect(strip(page)).toHaveText(`No result. ${note}, so the run stops there.`, slow);
  await page
    .getByRole('option', { name: /JMP again/ })
    .filter({ hasText: /^\d{7}/ })
    .click(slow);
  await expect(current(page)).toContainText('JMP again');
  await page.keyboard.press('.');
  await expect(narration(page)).toContainText('Line 1, INC r2');
  await button(page, 'Go to the end').click();
  await expect(narration(page)).toContainText('the program has not ended');

  await page.getByRole('radio', { name: 'Where cycles go' }).click();
  await expect(page.getByText('This block had not ended after 2,000,000 cycles')).toBeVisible();
  await page.getByRole('radio', { name: 'Against the paper' }).click();
  await expect(page.getByText('no figures to compare')).toBeVisible();
  const texts = { Rounds: 'no rounds to show', Results: note, Design: 'No end', Figures: note };
  for (const [name, text] of Object.entries(texts)) {
    await tab(page, name);
    await expect(page.getByRole('tabpanel', { name })).toContainText(text);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a wrong program stands beside the cipher, in true equations', async ({ page }) => {
  await open(page, linkTo('simon96_96', simonProgram.replace('0x5b', '0x5a')));
  await button(page, 'Go to the first difference: round 2').click();
  await expect(narration(page)).toContainText(
    /first differs after round 2: .* the cipher gives [\da-f]{12}\./,
  );

  await page.getByRole('slider', { name: 'Bit of new x to trace' }).focus();
  const formula = page.getByTestId('bit-formula');
  const wrongBits = [];
  for (let step = 0; step < 48; step++) {
    await page.keyboard.press('ArrowLeft');
    await expect(formula).toContainText(`new x[${step}] =`);
    const text = await formula.textContent();
    const [, bit, ...rest] =
      /^new x\[(\d+)\].* = (.) \^ \((.) & (.)\) \^ (.) \^ (.) = (.) in the cipher; this run gave (.)$/.exec(
        text,
      );
    const [y, a, b, c, k, right, given] = rest.map(Number);
    expect(y ^ (a & b) ^ c ^ k, text).toBe(right);
    if (given !== right) wrongBits.push(bit);
  }
  expect(wrongBits).toEqual(['0']);

  await tab(page, 'Rounds');
  const rows = page.getByRole('tabpanel', { name: 'Rounds' }).locator('tbody th');
  await expect(rows).toContainText(['in', '0', '1', '2', 'cipher', '3', 'cipher']);
  await expect(rows.filter({ hasText: 'cipher' })).toHaveCount(50);
  await expect(rows.nth(3).getByRole('button')).toHaveAccessibleName(/the first that differs/);
  await expectAccessible(page, 'main');
});
