import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { change } from '../../web/features/build/projects/database';
import { fromSaved, toSaved } from '../../web/features/build/projects/format';
import { gather } from '../../web/features/build/projects/gather';
import { readJournals } from '../../web/features/build/projects/journal';
import { packForLink, unpackFromLink } from '../../web/features/build/projects/link';
import { zipOf } from '../../web/features/build/projects/zip';
import { templates } from '../../web/features/build/templates';

const fixture = (name) => readFileSync(new URL(`../fixtures/projects/${name}`, import.meta.url));
const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const offer = (path, content) => ({
  path,
  size: bytesOf(content).length,
  bytes: async () => bytesOf(content),
  picked: !path.includes('/'),
});
const folder = (files) => gather(Object.entries(files).map((file) => offer(...file)));
const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])));
const zip = (files) => folder({ 'Lab 3.ZIP': zipped(files) });
const core = 'module core;\nendmodule\n';

describe.each([
  ['a folder', folder],
  ['a ZIP', zip],
])('%s', (_, open) => {
  test('gives its sources and what they name, and says what is left out', async () => {
    const top = '`include "../inc/Widths.def"\ninitial $readmemh("SBOX.txt", rom);\n';
    const { project, notes } = await open({
      'simon/rtl/TOP.SV': top,
      'simon/rtl/deep/er/core.v': core,
      'simon/rtl/old.vhd': 'entity old is end;',
      'simon/inc/Widths.def': '`include "more"',
      'simon/inc/more': '',
      'simon/sbox.txt': 'c 5',
      'simon/keys.MEM': '00',
      'simon/report.pdf': '%PDF',
      'simon/rtl/binary.v': new Uint8Array([1, 0, 2]),
      'simon/rtl/._TOP.SV': 'x',
      'simon/.git/hooks/a.v': core,
      'simon/obj_dir/copy.v': core,
      'simon/lab.RUNS/synth_1/netlist.v': core,
      '__MACOSX/simon/rtl/TOP.SV': 'x',
    });
    expect(project.name).toBe('simon');
    expect(Object.keys(project.files).sort()).toEqual([
      'inc/Widths.def',
      'inc/more',
      'keys.MEM',
      'rtl/TOP.SV',
      'rtl/deep/er/core.v',
      'rtl/old.vhd',
      'sbox.txt',
    ]);
    expect(notes).toEqual([
      'Left out, as not text: rtl/binary.v.',
      'Left out, as the output of tools: lab.RUNS/ and obj_dir/.',
      'Left out 1 file that no source uses: report.pdf.',
    ]);
  });

  test('may itself have the name of a folder of output', async () => {
    expect((await open({ 'db/core.v': core })).project.files).toEqual({ 'core.v': core });
  });

  test('is refused if it has no HDL', () =>
    expect(open({ 'a/simon.c': '', 'a/k.hex': '' })).rejects.toThrow(/no Verilog.*simon\.c/));
});

test.each([
  ['CR LF', core.replaceAll('\n', '\r\n')],
  ['CR', core.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${core}`],
  ['UTF-16', Buffer.from(`\ufeff${core}`, 'utf16le')],
  ['UTF-16, high byte first', Buffer.from(`\ufeff${core}`, 'utf16le').swap16()],
])('text with %s is the same text', async (_, content) => {
  expect(await folder({ 'core.v': content })).toMatchObject({
    project: { name: 'core', files: { 'core.v': core } },
    notes: [],
  });
});

test('a comment in Latin-1 takes nothing of the code with it', async () => {
  const { project, notes } = await folder({ 'core.v': Buffer.from(`// é\n${core}`, 'latin1') });
  expect(project.files['core.v']).toBe(`// \ufffd\n${core}`);
  expect(notes).toEqual([expect.stringContaining('not UTF-8')]);
});

test('paths in a ZIP stay inside the project', async () => {
  const { project, notes } = await zip({
    'rtl\\a.v': 'a',
    'rtl/./a.v': 'again',
    '../../b.v': 'b',
    'C:\\c.v': 'c',
    '/__proto__/d.v': '`include "__proto__"',
    './__proto__': 'e',
  });
  expect(project.name).toBe('Lab 3');
  expect(Object.keys(project.files).sort()).toEqual([
    '__proto__',
    '__proto__/d.v',
    'b.v',
    'c.v',
    'rtl/a.v',
  ]);
  expect(notes).toEqual([expect.stringContaining('same name: rtl/a.v')]);
});

describe('limits', () => {
  const unreadable = (path, size) => ({ path, size, bytes: () => expect.unreachable() });
  const many = (length, ending) =>
    Array.from({ length }, (_, index) => unreadable(`a/${index}.${ending}`, 1));

  test.each([
    ['1,001 source files', many(1001, 'v')],
    ['more than 50,000 files', many(50_001, 'c')],
    ['The largest is a/b.v', [unreadable('a/a.v', 9e6), unreadable('a/b.v', 12e6)]],
    ['the limit is 200 MB', [{ ...unreadable('a.zip', 201e6), picked: true }]],
  ])('nothing is read past them: %s', (message, files) =>
    expect(gather(files)).rejects.toThrow(message),
  );

  test('a large file that is no source does not count', async () => {
    const { project } = await gather([
      offer('a/tb.v', '`include "x.v"\n$dumpfile("tb.vcd");'),
      unreadable('a/tb.vcd', 1e9),
    ]);
    expect(Object.keys(project.files)).toEqual(['tb.v']);
  });

  test('a ZIP is refused by its directory, before anything is inflated', async () => {
    const packed = Buffer.from(zipSync({ 'a.v': new Uint8Array(21e6) }, { level: 1 }));
    // Inflating would now fail with another message.
    packed.fill(0xff, 40, 1000);
    await expect(folder({ 'a.zip': packed })).rejects.toThrow('21 MB, and the limit is 20 MB');
  });

  test.each([[''], ['no ZIP at all, but long enough'], [zipped({ 'a.v': core }).slice(0, -30)]])(
    'a damaged ZIP is named (%#)',
    (content) => expect(folder({ 'a.zip': content })).rejects.toThrow('a.zip cannot be unpacked'),
  );
});

describe('saved projects', () => {
  const record = JSON.parse(fixture('record-v1.json'));
  const project = fromSaved(record.project);
  const linkOf = (json) => Buffer.from(deflateSync(strToU8(json))).toString('base64url');

  test('version 1 opens whole from storage, a ZIP, its folder and a link', async () => {
    expect(change.parse({ record }).record).toEqual(record);
    expect(await folder({ 'a.zip': fixture('saved-v1.zip') })).toMatchObject({
      project,
      notes: [],
    });
    expect((await folder(unzipSync(fixture('saved-v1.zip')))).project).toEqual(project);
    expect(unpackFromLink(fixture('link-v1.txt').toString())).toEqual(project);
  });

  test('work on an assignment says so in storage, in a ZIP and in a link', async () => {
    const stored = JSON.parse(fixture('record-v1-assignment.json'));
    const work = fromSaved(change.parse({ record: stored }).record.project);
    const { project: unzipped } = await folder({ 'a.zip': zipOf(work).bytes });
    for (const back of [work, unzipped, unpackFromLink(packForLink(work))])
      expect(back.assignment).toEqual(stored.project.assignment);
  });

  test('changes of version 1 that a closing page left are read whole', ({ onTestFinished }) => {
    const text = fixture('journal-v1.json').toString();
    const entries = { 'roundscope.unsavedProjects.p0q7z2': text };
    vi.stubGlobal('localStorage', { ...entries, getItem: (key) => entries[key] });
    onTestFinished(() => void vi.unstubAllGlobals());
    expect(readJournals()).toEqual([['p0q7z2', JSON.parse(text)]]);
  });

  test('a source that was added to the folder comes along', async () => {
    const files = { ...unzipSync(fixture('saved-v1.zip')), 'Zähler/new.v': core };
    expect((await folder(files)).project.files).toEqual({ ...project.files, 'new.v': core });
  });

  test('any project comes back from a ZIP and from a link', () => {
    const part = fc.constantFrom('a', 'A.v', '__proto__', '.hidden', 'db', 'ü b.sv', 'x.zip', '-f');
    const path = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
    const text = fc.string({ unit: 'grapheme' });
    const texts = (key, minLength) =>
      fc.array(fc.tuple(key, text), { minLength }).map(Object.fromEntries);
    const any = fc.record({
      name: fc.constantFrom('db', '.x', '__MACOSX', '暗号', '../..'),
      files: texts(path, 1),
      top: fc.option(text, { nil: undefined }),
      parameters: texts(part, 0),
      defines: texts(part, 0),
    });
    const comesBack = async (given) => {
      const saved = zipOf(given);
      const { project: unzipped } = await folder({ [saved.name]: saved.bytes });
      for (const back of [unzipped, unpackFromLink(packForLink(given))])
        expect(JSON.stringify(back)).toBe(JSON.stringify(given));
    };
    return fc.assert(fc.asyncProperty(any, comesBack), { seed: 1, numRuns: 60 });
  });

  test('a manifest that is damaged or newer is not passed over', async () => {
    const withManifest = (text) => zip({ 'core.v': core, 'roundscope.json': text });
    await expect(withManifest('{')).rejects.toThrow('roundscope.json is damaged');
    const newer = JSON.stringify({ ...record.project, version: 2 });
    await expect(withManifest(newer)).rejects.toThrow('newer release');
  });

  test('each template fits in a link, and a large project says what to do', () => {
    for (const each of Object.values(templates))
      expect(packForLink(each.project).length).toBeLessThan(4000);
    const noise = fc.sample(fc.uuid(), { seed: 1, numRuns: 1500 }).join();
    for (const text of [noise, ' '.repeat(500_000)])
      expect(() => packForLink({ ...project, files: { 'a.v': text } })).toThrow('Save it as a ZIP');
  });

  test.each([
    ['cut short', packForLink(project).slice(0, -20)],
    ['damaged', ''],
    ['damaged', linkOf(JSON.stringify({ ...record.project, files: { 'a.v': 1 } }))],
    ['newer release', linkOf(JSON.stringify({ ...record.project, version: 2 }))],
    ['larger than a link may hold', linkOf(' '.repeat(5e6))],
    ['larger than a link may hold', 'A'.repeat(16_001)],
  ])('a bad link is refused: %s', (message, packed) =>
    expect(() => unpackFromLink(packed)).toThrow(message),
  );

  test("a link's paths stay inside the project", () => {
    const packed = linkOf(JSON.stringify(toSaved({ ...project, files: { '/../a\n.v': core } })));
    expect(unpackFromLink(packed).files).toEqual({ 'a_.v': core });
  });
});
