import { describe, expect, test } from 'vitest';
import { models } from '../../web/ciphers/models';
import { designs } from '../../web/designs/catalogue';
import { columnsFor } from '../../web/features/assignments/assess/core/columns';
import { steadySpacing } from '../../web/features/assignments/assess/core/pace';
import { findPart, partsOf } from '../../web/features/assignments/assess/parts';
import { choices, shrunk } from '../../web/features/assignments/assess/shrink';
import {
  cataloguePoints,
  loadContestData,
  standingOf,
} from '../../web/features/assignments/contest';
import { goalResults, goalText } from '../../web/features/assignments/goals';
import { Random } from '../../web/features/lab/experiments/random';
import { range } from '../../web/lib/arrays';
import { field } from '../../web/lib/bits';
import { Graph } from '../../web/netlist/graph';
import { constantBits } from '../../web/netlist/words';
import { evaluate } from '../../web/synthesis/proof/values';
import { readPublic } from '../support/published';

const random = new Random(1);
const named = (name) => models.find((model) => model.name === name);
const ofFamily = (...families) => models.filter(({ family }) => families.includes(family));

function apply(cipher, name, ...values) {
  const [part, graph] = [findPart(cipher, name), new Graph()];
  const inputs = part.inputs.map(({ bits }, index) => constantBits(values[index], bits));
  const outputs = part.gates(graph, inputs);
  expect(outputs.map(({ length }) => length)).toEqual(part.outputs.map(({ bits }) => bits));
  return outputs.map(evaluate(graph, []));
}

const stepsOf = (cipher, key = random.bits(cipher.keyBits)) =>
  cipher.steps(key, random.bits(cipher.blockBits), false);

describe('the parts of ciphers agree with the reference models', () => {
  test.each(ofFamily('SIMON', 'SPECK'))('the rounds of $name', (cipher) => {
    const n = cipher.blockBits / 2;
    const halves = (value) => [field(value, n, n), field(value, 0, n)];
    const { before, key, after } = stepsOf(cipher)[5];
    expect(apply(cipher, 'round', ...halves(before), key)).toEqual(halves(after));
    expect(apply(cipher, 'inverse-round', ...halves(after), key)).toEqual(halves(before));
  });

  test.each(ofFamily('SIMON'))('the key step of $name, with z low and high', (cipher) => {
    const [keys, m] = [stepsOf(cipher).map(({ key }) => key), cipher.keyWords.length];
    const { inputs } = findPart(cipher, 'key-step');
    for (const z of [0n, 1n]) {
      const step = cipher.constants.findIndex((constant) => (constant & 1n) === z);
      const words = keys
        .slice(step, step + m)
        .map((key, word) => (inputs[word].isSpare ? 0n : key));
      expect(apply(cipher, 'key-step', ...words, z)).toEqual([keys[step + m]]);
    }
  });

  test.each(ofFamily('SPECK'))('the key step of $name makes all its round keys', (cipher) => {
    const [n, key] = [cipher.blockBits / 2, random.bits(cipher.keyBits)];
    const [first, ...l] = range(cipher.keyWords.length).map((word) => field(key, word * n, n));
    const keys = [first];
    for (const i of range(cipher.rounds - 1)) {
      const [lNext, kNext] = apply(cipher, 'key-step', l[i], keys[i], BigInt(i));
      l.push(lNext);
      keys.push(kNext);
    }
    expect(keys).toEqual(stepsOf(cipher, key).map((step) => step.key));
  });

  test.each(ofFamily('PRESENT', 'AES', 'TWINE', 'RECTANGLE'))('a round of $name', (cipher) => {
    const { before, key, after } = stepsOf(cipher)[3];
    expect(apply(cipher, 'round', before, key)).toEqual([after]);
  });

  test.each(ofFamily('PRESENT'))('the layers and the key step of $name', (cipher) => {
    const key = random.bits(cipher.keyBits);
    const [first, second] = stepsOf(cipher, key);
    const [boxed] = apply(cipher, 'sbox-layer', first.before ^ first.key);
    expect(apply(cipher, 'permutation', boxed)).toEqual([first.after]);
    expect(apply(cipher, 'sbox', (first.before ^ first.key) & 15n)).toEqual([boxed & 15n]);
    const [register] = apply(cipher, 'key-step', key, 1n);
    expect(register >> BigInt(cipher.keyBits - 64)).toBe(second.key);
  });

  test('the layers of AES give the values of FIPS 197', () => {
    const aes = named('aes128');
    expect(apply(aes, 'sbox', 0x53n)).toEqual([0xedn]);
    const shifted = 0xd4bf5d30e0b452aeb84111f11e2798e5n;
    expect(apply(aes, 'shift-rows', 0xd42711aee0bf98f1b8b45de51e415230n)).toEqual([shifted]);
    expect(apply(aes, 'mix-columns', shifted)).toEqual([0x046681e5e0cb199a48f8d37a2806264cn]);
  });

  test.each(['present80', 'aes128', 'led64', 'rectangle80', 'gift64_128'])(
    'inverses undo, in %s',
    (name) => {
      const cipher = named(name);
      const inverses = partsOf(cipher).filter((part) => part.name.startsWith('inverse-'));
      expect(inverses).not.toEqual([]);
      for (const inverse of inverses) {
        const value = random.bits(inverse.inputs[0].bits);
        const there = apply(cipher, inverse.name.replace('inverse-', ''), value);
        expect(apply(cipher, inverse.name, ...there)).toEqual([value]);
      }
    },
  );
});

test('shrinking leaves just the items that a failure needs', () => {
  for (const needed of [[], [0], [39], [3, 4, 31], range(40)]) {
    const fails = (some) => needed.every((item) => some.includes(item));
    expect(shrunk(range(40), fails, 1000)).toEqual(needed);
  }
});

test('shrinking stops after its tries, with a case that still fails', () => {
  let tries = 0;
  const fails = (some) => Boolean(++tries) && some.includes(7) && some.includes(90);
  expect(shrunk(range(100), fails, 5)).toEqual(expect.arrayContaining([7, 90]));
  expect(tries).toBe(5);
});

test('each choice comes once, the lowest first', () => {
  expect([...choices(4, 2)].join(' ')).toBe('0,1 0,2 1,2 0,3 1,3 2,3');
});

test('waves have at most 12 columns, with the most telling cycles among them', () => {
  expect(columnsFor([3], 4)).toEqual([0, 1, 2, 3, 4]);
  expect(columnsFor([33, 0, undefined, 2, -1, 40], 33)).toEqual([0, 1, 2, null, 33]);
  const many = columnsFor(
    range(20).map((index) => 900 - 10 * index),
    900,
  );
  expect(many.length).toBeLessThanOrEqual(12);
  expect(many.slice(-3)).toEqual([890, null, 900]);
});

test.each([1, 5, 16, 32])('results in bursts of %i are counted over whole bursts', (burst) => {
  const ends = range(24 + 4 * burst).map(
    (block) => 3 * burst * Math.floor(block / burst) + (block % burst),
  );
  expect(steadySpacing(ends)).toBe(3);
});

test('a goal is met at its limit, and only by right work', () => {
  const goals = { cycles: 33, ge: 1000, luts: 90, clock: 500 };
  const statuses = (verdict, measures, reasons?) =>
    goalResults(goals, verdict, measures, reasons).map(({ status }) => status);
  const measures = { cycles: 33, ge: 1000.5, clock: 500 };
  expect(statuses('right', measures)).toEqual(['met', 'missed', 'pending', 'met']);
  expect(statuses('right', { clock: 499 }, { ge: 'Late.' })).toEqual([
    'pending',
    'missed',
    'pending',
    'missed',
  ]);
  expect(statuses('unknown', measures)).toEqual(Array(4).fill('missed'));
  expect(goalText('cycles', 1)).toBe('Cycles per block: at most 1 cycle');
  expect(goalText('clock', 1000)).toBe('Clock at 130 nm: at least 1,000 MHz');
});

test('the score is throughput per area, and needs a clock', () => {
  const standing = standingOf({ blockBits: 32 }, { cycles: 16, clock: 500, areaUm2: 10_000 });
  expect(standing).toMatchObject({ throughput: 1000, throughputPerArea: 100_000 });
  expect(standingOf({ blockBits: 32 }, { cycles: 1, areaUm2: 10_000 })).toBeUndefined();
});

test('the catalogue has a point for each core of the cipher that takes a key, the best first', async () => {
  const data = await loadContestData(readPublic);
  const points = cataloguePoints(data, 'simon32_64');
  const ids = designs.filter(({ cipher }) => cipher.name === 'simon32_64').map(({ id }) => id);
  expect(points.map(({ id }) => id).sort()).toEqual(ids.sort());
  const scores = points.map(({ throughputPerArea }) => throughputPerArea);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));

  const inRom = designs.find(({ keysInRom }) => keysInRom);
  expect(cataloguePoints(data, inRom.cipher.name).map(({ id }) => id)).not.toContain(inRom.id);
});
