import { cross, deviation, mean, range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { loadGates } from '../../wasm/cores/gates';
import { models } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { Bench, textOf } from '../../web/features/lab/bench/bench';
import { seededKey } from '../../web/features/lab/bench/seededKey';
import { attackOn, hasAttack } from '../../web/features/lab/cpa/attack/attacks';
import { bestChoices, rankOf } from '../../web/features/lab/cpa/attack/ranking';
import { heldSource } from '../../web/features/lab/cpa/source';
import { Correlator } from '../../web/features/lab/cpa/sums/correlator';
import { added, correlations } from '../../web/features/lab/cpa/sums/sums';
import { wholeKey } from '../../web/features/lab/cpa/wholeKey';
import { whyNot } from '../../web/features/lab/cpa/words';
import { Random } from '../../web/features/lab/experiments/random';
import { studied } from '../support/lab';

const seed = 1;
const attack = (id, traces, more, workers) =>
  studied(wholeKey, id, { traces, noise: 2, seed, ...more }, workers);

test.each([
  ['simon32_64-iterated', 'round', 1000],
  ['simon64_128-inner1', 'round', 2000],
  ['simon48_72-serial3', 'shift3', 2000],
  ['simon64_128-unroll2', 'rounds2', 2000],
  ['simon64_128-multi5', 'rounds5', 50_000],
  ['simon32_64-nkap', 'block', 20_000],
  ['simon64_128-leaky-transitions', 'weight', 1000],
  ['speck128_128-iterated', 'round', 3000],
  ['speck32_64-serial2', 'shift2', 2000],
  ['speck32_64-nkap', 'block', 200_000],
  ['present80-axis', 'round', 2000],
  ['aes128-axis', 'block', 2000],
  ['aes128-basic', 'block', 2000],
  ['gift64_128-basic', 'round', 2000],
  ['simon64_128-serial-encdec', 'shift1', 2000],
  ['ascon_aead128-iterated', 'round', 20_000],
  ['ascon_aead128-serial', 'shift8', 30_000],
])('%s gives its whole key to the model %s', async (id, model, traces) => {
  const { key, history, rounds, cipher } = await attack(id, traces);
  expect(key).toBe(seededKey(designById(id), seed));
  expect(history.at(-1).model).toBe(model);
  expect(rounds.map(({ found }) => found.key)).toEqual(rounds.map(({ right }) => right));
  expect(history[0].rank).toBeGreaterThan(cipher.keyBits / 2);
  expect(history.at(-1).rank).toBeLessThan(24);
});

test('a masked core keeps its key, until its masks are off', async () => {
  const id = 'simon64_128-dom';
  const masked = await attack(id, 10_000);
  expect(masked).toMatchObject({ key: undefined, isOver: true, tried: 0 });
  expect(masked.history.at(-1).rank).toBeGreaterThan(110);
  expect(whyNot(masked)).toContain('No hypothesis correlates');
  expect((await attack(id, 2000, { unmasked: true })).key).toBe(seededKey(designById(id), seed));
});

test('the result does not depend on the number of workers', async () => {
  const [one, three] = [1, 3].map((size) =>
    attack('simon32_64-iterated', 60_000, { noise: 60 }, size),
  );
  expect((await one).history.at(-1).traces).toBeGreaterThan(30_000);
  expect(await three).toEqual(await one);
});

async function hold(id, key, count) {
  const bench = Bench.of(await loadGates(designById(id)), { key, seed, noise: 2, texts: true });
  const [power, plain, cipher] = [[], [], []];
  bench.watch(0, Math.ceil(count / 128), {
    onBatch(batch) {
      const samples = bench.power(batch);
      for (const [trace, cycle] of cross(range(128), range(bench.cycles)))
        power.push(samples[128 * cycle + trace]);
      plain.push(...bench.plaintexts(batch));
      cipher.push(...bench.ciphertexts(batch));
    },
  });
  const [plaintexts, ciphertexts] = [Uint32Array.from(plain), Uint32Array.from(cipher)];
  return {
    held: { count, cycles: bench.cycles, power: Float32Array.from(power), plaintexts, ciphertexts },
    pair: { plaintext: textOf(plaintexts, 0), ciphertext: textOf(ciphertexts, 0) },
  };
}

test('held traces give a key that the attack was never told, but only if the pair confirms it', async () => {
  const key = 0x1918111009080100n;
  const { held, pair } = await hold('simon32_64-serial4', key, 900);
  const other = 'simon32_64-nkap';
  const found = await studied(wholeKey, other, { held, pair });
  expect([found.key, found.history.at(-1).rank]).toEqual([key, undefined]);

  const unconfirmed = await studied(wholeKey, other, { held, pair: { ...pair, ciphertext: 0n } });
  expect(unconfirmed.key).toBeUndefined();
  expect(whyNot(unconfirmed)).toContain('failed to encrypt');

  const few = await studied(wholeKey, other, { held: { ...held, count: 3 }, pair });
  expect(few.history.map(({ traces }) => traces)).toEqual([3]);
});

test('a cipher without an attack is refused', async () => {
  await expect(attack('twine80-axis', 100)).rejects.toThrow('but not of TWINE');
});

test.each(models.filter(hasAttack))('the round keys of $name lead back to its key', (cipher) => {
  const { roundKeysOf, keysWith, models: all } = attackOn(cipher);
  const key = new Random(5).bits(cipher.keyBits);
  const roundKeys = roundKeysOf(key);
  expect(keysWith(roundKeys)).toContain(key);
  for (const { coding } of all.filter(({ coding }) => coding))
    expect(coding.keyOf(coding.guessesOf(roundKeys[0]))).toBe(roundKeys[0]);
});

test('the rank and the best choices are those of a list of all keys', () => {
  const random = new Random(9);
  const parts = range(4).map(() => range(8).map(() => 3 * random.normal()));
  const scoreOf = (guesses) => sum(guesses, (guess, part) => parts[part][guess]);
  const keys = cross(...parts.map(() => range(8))).sort((a, b) => scoreOf(b) - scoreOf(a));
  for (const place of [0, 1, 30, 2000, 4095])
    expect(rankOf(parts, keys[place])).toBeCloseTo(Math.log2(place + 1), 1);
  expect(bestChoices(parts, 50, Infinity).map(({ guesses }) => guesses)).toEqual(keys.slice(0, 50));
  expect(
    rankOf(
      [
        [0, 0],
        [0, 0, 0, 0],
      ],
      [0, 0],
    ),
  ).toBe(3);
});

test('summing by groups gives Pearson’s correlation, and 0 for a constant', () => {
  const [random, count] = [new Random(7), 200];
  const texts = range(count).map(() => random.word() & 7);
  const rows = texts.map((text) =>
    Float32Array.of(900 + text + random.normal(), random.normal(), 3.3),
  );
  const source = heldSource({
    ...{ count, cycles: 3, power: Float32Array.from(rows.flatMap((row) => [...row])) },
    plaintexts: Uint32Array.from(texts.flatMap((text) => [text, 0, 0, 0])),
  });
  const predict = (observed, guess) => (observed * (guess + 1)) % 5;
  const observer = {
    cycles: 3,
    predictors: [{ observedBits: 3, guesses: 4, predict }],
    observe: (known) => [known.plain().slice(0, 3)],
  };
  const sums = [
    [0, 0, 50],
    [0, 50, 128],
    [1, 0, 72],
  ].map(([index, from, to]) => {
    const correlator = new Correlator([observer], 3, 32);
    source.read(index, index + 1, (batch) => correlator.add(batch, from, to));
    return correlator.take()[0];
  });
  const standard = (values) => values.map((value) => (value - mean(values)) / deviation(values));
  const [byGuess] = correlations(sums.reduce(added));
  expect(byGuess).toHaveLength(4);
  byGuess.forEach((found, guess) => {
    const predicted = standard(texts.map((text) => predict(text, guess)));
    for (const cycle of [0, 1]) {
      const measured = standard(rows.map((row) => row[cycle]));
      expect(found[cycle]).toBeCloseTo(sum(measured, (value, i) => value * predicted[i]) / 199, 5);
    }
    expect(found[2]).toBe(0);
  });
});
