import { expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { Run } from '../../web/engine/runs/run';
import { countingToggles, sumToggles } from '../../web/engine/runs/toggles';
import { finish } from '../../web/engine/work';
import { loadCore } from '../support/cores';

const ones = (value) => value.toString(2).replaceAll('0', '').length;

async function runOf(id, blocks, key) {
  return new Run(await loadCore(designById(id)), {
    blocks,
    cues: [{ block: 0, key, decrypt: false }],
  });
}

test('each net of one round counts once, under whichever name', async () => {
  const run = await runOf('simon64_128-round', [0n, 0xffffffff00000000n], 0n);
  // Only x and the AND change: f = (x & x) ^ x stays 0. The rotations, the ports and the new y are
  // other names for x.
  expect(finish(countingToggles(run))).toEqual({
    clock: 0,
    registers: Uint32Array.of(0, 0),
    wires: Uint32Array.of(0, 32 + 32),
  });
});

test('register toggles are those of the state, the key window and the control', async () => {
  const { cipher } = designById('simon64_128-otfk');
  const { key, plaintext } = cipher.vector;
  const run = await runOf('simon64_128-otfk', [plaintext], key);
  const toggles = finish(countingToggles(run));
  const steps = modelOf(cipher).steps(key, plaintext, false);

  // Cycle 11 shows the edge that ended round 9.
  const window = [9, 10, 11, 12].reduce(
    (sum, round) => sum + ones(steps[round].key ^ steps[round + 1].key),
    0,
  );
  expect(toggles.registers[11]).toBe(
    ones(steps[9].before ^ steps[9].after) + window + ones(9n ^ 10n),
  );
  expect(sumToggles(toggles, 0, run.cycles).clock).toBe(2 * (64 + 128 + 6 + 2) * 46);
});

test('teaching signals and the clock are no counted nets', async () => {
  for (const id of ['simon64_128-serial1', 'speck32_64-kap', 'simon64_128-prek']) {
    const counted = [...(await loadCore(designById(id))).signals.values()].filter(
      (signal) => signal.counted,
    );
    expect(counted.length).toBeGreaterThan(20);
    expect(counted.filter(({ name }) => /teach|probe|clk_i/.test(name))).toEqual([]);
  }
});
