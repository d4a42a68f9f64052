// Ties the reference of the proofs to the models that everything else is checked against.
import { expect, test } from 'vitest';
import { cipherTitle } from '../../web/ciphers/cipher';
import { modelOf, models } from '../../web/ciphers/models';
import { simon64_128Round } from '../../web/ciphers/simon';
import { range } from '../../web/lib/arrays';
import { bitOf, mask } from '../../web/lib/bits';
import { Graph } from '../../web/netlist/graph';
import { referenceSteps } from '../../web/synthesis/proof/reference';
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
    const steps = referenceSteps(graph, cipher, { key, block, decrypt });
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
    }
  },
);
