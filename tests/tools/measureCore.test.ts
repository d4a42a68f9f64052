import { readFileSync } from 'node:fs';
import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { readEntries } from '../../wasm/synthesis/store';
import { designById } from '../../web/designs/registry';
import { mainFigures } from '../../web/features/build/measure/figures';
import { measureCore } from '../../web/features/build/measure/measure';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { templates } from '../../web/features/build/templates';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { readCore } from '../support/fitting';
import { publicProject } from '../support/publicCores';

const yosys = nodeYosys();
const files = { 'timed.sv': readFileSync('tests/fixtures/hdl/storage_kinds.sv', 'utf8') };

/** A Yosys whose jobs end badly if their script matches. */
const failing = (pattern, end) => (job) =>
  pattern.test(job.script) ? Promise.resolve({ end, log: '', files: {} }) : yosys(job);

/** Leaves out the slow recipes and the LUTs. */
const quick = failing(/read_rtlil gates\.il|synth_xilinx/, 'late');

const measure = async (project, tool = quick) => measureCore(tool, (await readCore(project)).rtl);
const signalsOf = ({ ihp }) => ihp.figures.path.map(({ kind, signal }) => `${kind} ${signal}`);

test('a copy of a catalogue core gets its figures: GE within 1 %, the others within 10 %', async () => {
  const id = 'simon64_128-otfk';
  const { rtl } = await readCore(await copyOf(designById(id)));
  const reports = [];
  const figures = await measureCore(yosys, rtl, (each) => reports.push(each));
  const [gates, lut6, ihp] = ['gates', 'lut6', 'ihp'].map((flow) => readEntries(flow)[id].figures);
  const ours = mainFigures(figures);
  expect(ours.flipFlops).toBe(gates.flipFlops);
  expect(Math.abs(ours.ge / gates.ge - 1)).toBeLessThan(0.01);
  expect(Math.abs(ours.lut6 / lut6.luts - 1)).toBeLessThan(0.1);
  expect(Math.abs(ours.ihp.areaUm2 / ihp.areaUm2 - 1)).toBeLessThan(0.1);
  expect(Math.abs(ours.ihp.clock / ihp.clock - 1)).toBeLessThan(0.1);

  expect(Object.keys(reports[0]).sort()).toEqual(['finished', 'gates']);
  expect(reports.filter(({ finished }) => finished)).toEqual([figures]);
  expect(figures.ihp.tool).toMatch(/^Yosys \d.*SG13G2 \d/);
});

test('the modules add up to the area, and the critical path leads to lines', async () => {
  const { project } = templates.present;
  const figures = await measure(project);
  const { ge, flipFlops, modules } = figures.gates.figures;
  expect(sum(modules, (each) => each.ge)).toBe(ge);
  // The state, the key, the round counter, busy and done.
  expect(flipFlops).toBe(64 + 128 + 5 + 2);
  expect(modules.find(({ path }) => path === '').flipFlops).toBe(flipFlops);
  // It adds the key with 64 XORs of 2 GE.
  expect(modules.find(({ path }) => path === 'u_round').ge).toBeCloseTo(128, -1);
  expect(modules.filter(({ path }) => path.endsWith('_sbox'))).toHaveLength(18);

  const { path, clock } = figures.ihp.figures;
  expect(path.at(-1).timed.ns).toBeCloseTo(1000 / clock, 2);
  const { place } = path.find(({ signal }) => /u_sbox\.y\[\d\]$/.test(signal));
  expect(place.file).toBe('present_sbox.v');
});

describe('what the catalogue never has', () => {
  // A flip-flop is 4.25 GE, an XOR 2, an AND or an OR 1.25, an inverter 0.75 and a multiplexer 2.25.
  test.each([
    ['timed', 12.5, 2, undefined],
    ['no_clock', 6, 0, /no clock of its own/],
    ['reset_to_zero', 22, 4, /counts as a synchronous one/],
    ['loaded', 17, 2, /built from gates/],
    ['started', 5.75, 1, /Initial values/],
  ])('%s takes %d GE', async (top, ge, flipFlops, note) => {
    const figures = await measure({ files, top });
    expect(mainFigures(figures)).toMatchObject({ ge, flipFlops });
    expect(mainFigures(figures).ihp.clock).toBeGreaterThan(1000);
    const notes = [...figures.gates.notes, ...figures.ihp.notes].join(' ');
    expect(notes).toMatch(note ?? /^$/);
  });

  test('a latch has an area, and leaves the clock open', async () => {
    const figures = await measure({ files, top: 'latched' });
    expect(mainFigures(figures)).toMatchObject({ ge: 17, ihp: { areaUm2: 196, clock: null } });
    expect(figures.ihp.notes.join()).toContain('cannot time a latch');
  });

  test('a core without a path has no clock', async () => {
    const figures = await measure({ files, top: 'only_constant' });
    expect(mainFigures(figures)).toMatchObject({ ge: 0, ihp: { areaUm2: 0, clock: null } });
  });

  test('a flip-flop that resets to 1 keeps its name', async () => {
    const signals = signalsOf(await measure({ files, top: 'reset_to_one' }));
    expect([signals[0], signals.at(-1)]).toEqual([
      expect.stringMatching(/^register chain\[[1-4]\]$/),
      'register chain[1]',
    ]);
  });

  test('a memory is flip-flops, and a multiplier LUTs', async () => {
    const figures = await measure({ files, top: 'remembering' }, yosys);
    expect(mainFigures(figures).flipFlops).toBe(16);
    expect(figures.lut6.figures.logicLuts).toBeGreaterThan(8);
  });
});

test('a flow that crashes or is late costs only its own figure', async () => {
  const tool = (job) => (/sketch/.test(job.script) ? failing(/./, 'crashed')(job) : quick(job));
  expect(await measure({ files, top: 'timed' }, tool)).toMatchObject({
    gates: { status: 'ok', figures: { ge: 12.5 } },
    ihp: { status: 'failed', reason: expect.stringContaining('crashed') },
    lut6: { status: 'timeout', limitSeconds: 120 },
    finished: true,
  });
});

// All flows together take minutes on the larger ones, so this stops at the first area.
test.each(
  [
    ['secworks-aes', 'aes_core'],
    ['opentitan-present', 'prim_present'],
    ['present-engine', 'PRESENT_ENCRYPT'],
    ['present-fpga', 'present_iterative_core'],
    ['simon-tt', 'simon_module'],
    ['ascon-verilog', 'ascon_core', { V1: '' }],
  ].map(([name, top, defines = {}]) => ({ name, top, defines })),
)('$name gets an area', async ({ name, top, defines }) => {
  const { rtl } = await readCore({ ...publicProject(name), top, defines });
  const stop = new AbortController();
  await expect(
    measureCore(yosys, rtl, (figures) => stop.abort(figures), stop.signal),
  ).rejects.toMatchObject({ gates: { status: 'ok' } });
  const { ge, flipFlops, modules } = stop.signal.reason.gates.figures;
  expect(sum(modules, (each) => each.ge)).toBe(ge);
  expect(ge).toBeGreaterThan(1000);
  expect(flipFlops).toBeGreaterThanOrEqual(0.9 * rtl.circuit.flipFlops.length);
});
