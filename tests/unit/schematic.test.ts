import ELK from 'elkjs/lib/elk.bundled.js';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { compileCircuit } from '../../web/engine/gates/compile';
import { Lanes } from '../../web/engine/gates/lanes';
import { readProject } from '../../web/features/build/read/read';
import { templates } from '../../web/features/build/templates';
import { Netlist } from '../../web/features/simulate/schematic/fold/netlist';
import { mostFigures, sketchOf } from '../../web/features/simulate/schematic/fold/page';
import { rearrangement } from '../../web/features/simulate/schematic/fold/rearrangement';
import { diagramOf, pane } from '../../web/features/simulate/schematic/layout';
import { range } from '../../web/lib/arrays';
import { rotate, toHex } from '../../web/lib/bits';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { inUse } from '../../web/ui/diagrams/activity';
import { layoutProblems } from '../support/diagrams';

const yosys = nodeYosys();
const elk = new ELK();

async function read(project) {
  const { rtl, problems } = await readProject(yosys, project);
  if (!rtl) throw new Error(JSON.stringify(problems));
  const netlist = new Netlist(rtl.words, rtl.top);
  return { rtl, page: (scope = '', control = false) => sketchOf(netlist, { scope, control }) };
}

const readText = (text) =>
  read({ name: 'test', files: { 'top.sv': text }, parameters: {}, defines: {} });

const titles = ({ figures }, kind) =>
  figures
    .filter((each) => each.kind === kind)
    .map(({ title }) => title)
    .sort();

/** What feeds a figure, written out as far back as ports and registers. */
function formula(sketch, index, isRoot = true) {
  const { kind, title, inlets } = sketch.figures[index];
  const links = sketch.links.filter(({ to }) => to === index);
  if (!links.length || (!isRoot && ['register', 'memory'].includes(kind)))
    return title.split('\n')[0];
  const inputs = links.map(
    ({ from, inlet }) =>
      formula(sketch, from, false) + (inlets[inlet].startsWith('[') ? inlets[inlet] : ''),
  );
  const name = kind === 'mux' || kind === 'join' ? kind : title.replace('\n', ', ');
  return `${name}(${(kind === 'join' ? inputs : inputs.sort()).join(', ')})`;
}

const formulaOf = (sketch, name) =>
  formula(
    sketch,
    sketch.figures.findLastIndex(
      ({ title, kind }) => kind !== 'mux' && title.split('\n')[0] === name,
    ),
  );

test.each([
  [[0, 1, 2, 3], undefined],
  [[5, 6, 7, 0, 1, 2, 3, 4], '<<< 3'],
  [[1, 2, 3, 4, 5, 6, 7, 0], '>>> 1'],
  [[3, 2, 1, 0], 'reverse'],
  [range(24).map((bit) => 16 - (bit & ~7) + (bit & 7)), 'swap bytes'],
  [[3, 0, 1, 2, 7, 4, 5, 6], '<<< 1 in 4s'],
  [[0, 2, 1, 3], 'permute'],
  [[0, 1, 0, 1, 0, 1], 'repeat 3'],
  [['0', '0', 0, 1], '<< 2'],
])('wiring that takes the bits %j is called %s', (places, name) => {
  const width = 1 + Math.max(...places.filter((place) => place !== '0'));
  expect(rearrangement(places, width)).toBe(name);
});

describe('a data path that is written in many ways', () => {
  let core;
  beforeAll(async () => {
    core = await readText(readFileSync('tests/fixtures/hdl/schematic_idioms.sv', 'utf8'));
  });

  test('shifts, chains, loops over bits, tables, resets and enables are folded', () => {
    expect(formulaOf(core.page(), 'state')).toBe(
      'state(mux(XOR(4 × S-box(16 × AND(k, state)), <<< 3(state), >> 2(state)), block))',
    );
    const { hint } = core.page().figures.find(({ title }) => title === 'state');
    expect(hint).toBe('16 flip-flops; reset by rst; enabled by load, run');
  });

  test('an XOR with a constant stays one, and a shift register and a memory are one box each', () => {
    const page = core.page();
    expect(formulaOf(page, 'k')).toBe("k(mux(XOR('hfffc, k), key))");
    expect(formulaOf(page, 'shifter')).toBe('shifter, shifts << 1([15](state))');
    expect(formulaOf(page, 'ram')).toBe('ram, 4 × 16 bits(state)');
  });

  test('the clock and dead logic are left out, and control stands apart with its conditions', () => {
    const [page, control] = [core.page(), core.page('', true)];
    expect(
      page.figures
        .filter(({ kind }) => kind === 'register')
        .map(({ role, title }) => `${role} ${title.split('\n')[0]}`)
        .sort(),
    ).toEqual(['data shifter', 'data state', 'key k']);
    expect(page.aside.map(({ title }) => title).sort()).toEqual(['count', 'load', 'rst', 'run']);
    expect(formulaOf(control, 'count')).toBe('count(ADD(1, count))');
    expect(titles(control, 'register')).toEqual(['count']);
  });
});

describe('the SIMON template', () => {
  let core, diagram, lanes;
  const wires = () => new Map(core.rtl.circuit.wires.map((wire) => [wire.name, wire]));
  beforeAll(async () => {
    core = await read(templates.simon.project);
    const signals = new Map(
      [...wires()].map(([name, wire]) => [name, { ...wire, bits: wire.bits.length }]),
    );
    diagram = await diagramOf(core.page(), signals, (graph) => elk.layout(graph));
    lanes = new Lanes(compileCircuit(core.rtl.circuit));
  });

  test('is drawn as the cipher is defined', () => {
    const page = core.page();
    expect(formulaOf(page, 'x')).toBe(
      'x(mux(XOR(XOR(<<< 2(x), AND(<<< 1(x), <<< 8(x))), k0, y), plaintext[63:32]))',
    );
    expect(formulaOf(page, 'k3')).toBe(
      'k3(mux(XOR(3, NOT(k0), XOR(>>> 1(XOR(>>> 3(k3), k1)), XOR(>>> 3(k3), k1)), from round), key[127:96]))',
    );
    expect(formulaOf(page, 'ciphertext')).toBe('ciphertext(join(x, y))');
    const conditions = core.page('', true).figures.flatMap(({ inlets }) => inlets);
    expect(conditions).toContain('busy & round == 43');
  });

  test('is tidy, and fits the pane at a size that can be read', () => {
    const { left, right, top, bottom } = diagram.bounds;
    expect(layoutProblems(diagram)).toEqual([]);
    expect(Math.min(pane.width / (right - left), pane.height / (bottom - top))).toBeGreaterThan(
      0.8,
    );
  });

  test('shows the selected inputs, and the values of wires that have no name', () => {
    const named = wires();
    const now = () => ({
      frame: { sample: 0, value: (name) => lanes.read(named.get(name).bits, 0) },
    });
    const loaded = () =>
      [...inUse(diagram, now())].flatMap(({ shape, signal }) =>
        shape?.kind === 'port' && signal !== 'ciphertext' && /key|plain/.test(signal) ? signal : [],
      );
    const x = 0x656b696cn;
    lanes.setAll('plaintext', x << 32n);
    expect(loaded()).toEqual([]);
    lanes.setAll('start', 1n);
    expect(loaded().sort()).toEqual(['key', 'key', 'key', 'key', 'plaintext', 'plaintext']);
    lanes.clock();
    expect(loaded()).toEqual([]);
    const and = diagram.parts.find(({ shape }) => shape.operation === 'and');
    expect(and.texts[0].content(now())).toBe(`=${toHex(rotate(x, 1, 32) & rotate(x, 8, 32), 32)}`);
  });
});

test('a key schedule in one statement keeps its width, its rotations and what it uses twice', async () => {
  const { page } =
    await readText(`module top(input clk, input [1:0] i, input [15:0] key, output [15:0] last);
    reg [15:0] keys [0:3]; reg [15:0] tmp; assign last = keys[i];
    always @(posedge clk) begin
      tmp = {keys[i][2:0], keys[i][15:3]} ^ key;
      tmp = tmp ^ {tmp[0], tmp[15:1]};
      keys[i] <= tmp ^ 3;
    end endmodule`);
  const mixed = 'XOR(>>> 3(keys), key)';
  expect(formulaOf(page(), 'keys')).toBe(`keys, 4 × 16 bits(XOR(3, >>> 1(${mixed}), ${mixed}))`);
});

test('an instance is a box that opens, and equal instances share one', async () => {
  const { page } = await read(templates.present.project);
  expect(
    page()
      .figures.flatMap(({ opens }) => opens ?? [])
      .sort(),
  ).toEqual(['u_key_step', 'u_round']);
  expect(formulaOf(page('u_round'), 'state_next')).toBe(
    'state_next(permute(g_sbox[*].u_sbox, 16 × present_sbox(XOR(round_key, state))))',
  );
  expect(titles(page('u_key_step'), 'wiring')).toContain('<<< 61');
  const inside = page('u_round.g_sbox[2].u_sbox');
  expect(formulaOf(inside, 'y')).toBe('y(S-box(x))');
  expect(inside.trail.map(({ instance, peers }) => [instance.name, peers.length])).toEqual([
    ['present128', 0],
    ['u_round', 1],
    ['g_sbox[2].u_sbox', 16],
  ]);
});

test('a register is drawn though an instance hands it on', async () => {
  const { page } = await readText(`
    module feistel(input [15:0] a, b, output [31:0] next); assign next = {a + b, a}; endmodule
    module top(input clk, input [15:0] block, output [31:0] result);
      reg [15:0] x; feistel u (x, block, result);
      always @(posedge clk) x <= block;
    endmodule`);
  expect(titles(page(), 'register')).toEqual(['x']);
  expect(formulaOf(page(), 'result')).toBe('result(u, feistel(block, x))');
});

test('a large module is drawn coarsely, and says so', async () => {
  const steps = range(150).map(
    (n) => `wire [15:0] w${n + 1} = (w${n} + k) ^ {w${n}[${n % 15}:0], w${n}[15:${(n % 15) + 1}]};`,
  );
  const { page } =
    await readText(`module top(input clk, input [15:0] key, block, output reg [15:0] state);
    reg [15:0] k; wire [15:0] w0 = state ^ block; ${steps.join('\n')}
    always @(posedge clk) begin state <= w150; k <= key; end endmodule`);
  const sketch = page();
  expect(sketch.figures.length).toBeLessThan(mostFigures / 10);
  expect(formulaOf(sketch, 'state')).toBe('state(logic, 151 × XOR\n150 × ADD(block, k, state))');
  expect(sketch.note).toContain('clouds');
});

test('a page never has more figures than its limit', async () => {
  const names = range(200).map(
    (n) => `r_${[...String(n)].map((digit) => 'abcdefghij'[digit]).join('')}`,
  );
  const steps = names.map((name, n) => `${name} <= ${names[n - 1] ?? 'block'} + block;`);
  const { page } = await readText(`module top(input clk, input [15:0] block, output [15:0] result);
    reg [15:0] ${names.join()}; assign result = ${names.at(-1)};
    always @(posedge clk) begin ${steps.join('\n')} end endmodule`);
  expect(page().figures).toHaveLength(mostFigures);
  expect(page().note).toContain('120 of its 200 registers');
});
