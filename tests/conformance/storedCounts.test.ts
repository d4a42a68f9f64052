import { expect, test } from 'vitest';
import { countsText } from '../../wasm/cores/counts';
import { countsPath } from '../../web/results/counts';
import { readPublic } from '../support/published';

test('the stored cycle counts are those of the cores', { timeout: 300_000 }, async () => {
  expect(await readPublic(countsPath), 'run `npm run cores`').toBe(await countsText());
});
