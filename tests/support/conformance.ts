// What every core must do. The catalogue runs these checks, and so do cores with planted faults.
import { expect } from 'vitest';
import { framesOf } from '../../web/ciphers/bytes/frames';
import { modelOf } from '../../web/ciphers/models';
import { expectedOutputs, modeOutputs } from '../../web/ciphers/message';
import { cuesFor, jobFor } from '../../web/engine/job';
import { measureCycles } from '../../web/engine/runs/measure';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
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

/**
 * For a core that authenticates: the blocks of a message of each `[bytes of data, bytes of text]`,
 * with junk in the unused bytes. Half of the tags to be checked are right, and the others one bit off.
 */
export function randomMessages(design, seed, lengths, options) {
  const random = randomSource(seed + 1000);
  const { maxGap = 0 } = options;
  return randomStream(design, seed, lengths.length, options).flatMap((nonce, index) => {
    if (!lengths[index]) return [nonce];
    const blocks = framesOf(...lengths[index]).map((frame) => ({
      ...{ ...nonce, ...frame, value: frame.role === 'tag' ? 0n : random.bits(128) },
      gap: random.below(2) * random.below(maxGap + 1),
    }));
    if (nonce.decrypt) {
      const flaw = BigInt(random.below(2)) << BigInt(random.below(128));
      blocks.at(-1).value = rightTag(design, blocks) ^ flaw;
    }
    return blocks;
  });
}

/** Of a message to be decrypted: its plaintext gives it when encrypted. */
function rightTag({ cipher }, blocks) {
  const { absorb } = modelOf(cipher);
  const plain = absorb(blocks, true).map(({ result }, index) => {
    const block = blocks[index];
    return block.role === 'text' ? { ...block, value: result } : block;
  });
  return absorb(plain, false).at(-1).result;
}

export const jobOf = (design, stream) => ({
  blocks: stream.map((block) => block.value),
  cues: cuesFor(design, stream),
});

function modelResults({ cipher }, stream) {
  const { crypt, absorb } = modelOf(cipher);
  if (!absorb) return stream.map(({ key, value, decrypt }) => crypt(key, value, decrypt));
  const results = [false, true].map((decrypt) => absorb(stream, decrypt));
  return stream.map(({ decrypt }, index) => results[Number(decrypt)][index].result);
}

/** A few blocks, or else messages with every kind of block. */
export const someWork = (design, seed, count, options) =>
  design.cipher.aead
    ? randomMessages(design, seed, Array(count).fill([17, 20]), options)
    : randomStream(design, seed, count, options);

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

/** Where the designers print none. This one is in the tests of inmcm/present_cipher. */
const othersVectors = { present128: { key: 0n, plaintext: 0n, ciphertext: 0x96db702a2e6900afn } };

export const conformanceChecks = {
  'gives the published vector, and edge values'(core) {
    const { name, vector = othersVectors[name], keyBits, blockBits, aead } = core.design.cipher;
    const ones = (bits) => BigInt.asUintN(bits, -1n);
    for (const decrypt of directionsOf(core.design)) {
      const block = (key, value) => ({ key, value, decrypt, gap: 0 });
      expectStream(core, [block(0n, 0n)]);
      expectStream(core, [block(ones(keyBits), ones(blockBits))]);
      const [input, output] = [vector.plaintext, vector.ciphertext][
        decrypt && !aead ? 'reverse' : 'slice'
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
    const stream = someWork(core.design, 5, 3, { keyEvery: 2, turnEvery: 2 });
    const job = jobOf(core.design, stream);
    const machine = core.start('bulk', job);
    const start = machine.checkpoint();
    const { lastOut } = machine.runTo().outcomes()[stream.length / 3 - 1];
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
      const stream = someWork(core.design, seed, 2, { turnEvery: 2, maxGap: 5 });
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

const shortLengths = range(34);

/** What a core that authenticates must do in place of the modes. */
const aeadChecks = {
  'takes every length of data and text up to 33 bytes, back to back'(core) {
    const lengths = shortLengths.flatMap((bytes) => [
      [bytes, (7 * bytes) % 34],
      [0, bytes],
      [bytes, 0],
    ]);
    for (const decrypt of [false, true])
      expectStream(core, randomMessages(core.design, 8, lengths, { decrypt }));
  },

  'takes messages and nonces alone, with gaps and changes of key and direction'(core) {
    const random = randomSource(9);
    for (const maxGap of [0, 3, measureCycles(core, false).latency]) {
      const lengths = range(16).map((index) =>
        index % 5 === 2 ? undefined : [random.below(2) * random.below(70), random.below(70)],
      );
      const options = { keyEvery: 3, turnEvery: 2, maxGap };
      expectStream(core, randomMessages(core.design, maxGap, lengths, options));
    }
  },

  'takes the right tag, and none that is one bit off'(core) {
    const blocks = randomMessages(core.design, 10, [[0, 3]], { decrypt: true });
    const tag = rightTag(core.design, blocks);
    const stream = [0n, ...range(128).map((bit) => 1n << BigInt(bit)), 0n].flatMap((flaw) =>
      blocks.with(-1, { ...blocks.at(-1), value: tag ^ flaw }),
    );
    const results = resultsOf(core.start('bulk', jobOf(core.design, stream)));
    const verdicts = results.filter((_, index) => stream[index].role === 'tag');
    expect(verdicts).toEqual([1n, ...Array(128).fill(0n), 1n]);
  },

  'shows only zeros on result_o while that is not valid'(core) {
    const stream = randomMessages(core.design, 11, [[5, 17], undefined, [16, 0]], {
      ...{ turnEvery: 1, maxGap: 9 },
    });
    const run = new Run(core, jobOf(core.design, stream));
    const ports = ['result_valid_o', 'result_o'].map((name) => core.signals.get(name));
    const selection = select(ports);
    const [valid, result] = ports.map(({ name }) => selection.signals.get(name));
    const idle = new Set();
    const end = run.spanOf(stream.length - 1).lastOut;
    run.scanChanges(selection, [valid, result], [0, end], (frame) => {
      if (!frame.readSmall(valid)) idle.add(frame.read(result));
    });
    expect([...idle]).toEqual([0n]);
  },
};

export function checksFor({ cipher }) {
  if (!cipher.aead) return conformanceChecks;
  const common = Object.entries(conformanceChecks).filter(([name]) => !name.includes('ECB'));
  return { ...Object.fromEntries(common), ...aeadChecks };
}
