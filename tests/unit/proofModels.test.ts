// Ties the reference of the proofs to the models that everything else is checked against.
import { expect, test } from 'vitest';
import { asconAead128 } from '../../web/ciphers/ascon';
import { cipherTitle } from '../../web/ciphers/cipher';
import { modelOf, models } from '../../web/ciphers/models';
import { simon64_128Round } from '../../web/ciphers/simon';
import { range } from '../../web/lib/arrays';
import { bitOf, mask } from '../../web/lib/bits';
import { Graph } from '../../web/netlist/graph';
import { anyMessages } from '../../web/synthesis/proof/messages';
import { referenceOf } from '../../web/synthesis/proof/reference';
import { evaluate } from '../../web/synthesis/proof/values';
import { randomSource } from '../support/cores';

const ciphers = [...models, simon64_128Round];
const cases = ciphers.flatMap((cipher) =>
  [false, true].map((decrypt) => [cipherTitle(cipher), cipher.rounds, decrypt, cipher]),
);

const highBits = (bits, value) => bits.filter((_, index) => bitOf(value, index));

test.each(cases)(
  '%s of %i rounds has the model’s steps (decrypt: %s)',
  (_, __, decrypt, cipher) => {
    const { keyBits, blockBits } = cipher;
    const graph = new Graph();
    const [key, block] = [graph.variables(keyBits), graph.variables(blockBits)];
    const { steps, result } = referenceOf(graph, cipher, { key, block, decrypt });
    const random = randomSource(13);
    // Enough to meet every entry of the AES S-box many times over.
    const samples = [
      [0n, 0n],
      [mask(keyBits), mask(blockBits)],
      ...range(24).map(() => [random.bits(keyBits), random.bits(blockBits)]),
    ];
    for (const [keyValue, blockValue] of samples) {
      const valueOf = evaluate(graph, [...highBits(key, keyValue), ...highBits(block, blockValue)]);
      expect(steps.map((step) => [valueOf(step.key), valueOf(step.after)])).toEqual(
        modelOf(cipher)
          .steps(keyValue, blockValue, decrypt)
          .map((step) => [step.key, step.after]),
      );
      expect(valueOf(result)).toBe(modelOf(cipher).crypt(keyValue, blockValue, decrypt));
    }
  },
);

test.each([false, true])('whole messages have the model’s results (decrypt: %s)', (decrypt) => {
  const graph = new Graph();
  const key = graph.variables(128);
  const { blocks, variables } = anyMessages(graph, key, decrypt);
  const random = randomSource(19);
  const [lengths, verdicts] = [new Set(), new Set()];
  for (const sample of range(24)) {
    const highs = [...key, ...variables].filter(() => random.below(2));
    // A received tag is right while the variables of its block are low.
    const flaws = new Set(blocks.flatMap(({ flaw = [] }) => (sample % 2 ? flaw : [])));
    const valueOf = evaluate(
      graph,
      highs.filter((bit) => !flaws.has(bit)),
    );
    const given = blocks.map(({ value, label }) => ({
      ...{ key: valueOf(key), value: valueOf(value), label: Number(valueOf(label)) },
    }));
    const results = blocks.map(({ result = [] }) => valueOf(result));
    expect(results).toEqual(asconAead128.absorb(given, decrypt).map(({ result }) => result));
    for (const { label } of given) lengths.add(label >> 3);
    verdicts.add(results.at(-1));
  }
  expect(lengths.size).toBe(17);
  if (decrypt) expect(verdicts).toEqual(new Set([0n, 1n]));
});
