// Needs OpenSTA and ROUNDSCOPE_IHP_LIBERTY, and fails without them (docs/contributing/cores.md).
import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { readMessages } from '../../wasm/energy/aeadCosts';
import { keyAt, less, readJob } from '../../wasm/energy/costs';
import { energyOfMapping } from '../../wasm/energy/flow';
import { energyTableFromLibrary } from '../../wasm/energy/library';
import { Meter } from '../../wasm/energy/meter';
import { networkOf } from '../../wasm/energy/network';
import { mapDesign } from '../../wasm/synthesis/ihp';
import { libraryPath } from '../../wasm/synthesis/ihpLibrary';
import { onWorkbench } from '../../wasm/synthesis/measure';
import { readEntries } from '../../wasm/synthesis/store';
import { designById } from '../../web/designs/registry';
import { measureCycles } from '../../web/engine/runs/measure';
import { energyOf, messageEnergy } from '../../web/results/energy';
import { flipFlop, libraryCell } from '../../web/synthesis/ihp/cellTable';
import { clockSlewPs } from '../../web/synthesis/ihp/timer';
import { loadCore } from '../support/cores';
import { writePlainNetlist } from '../support/openSta';

const stored = readEntries('energy');

const mappings = new Map();

async function mapped(id) {
  const design = designById(id);
  if (!mappings.has(id)) mappings.set(id, onWorkbench('energy', design, mapDesign));
  const mapping = await mappings.get(id);
  const network = networkOf(mapping.netlist, mapping.wires);
  return { design, mapping, network, core: await loadCore(design) };
}

const expectWithin = (value, expected, share) =>
  expect(Math.abs(value / expected - 1), `${value} against ${expected}`).toBeLessThan(share);

test('the energy table holds the library’s figures', async () => {
  const lineForEach = JSON.stringify(energyTableFromLibrary()).replace(/"sg13g2_\w+":/g, '\n$&');
  await expect(`${lineForEach}\n`).toMatchFileSnapshot('../../web/synthesis/ihp/energyTable.json');
});

test.each(['simon64_128-multi5', 'present80-axis'])(
  'the flow gives the committed figures for %s',
  async (id) => {
    const { design, mapping } = await mapped(id);
    expect(await energyOfMapping(design, mapping)).toEqual(energyOf(stored, id));
  },
);

test('a netlist that differs from the RTL gets no figures', async () => {
  const { design, mapping } = await mapped('simon64_128-multi5');
  const wrong = structuredClone(mapping);
  Object.values(wrong.netlist.cells).findLast(({ type }) => type === 'sg13g2_xor2_1').type =
    'sg13g2_or2_1';
  await expect(energyOfMapping(design, wrong)).rejects.toThrow('differ in block');
});

describe('Icarus, with the same delays', () => {
  const halfPs = 100_000;
  const name = (bit) => (typeof bit === 'number' ? `n${bit}` : `1'b${Number(bit === '1')}`);

  /** From Yosys's cells and the library's formulas. Only the delays are the simulator's. */
  function cellInVerilog({ type, connections }, { kind, delaysPs: [fall, rise] }) {
    const { output, formula } = libraryCell(type);
    const [net, pin] = [name(connections[output][0]), (pin) => name(connections[pin][0])];
    const logic = () => formula.replace(/\w+/g, pin).replaceAll('*', '&').replaceAll('+', '|');
    return type === flipFlop
      ? `reg q${net} = 0; always @(posedge ${pin('CLK')}) if ($time) q${net} <= ${pin('D')};
         assign #(${rise}, ${fall}) ${net} = q${net};`
      : `assign ${kind === 'clock' ? '' : `#(${rise}, ${fall})`} ${net} = ${logic()};`;
  }

  /** Prints for each net how often it changed, and how often it differed half a cycle later. */
  function benchFor({ cells, ports }, nodes, cycles) {
    const list = Object.values(cells);
    const nets = list.map(({ type, connections }) =>
      name(connections[libraryCell(type).output][0]),
    );
    const inputs = Object.entries(ports).filter(([, { direction }]) => direction === 'input');
    const clockTo = (level) => `#${halfPs} ${name(ports.clk.bits[0])} = ${level};
      ${name(ports.key_clk.bits[0])} = ${level}; -> half;`;
    const drive = (values) => values.map(([bit, value]) => `${name(bit)} = ${value};`).join(' ');
    return `module bench; event half; event done;
      ${inputs.flatMap(([, { bits }]) => bits.map((bit) => `reg ${name(bit)} = 0;`)).join('\n')}
      ${nets.map((net) => `wire ${net};`).join('\n')}
      ${list.map((cell, index) => cellInVerilog(cell, nodes[index])).join('\n')}
      ${nets
        .map(
          (net, index) => `integer all${net} = 0, settled${net} = 0; reg was${net};
            always @(${net}) if ($time > ${halfPs}) all${net}++;
            always @(half) begin if (was${net} != ${net}) settled${net}++; was${net} = ${net}; end
            always @(done) $display("net ${index} %0d %0d", all${net}, settled${net});`,
        )
        .join('\n')}
      initial begin
        ${cycles.map((values) => `#1 ${drive(values)} ${clockTo(1)} ${clockTo(0)}`).join('\n')}
        #${halfPs} -> half; #1 -> done;
      end endmodule`;
  }

  test.each([
    ['simon64_128-multi5', 21],
    ['speck32_64-multi3', 12],
  ])('sees the same changes and glitches in %s', async (id, lastCycle) => {
    const { design, mapping, network, core } = await mapped(id);
    const { ports } = mapping.netlist;
    const cues = [{ block: 0, key: keyAt(core, 0), decrypt: false }];
    const meter = new Meter(design, network, { blocks: 8, cues, seed: 5 });
    const { values, toggles } = meter.simulator;
    const cycles = [];
    for (let cycle = -1; cycle <= lastCycle; cycle++) {
      meter.runTo(cycle);
      const inputs = Object.keys(ports).filter((port) => port.endsWith('_i'));
      cycles.push(
        inputs.flatMap((port) =>
          ports[port].bits.map((bit, place) => [bit, values[network.ports[port][place]]]),
        ),
      );
    }

    const nodes = network.nodes.slice(2);
    const report = await onWorkbench('energy', design, async (bench) => {
      await bench.write('bench.sv', benchFor(mapping.netlist, nodes, cycles));
      await bench.run('iverilog', '-g2012', 'bench.sv');
      return bench.run('vvp', '-n', 'a.out');
    });
    const nets = [...report.matchAll(/^net (\d+) (\d+) (\d+)$/gm)]
      .map((found) => found.slice(1).map(Number))
      .map(([index, all, settled]) => ({ ...nodes[index], all, settled, ours: toggles[index + 2] }))
      .filter(({ kind }) => kind !== 'clock' && kind !== 'output');
    const glitchFj = sum(nets, (net) => (net.all - net.settled) * (net.loadFj + net.internalFj));
    expect(glitchFj).toBeGreaterThan(0);
    expect(nets.map(({ ours }) => ours)).toEqual(nets.map(({ all }) => all));
    expectWithin(meter.simulator.glitchFj, glitchFj, 1e-9);
  });
});

test.each(['simon64_128-multi5', 'present80-axis'])(
  'OpenSTA, with the whole library, gives the energy in the loads of %s',
  (id) =>
    onWorkbench('energy', designById(id), async (bench) => {
      const { netlist, wires } = await mapDesign(bench);
      await writePlainNetlist(bench);
      // With one change of every net in each nanosecond, a microwatt is a femtojoule.
      await bench.write(
        'power.tcl',
        `read_liberty ${libraryPath()}
        read_verilog netlist.v
        link_design timed
        set_wire_load_model -name ${wires.name}
        foreach clock {clk key_clk} { create_clock -name $clock -period 1 [get_ports $clock] }
        set_clock_transition ${clockSlewPs / 1000} [all_clocks]
        set_power_activity -global -activity 1 -duty 0.5
        report_power -digits 6`,
      );
      const report = await bench.run('sta', '-no_init', '-no_splash', '-exit', 'power.tcl');
      expect(report).not.toMatch(/^Error|black box/m);
      const gates = networkOf(netlist, wires).nodes.filter(({ kind }) => kind === 'gate');
      const [, watts] = /^Combinational +\S+ +(\S+)/m.exec(report);
      // OpenSTA takes each pin's largest capacitance, and we its typical one.
      expectWithin(
        sum(gates, ({ loadFj }) => loadFj),
        1e6 * watts,
        0.08,
      );
    }),
);

// None of these keys and blocks is among those that the costs were read from.
test.each([
  ['simon64_128-multi5', { blocks: 4, chained: false, decrypt: false }],
  ['simon64_128-pp', { blocks: 7, chained: false, decrypt: false }],
  ['simon64_128-pp', { blocks: 4, chained: true, decrypt: false }],
  ['simon32_64-nkap', { blocks: 20, chained: false, decrypt: false }],
  ['simon32_64-nkap', { blocks: 3, chained: true, decrypt: false }],
  ['present80-axis', { blocks: 4, chained: false, decrypt: false }],
  ['simon64_128-iter-ram', { blocks: 4, chained: false, decrypt: true }],
])('the stored costs of %s give a whole message, %o, within 5 %', async (id, message) => {
  const { blocks, chained, decrypt } = message;
  const { core, network } = await mapped(id);
  const { latency } = measureCycles(core, decrypt);
  // The message follows one of a single block, and waits until that has left.
  const cues = [
    { block: 0, key: keyAt(core, 0, 99), decrypt },
    { block: 1, key: keyAt(core, 1, 99), decrypt, gap: chained ? 0 : latency },
  ];
  const job = { blocks: 1 + blocks, cues, seed: 99, feedback: chained };
  const { ends } = readJob(core, network, job);
  const idleCycles = chained ? 0 : core.design.ports.data.offsets.length;
  const work = { blocks, alone: chained ? blocks : 1, keys: 1, decrypt, idleCycles };
  expectWithin(messageEnergy(energyOf(stored, id), work).pj, less(ends.at(-1), ends[0]).pj, 0.05);
});

test.each([false, true])('those of Ascon do so too, with decrypt %s', async (decrypt) => {
  const id = 'ascon_aead128-unroll2';
  const { core, network } = await mapped(id);
  const [whole] = readMessages(core, network, [{ adBytes: 20, textBytes: 40 }], decrypt, 99);
  const work = { adBlocks: 2, textBlocks: 2, keys: 0, decrypt };
  expectWithin(messageEnergy(energyOf(stored, id), work).pj, whole.pj, 0.05);
});
