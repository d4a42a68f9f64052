// NumPy itself opens the files that we write, and saves those that we must open.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { simon64_128 } from '../../web/ciphers/simon';
import { onGates } from '../../web/engine/gates/load';
import { buildCore } from '../../web/features/build/build';
import { templates } from '../../web/features/build/templates';
import { zippedCapture } from '../../web/features/lab/capture/zipped';
import { makeChallenge } from '../../web/features/lab/challenge/make';
import { readChallenge } from '../../web/features/lab/challenge/readChallenge';
import { sampleRecipe } from '../../web/features/lab/challenge/samples';
import { solve } from '../../web/features/lab/challenge/solution';
import { lastResult } from '../../web/features/lab/crew/crew';
import { toHex } from '../../web/lib/bits';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { challengeFile, seedSecrets } from '../support/challenges';
import { buildCommand } from '../support/command';
import { crewOf, studied } from '../support/lab';
import { python } from '../support/python';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-traces-'));
afterAll(() => rmSync(folder, { recursive: true }));

const design = 'simon64_128-otfk';
const key = 0x9f1a4918e3127110cb0a0d08a302b1f4n;
const save = async (name, blob) =>
  writeFileSync(join(folder, name), new Uint8Array(await blob.arrayBuffer()));

describe('challenges', () => {
  test('the guide’s attack finds the key of a sample', async () => {
    seedSecrets(1);
    await save('a-sample-of-traces.npz', await challengeFile(design, 'traces', { key }));
    const [, script] = /```python\n(.*?)```/s.exec(
      readFileSync('docs/guide/challenges.md', 'utf8'),
    );
    expect(python(script, folder).trim()).toBe(toHex(key, 128));
  });

  test.each(['traces', 'faults'])(
    '%s are the same when NumPy has saved them again',
    async (kind) => {
      const original = join(process.cwd(), `tests/fixtures/challenge-v1-${kind}.npz`);
      const script = `
import json, sys, numpy as np
file = dict(np.load(sys.argv[1]))
about = json.loads(str(file["about"]))
def numbers(change):
    return {name: array if name == "about" else change(array) for name, array in file.items()}
np.savez("plain", **file)
np.savez_compressed("compressed", **file, notes=np.array([{}]))
np.savez("doubles", **numbers(lambda array: array.astype(float)))
np.savez("longs", **numbers(lambda array: array.astype(int)))
np.savez("big-endian", **numbers(lambda array: array.astype(">i4")))
np.savez("by-columns", **numbers(np.asfortranarray))
np.savez("bytes", **{**file, "about": json.dumps(about).encode()})
np.savez("pickled", **{**file, "about": about})
print(about["kind"])`;
      expect(python(script, folder, original).trim()).toBe(kind);
      const read = (path) => readChallenge(new Blob([readFileSync(path)]), path);
      const expected = await read(original);
      for (const name of 'plain compressed doubles longs big-endian by-columns bytes'.split(' '))
        expect(await read(join(folder, `${name}.npz`)), name).toEqual(expected);
      await expect(read(join(folder, 'pickled.npz'))).rejects.toThrow(
        '"about" that has the type "|O"',
      );
    },
  );

  test('a user’s own core makes challenges of both kinds', async () => {
    seedSecrets(1);
    const built = await buildCore(nodeYosys(), templates.present.project, { seed: 1 });
    const [own, crew] = [built.fullDesign(), crewOf(1, { gates: onGates })];
    const secret = key >> BigInt(128 - own.cipher.keyBits);
    for (const kind of ['traces', 'faults']) {
      const recipe = { ...sampleRecipe(kind), key: secret, faults: 600 };
      const challenge = await readChallenge(await lastResult(makeChallenge(crew, own, recipe)), '');
      expect(await lastResult(solve(crew, own, challenge)), kind).toMatchObject({ key: secret });
    }
  });
});

describe('roundscope capture', () => {
  let command;
  beforeAll(async () => void (command = await buildCommand(folder)));
  const words = (args) => [
    command,
    'capture',
    design,
    '--key',
    toHex(key, 128),
    ...args.split(' '),
  ];
  const capture = (args) =>
    spawnSync(process.execPath, words(args), { cwd: folder, encoding: 'utf8' });
  const filesIn = (name) => readdirSync(join(folder, name)).sort();

  test('NumPy opens its files, and the page’s ZIP has the same', async () => {
    const { stdout } = capture('--traces 300 --fixed 00000000000000ff --output fixed --json');
    expect(JSON.parse(stdout)).toMatchObject({ traces: 300, cyclesPerTrace: 46 });
    const setup = { key, seed: 1, noise: 2, groups: [0xffn, undefined] };
    await save('page.zip', await studied(zippedCapture, design, { setup, traces: 300 }));
    const script = `
import json, numpy as np
page = np.load("page.zip")
file = {name: np.load(f"fixed/{name}.npy") for name in page}
print(json.dumps({
  "arrays": {name: [str(a.dtype), *a.shape, np.array_equal(a, page[name])] for name, a in file.items()},
  "fixed": sorted({bytes(row).hex() for row in file["plaintexts"][file["groups"] == 0]}),
  "last": [bytes(file[name][-1]).hex() for name in ("plaintexts", "ciphertexts")],
}))`;
    const { arrays, fixed, last } = JSON.parse(python(script, folder));
    expect(arrays).toEqual({
      traces: ['float32', 300, 46, true],
      plaintexts: ['uint8', 300, 8, true],
      ciphertexts: ['uint8', 300, 8, true],
      groups: ['uint8', 300, true],
    });
    expect(fixed).toEqual(['00000000000000ff']);
    expect(toHex(simon64_128.crypt(key, BigInt(`0x${last[0]}`), false), 64)).toBe(last[1]);
  });

  test('it overwrites only with --force, and then leaves no groups of other traces', () => {
    capture('--traces 20 --fixed 00000000000000ff --output twice');
    expect(capture('--traces 20 --output twice')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(filesIn('twice')).toHaveLength(4);
    expect(capture('--traces 20 --output twice --force').status).toBe(0);
    expect(filesIn('twice')).toEqual(['ciphertexts.npy', 'plaintexts.npy', 'traces.npy']);
  });

  test('it refuses what is absurdly large', () => {
    expect(capture('--traces 10000000000 --output huge')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would take 2 TB, and the limit is 100 GB'),
    });
    expect(existsSync(join(folder, 'huge'))).toBe(false);
  });

  test('an interruption leaves nothing', async () => {
    const child = spawn(process.execPath, words('--traces 5000000 --output cut'), { cwd: folder });
    const exit = once(child, 'exit');
    await vi.waitFor(() => expect(filesIn('cut')).toHaveLength(3), { timeout: 60_000 });
    child.kill('SIGINT');
    expect(await exit).toEqual([null, 'SIGINT']);
    expect(existsSync(join(folder, 'cut'))).toBe(false);
  });
});
