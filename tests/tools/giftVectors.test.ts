// GIFT against its designers' files, which trace every step. Needs ROUNDSCOPE_VECTORS.
import { describe, expect, test } from 'vitest';
import { gift64_128 } from '../../web/ciphers/gift';
import { designById } from '../../web/designs/registry';
import { Run } from '../../web/engine/runs/run';
import { checkLog } from '../../web/features/check/log/checkLog';
import { loadCore } from '../support/cores';
import { vectorFile } from '../support/vectors';

describe.each([1, 2, 3])('vector %i', (number) => {
  const text = vectorFile(`GIFT64_test_vector_${number}.txt`);
  const valuesOf = (label) =>
    [...text.matchAll(new RegExp(`${label}(?::| =) ([\\da-f ]+)`, 'g'))].map(([, digits]) =>
      BigInt(`0x${digits.replaceAll(' ', '')}`),
    );
  const [[key], [plaintext], [ciphertext]] = ['masterkey', 'Plaintext', 'Ciphertext'].map(valuesOf);

  // The files add the round key and the constant in one step, so the layer between has no label.
  test.each([
    [false, ['SubCells', 'PermBits', undefined, 'AddRoundKeys']],
    [true, [undefined, 'inverse AddRoundKeys', 'inverse PermBits', 'inverse SubCells']],
  ])('the model has the state after every layer (decrypt: %s)', (decrypt, labels) => {
    const plan = gift64_128.layers.plan(decrypt);
    const steps = gift64_128.steps(key, decrypt ? ciphertext : plaintext, decrypt);
    const states = steps.map(({ before, key }, round) =>
      plan[round].map(({ apply }) => (before = apply(before, key))),
    );
    labels.forEach((label, layer) => {
      if (label) expect(states.map((round) => round[layer])).toEqual(valuesOf(`after ${label}`));
    });
    expect(steps.at(-1).after).toBe(decrypt ? plaintext : ciphertext);
  });

  test('the model has the key register of every round', () => {
    const registers = [];
    gift64_128.layers.expand(key, (register) => registers.push(register));
    expect(registers).toEqual([key, ...valuesOf('updated Key').slice(0, -1)]);
  });

  test('the core has the state after every round', async () => {
    const core = await loadCore(designById('gift64_128-basic'));
    const run = new Run(core, { blocks: [plaintext], cues: [{ block: 0, key, decrypt: false }] });
    expect(run.rounds(0).map(({ after }) => after)).toEqual(valuesOf('after AddRoundKeys'));
  });

  test('Check calls the file right', () => {
    const question = { cipher: gift64_128, runs: [{ key, block: plaintext, decrypt: false }] };
    expect(checkLog(text, question)).toMatchObject({ verdict: 'right', mistakes: [] });
  });
});
