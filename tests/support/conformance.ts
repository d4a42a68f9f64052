// What every core must do. The catalogue runs these checks, and so do cores with planted faults.
import { expect } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { expectedOutputs, modeOutputs } from '../../web/ciphers/message';
import { cuesFor, jobFor } from '../../web/engine/job';
import { measureCycles } from '../../web/engine/runs/measure';
import { Run } from '../../web/engine/runs/run';
import { isRegister } from '../../web/engine/signals';
import { range } from '../../web/lib/arrays';
import { randomSource } from './cores';

const directionsOf = (design) => (design.decrypts ? [false, true] : [false]);

/** Random blocks. One in `keyEvery` brings a new key, one in `turnEvery` changes direction. */
export function randomStream(
  design,
  seed,
  count,
  { keyEvery = 0, turnEvery = 0, maxGap = 0, decrypt = false },
) {
  const random = randomSource(seed);
  const sometimes = (every) => every > 0 && random.below(every) === 0;
  let key = random.bits(design.cipher.keyBits);
  return range(count).map(() => {
    if (sometimes(keyEvery) && design.ports.keyLifetime !== 'fixed')
      key = random.bits(design.cipher.keyBits);
    if (sometimes(turnEvery) && design.decrypts) decrypt = !decrypt;
    const gap = sometimes(2) ? random.below(maxGap + 1) : 0;
    return { value: random.bits(design.cipher.blockBits), key, decrypt, gap };
  });
}

export const jobOf = (design, stream) => ({
  blocks: stream.map((block) => block.value),
  cues: cuesFor(design, stream),
});

const modelResults = ({ cipher }, stream) =>
  stream.map(({ key, value, decrypt }) => modelOf(cipher).crypt(key, value, decrypt));

const resultsOf = (machine) =>
  machine
    .runTo()
    .outcomes()
    .map((outcome) => outcome.result);

/** Both builds must give the model's results, in the same cycles. */
function expectStream(core, stream) {
  const job = jobOf(core.design, stream);
  const [trace, bulk] = ['trace', 'bulk'].map((build) => core.start(build, job));
  expect(resultsOf(trace)).toEqual(modelResults(core.design, stream));
  expect(bulk.runTo().outcomes()).toEqual(trace.outcomes());
}

export const conformanceChecks = {
  'gives the published vector, and edge values'(core) {
    const { vector, keyBits, blockBits } = core.design.cipher;
    const ones = (bits) => BigInt.asUintN(bits, -1n);
    for (const decrypt of directionsOf(core.design)) {
      const block = (key, value) => ({ key, value, decrypt, gap: 0 });
      expectStream(core, [block(0n, 0n)]);
      expectStream(core, [block(ones(keyBits), ones(blockBits))]);
      const [input, output] = [vector.plaintext, vector.ciphertext][
        decrypt ? 'reverse' : 'slice'
      ]();
      const job = jobOf(core.design, [block(vector.key, input)]);
      expect(resultsOf(core.start('bulk', job))).toEqual([output]);
    }
  },

  'streams blocks back to back under one key'(core) {
    for (const decrypt of directionsOf(core.design)) {
      const depth = measureCycles(core, decrypt);
      const count = 6 + Math.ceil(depth.latency / depth.perBlock);
      expectStream(core, randomStream(core.design, 1, count, { decrypt }));
    }
  },

  'takes a new key with every block'(core) {
    for (const decrypt of directionsOf(core.design)) {
      expectStream(core, randomStream(core.design, 2, 12, { keyEvery: 1, decrypt }));
    }
  },

  'takes gaps, and changes of key and direction'(core) {
    const { latency } = measureCycles(core, false);
    for (const maxGap of [0, 3, latency + 40]) {
      expectStream(
        core,
        randomStream(core.design, maxGap, 20, { keyEvery: 4, turnEvery: 3, maxGap }),
      );
    }
  },

  'runs ECB, CTR and CBC'(core) {
    const blocks = randomStream(core.design, 4, 4, { keyEvery: 3 });
    for (const mode of ['ecb', 'ctr', 'cbc']) {
      for (const decrypt of directionsOf(core.design)) {
        const message = { blocks, mode, decrypt, iv: 0xfffffffen, order: 'paper' };
        const results = resultsOf(core.start('bulk', jobFor(core.design, message)));
        expect(modeOutputs(message, results)).toEqual(
          expectedOutputs(modelOf(core.design.cipher), message),
        );
      }
    }
  },

  'recovers from a reset in the middle of a block'(core) {
    const stream = randomStream(core.design, 5, 3, { keyEvery: 2, turnEvery: 2 });
    const job = jobOf(core.design, stream);
    const machine = core.start('bulk', job);
    const start = machine.checkpoint();
    const [{ lastOut }] = machine.runTo().outcomes();
    const random = randomSource(5);
    const expected = modelResults(core.design, stream);
    for (const cycle of [
      0,
      1,
      2,
      lastOut - 1,
      lastOut,
      ...range(12).map(() => random.below(lastOut + 1)),
    ]) {
      machine.restore(start);
      machine.runTo(cycle).reset();
      expect(resultsOf(machine), `reset in cycle ${cycle}`).toEqual(expected);
    }
  },

  'works whatever its registers hold at power-up'(core) {
    const registers = [...core.signals.values()].filter(isRegister);
    for (const seed of range(6)) {
      const random = randomSource(seed);
      const preload = new Map(
        registers.map(({ name, bits }) => [name, seed ? random.bits(bits) : -1n]),
      );
      const stream = randomStream(core.design, seed, 2, { turnEvery: 2, maxGap: 5 });
      const machine = core.start('trace', { ...jobOf(core.design, stream), preload });
      expect(resultsOf(machine)).toEqual(modelResults(core.design, stream));
    }
  },

  "takes the paper's cycles per block"(core) {
    const { published, atMost } = core.design.cycles;
    for (const decrypt of directionsOf(core.design)) {
      const { perBlock, keySetup } = measureCycles(core, decrypt);
      expect(perBlock).toBeLessThanOrEqual(atMost);
      // Beaulieu's areas are compared at equal speed, so there a faster core is wrong too.
      if (core.design.paper === 'beaulieu-2014' && published) expect(perBlock).toBe(published);
      if (core.design.ports.keyLifetime === 'resent') expect(keySetup).toBe(0);
    }
  },

  'shows every round and round constant at its probes'(core) {
    const { cipher } = core.design;
    for (const decrypt of directionsOf(core.design)) {
      const stream = randomStream(core.design, 7, 4, { keyEvery: 2, maxGap: 2, decrypt });
      const run = new Run(core, jobOf(core.design, stream));
      stream.forEach(({ key, value }, block) => {
        const rows = run.rounds(block);
        const steps = modelOf(cipher).steps(key, value, decrypt);
        expect(rows).toMatchObject(steps.map((step, round) => ({ ...step, round })));
        // A core with its round keys in ROM, or a processor, has no key-schedule unit to probe.
        const scheduled = core.design.ports.keyLifetime !== 'fixed' && !core.design.programmable;
        expect(rows.flatMap((row) => row.constant ?? [])).toEqual(
          scheduled ? cipher.constants : [],
        );
      });
    }
  },
};
