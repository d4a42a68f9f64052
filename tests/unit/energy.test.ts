// Needs neither the tools nor the cell library.
import { describe, expect, test } from 'vitest';
import { truthTable } from '../../wasm/energy/formula';
import { networkOf } from '../../wasm/energy/network';
import { Simulator } from '../../wasm/energy/simulator';
import { inputsOf } from '../../wasm/synthesis/measure';
import { designs } from '../../web/designs/catalogue';
import { loadCounts } from '../../web/results/counts';
import {
  clockedFlipFlopPj,
  energyOf,
  energyText,
  glitchShare,
  loadEnergy,
  messageEnergy,
  storedBitTogglePj,
  typicalBlock,
} from '../../web/results/energy';
import { cellTable, flipFlop } from '../../web/synthesis/ihp/cellTable';
import { readPublic } from '../support/published';

const energy = await loadEnergy(readPublic);

describe('the stored costs', () => {
  test('are there for every design, and current', async () => {
    expect(Object.keys(energy).sort()).toEqual(designs.map(({ id }) => id).sort());
    const stale = [];
    for (const design of designs) {
      const { hash } = await inputsOf('energy', design);
      if (energy[design.id].hash !== hash || !energyOf(energy, design.id)) stale.push(design.id);
    }
    expect(stale, 'run npm run synth').toEqual([]);
  });

  test('cover each direction, and are no less than the clock alone takes', async () => {
    const counts = await loadCounts(readPublic);
    for (const { id, decrypts, cipher } of designs) {
      const { clockPj, encrypt, decrypt } = energyOf(energy, id);
      expect([Boolean(decrypt), Boolean(encrypt.aead)], id).toEqual([decrypts, !!cipher.aead]);
      // A flip-flop that holds a 0 takes 83 % of the mean.
      const least = 0.8 * clockPj * counts[id].encrypt.perBlock;
      expect(typicalBlock(encrypt).pj, id).toBeGreaterThan(least);
    }
  });

  test('put the fully unrolled core first without glitches, and last with them', () => {
    const ranked = (figure) =>
      ['iterated', 'unroll2', 'multi5', 'unroll44']
        .map((name) => [name, figure(energyOf(energy, `simon64_128-${name}`).encrypt.streamed)])
        .sort(([, a], [, b]) => a - b)
        .map(([name]) => name);
    expect(ranked(({ pj, glitchPj }) => pj - glitchPj)).toEqual([
      'unroll44',
      'multi5',
      'unroll2',
      'iterated',
    ]);
    expect(ranked(({ pj }) => pj)).toEqual(['unroll2', 'multi5', 'iterated', 'unroll44']);
  });
});

describe('a message', () => {
  const cost = (pj) => ({ pj, glitchPj: pj / 4 });
  const encrypt = { alone: cost(1000), streamed: cost(100), newKey: cost(10), idle: cost(1) };
  const aead = { message: cost(5000), adBlock: cost(300), textBlock: cost(400) };
  const work = { decrypt: false, keys: 0.5, idleCycles: 3 };

  test('pays for its blocks, its share of a key and its idle cycles', () => {
    const spent = (alone) => messageEnergy({ encrypt }, { ...work, blocks: 4, alone });
    expect([spent(1), spent(4)]).toEqual([cost(1308), cost(4008)]);
    expect(glitchShare(spent(1))).toBe(0.25);
  });

  test('pays for each part in a sponge, in its own direction', () => {
    const figures = { encrypt, decrypt: { ...encrypt, aead } };
    const parts = { ...work, decrypt: true, adBlocks: 1, textBlocks: 2 };
    expect(messageEnergy(figures, parts)).toEqual(cost(6108));
  });

  test('has no energy on a core that cannot do the work', () => {
    const backwards = { ...work, decrypt: true, blocks: 1, alone: 1 };
    expect(messageEnergy({ encrypt }, backwards)).toBeUndefined();
    expect(messageEnergy({ encrypt }, { ...work, adBlocks: 0, textBlocks: 1 })).toBeUndefined();
  });
});

test.each([
  [0.01412, '0.0141 pJ'],
  [436.2, '436 pJ'],
  [999.7, '1 nJ'],
  [14_740, '14.7 nJ'],
  [2_500_000, '2.5 µJ'],
])('%s pJ read as %s', (pj, text) => expect(energyText(pj)).toBe(text));

test('a formula gives its truth table, with AND before OR', () => {
  expect([...truthTable('!A*B+C', ['A', 'B', 'C'])]).toEqual([0, 0, 1, 0, 1, 1, 1, 1]);
  expect([...truthTable('!(A^B)', ['A', 'B'])]).toEqual([1, 0, 0, 1]);
  expect(() => truthTable('A&B', ['A', 'B'])).toThrow('cannot be read');
});

// The expected figures are worked from the lines of IHP's file, in fF and fJ.
describe('a flip-flop that takes the XOR of an input and its delayed copy', () => {
  const register = (D, Q) => ({
    type: flipFlop,
    connections: { CLK: [2], D: [D], Q: [Q], RESET_B: ['1'] },
  });

  function circuit(buffers) {
    const chain = Array.from({ length: buffers }, (_, index) => ({
      type: 'sg13g2_buf_1',
      connections: { A: [10 + index], X: [11 + index] },
    }));
    const xor = { type: 'sg13g2_xor2_1', connections: { A: [10], B: [10 + buffers], X: [4] } };
    const netlist = {
      ports: { clk: { direction: 'input', bits: [2] }, data_i: { direction: 'input', bits: [3] } },
      cells: { ...[register(3, 10), xor, register(4, 5), ...chain] },
    };
    const network = networkOf(netlist, cellTable.wireModels[0]);
    const simulator = new Simulator(network);
    simulator.drive(network.ports.data_i[0], 1);
    simulator.settle();
    return { simulator, xor: network.nodes[3], xorToggles: simulator.toggles[3] };
  }

  test('sees no pulse that is shorter than the XOR’s delay', () => {
    const { simulator, xor, xorToggles } = circuit(1);
    expect(xor.kind).toBe('gate');
    expect([xorToggles, simulator.glitchFj]).toEqual([0, 0]);
  });

  test('pays twice for a longer one, all of it as a glitch', () => {
    const { simulator, xorToggles } = circuit(4);
    const load = ((0.64 + 1.42) * 1.2 ** 2) / 2;
    const inXor = (5.23 + 4.9 + 6.92 + 8.45 + 4.16 + 3.97 + 7.42 + 7.77) / 8;
    const inFlipFlop = (1.52 + 1.15) / 2;
    expect(xorToggles).toBe(2);
    expect(simulator.glitchFj / 2).toBeCloseTo(load + inXor + inFlipFlop, 0);
  });

  test('pays for both edges of its clock, unlike the register on the port', () => {
    const { simulator } = circuit(1);
    const before = simulator.spentFj;
    simulator.clock(false);
    const pin = 2.77 * 1.2 ** 2;
    const [holding0, holding1] = [10.81 + 10.7, 11.04 + 21.1];
    expect(simulator.spentFj - before).toBeCloseTo(holding0 + pin, 1);
    expect(1000 * clockedFlipFlopPj).toBeCloseTo((holding0 + holding1) / 2 + pin, 1);
  });
});

test('a stored bit pays for its flip-flop, its mux and their loads when it changes', () => {
  const loads = ((5.26 + 2.78 + 5.75 + (2.34 + 1.42)) * 1.2 ** 2) / 2;
  const clock = (20.69 + 35.08) / 2 - (21.51 + 32.13) / 2;
  expect(1000 * storedBitTogglePj).toBeCloseTo(loads + 25.8 + 8.9 + 1.33 + clock, 0);
});
