// Cores from the workbench in runs, exports and the Lab. Needs Icarus and ROUNDSCOPE_PUBLIC_CORES.
import { expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { loadGateCore } from '../../web/engine/gates/core';
import { jobFor } from '../../web/engine/job';
import { measureCycles } from '../../web/engine/runs/measure';
import { firstWrongRound } from '../../web/engine/runs/programRun';
import { Run } from '../../web/engine/runs/run';
import { roundsOf } from '../../web/engine/runs/seeded';
import { finish } from '../../web/engine/work';
import { buildCore } from '../../web/features/build/build';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { templates } from '../../web/features/build/templates';
import { builtBundle } from '../../web/features/exports/rtl/built/bundle';
import { portsAndRegisters, tracePieces } from '../../web/features/exports/traces/trace';
import { damage } from '../../web/features/lab/faults/damage';
import ports from '../../web/features/simulate/views/ports';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { unpacked } from '../support/exported';
import { edited } from '../support/plantedFaults';
import { publicProject } from '../support/publicCores';

const yosys = nodeYosys();

async function coreOf(project) {
  const design = (await buildCore(yosys, await project, { seed: 1 })).fullDesign();
  return loadGateCore(design, design.core.circuit);
}

const publicCore = (path, top) => ({ ...publicProject(path), name: top, top });

const blocks = [5n, 6n].map((value) => ({ value, key: 77n, gap: 0 }));
const message = { blocks, mode: 'cbc', iv: 9n, order: 'paper', decrypt: false };
const bundleOf = (core) => finish(builtBundle(core, message));
const inIcarus = (files) => unpacked(files, ({ shell, lineOf }) => shell(lineOf('iverilog')));
const passed = /^PASS: \d+ blocks\.\n(.*\n)?status 0\n$/m;
const lastOf = (experiment) => [...experiment].at(-1).result;

test.each([
  ['start and done', () => templates.present.project],
  ['a pipeline', () => templates.pipeline.project],
  ['no clock', () => templates.unrolled.project],
  ['a key phase and both directions', () => publicCore('secworks-aes/src/rtl', 'aes_core')],
  ['one pin for the block, and a fixed key', () => publicCore('simon-tt/src', 'simon_module')],
  ['the contract, with parameters', () => copyOf(designById('speck32_64-serial4'))],
  ['a key in ROM', () => copyOf(designById('rectangle80-unroll5'))],
])('the exported bench passes in Icarus: %s', async (_, project) => {
  expect(await inIcarus(bundleOf(await coreOf(project())))).toMatch(passed);
});

test('the bench finds a fault that is planted after the export', async () => {
  const files = bundleOf(await coreOf(templates.simon.project));
  await unpacked(files, async ({ shell, lineOf, plant }) => {
    expect(await shell(lineOf('verilator'))).toMatch(/^PASS: [^]*status 0\n$/m);
    await plant('simon64_128.sv', "32'd3", "32'd2");
    expect(await shell(lineOf('iverilog'))).toMatch(/FAIL: (\d+) of \1 blocks[^]*status 1/);
  });
});

test('a wrong core fails its own bench, and its first wrong round is marked', async () => {
  const core = await coreOf(edited('simon', ['Z[61-round]', 'Z[61-round] ^ (round == 9)']).project);
  expect(await inIcarus(bundleOf(core))).toMatch(/FAIL[^]*status 1/);
  const run = new Run(core, jobFor(core.design, message));
  expect(firstWrongRound(roundsOf(run, message, 0)).round).toBe(13);
});

test('a core that never finishes can be stepped, and gets no bench and no figures', async () => {
  const core = await coreOf(edited('simon', ["done <= 1'b1;", "busy <= 1'b1;"]).project);
  const run = new Run(core, jobFor(core.design, message));
  expect(run).toMatchObject({ outcomes: [], unended: { block: 0, firstIn: 0 } });
  const files = bundleOf(core);
  expect(Object.keys(files).sort()).toEqual(['README.md', 'files.f', 'simon64_128.sv']);
  expect(files['README.md']).toContain('There is no test bench');
  expect(() => measureCycles(core, false)).toThrow('gives no result for block 1');
});

test('screens, traces and the Lab see the core’s own signals, and none that were added', async () => {
  const core = await coreOf(templates.simon.project);
  const { design, signals } = core;
  const view = ports({ design, signals, unit: 0 });
  const listed = (rows) => rows.map(({ label, role }) => `${label}:${role[0]}`).join(' ');
  expect(listed(view.ports)).toBe('rst:c start:c plaintext:d key:k done:c ciphertext:d');
  expect(listed(view.registers)).toBe('busy:c done:c round:c x:d y:d k0:k k1:k k2:k k3:k');

  const request = { format: 'vcd', signals: portsAndRegisters(signals), from: 0, to: 2 };
  const [{ text }] = tracePieces(core, jobFor(design, message), request);
  expect(text).toContain('$var wire 1 c clk $end');
  expect(text).not.toMatch(/driver|_i\b/);

  const { registers } = lastOf(damage(core, { seed: 1 }));
  expect(registers.reduce((sum, { bits }) => sum + bits, 0)).toBe(200);
});

test('a serial core with its key inside gets its colours, and the Lab keeps to that key', async () => {
  const core = await coreOf(publicCore('simon-tt/src', 'simon_module'));
  const roles = ['data_in', 'datapath.fifo_ff56', 'key_exp.shifter1', 'data_rdy'].map(
    (name) => core.signals.get(name).role,
  );
  expect(roles).toEqual(['data', 'data', 'key', 'control']);
  const { key, block, clean } = lastOf(damage(core, { seed: 1 }));
  expect(clean.result).toBe(core.reference.crypt(key, block, false));
});
