import { mean, range, rank, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { readEntries } from '../../wasm/synthesis/store';
import { designById } from '../../web/designs/registry';
import { cellTable, flipFlop } from '../../web/synthesis/ihp/cellTable';
import { gatesOf } from '../../web/synthesis/ihp/circuit';
import { slowestPaths } from '../../web/synthesis/ihp/timer';
import { enclosingAreaUm2, wireModelFor } from '../../web/synthesis/ihp/wires';

const [clk, data] = [2, 3];
const cell = (type, pins) => ({
  type,
  connections: Object.fromEntries(Object.entries(pins).map(([pin, net]) => [pin, [net]])),
});
const register = (D, Q, CLK = clk) => cell(flipFlop, { CLK, D, Q, RESET_B: '1' });
const xor = (A, B, X) => cell('sg13g2_xor2_1', { A, B, X });
const inverter = (A, Y) => cell('sg13g2_inv_1', { A, Y });
const circuit = (cells) =>
  gatesOf({ ports: { clk: { bits: [clk] }, data: { bits: [data] } }, cells: { ...cells } });

describe('the block that encloses the wires', () => {
  const stageUm2 = cellTable.cells.sg13g2_xor2_1.areaUm2 + 2 * cellTable.cells[flipFlop].areaUm2;

  /** Each stage adds a stored key bit to the data, and stores the sum. The first adds `first`. */
  function enclosing(stages, first) {
    const out = (stage) => (stage < 0 ? data : 10 * stage + 12);
    const cells = range(stages).flatMap((stage) => {
      const [key, added] = [10 * stage + 10, 10 * stage + 11];
      return [
        register(!stage && first === 'the last result' ? out(stages - 1) : key, key),
        xor(out(stage - 1), key, added),
        register(added, out(stage)),
      ];
    });
    const built = circuit(cells);
    return enclosingAreaUm2(built, built.port('data'));
  }

  test('is one stage of a pipeline of any length, with its key', () => {
    expect(enclosing(4)).toBeCloseTo(stageUm2);
    expect(enclosing(400)).toBeCloseTo(stageUm2);
  });

  test('is all of a loop', () => {
    expect(enclosing(400, 'the last result')).toBeCloseTo(400 * stageUm2);
  });

  test.each([
    [6350, '1k'],
    [6351, '2k'],
    [359_307, '100k'],
    [1e8, '500k'],
  ])('of %d µm² selects the library’s model %s', (areaUm2, name) => {
    expect(wireModelFor(areaUm2).name).toBe(name);
  });
});

describe('the timer', () => {
  const paths = (cells, areaUm2 = 1) =>
    slowestPaths(circuit(cells), ['clk'], wireModelFor(areaUm2));

  test('gives a bare shift register its clock-to-output and set-up times', () => {
    // In the library's tables these are about 160 ps at a load of 2 fF, and 115 ps.
    const [path, ...others] = paths([register(data, 4), register(4, 5)]);
    expect([path.from, path.to, others]).toEqual(['posedge clk', 'posedge clk', []]);
    expect(path.ns).toBeCloseTo(0.275, 1);
  });

  test('is slower with longer wires', () => {
    const cells = [register(5, 4), inverter(4, 5)];
    expect(paths(cells, 200_000)[0].ns).toBeGreaterThan(1.3 * paths(cells)[0].ns);
  });

  test('tells the falling edge from the rising one', () => {
    const found = paths([inverter(clk, 6), register(5, 4), register(4, 5, 6)]);
    expect(found.map(({ from, to }) => `${from} to ${to}`).sort()).toEqual([
      'negedge clk to posedge clk',
      'posedge clk to negedge clk',
    ]);
  });

  test('refuses what it cannot time', () => {
    expect(() => paths([inverter(4, 5), inverter(5, 4)])).toThrow('loop');
    expect(() => paths([register(data, 4), register(4, 5, 4)])).toThrow('not a clock port');
    expect(() => paths([cell('latch', {})])).toThrow('latch');
  });
});

describe('in the catalogue', () => {
  const [ihp, ecp5] = [readEntries('ihp'), readEntries('ecp5')];

  test('a core that loops gets the wire model of its whole area, and a pipeline a stage’s', () => {
    for (const id of ['simon64_128-otfk', 'simon64_128-prek', 'simon64_128-serial1']) {
      const { wireModel, areaUm2 } = ihp[id].figures;
      expect(wireModel, id).toBe(wireModelFor(areaUm2).name);
    }
    const { enclosingAreaUm2: enclosed, areaUm2 } = ihp['simon64_128-kap'].figures;
    expect(enclosed / (areaUm2 / 44)).toBeGreaterThan(1);
    expect(enclosed / (areaUm2 / 44)).toBeLessThan(3);
  });

  // An FPGA has carry chains for SPECK's sums, and slow block RAM. Among our own cores, those with
  // S-boxes of four bits also rank higher there, so the closer bound is for the papers' designs.
  const alike = (id) =>
    designById(id).paper && !id.startsWith('speck') && !ecp5[id].figures.blockRams;

  test.each([
    ['all', Object.keys(ecp5), 0.8],
    ['the papers’ designs without adders or block RAM', Object.keys(ecp5).filter(alike), 0.9],
  ])('the clocks of %s rank as their routed ECP5 clocks do', (_, ids, least) => {
    const centred = (clockOf) => {
      const ranks = rank(ids.map(clockOf));
      return [...ranks].map((place) => place - mean(ranks));
    };
    const ours = centred((id) => ihp[id].figures.clock);
    const routed = centred((id) => ecp5[id].figures.clock.median);
    const dot = (a, b) => sum(a, (value, index) => value * b[index]);
    const spearman = dot(ours, routed) / Math.sqrt(dot(ours, ours) * dot(routed, routed));
    expect(spearman).toBeGreaterThan(least);
  });
});
