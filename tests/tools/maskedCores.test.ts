// Users' protected cores, from their ports to verdict, proof and area.
import { describe, expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { loadGateCore } from '../../web/engine/gates/core';
import { record } from '../../web/engine/machine';
import { Run } from '../../web/engine/runs/run';
import { Frame, select } from '../../web/engine/samples';
import { buildCore } from '../../web/features/build/build';
import { measureCore } from '../../web/features/build/measure/measure';
import { proveCore } from '../../web/features/build/prove/prove';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { maskedProject, maskedProtocol, readCore, runFit } from '../support/fitting';

const yosys = nodeYosys();
const build = (...parts) => buildCore(yosys, maskedProject(...parts));

describe('without a protocol', () => {
  test.each([
    ['simon32_dom', 2, 16, 'take ct0 ^ ct1 when done'],
    ['wide_ports', 2, 16, 'always key = key in 2 shares'],
    ['plain_key', 2, 16, 'always key = key\nalways in_a = block share 0'],
    ['halves', 3, 16, 'always {x_s2, y_s2} = block share 2\nalways q = random'],
    ['masks_inside', undefined, 48, 'mask = random per block\nalways random_bits = random\n'],
    ['serial_shares', 2, 16, 'send key share 1 to din1 lowest first'],
    ['our_ports', 2, 16, 'needs no protocol'],
    ['our_names', 2, 16, 'data_i = block in 2 shares'],
    ['with_masks', 2, 16, 'always mask_in = block share 1\nalways r = random'],
    ['twice', undefined, undefined, 'alarm fault_n low'],
  ])('%s is found and right', async (top, shares, randomBits, line) => {
    const { problems, verdict, fit, design } = await build(top);
    expect(problems).toEqual([]);
    expect(verdict.headline).toMatch(/^It encrypts SIMON 32\/64 rightly[^.]*\.$/);
    expect([design.ports.shares, design.ports.randomBits]).toEqual([shares, randomBits]);
    expect(fit.protocol).toContain(line);
    expect('fault_o' in fit.circuit.outputs).toBe(top === 'twice');
  });

  test.each([
    'threshold',
    'threshold-serial',
    'dom',
    'leaky-transitions',
    'leaky-glitches',
    'duplicated',
  ])('a copy of simon64_128-%s has its ports, renamed or not', async (name) => {
    const { top, ports } = designById(`simon64_128-${name}`);
    const copy = await copyOf(designById(`simon64_128-${name}`));
    const text = copy.files[`${top}.sv`].replace(`module ${top}`, 'module mine');
    const files = { ...copy.files, [`${top}.sv`]: text };
    for (const project of [copy, { ...copy, files, top: 'mine', cipher: undefined }]) {
      const { verdict, design } = await buildCore(yosys, project);
      expect(verdict.headline).toMatch(/^It encrypts SIMON 64\/128 rightly[^.]*\.$/);
      expect(design.ports).toEqual(ports);
    }
  });
});

test('the core gets shares and random bits that change, and its rounds are recognised', async () => {
  const design = (await build('simon32_dom', undefined, maskedProtocol)).fullDesign();
  const core = await loadGateCore(design, design.core.circuit);
  const { key, plaintext } = design.cipher.vector;
  const job = { blocks: [plaintext, plaintext], cues: [{ block: 0, key, decrypt: false }] };
  const machine = core.start('trace', job);
  const selection = select(
    ['pt0', 'pt1', 'key0', 'key1', 'rnd'].map((name) => core.signals.get(name)),
  );
  const frame = new Frame(selection.signals, record(machine, selection, 100));
  const [early, next, late] = [5, 6, 80].map((sample) => {
    frame.sample = sample;
    return Object.fromEntries(
      [...selection.signals].map(([name, each]) => [name, frame.read(each)]),
    );
  });
  for (const { pt0, pt1, key0, key1 } of [early, late])
    expect([pt0 ^ pt1, key0 ^ key1]).toEqual([plaintext, key]);
  expect(next).toEqual({ ...early, rnd: expect.toSatisfy((rnd) => rnd !== early.rnd) });
  expect([late.pt1 === early.pt1, late.key1 === early.key1]).toEqual([false, false]);

  const rounds = new Run(core, job).rounds(1);
  const due = core.reference.steps(key, plaintext, false);
  expect(rounds.map(({ after }) => after)).toEqual(due.map(({ after }) => after));
});

describe('a wrong masked core', () => {
  test.each([
    ['simon32_dom', 'MISSING_PRODUCT', 'the block is in random shares'],
    ['simon32_dom', 'STILL_KEY_SHARE', 'the key is in random shares'],
    ['simon32_dom', 'ONE_SIDED_RANDOM', 'its random inputs are not zero'],
    ['our_ports', 'MISSING_PRODUCT', 'the block is in random shares'],
  ])('%s with %s is right only with masks of zero', async (top, macro, cause) => {
    const { verdict } = await build(top, macro);
    expect(verdict).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringContaining('right only while its masks are zero'),
      mistakes: [{ shown: expect.stringContaining(cause) }],
      failing: { blocks: [expect.any(BigInt)] },
    });
  });

  test('has its mistake named from the XOR of its shares', async () => {
    const { verdict, design } = await build('wide_ports', 'WRONG_ROTATION');
    expect(design.ports.shares).toBe(2);
    expect(verdict).toMatchObject({
      verdict: 'wrong',
      firstWrong: { part: 'state', step: 0 },
      mistakes: [{ name: 'An amount is off by one' }],
    });
  });
});

test('an alarm that goes off without a fault is reported', async () => {
  const always = maskedProtocol.replace('for each', 'alarm done\nfor each');
  const builds = [await build('twice', 'EAGER'), await build('simon32_dom', undefined, always)];
  expect(builds.map(({ verdict }) => verdict.headline)).toEqual([
    expect.stringContaining('without any fault after some power-ups'),
    expect.stringContaining('without any fault, in 128 of 128 runs'),
  ]);
});

test('what a protocol leaves unmarked does not pass in silence', async () => {
  const { fit } = await readCore(maskedProject('simon32_dom'));
  const plain = maskedProtocol.replace(/.*share 1\n| share 0| \^ ct1|.*random\n/g, '');
  const { fits, problems } = fit({ protocol: plain });
  expect(runFit(fits[0]).right).toBe(true);
  expect(problems.map(({ message }) => message)).toEqual([
    'rnd is held at a constant, so the core is tested with no random bits there.',
    'key1 and pt1 look like shares, but get none.',
    'ct1 looks like a share of the result, but is not taken.',
  ]);
});

test('a proof covers all masks', async () => {
  const proofOf = async (macro?) => {
    const { fit, design } = await build('simon32_dom', macro);
    return proveCore(yosys, fit, design);
  };
  expect(await proofOf()).toEqual({
    status: 'proved',
    statement: expect.stringContaining('every sharing, all random bits'),
  });
  expect(await proofOf('MISSING_PRODUCT')).toMatchObject({ status: 'refuted' });
});

test('no flow merges the copies that a source asks to keep', async () => {
  const pair = (type, name, bit) =>
    `${type} ${name}0 (clk, d[${bit}], q[${2 * bit}]); ${type} ${name}1 (clk, d[${bit}], q[${2 * bit + 1}]);`;
  const text = `module flop (input clk, d, output reg q); always @(posedge clk) q <= d; endmodule
    (* keep_hierarchy *) module kept (input clk, d, output reg q); always @(posedge clk) q <= d; endmodule
    module copies (input clk, input [4:0] d, output [9:0] q);
      ${pair('kept', 'a', 0)}
      ${pair('(* keep_hierarchy *) flop', 'b', 1)}
      ${pair('(* DONT_TOUCH = "TRUE" *) flop', 'c', 2)}
      ${pair('(* keep_hierarchy = "no" *) flop', 'merged', 3)}
      (* keep *) reg r0, r1;
      always @(posedge clk) begin r0 <= d[4]; r1 <= d[4]; end
      assign q[9:8] = {r0, r1};
    endmodule`;
  const { rtl } = await readCore({ files: { 'copies.sv': text } });
  const { gates, ihp, lut6 } = await measureCore(yosys, rtl);
  expect([gates, ihp, lut6].map(({ figures }) => figures.flipFlops)).toEqual([9, 9, 9]);
});
