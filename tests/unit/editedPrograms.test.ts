// Programs that are wrong, endless, or take their time by their data, on the real RTL.
import { expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { softcoreDesigns } from '../../web/designs/families/softcore';
import { ownProgram } from '../../web/designs/firmware/programs';
import { cyclesOf, firstWrongRound, meanCycles } from '../../web/engine/runs/programRun';
import { Run } from '../../web/engine/runs/run';
import { paceOf, resultsOf, roundsOf, wholeJobFor } from '../../web/engine/runs/seeded';
import { testBench } from '../../web/features/exports/rtl/testBench';
import { simulatedBlocks, vectorFiles } from '../../web/features/exports/rtl/vectors';
import { tracePieces } from '../../web/features/exports/traces/trace';
import { remark } from '../../web/features/processor/narration';
import { loadCore } from '../support/cores';

const present = await loadCore(designById('present80-softcore'));
const simon = await loadCore(designById('simon96_96-softcore'));

const messageOf = (program, values, more = {}) => ({
  blocks: values.map((value) => ({ value, key: 0n, gap: 0 })),
  ...{ decrypt: false, mode: 'ecb', iv: 0n, order: 'paper', program, ...more },
});
const runOf = (core, message) => new Run(core, wholeJobFor(core.design, message));

/** Ten bytes of key and eight of block go in, and eight come out. */
const loader = 26;
/** Takes 3 cycles, and 3 more for each of n + 1 turns, where n is the block's lowest byte. */
const countDown = 'MVI r0, BLOCK\nLDS r1, [r0]\nloop: DEC r1\nBCI loop';
const countDownCycles = (n) => loader + 3 + 3 * (n + 1);
/** Never ends if that byte is 0. */
const stuckOnZero = 'MVI r0, BLOCK\nloop: LDS r1, [r0]\nAND r1, r1\nBZI loop';

test('cycles are those of the blocks given, without their gaps', () => {
  const message = messageOf(countDown, [0n, 200n, 10n]);
  message.blocks[1].gap = 500;
  const run = runOf(present, message);
  expect(run.outcomes.map(cyclesOf)).toEqual([0, 200, 10].map(countDownCycles));
  expect(meanCycles(run)).toBe(countDownCycles(70));
});

test('the mean takes in the seeded blocks', () => {
  const message = messageOf(countDown, [0n], { seeded: { count: 9, seed: 5 } });
  const run = runOf(present, message);
  const bytes = resultsOf(run, message, 0, 10).map(({ result }) => Number(result & 255n));
  const total = bytes.reduce((sum, byte) => sum + countDownCycles(byte), 0);
  expect(meanCycles(run)).toBe(Math.round(total / 10));
});

test('the pace of a long run is taken from the typed blocks alone', () => {
  expect(paceOf(present, messageOf(countDown, [4n])).perBlock).toBe(countDownCycles(4));
});

test('an endless program can be read in every cycle up to 2,000,000', () => {
  const message = messageOf('loop: INC r0\nJMP loop', [0n]);
  const run = runOf(present, message);
  expect(run).toMatchObject({ cycles: 2e6, outcomes: [], unended: { block: 0, firstIn: 0 } });
  expect(meanCycles(run)).toBeUndefined();
  expect(resultsOf(run, message, 0, 1)).toEqual([]);
  const r0 = run.select(['u_cpu.r_q[0]']);
  expect(run.samples(r0, 100, 110).count).toBe(10);
  expect(run.samples(r0, 2e6 - 4, 2e6 + 100).count).toBe(4);
});

test('a run stops in the block that does not end, and its trace stops with it', () => {
  const message = messageOf(stuckOnZero, [1n, 0n, 1n]);
  const run = runOf(present, message);
  expect(run.outcomes).toHaveLength(1);
  expect(run.unended).toMatchObject({ block: 1, firstIn: run.outcomes[0].lastOut + 1 });
  expect(cyclesOf(run.unended)).toBeGreaterThanOrEqual(2e6);
  expect(run.rounds(2)).toEqual([]);
  const request = { format: 'csv', signals: ['pc'], from: run.cycles - 3, to: Infinity };
  const pieces = [...tracePieces(present, wholeJobFor(present.design, message), request)];
  expect(pieces.at(-1).cycle).toBe(run.cycles);
  expect(() => [...simulatedBlocks(present, message)]).toThrow(/had not ended .* of block 2/);
});

test('a seeded block may be the one that does not end', () => {
  const message = messageOf(stuckOnZero, [1n], { seeded: { count: 5000, seed: 1 } });
  const run = runOf(present, message);
  const { block, firstIn } = run.unended;
  expect(block).toBeGreaterThan(1);
  expect(firstIn).toBe(block * cyclesOf(run.outcomes[0]));
  expect(resultsOf(run, message, block - 1, 8).map((each) => each.block)).toEqual([block - 1]);
});

test('exports give what the blocks gave in their one run, and wait for any block', () => {
  const counter = 'INC r3\nMVI r0, BLOCK\nSTS [r0], r3';
  const message = messageOf(counter, [0n, 0n, 0n]);
  const blocks = [...simulatedBlocks(present, message)];
  expect(blocks.map(({ result }) => result - blocks[0].result)).toEqual([0n, 1n, 2n]);
  expect(testBench(present.design, blocks, { edited: true })).toContain('.Patience(2001000)');
});

test('rounds that are marked wrongly are not exported as the cipher’s', () => {
  const filesOf = (program) =>
    Object.keys(vectorFiles(simon, [...simulatedBlocks(simon, messageOf(program, [5n]))]));
  const own = ownProgram(simon.design.cipher);
  expect(filesOf(own)).toEqual(expect.arrayContaining(['round_keys.hex', 'round_states.hex']));
  expect(filesOf(own.replace(/\.key .*/, ''))).not.toContain('round_keys.hex');
  expect(filesOf(own.replace(/\.round .*/, '.round 0..11'))).not.toContain('round_states.hex');
});

test.each(softcoreDesigns.map(({ id }) => id))(
  'a right program for %s has no wrong round',
  async (id) => {
    const core = await loadCore(designById(id));
    const program = `${ownProgram(core.design.cipher)}\n; edited`;
    const message = messageOf(program, [3n, 4n], { mode: 'cbc', iv: 9n });
    const rounds = roundsOf(runOf(core, message), message, 1);
    expect(rounds.length).toBeGreaterThan(9);
    expect(rounds).toMatchObject(rounds.map(({ expected }) => expected));
  },
);

test('a wrong constant shows in the first round whose key it enters', () => {
  const { cipher } = simon.design;
  const message = messageOf(ownProgram(cipher).replace('0x5b', '0x5a'), [5n]);
  const rounds = roundsOf(runOf(simon, message), message, 0);
  const wrong = firstWrongRound(rounds);
  expect(wrong.round).toBe(2);
  expect(wrong.after ^ wrong.expected.after).toBe(1n << 48n);
  const at = (sample) => remark(cipher, { frame: { sample } }, rounds);
  const x = (state) => (state >> 48n).toString(16).padStart(12, '0');
  expect(at(wrong.cycle)).toBe(
    `The state first differs after round 2: x is ${x(wrong.after)}, where the cipher gives ${x(modelOf(cipher).steps(0n, 5n, false)[2].after)}.`,
  );
  expect([at(rounds[1].cycle), at(wrong.cycle + 1)]).toEqual(['', '']);
});
