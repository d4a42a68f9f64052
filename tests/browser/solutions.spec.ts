import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const textOf = (pattern) =>
  globSync(pattern, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(`${parentPath}/${name}`, 'utf8'));

/** So that it makes no difference how a bundler quotes a text. */
const bare = (text) => text.replace(/\\n|[\s\\]/g, '');

test('the built site has the starters, and none of the solutions', () => {
  const site = bare(textOf('dist/**').join());
  const has = (code) => site.includes(bare(code.slice(code.indexOf(');'))));
  const starters = textOf('web/features/assignments/course/*.md').map(
    (text) => /starter \S+\n([^`]*)/.exec(text)[1],
  );
  expect(starters.filter(has)).toHaveLength(10);
  const solutions = textOf('tests/fixtures/assignments/*/*.sv');
  expect(solutions.length).toBeGreaterThanOrEqual(11);
  expect(solutions.filter(has)).toEqual([]);
});
