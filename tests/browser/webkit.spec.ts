// The main flow in Safari's engine.
import { expect, test } from '@playwright/test';
import { withWebKit } from '../support/webkit';

const arrowRight = '\ue014';
const result = '[data-ready=true] [data-testid=result]';

test('WebKit steps a core, seals a message, compares, teaches and attacks', async ({ baseURL }) => {
  test.setTimeout(180_000);
  await withWebKit(async (command) => {
    const open = (hash) => command('url', { url: baseURL + hash });
    const script = 'return document.querySelector(arguments[0])?.textContent ?? ""';
    const shows = (selector, pattern) =>
      expect
        .poll(() => command('execute/sync', { script, args: [selector] }), { timeout: 40_000 })
        .toMatch(pattern);

    await open('#/simulate/simon64_128-otfk?cycle=16');
    await shows(result, '44c8fc20 b9dfa07a');
    const press = ['keyDown', 'keyUp'].map((type) => ({ type, value: arrowRight }));
    await command('actions', {
      actions: [{ type: 'key', id: 'k', actions: [...press, ...press] }],
    });
    await shows('main output', 'cycle 18 of 45, round 17');
    await shows('[data-register=x]', 'a59de5fe');

    await open('#/simulate/ascon_aead128-iterated');
    await shows('[data-ready=true]', '4845e7276e49bf721c3fc7a2f85f0945');
    await open('#/compare?preset=authenticate');
    await shows('main', /\d+ of \d+ designs fit/);
    await open('#/learn/one-round/3');
    await shows('main form', 'Check');
    await open('#/lab/cpa');
    await shows('main', 'The whole key, from');
  });
});
