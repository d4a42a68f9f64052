// What the driver can do beyond the catalogue's ports, on toy cores.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildCore } from '../../wasm/cores/build';
import { ensureTools } from '../../wasm/tools';
import { blockAt } from '../../web/ciphers/message';
import { simon64_128 } from '../../web/ciphers/simon';
import { lowFirst, whole } from '../../web/designs/design';
import { gateCore } from '../../web/engine/gates/core';
import { Run } from '../../web/engine/runs/run';
import { compileCore } from '../../web/engine/verilated/core';
import { range } from '../../web/lib/arrays';
import { field, mask, rotate } from '../../web/lib/bits';
import { lowered } from '../support/lowering';

beforeAll(ensureTools);

/** The Verilated core, and as its `gates` the same on the gate engine, which has a driver of its own. */
async function toy(top, parameters, ports) {
  const design = { id: top, top, parameters, ports, cipher: simon64_128, cycles: { atMost: 100 } };
  const hdl = join(import.meta.dirname, '../fixtures/ports');
  const source = Object.entries(parameters).reduce(
    (text, [name, value]) => text.replace(new RegExp(`\\b${name} *= *\\w+`), `${name} = ${value}`),
    await readFile(join(hdl, `${top}.sv`), 'utf8'),
  );
  const gates = gateCore(design, await lowered(source, 'slang'));
  return { ...(await compileCore(design, await buildCore(design, hdl))), gates };
}

const builds = ['trace', 'bulk'];
const pattern = (seed, bits) => ((0x9e3779b97f4a7c15n + BigInt(seed)) ** 6n) & mask(bits);
const resultsOf = (machine) =>
  machine
    .runTo()
    .outcomes()
    .map(({ result }) => result);

test.concurrent.each([0, 1])('a sponge takes a nonce and data in silence (%i)', async (Delayed) => {
  const [key, data, result] = range(3).map(() => whole(128));
  const ports = { key, data, result, keyLifetime: 'kept', keyLead: 1 };
  const core = await toy('toy_sponge', { Delayed }, ports);

  const [nonce, associated, message, tag] = range(4);
  const labels = [nonce, associated, associated, message, message, tag, nonce, tag, nonce];
  const blocks = labels.map((_, index) => pattern(index, 128));
  const cues = labels
    .map((label, block) => ({ block, label, silent: label <= associated, decrypt: false }))
    .filter(({ block, label }) => label !== labels[block - 1]);
  cues[0].key = pattern(99, 128);

  let state;
  const expected = labels.map((label, index) => {
    const start = (1n << 256n) | (cues[0].key << 128n);
    const absorbed = (label === nonce ? start : state) ^ blocks[index];
    state = absorbed ^ rotate(absorbed, 101, 320);
    return label > associated ? absorbed & mask(128) : 0n;
  });

  for (const build of builds)
    expect(resultsOf(core.start(build, { blocks, cues }))).toEqual(expected);
  expect(core.start('trace', { blocks, cues }).runTo().read('state_q')).toBe(state);
  const { outcomes } = new Run(core, { blocks, cues });
  expect(new Run(core.gates, { blocks, cues }).outcomes).toEqual(outcomes);
  expect(outcomes.map(({ firstIn }) => firstIn)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(outcomes.map(({ lastOut }) => lastOut)).toEqual(
    Delayed ? [1, 2, 3, 6, 7, 8, 8, 10, 10] : [1, 2, 3, 4, 5, 6, 7, 8, 9],
  );
});

describe.each([
  { Width: 48, Shares: 3, words: 1 },
  { Width: 1, Shares: 2, words: 64 },
  { Width: 160, Shares: 2, words: 2 },
  { Width: 64, Shares: 1, words: 5 },
])('$words words of $Width bits in $Shares shares', ({ Width, Shares, words }) => {
  const bits = Width * words;
  const key = pattern(7, Width) | 1n;
  const cues = [{ block: 0, key, decrypt: false }];
  const blocks = range(5).map((index) => pattern(index, bits));
  const keyInEachWord = range(words).reduce((sum) => (sum << BigInt(Width)) | key, 0n);
  let core;

  beforeAll(async () => {
    const stream = lowFirst(bits, Width);
    const ports = { key: whole(Width), data: stream, result: stream, keyLifetime: 'held' };
    const masking = { shares: Shares, randomBits: Width };
    core = await toy('toy_masked', { Width, Shares }, { ...ports, keyLead: 0, ...masking });
  }, 120_000);

  const valuesOf = (name, job, cycles) => {
    const machine = core.start('trace', job);
    return range(cycles).map((cycle) => machine.runTo(cycle).read(name));
  };

  test.each(builds)('listed and seeded blocks come out whole from the %s build', (build) => {
    const added = (block) => block ^ keyInEachWord;
    expect(resultsOf(core.start(build, { blocks, cues }))).toEqual(blocks.map(added));

    const message = { blocks: [{ key }], seeded: { seed: 5, count: 3 } };
    const drawn = [1, 2, 3].map((index) => blockAt(message, { blockBits: bits }, index).value);
    const [, ...seeded] = resultsOf(core.start(build, { blocks: 4, seed: 5, cues }));
    expect(seeded).toEqual(drawn.map(added));
  });

  test('the gate engine drives the same masks and random bits', () => {
    const job = { blocks: 70, seed: 3, blocksPerKey: 9, cues };
    const [verilated, gates] = [core, core.gates].map((each) => each.start('trace', job));
    for (const cycle of range(200)) {
      for (const port of ['key_i', 'data_i', 'random_i'])
        expect(gates.runTo(cycle).read(port)).toBe(verilated.runTo(cycle).read(port));
    }
    expect(gates.runTo().outcomes()).toEqual(verilated.runTo().outcomes());
    expect(gates.progress).toEqual(verilated.progress);
  });

  test('random bits are fresh in every cycle, and the same after a restore', () => {
    const job = { blocks: 200, seed: 1, cues };
    const fresh = valuesOf('random_i', job, 400);
    for (const bit of [0, Width - 1]) {
      const flips = fresh.slice(1).filter((value, cycle) => field(value ^ fresh[cycle], bit, 1));
      expect(Math.abs(flips.length - 200)).toBeLessThan(40);
    }
    const machine = core.start('trace', job);
    const start = machine.checkpoint();
    const late = machine.runTo(399).read('sum_q');
    expect(late).toBe(valuesOf('sum_q', job, 400)[399]);
    machine.restore(start);
    expect(machine.runTo(399).read('sum_q')).toBe(late);
  });

  test('masks are new for each block and seed, and hold while the key does', () => {
    const job = { blocks: Array(80).fill(0n), cues };
    const lowestBits = (each) => valuesOf('data_i', each, 400).map((value) => value & 1n);
    expect(new Set(lowestBits(job)).size).toBe(Math.min(Shares, 2));
    expect(lowestBits(job).join() === lowestBits({ ...job, seed: 1 }).join()).toBe(Shares === 1);
    expect(new Set(valuesOf('key_i', job, 100)).size).toBe(1);
  });
});
