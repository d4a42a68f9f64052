import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const templateText = (name) => readFileSync(`web/features/build/templates/${name}`, 'utf8');

export const results = (page) => page.getByRole('region', { name: 'Results' });
export const editor = (page) => page.getByRole('textbox', { name: 'Source code' });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });

/** The word of the verdict on the text as it is now. The first one waits for Yosys to load. */
export const expectVerdict = (page, word) =>
  expect(page.locator('[data-stale=false] h2').first()).toHaveText(word, { timeout: 50_000 });

/** As with the clipboard, over all of the file. */
export async function pasteOver(page, text) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await editor(page).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Types over the line of the cursor, from its first word on. */
export async function retypeLine(page, text) {
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type(text);
}
