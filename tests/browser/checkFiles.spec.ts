import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { simon64_128 } from '../../web/ciphers/simon';
import { range } from '../../web/lib/arrays';
import { toHex } from '../../web/lib/bits';
import { button, expectAccessible, open, ready, test } from '../support/page';

test.describe.configure({ timeout: 120_000 });

const slow = { timeout: 30_000 };
const dump = (name) => readFileSync(`tests/fixtures/dumps/${name}.vcd`, 'utf8');
const choose = (page, name, text) =>
  page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** The parts are each repeated so often, in the page, so that a large file need not be sent there. */
async function drop(page, name, ...parts) {
  const dataTransfer = await page.evaluateHandle(
    ([name, parts]) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File(
          parts.flatMap(([text, times]) => Array(times).fill(new Blob([text]))),
          name,
        ),
      );
      return transfer;
    },
    [name, parts],
  );
  await button(page, 'Open a file').dispatchEvent('drop', { dataTransfer });
}

async function openCheck(page) {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('c');
  return page.getByTestId('diagnosis');
}

test('a dropped dump shows its first wrong cycle beside the right values', async ({ page }) => {
  const diagnosis = await openCheck(page);
  await page.getByLabel(/^Paste its output/).fill('my notes');
  await drop(page, 'dump.vcd', [dump('simon32-bit4-round17'), 1]);
  await expect(diagnosis).toContainText(
    'wrong from round 17. It first shows in cycle 21, at time 205 ns, in bit 20 of tb.dut.dout',
    slow,
  );
  const [theirs, right] = [0, 1].map((row) =>
    diagnosis.getByRole('table', { name: 'Values at the cursor' }).getByRole('cell').nth(row),
  );
  await expect(theirs).toHaveText('c06e676f');
  await expect(right).toHaveText('c07e676f');
  await page.getByRole('group', { name: /^Your signals/ }).press('ArrowLeft');
  await expect(page.getByTestId('dump-cycle')).toContainText('Cycle 20');
  for (const cell of [theirs, right]) await expect(cell).toHaveText('676f6fc2');
  await expectAccessible(page, 'dialog');

  await choose(page, 'vhdl.vcd', dump('present80-ghdl'));
  await expect(diagnosis).toContainText('2 blocks of PRESENT 64/80 end rightly', slow);
  await button(page, 'Remove').click();
  await expect(page.getByLabel(/^Paste its output/)).toHaveValue('my notes');
});

test('a dump with no right value is judged once the user names its cipher', async ({ page }) => {
  const diagnosis = await openCheck(page);
  await choose(page, 'dump.vcd', dump('simon32-nothing-right'));
  await expect(diagnosis).toContainText('No run of a cipher', slow);
  await button(page, 'SIMON 32/64').click();
  await expect(diagnosis).toContainText('SIMON 32/64: The state is wrong from round 0', slow);
});

test('a long dump can be cancelled, and one over the limit is refused at once', async ({
  page,
}) => {
  const diagnosis = await openCheck(page);
  const [head, filler] = [dump('simon32-icarus'), '0!\n'.repeat(333_334)];
  await drop(page, 'huge.vcd', [head, 1], [filler, 500]);
  await expect(page.getByRole('alert')).toContainText(
    'huge.vcd has 501 MB, and the limit is 500 MB',
  );
  await drop(page, 'long.vcd', [head, 1], [filler, 400]);
  await expect(diagnosis).toContainText('Reading the dump');
  await button(page, 'Cancel').click();
  await expect(page.getByLabel(/^Paste its output/)).toBeVisible();
  await choose(page, 'cut.vcd', head.slice(0, 300));
  await expect(diagnosis).toContainText('only declarations', slow);
});

const records = range(300).map((count) => {
  const [key, block] = [BigInt(count >> 1), BigInt(count)];
  const output = simon64_128.crypt(key, block, false) ^ BigInt(count === 2);
  return `COUNT = ${count}\nKEY = ${toHex(key, 128)}\nPLAINTEXT = ${toHex(block, 64)}\nCIPHERTEXT = ${toHex(output, 64)}\n`;
});

test('known answers are checked, whether pasted or too long for the field', async ({ page }) => {
  const diagnosis = await openCheck(page);
  await page.getByLabel(/^Paste its output/).fill(records.slice(0, 2).join('\n'));
  await expect(diagnosis).toContainText('All 2 records agree with SIMON 64/128', slow);
  await choose(page, 'simon.rsp', records.join('\n'));
  await expect(diagnosis).toContainText(
    '1 of 300 records differs from SIMON 64/128, on line 11',
    slow,
  );
  await expect(
    page.getByRole('group', { name: 'Records that differ' }).locator('mark'),
  ).toHaveCount(1);
  await expectAccessible(page, 'dialog');
});

test('Simulate runs known answers as its stream, and says where the core differs from them', async ({
  page,
}) => {
  await open(page, '#/simulate/simon64_128-otfk');
  await page.keyboard.press('b');
  await choose(page, 'simon.rsp', records.slice(0, 5).join('\n'));
  await expect(page.getByTestId('known-answers')).toContainText(
    '5 blocks loaded. differs from simon.rsp in 1 of 5 blocks',
    slow,
  );
  await button(page, 'Done').click();
  await ready(page);
  await expect(
    page.getByRole('row').filter({ hasText: 'differs from line 11' }).getByRole('rowheader'),
  ).toHaveText('3');
});
