// Whatever the docs point at exists, and so does every page that the code points at.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...filesIn('docs').filter((path) => /\.md$/.test(path)),
];

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { file: path ? join(dirname(page), path) : page, anchor };
    });

test.each(pages)('the links of %s lead to files and headings', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test.each(pages)('the paths and npm scripts that %s names exist', (page) => {
  const code = tokensOf(page, 'codespan', 'code')
    .map(({ text }) => text)
    .join('\n');
  const paths = code.match(/(?<![\w/.])(\.ci|bench|docs|hdl|public|tests|wasm|web)\/[\w./-]*/g);
  expect(paths?.filter((path) => !existsSync(path)) ?? []).toEqual([]);
  const scripts = code.match(/(?<=npm run )[\w:]+/g) ?? [];
  expect(JSON.parse(read('package.json')).scripts).toEqual(
    expect.objectContaining(Object.fromEntries(scripts.map((name) => [name, expect.any(String)]))),
  );
});

test('the README links to every page, and some page shows every picture', () => {
  const unlinked = (kind, from) => {
    const linked = from.flatMap(linksOf).map(({ file }) => file);
    return filesIn('docs').filter((path) => path.endsWith(kind) && !linked.includes(path));
  };
  expect([...unlinked('.md', ['README.md']), ...unlinked('.png', pages)]).toEqual([]);
});

test('every page that the code names exists', () => {
  const named = filesIn('.ci', '.github', 'bench', 'hdl', 'tests', 'wasm', 'web')
    .filter((path) => /(\.(tsx?|sv|h|cpp|css|yml)|\brun)$/.test(path))
    .flatMap((path) =>
      (read(path).match(/\bdocs\/[\w/-]+\.md/g) ?? []).map((page) => ({ path, page })),
    );
  expect(named).not.toEqual([]);
  expect(named.filter(({ page }) => !existsSync(page))).toEqual([]);
});
