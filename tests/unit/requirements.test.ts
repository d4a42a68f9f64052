// What the docs and the page tell users to have and to run.
import { readdirSync, readFileSync } from 'node:fs';
import semver from 'semver';
import { afterEach, expect, test, vi } from 'vitest';
import { obstacle } from '../../web/app/release/checkBrowser';

const read = (path) => readFileSync(path, 'utf8');
const { engines } = JSON.parse(read('package.json'));

afterEach(() => vi.unstubAllGlobals());

test('engines allows exactly the versions of Node that every locked package allows', () => {
  const needs = Object.entries(JSON.parse(read('package-lock.json')).packages).flatMap(
    ([path, { engines }]) => (path && engines?.node ? [{ path, range: engines.node }] : []),
  );
  for (let major = 18; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      const refusing = needs.filter(({ range }) => !semver.satisfies(version, range));
      const note = `${version}: ${refusing.map(({ path }) => path)}`;
      expect(semver.satisfies(version, engines.node), note).toBe(!refusing.length);
    }
  }
});

test('the README names the versions of engines', () => {
  const [sentence] = /You need only Node .*/.exec(read('README.md'));
  const lowest = engines.node.split('||').map((range) => semver.minVersion(range).version);
  expect(sentence.match(/\d+(\.\d+)?/g).map((each) => semver.coerce(each).version)).toEqual(lowest);
});

test('nothing says to fetch a package of our name, which is not ours on the registry', () => {
  const files = ['docs', 'web', 'hdl']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => /\.(md|tsx?|sv)$/.test(path));
  const fetching = /\b(npx|npm (exec|i|install))( -\S+)* roundscope(?![\w-])/;
  expect(['README.md', ...files].filter((path) => fetching.test(read(path)))).toEqual([]);
});

test.each([
  ['Firefox 124', { popover: false, lacks: 'zoom' }, true],
  ['Firefox 125', { popover: true, lacks: 'zoom' }, true],
  ['Chrome 122', { popover: true, lacks: 'color' }, true],
  ['Firefox 126', { popover: true }, false],
])('the check of the browser, with the features of %s', (_, { popover, lacks }, refused) => {
  vi.stubGlobal('location', { protocol: 'https:' });
  vi.stubGlobal('self', {});
  vi.stubGlobal('Worker', {});
  vi.stubGlobal('HTMLElement', { prototype: popover ? { popover } : {} });
  vi.stubGlobal('CSS', { supports: (property) => property !== lacks });
  const [versions] = /Chrome or Edge \d+, Firefox 126/.exec(read('docs/guide/hosting.md'));
  expect(obstacle()).toEqual(refused ? expect.stringContaining(versions) : undefined);
});
