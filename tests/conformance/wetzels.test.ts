// What these cores do and the authors' code does not (docs/guide/designs.md).
import { describe, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { simon64_128 as cipher } from '../../web/ciphers/simon';
import { designById } from '../../web/designs/registry';
import { measureCycles } from '../../web/engine/runs/measure';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { range } from '../../web/lib/arrays';
import { jobOf } from '../support/conformance';
import { loadCore, randomSource } from '../support/cores';
import { scan } from '../support/scan';

const { rounds } = cipher;
const random = randomSource(2016);
const keys = { a: random.bits(cipher.keyBits), b: random.bits(cipher.keyBits) };

const designsCalled = (...names) =>
  names.map((name) => designById(`${cipher.name}-${name}`)).map((design) => [design.id, design]);

/** Runs one block for each letter, and checks the results. A letter names the key; capitals decrypt. */
async function runBlocks(design, letters, gaps = []) {
  const stream = [...letters].map((letter, index) => ({
    value: random.bits(cipher.blockBits),
    key: keys[letter.toLowerCase()],
    decrypt: letter < 'a',
    gap: gaps[index] ?? 0,
  }));
  const run = new Run(await loadCore(design), jobOf(design, stream));
  expect(run.outcomes.map(({ result }) => result)).toEqual(
    stream.map(({ key, value, decrypt }) => modelOf(cipher).crypt(key, value, decrypt)),
  );
  return run;
}

/** The cycles in which all these signals are high. */
function cyclesWith(run, ...names) {
  const cycles = new Set();
  scan(run, select(names.map((name) => run.signals.get(name))), 0, run.cycles, (frame) => {
    if (names.every((name) => frame.high(name))) {
      cycles.add(Math.floor(frame.sample / run.core.samplesPerCycle));
    }
  });
  return [...cycles];
}

const expansions = (run) => cyclesWith(run, 'u_keys.write_i').length / rounds;
const spacings = ({ outcomes }) =>
  outcomes.slice(1).map(({ lastOut }, index) => lastOut - outcomes[index].lastOut);

describe.each(designsCalled('iter-cache', 'iter-ram', 'inner1', 'inner2'))('%s', (_id, design) => {
  test('decrypts back to back, as fast as it encrypts', async () => {
    const decrypting = spacings(await runBlocks(design, 'AAAA'));
    expect(decrypting).toEqual(spacings(await runBlocks(design, 'aaaa')));
  });

  test('runs one dummy encryption for each key', async () => {
    expect(expansions(await runBlocks(design, 'AAAA', [0, 0, 1, 70]))).toBe(1);
    expect(expansions(await runBlocks(design, 'AABBAA'))).toBe(3);
  });

  test('needs no dummy after a real encryption', async () => {
    expect(expansions(await runBlocks(design, 'aAAbBB'))).toBe(2);
  });
});

describe.each(designsCalled('iter-separate', 'interleaved'))('%s', (_id, design) => {
  test('keeps an expanded key for both directions', async () => {
    const run = await runBlocks(design, 'aaAAaAbBb', [0, 0, 0, 70]);
    expect(cyclesWith(run, 'key_valid_i', 'key_ready_o')).toHaveLength(2);
    expect(expansions(run)).toBe(2);
  });
});

describe.each(designsCalled('outer', 'mixed'))('%s', (_id, design) => {
  test('makes a change of direction wait until it is empty', async () => {
    const run = await runBlocks(design, 'aaaAAAaaa');
    for (const turn of [3, 6]) {
      const [before, after] = run.outcomes.slice(turn - 1);
      expect(cyclesWith(run, 'data_valid_i')).toContain(before.firstIn + 1);
      expect(after.firstIn).toBeGreaterThan(before.lastOut);
    }
    expect(spacings(run).filter((spacing) => spacing === 1)).toHaveLength(6);
  });

  test('is ready for a key only while it is empty', async () => {
    const run = await runBlocks(design, 'aaabbb', [0, 0, 9]);
    const empty = range(run.cycles).filter(
      (cycle) => !run.outcomes.some(({ firstIn, lastOut }) => firstIn < cycle && cycle <= lastOut),
    );
    expect(cyclesWith(run, 'key_ready_o')).toEqual(empty);
  });
});

describe.each(designsCalled('interleaved'))('%s', (_id, design) => {
  test('has two blocks in flight, even in opposite directions', async () => {
    const run = await runBlocks(design, 'aAAa');
    const roundEnds = (block) => run.rounds(block).map(({ cycle }) => cycle);
    expect(roundEnds(1)).toEqual(roundEnds(0).map((cycle) => cycle + 1));
    expect(spacings(run)).toEqual([1, 2 * rounds - 1, 1]);
    expect(measureCycles(run.core, false)).toMatchObject({
      latency: 2 * rounds + 1,
      perBlock: rounds,
    });
  });

  test('returns results in order, whenever the second block comes', async () => {
    for (const gap of range(2 * rounds + 2)) await runBlocks(design, 'aAa', [0, gap]);
  });

  test('makes a new key wait for both blocks', async () => {
    const run = await runBlocks(design, 'aab');
    const [, taken] = cyclesWith(run, 'key_valid_i', 'key_ready_o');
    expect(cyclesWith(run, 'key_valid_i')).toContain(run.outcomes[1].firstIn + 1);
    expect(taken).toBe(run.outcomes[1].lastOut + 1);
  });

  test('uses only rising edges', async () => {
    expect((await loadCore(design)).samplesPerCycle).toBe(1);
  });
});

describe.each(designsCalled('inner1', 'inner2', 'mixed'))('%s', (_id, design) => {
  test('changes its result at the falling edge, but never its handshakes', async () => {
    const run = await runBlocks(design, 'aaAb');
    const changesInMidCycle = (name) => {
      const values = [];
      scan(run, select([run.signals.get(name)]), 0, run.cycles, (frame) => {
        values.push(frame.value(name));
      });
      return values.some((value, sample) => sample % 2 === 1 && value !== values[sample - 1]);
    };
    const outputs = ['result_o', 'result_valid_o', 'key_ready_o', 'data_ready_o'];
    expect(outputs.filter(changesInMidCycle)).toEqual(['result_o']);
  });
});
