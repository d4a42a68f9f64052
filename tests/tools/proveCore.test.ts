import { expect, test } from 'vitest';
import { gateCore } from '../../web/engine/gates/core';
import { buildCore } from '../../web/features/build/build';
import { proveCore } from '../../web/features/build/prove/prove';
import { templates } from '../../web/features/build/templates';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { edited } from '../support/plantedFaults';
import { publicProject } from '../support/publicCores';

const yosys = nodeYosys();

async function prove(project, seconds = 300) {
  const build = await buildCore(yosys, project, { seed: 1 });
  return { ...build, proof: await proveCore(yosys, build.fit, build.design, seconds) };
}

const editedSimon = (...edits) => edited('simon', ...edits).project;

/** Whether the gate engine gets the right result for a case. */
function isRightIn({ design, fit }, { key, blocks, decrypt, powerUp = {} }) {
  const core = gateCore(design, fit.circuit);
  const preload = new Map(Object.entries(powerUp));
  const [[outcome]] = core.runMany([{ blocks, cues: [{ block: 0, key, decrypt }], preload }]);
  return outcome?.result === core.reference.crypt(key, blocks[0], decrypt);
}

test.each(['simon', 'speck', 'present', 'pipeline', 'unrolled'])(
  'the template %s is proved',
  async (name) => {
    expect((await prove(templates[name].project)).proof).toEqual({
      status: 'proved',
      statement: expect.stringMatching(
        /^For every key, every block and every power-up state, the first block/,
      ),
    });
  },
);

test.each([
  ['secworks-aes', 'aes_core', 'proved'],
  ['opentitan-present', 'prim_present', 'proved'],
  ['present-engine', 'PRESENT_ENCRYPT', 'proved'],
  ['present-fpga', 'present_iterative_core', 'refuted'],
  ['simon-tt', 'simon_module', 'proved'],
])('%s, as %s, is %s', async (name, top, status) => {
  expect((await prove({ ...publicProject(name), top })).proof).toMatchObject({ status });
});

const rareFault = ['y ^ f ^ k0', "y ^ f ^ k0 ^ 32'({x, y} == 64'hdeadbeef01234567)"];

test('a fault for one block, which the tests miss, gives a case that goes wrong', async () => {
  const build = await prove(editedSimon(rareFault));
  expect(build.verdict.verdict).toBe('right');
  expect(build.proof).toMatchObject({
    status: 'refuted',
    failing: { blocks: [0xdeadbeef01234567n] },
  });
  expect(isRightIn(build, build.proof.failing)).toBe(false);
});

test('a fault for one power-up state gives that state', async () => {
  const build = await prove(
    editedSimon(
      ['  // One round.', 'logic [31:0] idle; always_ff @(posedge clk) if (done) idle <= 0;'],
      ['y ^ f ^ k0', "y ^ f ^ k0 ^ 32'(idle == 32'hcafe1234)"],
    ),
  );
  const { failing } = build.proof;
  expect(failing.powerUp).toMatchObject({ idle: 0xcafe1234n });
  expect([isRightIn(build, failing), isRightIn(build, { ...failing, powerUp: {} })]).toEqual([
    false,
    true,
  ]);
});

const pausing = (condition) => [
  ['logic        busy;', 'logic busy, pause;'],
  ["busy <= 1'b0;", 'busy <= 0; pause <= 0;'],
  ['end else if (busy)', 'end else if (pause) pause <= 0; else if (busy)'],
  ["busy <= 1'b1;", `busy <= 1; pause <= ${condition};`],
];

test.each(['^plaintext', "plaintext == 64'd12345"])(
  'a core that pauses if %s is still proved',
  async (condition) => {
    expect((await prove(editedSimon(...pausing(condition)))).proof).toEqual({
      status: 'proved',
      statement: expect.stringContaining('The number of cycles is not the same'),
    });
  },
);

test('a fault on the rarer of two schedules is found', async () => {
  const build = await prove(
    editedSimon(...pausing("plaintext == 64'd12345"), [
      '(pause) pause <= 0;',
      '(pause) begin pause <= 0; x <= ~x; end',
    ]),
  );
  expect(build.proof).toMatchObject({ status: 'refuted', failing: { blocks: [12345n] } });
});

test('it is undecided if our graph or the solver is late, and can be stopped', async () => {
  const { fit, design } = await buildCore(yosys, editedSimon(rareFault));
  const late = async () => ({ end: 'late', log: '', files: {} });
  const undecided = { status: 'undecided', statement: expect.stringContaining('within') };
  expect(await proveCore(() => expect.unreachable(), fit, design, 0.001)).toEqual(undecided);
  expect(await proveCore(late, fit, design, 300)).toEqual(undecided);
  await expect(proveCore(yosys, fit, design, 300, AbortSignal.abort('stop'))).rejects.toBe('stop');
  expect(await proveCore(yosys, fit, { ...design, programmable: true }, 300)).toMatchObject({
    status: 'undecided',
    statement: expect.stringContaining('cannot take a processor'),
  });
});
