import { describe, expect, test } from 'vitest';
import { giftKeyMask } from '../../web/ciphers/gift';
import { models } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { seededKey } from '../../web/features/lab/bench/seededKey';
import { campaign } from '../../web/features/lab/dfa/campaign';
import { hasDfa } from '../../web/features/lab/dfa/evidence';
import { obstacleIn } from '../../web/features/lab/dfa/obstacle';
import { analyse } from '../../web/features/lab/dfa/solver';
import { dfaStudy } from '../../web/features/lab/dfa/study';
import { Random } from '../../web/features/lab/experiments/random';
import { range } from '../../web/lib/arrays';
import { rotate } from '../../web/lib/bits';
import { studied } from '../support/lab';

/** One step of the reference model. */
function stepOf(cipher, index, state, key) {
  if (cipher.layers)
    return cipher.layers.plan(false)[index].reduce((now, { apply }) => apply(now, key), state);
  const n = cipher.wordBits;
  const [x, y] = [state >> BigInt(n), BigInt.asUintN(n, state)];
  return ((y ^ (rotate(x, 1, n) & rotate(x, 8, n)) ^ rotate(x, 2, n) ^ key) << BigInt(n)) | x;
}

/** Faults in the model's state, each so many steps before the end as `backOf` says. */
function evidenceOn(cipher, count, backOf) {
  const random = new Random(3);
  const key = random.bits(cipher.keyBits);
  const faults = range(count).map((index) => {
    const plaintext = random.bits(cipher.blockBits);
    const steps = cipher.steps(key, plaintext, false);
    const first = steps.length - backOf(index);
    const error = 1n << BigInt((random.word() >>> 0) % cipher.blockBits);
    const faulty = steps
      .slice(first)
      .reduce(
        (state, step, at) => stepOf(cipher, first + at, state, step.key),
        steps[first].before ^ error,
      );
    return { plaintext, right: steps.at(-1).after, faulty };
  });
  const known = { plaintext: faults[0].plaintext, ciphertext: faults[0].right };
  return { key, evidence: { cipher, known, faults } };
}

const named = (name) => models.find((cipher) => cipher.name === name);
const plenty = { SIMON: 600, PRESENT: 120, GIFT: 240, AES: 24 };
const late = (cipher) => (index) =>
  2 + (index % (['SIMON', 'GIFT'].includes(cipher.family) ? 6 : 4));

describe('the solver', () => {
  test.each(models.filter(hasDfa).map(({ name }) => name))('finds the key of %s', (name) => {
    const cipher = named(name);
    const { key, evidence } = evidenceOn(cipher, plenty[cipher.family], late(cipher));
    const { key: found, findings } = analyse(evidence);
    expect([found, findings.at(-1).bitsLeft]).toEqual([key, 0]);
  });

  test('with usable faults alone, the count only falls, and each known bit is right', () => {
    for (const cipher of ['simon64_128', 'present80'].map(named)) {
      const backOf = cipher.family === 'SIMON' ? late(cipher) : (index) => 3 + (index % 2);
      const { key, evidence } = evidenceOn(cipher, 150, backOf);
      const { findings } = analyse(evidence);
      const truth = cipher.steps(key, 0n, false).reverse();
      const levels = findings.map(({ bitsLeft }) => bitsLeft);
      expect(levels).toEqual(levels.toSorted((a, b) => b - a));
      expect(new Set(levels).size).toBeGreaterThan(5);
      for (const { roundKeys } of findings)
        roundKeys.forEach(({ known, value }, back) => expect(truth[back].key & known).toBe(value));
    }
  });

  test('one fault before the last MixColumns of AES leaves about a thousand values of a column', () => {
    const { findings } = analyse(evidenceOn(named('aes128'), 1, () => 2).evidence);
    expect(findings[0].bitsLeft - 96).toBeCloseTo(10, 0);
  });

  test.each(['simon64_128', 'present80', 'gift64_128', 'aes128'])(
    'on %s it outvotes faults that are too early, or under another key',
    (name) => {
      const cipher = named(name);
      const { key, evidence } = evidenceOn(cipher, 2 * plenty[cipher.family], (index) =>
        index % 2 ? 9 : late(cipher)(index >> 1),
      );
      // The same change to both ciphertexts makes a usable fault tell of another last round key.
      const drawn = new Random(5).bits(cipher.blockBits);
      const other =
        cipher.family === 'GIFT' ? giftKeyMask(drawn) : drawn << BigInt(cipher.wordBits ?? 0);
      const moved = (text) => BigInt.asUintN(cipher.blockBits, text ^ other);
      const lies = evidence.faults
        .slice(0, 6)
        .map((pair) => ({ ...pair, right: moved(pair.right), faulty: moved(pair.faulty) }));
      const { key: found, findings } = analyse({
        ...evidence,
        faults: [...lies, ...evidence.faults],
      });
      expect(found).toBe(key);
      expect(findings.map(({ use }) => use)).toContain('misleading');
    },
  );

  test('it gives no key that the known pair does not confirm', () => {
    const { evidence } = evidenceOn(named('aes128'), 6, () => 3);
    const known = { ...evidence.known, ciphertext: evidence.known.ciphertext ^ 1n };
    const { key, findings } = analyse({ ...evidence, known });
    expect([key, findings.length]).toEqual([undefined, 6]);
  });

  test('it refuses a cipher that it has no attack on', () => {
    expect(() => analyse({ cipher: named('speck64_128'), faults: [] })).toThrow('no DFA of SPECK');
  });
});

describe('on simulated cores', () => {
  const settingsFor = (id, aim) => ({
    ...{ seed: 1, aim, faults: 2000 },
    key: seededKey(designById(id), 1),
  });

  test.each([
    ['simon64_128-otfk', 'profiled'],
    ['simon64_128-otfk', 'blind'],
    ['simon32_64-serial1', 'blind'],
    ['simon48_72-nkap', 'profiled'],
    ['simon64_128-threshold', 'profiled'],
    ['simon64_128-dom', 'blind'],
    ['present80-axis', 'blind'],
    ['aes128-axis', 'blind'],
    ['gift64_128-basic', 'profiled'],
    ['gift64_128-basic', 'blind'],
  ])('%s gives its key to a %s aim', async (id, aim) => {
    const settings = settingsFor(id, aim);
    const { analysis, shots } = await studied(dfaStudy, id, settings);
    expect([analysis.key, analysis.findings.length]).toEqual([settings.key, shots.length]);
  });

  test('the duplicated core gives nothing, and the reason is told', async () => {
    const id = 'simon64_128-duplicated';
    const result = await studied(dfaStudy, id, { ...settingsFor(id, 'blind'), faults: 200 });
    expect(result.analysis.findings.map(({ bitsLeft }) => bitsLeft)).toEqual(Array(200).fill(128));
    expect(obstacleIn(result)).toMatch(/detected \d+ of 200 faults, and let no wrong ciphertext/);
  });

  test('blocks and places depend on neither the key nor the workers', async () => {
    const id = 'simon32_64-iterated';
    const choices = async (key, workers) => {
      const settings = { seed: 4, aim: 'profiled', faults: 150, key };
      const { shots } = await studied(campaign, id, settings, workers);
      return shots.map(({ plaintext, register, bit, cycle }) => [plaintext, register, bit, cycle]);
    };
    const first = await choices(1n, 1);
    expect(first).toHaveLength(150);
    expect(await choices(2n, 3)).toEqual(first);
  });
});
