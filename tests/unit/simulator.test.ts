import { readdirSync, statSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { record } from '../../web/engine/machine';
import { measureCycles } from '../../web/engine/runs/measure';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { range } from '../../web/lib/arrays';
import { jobOf, randomStream } from '../support/conformance';
import { loadCore } from '../support/cores';

let otfk, prek;
beforeAll(async () => {
  [otfk, prek] = await Promise.all(
    ['simon64_128-otfk', 'simon64_128-prek'].map((id) => loadCore(designById(id))),
  );
});

const oneBlock = ({ design }) => jobOf(design, randomStream(design, 1, 1, {}));

test('public/cores holds a core and its gates for each design, under 10 and 4 MB in all', () => {
  const filesOf = (ending) => designs.map(({ id }) => `${id}.${ending}`);
  const sizeOf = (files) =>
    files.reduce((sum, file) => sum + statSync(`public/cores/${file}`).size, 0);
  expect(readdirSync('public/cores').sort()).toEqual(['wasm', 'gates'].flatMap(filesOf).sort());
  expect(sizeOf(filesOf('wasm'))).toBeLessThan(10e6);
  expect(sizeOf(filesOf('gates'))).toBeLessThan(4e6);
});

test('cycle counts', () => {
  expect(measureCycles(otfk, false)).toEqual({ latency: 46, perBlock: 45, keySetup: 0 });
  expect(measureCycles(prek, true)).toEqual({ latency: 46, perBlock: 45, keySetup: 45 });
});

test('the timeline comes from handshakes and probes', () => {
  const { segments } = new Run(prek, oneBlock(prek));
  expect(segments.map(({ start, phase, round }) => [start, phase, round])).toEqual([
    [0, 'key', 0],
    [45, 'load', 0],
    ...range(44).map((round) => [46 + round, 'round', round]),
    [90, 'out', 0],
  ]);
});

test('a pipeline stays full with independent blocks, and starves under feedback', async () => {
  const core = await loadCore(designById('simon64_128-kap'));
  const cycles = (feedback) =>
    core.start('bulk', { blocks: 50, blocksPerKey: 50, cues: [], feedback }).runTo().progress.cycle;
  const { latency } = measureCycles(core, false);
  expect([cycles(false), cycles(true)]).toEqual([latency + 49, latency * 50]);
});

test('seeded input gives the same results in both builds, and depends on the seed', () => {
  const digest = (build, seed) =>
    prek
      .start(build, {
        blocks: 300,
        seed,
        blocksPerKey: 7,
        cues: [],
        digestOnly: true,
      })
      .runTo().progress.digest;
  expect(digest('bulk', 1)).toBe(digest('trace', 1));
  expect(digest('bulk', 1)).not.toBe(digest('bulk', 2));
});

test('a flipped register bit reaches the logic at once, and spoils the result', () => {
  const [{ result }] = otfk.start('trace', oneBlock(otfk)).runTo().outcomes();
  const machine = otfk.start('trace', oneBlock(otfk)).runTo(44);
  const before = machine.read('x_next');
  machine.write([['y_q', machine.read('y_q') ^ 4n]]);
  expect(machine.read('x_next')).toBe(before ^ 4n);
  expect(machine.runTo().outcomes()[0].result).toBe(result ^ (4n << 32n));
});

test('a core that is stuck is stopped with a message', () => {
  const machine = otfk.start('bulk', {
    ...oneBlock(otfk),
    cues: [{ block: 0, decrypt: false, gap: 1e9 }],
  });
  expect(() => machine.runTo()).toThrow(/gave no result in 2,000,000 cycles/);
});

describe('a run of many checkpoints', () => {
  let run, selection, whole;
  beforeAll(() => {
    const job = jobOf(
      prek.design,
      randomStream(prek.design, 2, 250, { keyEvery: 5, turnEvery: 3, maxGap: 9 }),
    );
    run = new Run(prek, job);
    selection = select(
      ['x_q', 'state_q', 'key_ram_q[7]', 'key_i'].map((name) => run.signals.get(name)),
    );
    whole = record(prek.start('trace', job), selection, run.cycles);
  });

  test('gives the same values in any order of asking', () => {
    for (const from of [12_000, 5, 7000, 6999, 0, run.cycles - 3]) {
      const { buffer, bytesEach } = run.samples(selection, from, from + 3);
      expect(new Uint8Array(buffer)).toEqual(
        new Uint8Array(whole.buffer, from * bytesEach, 3 * bytesEach),
      );
    }
  });
});
