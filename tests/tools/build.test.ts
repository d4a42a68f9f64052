import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildCore, committedCore } from '../../wasm/cores/build';
import { buildMap, committedMaps } from '../../wasm/cores/maps';
import { sourceHash, topFlags } from '../../wasm/cores/recipe';
import { hdlFolder, sourcesOf } from '../../wasm/sources';
import { ensureTools, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { simonCiphers } from '../../web/ciphers/simon';
import { designById } from '../../web/designs/registry';
import { wijesingheDesigns } from '../../web/designs/families/wijesinghe';
import { unpacked } from '../../web/engine/storedMaps';
import { compileCore } from '../../web/engine/verilated/core';
import { conformanceChecks } from '../support/conformance';
import { designsUnderTest, familyExtremes } from '../support/cores';

beforeAll(ensureTools);

const byId = (designs) => designs.map((design) => [design.id, design]);

const lint = (design) =>
  runTool(
    'verilator',
    [
      '--lint-only',
      '-Wall',
      '--quiet',
      ...topFlags(design),
      '-DTEACH',
      ...sourcesOf(design).map(({ path }) => path),
    ],
    hdlFolder,
  );

test.concurrent.each(byId(designsUnderTest))(
  '%s passes verilator --lint-only -Wall',
  async (_id, design) => {
    await expect(lint(design)).resolves.toBe('');
  },
);

test('a size that the cipher lacks fails at elaboration', async () => {
  const design = { ...designById('simon64_128-otfk'), parameters: { WordBits: 32, KeyWords: 2 } };
  await expect(lint(design)).rejects.toThrow(/SIMON has no such size/);
});

test.concurrent.each(byId(familyExtremes))(
  '%s rebuilds to the committed bytes',
  async (_id, design) => {
    expect((await buildCore(design)).equals(await readFile(committedCore(design)))).toBe(true);
  },
);

test.concurrent.each(byId(familyExtremes))(
  '%s has the committed source map',
  async (_id, design) => {
    expect(await buildMap(design)).toEqual(unpacked(await committedMaps(design), design.id));
  },
);

const failedChecks = (core) =>
  Object.entries(conformanceChecks).flatMap(([name, check]) => {
    try {
      check(core);
      return [];
    } catch {
      return [name];
    }
  });

// Every number of key words, and an odd number of rounds.
const otherSizes = simonCiphers.filter(({ size }) => ['32/64', '96/96', '128/192'].includes(size));

test.concurrent.each(byId(otherSizes.flatMap(wijesingheDesigns)))(
  'the same modules work as %s',
  async (_id, design) => {
    expect(failedChecks(await compileCore(design, await buildCore(design)))).toEqual([]);
  },
);

describe('the conformance suite catches a planted fault', () => {
  const vector = 'gives the published vector, and edge values';
  test.concurrent.each([
    [
      'a wrong tap',
      'simon64_128-otfk',
      'simon/simon_round.sv',
      '{x_i[WordBits-9:0], x_i[WordBits-1-:8]}',
      '{x_i[WordBits-8:0], x_i[WordBits-1-:7]}',
      vector,
    ],
    ['a wrong constant', 'simon64_128-otfk', 'simon/simon_pkg.sv', "5'b10001", "5'b10011", vector],
    [
      'an off-by-one counter',
      'simon64_128-prek',
      'simon/simon_prek.sv',
      "CountBits'(Rounds - 1)",
      "CountBits'(Rounds - 2)",
      vector,
    ],
    [
      'a missing reset',
      'simon64_128-otfk',
      'simon/simon_otfk.sv',
      "done_q <= 1'b0",
      'done_q <= last',
      'recovers from a reset in the middle of a block',
    ],
    [
      'a register that must start at zero',
      'simon64_128-otfk',
      'simon/simon_otfk.sv',
      "(RoundsPerCycle) : '0",
      "(RoundsPerCycle) : done_q ? '0 : round_q",
      'works whatever its registers hold at power-up',
    ],
  ])('%s', (_name, id, file, right, wrong, check) =>
    inScratchFolder(async (hdl) => {
      const design = designById(id);
      await cp(hdlFolder, hdl, { recursive: true });
      const source = await readFile(join(hdl, file), 'utf8');
      await writeFile(join(hdl, file), `// A comment changes nothing.\n${source}`);
      expect(sourceHash(design, hdl)).toBe(sourceHash(design));

      await writeFile(join(hdl, file), source.replace(right, wrong));
      expect(sourceHash(design, hdl)).not.toBe(sourceHash(design));
      expect(failedChecks(await compileCore(design, await buildCore(design, hdl)))).toContain(
        check,
      );
    }),
  );
});
