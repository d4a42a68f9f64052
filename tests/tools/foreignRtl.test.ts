// Kinds and places come from the tools, so they must not hang on the style of our own RTL.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readSourceMap } from '../../wasm/cores/sourceMap';
import { elaborate } from '../../wasm/cores/tree';
import { variablesOf } from '../../wasm/cores/variables';
import { ensureTools } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { placesOf } from '../../web/engine/sourceMap';
import { located } from '../../web/engine/storedMaps';
import { listingAround } from '../support/listing';

const text = readFileSync('tests/fixtures/foreign/design.v', 'utf8');
const flags = ['--top-module', 'Mixer', '--no-timing', '-GSTAGES=3'];

const read = (source) =>
  inScratchFolder(async (folder) => {
    const path = join(folder, 'design.v');
    await writeFile(path, source);
    const tree = (...macros) => elaborate([...flags, ...macros, path], folder);
    return {
      variables: variablesOf(await tree('-DTEACH'), await tree()),
      words: await readSourceMap([...flags, '-DTEACH'], [{ path, text: source }], folder, folder),
    };
  });

let variables, words, design;
beforeAll(async () => {
  ensureTools();
  ({ variables, words } = await read(text));
  const sources = [{ path: 'design.v', text }];
  const names = [...variables.byPath].flatMap(([name, { kind }]) =>
    kind === 'memory' || kind === 'rom' ? [0, 1, 2, 3].map((word) => `${name}[${word}]`) : name,
  );
  const signals = new Map(names.map((name) => [name, { name }]));
  design = { sources, signals, map: located(words, sources) };
});

const those = (wanted) =>
  [...variables.byPath].flatMap(([path, facts]) => (wanted(facts) ? path : [])).sort();
const ofKind = (wanted) => those(({ kind }) => kind === wanted);
const inStages = (name) => [0, 1, 2].map((pass) => `chain[${pass}].ff.${name}`);

test('a kind comes from how a variable is used', () => {
  expect(ofKind('register')).toEqual([...inStages('dout'), 'count', 'seen', 'sum']);
  expect(ofKind('memory')).toEqual(['store']);
  expect(ofKind('rom')).toEqual(['lookup']);
  expect(ofKind('clock')).toEqual(['CLK', ...inStages('ck')]);
  expect(ofKind('wire')).toEqual(expect.arrayContaining(['mixed_q', 'looks_stored', 'step']));
  expect(those(({ port }) => port === 'output')).toEqual([...inStages('dout'), 'dout']);
  expect(those(({ teaching }) => teaching)).toEqual(['seen']);
});

test('a reset that acts on its falling edge is no falling clock', async () => {
  expect(variables.fallingEdges).toBe(false);
  expect((await read(text.replace('posedge ck', 'negedge ck'))).variables.fallingEdges).toBe(true);
});

test.each([
  ['mixed_q', 'wire [BITS-1:0] mixed_q, late;', ['assign mixed_q = looks_stored ^ store[addr];']],
  ['store[2]', 'reg [BITS-1:0] store [0:3];', ['store[addr] <= step;']],
  ['addr', 'input [1:0] addr;', []],
  ['chain[0].from', 'wire [BITS-1:0] from, to;', ['assign from = mixed_q;']],
  ['chain[2].from', 'wire [BITS-1:0] from, to;', ['assign from = chain[n-1].to;']],
  ['chain[1].to', 'wire [BITS-1:0] from, to;', ['stage #(BITS) ff (CLK, nres, from, to);']],
  [
    'chain[1].ff.dout',
    'output [WIDTH-1:0] dout;',
    ['if (!nres) dout <= 0;', 'else dout <= #1 din;'],
  ],
])('%s is declared and driven where the source says', (signal, declaration, drivers) => {
  const { declared, driven } = placesOf(design.map, signal);
  const lineAt = ({ line }) => text.split('\n')[line - 1].trim();
  expect(declared.file).toBe('design.v');
  expect([lineAt(declared), driven.map(lineAt)]).toEqual([declaration, drivers]);
});

test('the listing shows the picked pass, and leaves the other module of the file alone', () => {
  const { on, leftOut } = listingAround('chain[2].to', design);
  expect(on('begin : chain')).toEqual([3, 'chain: 0,1,2']);
  expect(on('chain[n-1].to')).toEqual(['chain[2].from', 2, 'chain[1].to']);
  expect(on('stage #')).toEqual(['chain[2].ff.', 8, 'CLK', 'nres', 'chain[2].from', 'chain[2].to']);
  expect(on('n + 4) begin')).toEqual(['genblk2: 0,4', 8]);
  expect(on('/* inline */')).toEqual(['looks_stored', 'din', 'lookup[addr]', 'addr']);
  expect(on('lookup[0] = 3')).toEqual([0, 1, 2, 3].map((word) => `lookup[${word}]`));
  expect(leftOut).toEqual(['assign from = mixed_q;', '`else', 'wire unseen = we;', '`endif']);
  // The function's argument hides the register, and these are another module's ports.
  expect(on('count << 1')).toEqual([]);
  expect(on('dout <= #1 din')).toEqual([]);

  const inner = listingAround('chain[1].ff.dout', design);
  expect(inner.on('dout <= #1 din')).toEqual(['chain[1].ff.dout', 'chain[1].ff.din']);
  expect(inner.on('parameter WIDTH')).toEqual([8]);
  expect(inner.on('assign dout')).toEqual([]);
});

test('comments and layout do not change the stored map', async () => {
  const other = `/* More\n words */\n${text}`
    .replaceAll('  ', '\t')
    .replaceAll(';\n', '; // end\r\n\r\n');
  expect((await read(other)).words).toEqual(words);
});
