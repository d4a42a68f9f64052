// Needs neither the tools nor the cell library.
import { describe, expect, test } from 'vitest';
import { inputsOf } from '../../wasm/synthesis/measure';
import { preprocess } from '../../wasm/synthesis/rtl';
import { clocksOf } from '../../wasm/synthesis/timing';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { gapCauses } from '../../web/results/synthesised/causes';
import { areaFormulaOf } from '../../web/results/synthesised/formulas';
import {
  figuresOf,
  loadSynthesis,
  parseEntries,
  problemOf,
} from '../../web/results/synthesised/results';
import { areaComparisons } from '../../web/results/synthesised/targets';
import { flowSpecs, hasPlainKeySchedule } from '../../web/synthesis/flows';
import { countXilinx } from '../../web/synthesis/recipes/xilinx';
import { flowIds } from '../../web/synthesis/schemas';
import { withEditedRtl } from '../support/editedRtl';
import { points, readPublic } from '../support/published';

const synthesis = await loadSynthesis(readPublic);

describe.each(flowIds)('the results of the %s flow', (flow) => {
  const covered = designs.filter(flowSpecs[flow].covers);

  test('are those of the designs that it covers', () => {
    expect(Object.keys(synthesis[flow]).sort()).toEqual(covered.map(({ id }) => id).sort());
  });

  test('are current', async () => {
    const stale = [];
    for (const design of covered) {
      const { hash } = await inputsOf(flow, design);
      if (synthesis[flow][design.id]?.hash !== hash) stale.push(design.id);
    }
    expect(stale, 'run npm run synth').toEqual([]);
  });
});

test('no counted netlist has failed its comparison with the RTL', () => {
  const answers = designs.map(({ id }) => figuresOf(synthesis, 'gates', id).equivalence);
  expect(new Set(answers)).toEqual(new Set(['proved']));
});

test.each(['simon64_128', 'speck64_128', 'present80', 'aes128'])(
  'decryption makes the basic core of %s at most 1.6 times as large, and stores no second key',
  (cipher) => {
    const [basic, encdec] = ['basic', 'basic-encdec'].map((architecture) =>
      figuresOf(synthesis, 'gates', `${cipher}-${architecture}`),
    );
    expect(encdec.ge).toBeLessThanOrEqual(1.6 * basic.ge);
    // The two are for the forward run of the key, and for the direction.
    expect(encdec.flipFlops).toBe(basic.flipFlops + 2);
  },
);

describe('against the papers', () => {
  const targets = designs.flatMap(({ id }) =>
    areaComparisons(synthesis, points, id)
      .filter(({ tolerance }) => tolerance !== undefined)
      .map((comparison) => ({ id, ...comparison })),
  );

  test('the full pipelines of SIMON 128/128 have the cells that Beaulieu et al. count', () => {
    const { flipFlops, cells } = figuresOf(synthesis, 'gates', 'simon128_128-kap');
    // No round reads 128 of the paper's flip-flops, so synthesis drops them. The valid bits are ours.
    expect(flipFlops).toBe(17_600 - 128 + 69);
    expect(cells.XOR + cells.XNOR).toBe(21_504);
    expect(figuresOf(synthesis, 'gates', 'simon128_128-nkap').cells.ENABLE_DFF).toBe(4480);
  });

  test('every row of Table 1 and every published LUT count is a target', () => {
    expect(targets.filter(({ flow }) => flow === 'gates')).toHaveLength(168);
    const withLuts = points.flatMap(({ metrics, designIds }) => (metrics.luts ? designIds : []));
    expect(targets.filter(({ flow }) => flow !== 'gates')).toHaveLength(withLuts.length);
  });

  test('exactly the designs with a stated cause exceed the gates by 3 %, or the LUTs at all', () => {
    const missed = targets
      .filter(({ flow, ours, published }) => ours > published * (flow === 'gates' ? 1.03 : 1))
      .map(({ flow, id }) => `${flow} ${id}`);
    const explained = Object.entries(gapCauses).flatMap(([flow, causes]) =>
      Object.keys(causes).map((id) => `${flow} ${id}`),
    );
    expect(new Set(missed)).toEqual(new Set(explained));
    expect(targets.filter(({ missed, cause }) => missed !== Boolean(cause))).toEqual([]);
  });

  test.each([
    ['simon32_64-serial1', 531.25],
    ['simon64_128-serial1', 945.5],
    ['simon128_192-serial1', 1493.5],
    ['speck48_72-serial1', 697.25],
    ['speck64_128-serial1', 1005.25],
    ['speck128_128-serial1', 1297.75],
    ['simon128_128-kap', 122416],
    ['simon128_256-kap', 176256],
    ['simon32_64-nkap', 11724],
    ['simon128_128-nkap', 95236],
    ['simon64_128-kap', undefined],
    ['simon64_128-serial2', undefined],
    ['simon128_128-nkap-decrypt', undefined],
    ['speck64_128-nkap', undefined],
  ])('the formula for %s gives %s GE', (id, ge) => {
    expect(areaFormulaOf(designById(id))?.ge).toBe(ge);
  });
});

describe('a hash', () => {
  const design = designById('simon64_128-outer');
  const hashOf = async (flow, changed = design, hdl = undefined) =>
    (await inputsOf(flow, changed, hdl)).hash;
  const edited = (flow, from, to) =>
    withEditedRtl('simon/simon_unrolled.sv', from, to, (hdl) => hashOf(flow, design, hdl));

  test.each([
    ['a comment', 'endmodule', '/* verilator lint_off X */ // why\nendmodule'],
    ['teaching code', 'teach_started', 'teach_begun'],
    ['what only an FPGA sees', '(* keep_hierarchy *)', ''],
  ])('ignores %s', async (_, from, to) => {
    expect(await edited('gates', from, to)).toBe(await hashOf('gates'));
  });

  test('ignores the probes', async () => {
    const hash = await withEditedRtl('common/round_probe.sv', '[7:0]', '[8:0]', (hdl) =>
      hashOf('gates', design, hdl),
    );
    expect(hash).toBe(await hashOf('gates'));
  });

  test('follows the logic, the parameters, the ROMs and the flow', async () => {
    const withRom = (key) => ({
      ...design,
      keysInRom: true,
      cipher: { ...design.cipher, vector: { key } },
    });
    const hashes = [
      await hashOf('gates'),
      await edited('gates', "valid == '0", "valid != '0"),
      await hashOf('gates', { ...design, parameters: { ...design.parameters, Pipelined: 0 } }),
      await hashOf('gates', withRom(1n)),
      await hashOf('gates', withRom(2n)),
      await hashOf('lut6'),
      await edited('lut6', '(* keep_hierarchy *)', ''),
      await hashOf('lut4'),
    ];
    expect(new Set(hashes).size).toBe(hashes.length);
  });

  test('sees nested conditions as a tool would, and refuses other directives', () => {
    const code = 'a `ifdef X b `ifndef Y c `else d `endif `else e `endif f';
    expect([[], ['X'], ['X', 'Y']].map((defines) => preprocess(code, defines))).toEqual([
      'a e f',
      'a b c f',
      'a b d f',
    ]);
    expect(() => preprocess('`include "x"', [])).toThrow('`include');
  });
});

describe('a clock', () => {
  const path = (from, to, ns) => ({ from, to, ns });

  test('gives a path between unlike edges half a period, and the key’s paths apart', () => {
    const paths = [
      path('posedge clk', 'posedge clk', 3),
      path('negedge clk', 'posedge clk', 2),
      path('posedge key_clk', 'negedge clk', 10),
    ];
    const mixed = designById('simon64_128-mixed');
    expect(clocksOf(mixed, paths)).toEqual({ clock: 50, settledKeyClock: 250 });
    expect(() => clocksOf(mixed, paths.slice(0, 2))).toThrow('no path of the key');
  });

  test('is lower for a changing key wherever the key schedule is plain logic', () => {
    const plain = designs.filter(hasPlainKeySchedule);
    expect(plain.map(({ id }) => id)).toContain('simon64_128-outer');
    for (const { id } of plain) {
      const { clock, settledKeyClock } = figuresOf(synthesis, 'ihp', id);
      expect(clock, id).toBeLessThan(settledKeyClock);
    }
  });
});

test('inverters, shift registers and distributed RAM count as LUTs', () => {
  const cells = { LUT3: 5, INV: 1, SRL16E: 2, RAM32M: 2, RAMB8BWER: 1, FDRE: 3, CARRY4: 9 };
  expect(countXilinx(cells, 6)).toMatchObject({ luts: 16, flipFlops: 3, blockRams: 0.5 });
  expect(() => countXilinx({ DSP48A1: 1 }, 6)).toThrow('DSP48A1');
});

describe('a file of results', () => {
  const file = (entry) => JSON.stringify({ a: { hash: 'h', tool: 't', ...entry } });

  test('may record a failure or a time-out, which give no figures', () => {
    const gates = parseEntries('gates', file({ status: 'timeout', limitSeconds: 5 }));
    expect(problemOf(gates.a)).toBe('Timed out after 5 s');
    expect(figuresOf({ ...synthesis, gates }, 'gates', 'a')).toBeUndefined();
    const { a } = parseEntries('ecp5', file({ status: 'failed', reason: 'too large' }));
    expect(problemOf(a)).toBe('Failed: too large');
  });

  test.each([
    ['<!doctype html>', 'is missing'],
    ['{"a":', 'is not valid JSON'],
    ['[]', 'is damaged at its start'],
    [file({ status: 'ok', figures: { ge: '9' } }), 'is damaged at a.figures.ge'],
  ])('is refused by name if it holds %s', (text, message) => {
    expect(() => parseEntries('gates', text)).toThrow(`data/synthesis/gates.json ${message}`);
  });
});

test('the bit-serial SIMON that also decrypts stays within 1,500 GE, with one key in its flip-flops', () => {
  const { ge, roles } = synthesis.gates['simon64_128-serial-encdec'].figures;
  expect(ge).toBeLessThanOrEqual(1500);
  expect(roles).toMatchObject({ data: 64, key: 128 });
});
