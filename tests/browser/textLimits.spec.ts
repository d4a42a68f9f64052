// Too much text is refused before it reaches a text area, however it comes.
import { expect } from '@playwright/test';
import { button, field, open, test } from '../support/page';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page, line, times) {
  await page.evaluate(([text, n]) => navigator.clipboard.writeText(text.repeat(n)), [line, times]);
  await page.keyboard.press('Control+V');
}

async function dropFile(area, bytes, times) {
  const dataTransfer = await area.page().evaluateHandle(
    ([some, n]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(n).fill(Uint8Array.from(some)), 'log.txt'));
      return transfer;
    },
    [[...bytes], times],
  );
  await area.dispatchEvent('drop', { dataTransfer });
}

/** As from another window: only the browser's own drop would insert it. */
async function dropText(area, text) {
  const { x, y } = await area.boundingBox();
  const session = await area.page().context().newCDPSession(area.page());
  const data = { items: [{ mimeType: 'text/plain', data: text }], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + 200, y: y + 20, data });
}

for (const [opener, limit] of [
  ['Edit program', '3,000 lines and 200,000 characters'],
  [/^Check/, '1,000 lines and 100,000 characters'],
]) {
  test(`a field of ${limit} refuses more, and keeps what was typed`, async ({ page }) => {
    await open(page, '#/simulate/simon96_96-softcore');
    await page.getByRole('button', { name: opener }).click();
    const area = page.locator('dialog [data-limited]');
    const refusal = page.getByText(`Nothing was added. The limit is ${limit}.`);
    const ways = [
      () => paste(page, 'MVI r0, 0x12 ; 1234\n', 500_000),
      () => paste(page, '\n', 5000),
      () => area.selectText().then(() => paste(page, 'x', 300_000)),
      () => dropText(area, 'x'.repeat(300_000)),
    ];
    for (const [index, way] of ways.entries()) {
      await area.fill(`; mine ${index}`);
      await expect(refusal).toHaveCount(0);
      await way();
      await expect(refusal).toBeVisible();
      await expect(area).toHaveValue(`; mine ${index}`);
    }

    await area.fill('; mine\n');
    await paste(page, 'NOP\n', 2);
    await expect(area).toHaveValue('; mine\nNOP\nNOP\n');
  });
}

async function fieldWithText(page, opener) {
  await open(page, '#/simulate/simon96_96-softcore');
  await page.getByRole('button', { name: opener }).click();
  const area = page.locator('dialog [data-limited]');
  await area.fill('; mine\n');
  return area;
}

test('a file that is dropped on a program goes in, if it is short and UTF-8', async ({ page }) => {
  const area = await fieldWithText(page, 'Edit program');
  const refusal = page.getByText('Nothing was added. The limit is 3,000 lines');
  await dropFile(area, Buffer.alloc(1000, 'x'), 10_000);
  await expect(refusal).toBeVisible();
  await dropFile(area, Buffer.from('\ufeffNOP', 'utf16le'), 1);
  await expect(page.getByText('log.txt could not be read as UTF-8 text')).toBeVisible();
  await dropFile(area, Buffer.from('\n'), 5000);
  await expect(refusal).toBeVisible();
  await dropFile(area, Buffer.from('\ufeffINC r0\r\n'), 1);
  await expect(area).toHaveValue('; mine\nINC r0\n');
});

test('a long file that is dropped on Check stays out of its field', async ({ page }) => {
  const area = await fieldWithText(page, /^Check/);
  await dropFile(area, Buffer.alloc(1000, 'x'), 10_000);
  await expect(page.getByText('log.txt has 10 MB, and the limit is 5 MB.')).toBeVisible();
  await dropFile(area, Buffer.from('1\n'), 5000);
  await expect(page.getByText('too long for a log. The limit is 1,000 lines')).toBeVisible();
  await button(page, 'Remove').click();
  await expect(area).toHaveValue('; mine\n');
});

test('a draft that is over the limits opens whole, and can be cut down', async ({ page }) => {
  const text = `NOP ; ${'x'.repeat(994)}\n`.repeat(210);
  const drafts = [{ design: 'simon96_96-softcore', text, time: 1 }];
  await page.addInitScript(
    (json) => localStorage.setItem('roundscope.programs', json),
    JSON.stringify({ version: 1, drafts }),
  );
  await open(page, '#/simulate/simon96_96-softcore');
  await button(page, 'Edit program').click();
  const area = page.locator('dialog [data-limited]');
  await area.evaluate((element) => element.setSelectionRange(6, 1000));
  await page.keyboard.type('y');
  expect(await area.inputValue()).toBe(text.replace(/x+/, 'y'));
});

test('a huge paste stays out of a small field, and of the link', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk');
  const key = field(page, 'Key');
  const [typed, link] = [await key.inputValue(), page.url()];
  await key.selectText();
  await paste(page, '0123456789', 1_000_000);
  await expect(key).toHaveJSProperty(
    'validationMessage',
    'Nothing was added: that text is far too long for this field.',
  );
  expect([await key.inputValue(), page.url()]).toEqual([typed, link]);
  await page.keyboard.press('Tab');
  await expect(key).toHaveJSProperty('validationMessage', '');
});
