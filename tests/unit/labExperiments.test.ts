import { groups } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { expectedOutputs } from '../../web/ciphers/message';
import { designById } from '../../web/designs/registry';
import { avalancheDesigns, plainestDesign } from '../../web/features/lab/choices';
import {
  avalanche,
  meanShares,
  roundsToHalf,
  roundsToReachAll,
} from '../../web/features/lab/experiments/avalanche';
import { blocksOf, modes } from '../../web/features/lab/experiments/modes';
import { notes } from '../../web/features/lab/notes';
import { damage } from '../../web/features/lab/faults/damage';
import { readFaults } from '../../web/features/lab/faults/view';
import { rotate } from '../../web/lib/bits';
import { Parameters } from '../../web/ui/address/parameters';
import { lastResult } from '../support/lab';

describe('avalanche', () => {
  const run = (id, changes) =>
    lastResult(avalanche, id, { flip: 'block', bit: 0, pairs: 200, seed: 1, ...changes });

  test('a bit of SIMON’s x reaches two bits for certain, and two through the AND', async () => {
    const { flips } = await run('simon32_64-iterated', { bit: 16 });
    const shares = [...flips[1]].flatMap((count, bit) =>
      count ? [[bit, Math.round(count / 100) / 2]] : [],
    );
    expect(Object.fromEntries(shares)).toEqual({ 0: 1, 17: 0.5, 18: 1, 24: 0.5 });
  });

  test('AES fills a column in one round, and the state in two', async () => {
    const result = await run('aes128-axis');
    expect(result.flips[1].filter(Boolean)).toHaveLength(32);
    expect([roundsToReachAll(result), roundsToHalf(result)]).toEqual([2, 2]);
  });

  test('the third word of a SIMON key first acts in the third round', async () => {
    const shares = meanShares(await run('simon64_128-otfk', { flip: 'key', bit: 70 }));
    expect(shares.slice(0, 4)).toEqual([0, 0, 0, 1 / 64]);
  });

  test('every architecture shows the same states', async () => {
    const expected = await run('simon64_128-otfk', { pairs: 130 });
    for (const design of ['serial16', 'inner1', 'kap']) {
      expect(await run(`simon64_128-${design}`, { pairs: 130 })).toEqual(expected);
    }
  });

  test.each(groups(avalancheDesigns, ({ cipher }) => cipher.family))(
    '%s ends near one half',
    async (_, [{ cipher }]) => {
      const shares = meanShares(await run(plainestDesign(cipher.name).id, { pairs: 40 }));
      expect(shares).toHaveLength(cipher.rounds + 1);
      expect(shares[0]).toBe(1 / (cipher.aead ? 320 : cipher.blockBits));
      expect(shares.at(-1)).toBeCloseTo(0.5, 1);
    },
  );
});

describe('modes', () => {
  const bytes = Uint8Array.from({ length: 192 }, (_, index) => (index < 96 ? 200 : index % 48));

  test.each(['simon48_72-iterated', 'aes128-axis'])(
    '%s agrees with the model in each mode',
    async (id) => {
      const { cipher } = designById(id);
      const { key, iv, encrypted } = await lastResult(modes, id, { bytes, seed: 3 });
      const blocks = blocksOf(bytes, cipher.blockBits / 8).map((value) => ({ value, key, gap: 0 }));
      expect(encrypted.map(({ mode }) => mode)).toEqual(['ecb', 'cbc', 'ctr']);
      for (const { mode, bytes: output } of encrypted) {
        const expected = expectedOutputs(modelOf(cipher), {
          blocks,
          mode,
          iv,
          decrypt: false,
          order: 'paper',
        });
        expect(blocksOf(output, cipher.blockBits / 8)).toEqual(expected);
      }
    },
  );

  test('ECB keeps equal blocks equal, and CBC starves a pipeline', async () => {
    const result = await lastResult(modes, 'simon64_128-outer', { bytes, seed: 3 });
    expect(result).toMatchObject({ blocks: 24, distinctBlocks: 7 });
    expect(result.encrypted.map(({ distinctBlocks }) => distinctBlocks)).toEqual([7, 24, 24]);
    expect(result.encrypted.map(({ cycles }) => cycles)).toEqual([44 + 23, 44 * 24, 44 + 23]);
  });
});

describe('faults', () => {
  const inject = (register, bit, cycle) =>
    lastResult(damage, 'simon64_128-otfk', { register, bit, cycle, seed: 1 });

  test('a fault before the last round gives what the round function makes of it', async () => {
    const { clean, faulty, steps, spread, key, block } = await inject('x_q', 5, 44);
    expect(clean.result).toBe(
      modelOf(designById('simon64_128-otfk').cipher).crypt(key, block, false),
    );
    const f = (x) => (rotate(x, 1, 32) & rotate(x, 8, 32)) ^ rotate(x, 2, 32);
    const x = clean.result & 0xffffffffn;
    expect(faulty.result ^ clean.result).toBe(((f(x) ^ f(x ^ 32n)) << 32n) | 32n);
    expect(steps.filter((step) => step.clean !== step.faulty).map(({ step }) => step)).toEqual([
      43,
    ]);
    expect(spread.map(({ name, wrongBits }) => [name, wrongBits.findIndex(Boolean)])).toEqual([
      ['x_q', 44],
      ['y_q', 45],
    ]);
  });

  test('a bit that is overwritten does no harm', async () => {
    expect(await inject('x_q', 5, 0)).toMatchObject({ effect: 'harmless' });
  });

  test('a core that forgets that it is busy hangs', async () => {
    const { effect, faulty, steps } = await inject('busy_q', 0, 20);
    expect([effect, faulty]).toEqual(['hang', undefined]);
    expect(steps.findIndex((step) => step.faulty === undefined)).toBe(19);
  });

  test('a counter that jumps skips rounds', async () => {
    const { effect, clean, faulty } = await inject('round_q', 5, 12);
    expect([effect, clean.lastOut - faulty.lastOut]).toEqual(['wrong', 32]);
  });

  test('the suggested faults are in registers that exist, and do harm', async () => {
    for (const { query } of notes.faults.tries) {
      const { design, ...settings } = readFaults(new Parameters(new URLSearchParams(query)));
      expect((await lastResult(damage, design, settings)).effect, query).toMatch(
        /wrong|hang|detected/,
      );
    }
  });

  test('a place past the end moves to the last, and a strange register is refused', async () => {
    expect((await inject('x_q', 99, 999)).fault).toEqual({ register: 'x_q', bit: 31, cycle: 45 });
    await expect(inject('x_d', 0, 0)).rejects.toThrow('has no register "x_d"');
  });

  test.each([
    'simon64_128-inner2',
    'simon32_64-nkap',
    'aes128-axis',
    'led80-axis',
    'aes128-softcore',
  ])('%s opens on a fault that reaches the result', async (id) => {
    const { effect, spread, fault } = await lastResult(damage, id, { seed: 1 });
    expect(effect).toBe('wrong');
    expect(spread.find(({ name }) => name === fault.register).wrongBits[fault.cycle]).toBe(1);
  });
});
