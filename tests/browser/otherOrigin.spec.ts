// A course's page on another site embeds a view, with the code that the page gives.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { button, field, open, position, register } from '../support/page';

const slow = { timeout: 30_000 };

async function embeddedElsewhere(page, work) {
  await button(page, 'Present or embed this view').click();
  const code = await field(page, 'Code to embed').inputValue();
  const course = createServer((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(code),
  ).listen(0, '127.0.0.1');
  await once(course, 'listening');
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  try {
    // The site is on 127.0.0.1, so this name makes it a third party, with storage of its own.
    await page.goto(`http://localhost:${course.address().port}/`);
    await work(page.frameLocator('iframe'));
    expect(errors).toEqual([]);
  } finally {
    course.closeAllConnections();
    course.close();
  }
}

test('a core runs and steps in a frame on another origin', async ({ page }) => {
  await open(page, '#/simulate/simon64_128-otfk?cycle=17');
  await embeddedElsewhere(page, async (view) => {
    await expect(position(view)).toContainText('cycle 17 of 45', slow);
    await position(view).click();
    await page.keyboard.press('ArrowRight');
    await expect(position(view)).toContainText('cycle 18 of 45');
    await expect(register(view, 'x')).toContainText('a59de5fe');
  });
});

test('a lesson checks its question there, and reveals the wire in its own frame', async ({
  page,
}) => {
  await page.goto('#/learn/one-round/3');
  await embeddedElsewhere(page, async (lesson) => {
    const wire = lesson.frameLocator('iframe').locator('[data-signal$=".rol8"] text');
    await expect(wire).toHaveText('????', slow);
    await field(lesson, 'Your answer').fill('3c9a');
    await button(lesson, 'Check').click();
    await expect(wire).toHaveText('3c9a');
  });
});
