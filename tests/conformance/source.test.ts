// The committed source maps, held against the text of hdl/ and the signals of each core.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasCurrentGates } from '../../wasm/cores/gates';
import { committedMaps, isMapped } from '../../wasm/cores/maps';
import { designs } from '../../web/designs/catalogue';
import { bundledSources } from '../../web/designs/hdl';
import { designById } from '../../web/designs/registry';
import { placesOf } from '../../web/engine/sourceMap';
import { located, mapsPath, unpacked } from '../../web/engine/storedMaps';
import { keyOf } from '../../web/features/simulate/source/instances';
import { designsUnderTest, familyExtremes, loadCore } from '../support/cores';
import { listingAround } from '../support/listing';

async function mapped(design, edit = (text) => text) {
  const sources = bundledSources(design).map((file) => ({ ...file, text: edit(file.text) }));
  const map = located(unpacked(await committedMaps(design), design.id), sources);
  return { sources, map, signals: (await loadCore(design)).signals };
}

test('every design has the gates of its current sources', async () => {
  const stale = [];
  for (const design of designsUnderTest)
    if (!(await hasCurrentGates(design))) stale.push(design.id);
  expect(stale, 'run `npm run cores`').toEqual([]);
});

test('every design has a map of its current sources, and no other map is kept', async () => {
  const stale = [];
  for (const design of designsUnderTest) if (!(await isMapped(design))) stale.push(design.id);
  expect(stale, 'run `npm run cores`').toEqual([]);
  const files = readdirSync('public/maps').map((file) => `maps/${file}`);
  expect(new Set(files)).toEqual(new Set(designs.map(mapsPath)));
});

test.each(familyExtremes.map((design) => [design.id, design]))(
  '%s: every signal shows where it is declared, and all that logic drives has a driver',
  async (_id, design) => {
    const facts = await mapped(design);
    // One signal stands for all that differ only in a loop's pass or a memory's word: the last.
    const signals = new Map([...facts.signals.values()].map((each) => [keyOf(each.name), each]));
    const listings = new Map();
    for (const { name, kind, port } of signals.values()) {
      const scope = name.slice(0, name.lastIndexOf('.') + 1);
      if (!listings.has(scope)) listings.set(scope, listingAround(name, facts));
      const { instance, lines } = listings.get(scope);
      const { declared, driven } = placesOf(facts.map, name);
      expect(declared?.file, name).toBe(instance.site.file);
      const { meaning } = lines[declared.line - 1].tokens.find(
        ({ column }) => column === declared.column,
      );
      expect(meaning?.memory ?? meaning?.signal.name).toBe(name.replace(/\[\d+\]$/, ''));
      if (kind !== 'rom') expect(driven.length > 0, name).toBe(port !== 'input');
    }
    for (const { instance, lines } of listings.values()) {
      const { text } = facts.sources.find(({ path }) => path === instance.site.file);
      expect(lines.map(({ text }) => text).join('\n')).toBe(text.trimEnd());
    }
  },
);

test('a pass of a loop decides its branches, and which neighbour it names', async () => {
  const facts = await mapped(designById('simon32_64-kap'));
  const named = listingAround('g_stage[7].x_q', facts)
    .lines.flatMap(({ tokens }) => tokens.map(({ meaning }) => meaning?.signal?.name))
    .filter((name) => /x_next$/.test(name));
  expect(new Set(named)).toEqual(new Set([7, 6, 15].map((s) => `g_stage[${s}].x_next`)));
  const { leftOut } = listingAround('g_stage[0].x_q', facts);
  const labels = leftOut.flatMap((line) => /begin : (\w+)/.exec(line)?.[1] ?? []);
  expect(labels).toEqual(['g_later', 'g_later', 'g_cipher']);
});

test('only a processor for PRESENT builds its unit', async () => {
  for (const id of ['aes128-softcore', 'present80-softcore']) {
    const { leftOut } = listingAround('u_cpu.clk_i', await mapped(designById(id)));
    expect(leftOut.includes('softcore_present u_present ('), id).toBe(id.startsWith('aes'));
  }
});

test('a parameter shows its value, and a memory the word that is addressed', async () => {
  const { on } = listingAround('result_o', await mapped(designById('simon64_128-prek')));
  expect(on('localparam int Rounds')).toEqual([44, 32, 4]);
  expect(on('<= key_ram_q[')).toContain('key_ram_q[read_address]');
});

test('places follow a change of comments and layout without a new map', async () => {
  const design = designById('simon64_128-otfk');
  const [before, after] = [
    await mapped(design),
    await mapped(design, (text) => `// Two more\n// lines\n${text.replace(/^/gm, '/* a */ ')}`),
  ].map(({ map }) => placesOf(map, 'x_q').driven[0]);
  expect(after).toEqual({ ...before, line: before.line + 2, column: before.column + 8 });
});
