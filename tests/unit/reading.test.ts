import { describe, expect, test } from 'vitest';
import { compileCircuit } from '../../web/engine/gates/compile';
import { Lanes } from '../../web/engine/gates/lanes';
import { placesOf } from '../../web/engine/sourceMap';
import { Library } from '../../web/features/build/read/library';
import { readProject } from '../../web/features/build/read/read';
import { rankedTops } from '../../web/features/build/read/tops';
import { nodeYosys } from '../../web/synthesis/tool/node';

const yosys = nodeYosys();

const read = (files, settings = {}, tool = yosys) =>
  readProject(tool, { name: 'test', files, parameters: {}, defines: {}, ...settings });

/** Its body starts on line 2. */
const top = (body, ports = 'input clk, rst, input [7:0] a, b, output logic [7:0] y') =>
  `module top(${ports});\n${body}\nendmodule\n`;

function outputOf({ problems, rtl }, inputs = {}, port = 'y') {
  expect(problems).toEqual([]);
  const lanes = new Lanes(compileCircuit(rtl.circuit));
  lanes.powerUp();
  for (const [name, value] of Object.entries(inputs)) lanes.setAll(name, value);
  return lanes.get(port, 0);
}

describe('a project', () => {
  test('is read in any order, with only the files that its top needs', async () => {
    const reading = await read({
      'a/core.sv': `\`include "Widths.svh"\n${top(
        'logic [`WIDTH-1:0] word;\ntable_rom #("C:/Users/me/rom.mem") u(.at(a[1:0]), .word);\nassign y = word ^ first::Mask ^ `FLIP ^ Loose;',
      )}module top_tb; initial oops endmodule`,
      'b/rom.v':
        'module table_rom #(parameter F = "") (input [1:0] at, output [7:0] word);\r\nreg [7:0] m [0:3];\r\ninitial $readmemh(F, m);\r\nassign #1 word = m[at];\r\nendmodule',
      'old/rom.v': 'module table_rom(input at); broken',
      'first.sv': 'package first; localparam Mask = second::One << 4; endpackage',
      'second.sv': 'package second; localparam One = 1; endpackage : second',
      'inc/widths.svh': '`define WIDTH 8',
      'macros.v': "`define FLIP 8'h80",
      'unit.sv': "localparam logic [7:0] Loose = 8'h40;",
      'data/rom.mem': '01\r\n02\r\n03\r\n04\r\n',
      'junk.v': 'module junk(input x; ((( `include "nowhere.vh"',
    });
    expect(outputOf(reading, { a: 2n })).toBe(0xd3n);
    expect(reading.rtl.used.toSorted().join(' ')).toBe(
      'a/core.sv b/rom.v data/rom.mem first.sv inc/widths.svh macros.v second.sv unit.sv',
    );
  });

  test.each([
    [
      'a module that two files include',
      {
        'top.v': `\`include "one.v"\n${top('wire [7:0] t; one u(a, t); two v(t, y);')}`,
        'two.v':
          '`include "one.v"\nmodule two(input [7:0] a, output [7:0] y); one u(a, y); endmodule',
        'one.v': 'module one(input [7:0] a, output [7:0] y); assign y = a + 1; endmodule',
      },
    ],
    [
      'a macro from the file above, and an instance in a macro',
      {
        'top.v': `\`define TWO 2\n\`define USE(name) one name(a, y);\n${top('`USE(u)')}`,
        'one.v': 'module one(input [7:0] a, output [7:0] y); assign y = a + `TWO; endmodule',
      },
    ],
    [
      'defines that are for its bench',
      { 'top.v': top('`ifndef SIM\nassign y = a + 2;\n`endif'), 'tb_defines.v': '`define SIM' },
    ],
    ['text from a PDF', { 'top.sv': `\ufeff${top('assign\u00a0y = a – 8’hfe;')}` }],
    [
      'a Verilog name that SystemVerilog reserves',
      {
        'top.v': top('wire [7:0] byte = a + 2; assign y = byte;', 'input [7:0] a, output [7:0] y'),
      },
    ],
    [
      'what only a simulator does',
      {
        'top.sv': top(
          'initial $dumpfile("x.vcd");\nalways @* begin y = a + 2; if (b) $finish; $display("%t", $time); end',
        ),
      },
    ],
    [
      'what only read_verilog knows',
      {
        'top.v': top(
          'reg [7:0] r; initial r <= 2;\nalways @(posedge clk) r <= #1 b;\nassign y = a + r;',
        ),
      },
    ],
    [
      'a counter that two processes share',
      {
        'top.v': top(
          'integer i; reg [7:0] r, q;\nalways @(posedge clk) for (i = 0; i < 8; i = i + 1) q[i] <= r[i];\nalways @* for (i = 0; i < 8; i = i + 1) r[i] = a[i];\nassign y = r + 2;',
        ),
      },
    ],
    [
      'another file’s `default_nettype',
      {
        'top.v': top('one u(a, y);'),
        'one.v':
          '`default_nettype none\nmodule one(input wire [7:0] a, output wire [7:0] y); assign y = a + 2; endmodule',
      },
    ],
  ])('may have %s', async (_, files) => {
    expect(outputOf(await read(files), { a: 5n })).toBe(7n);
  });

  test('is read by the other front end if one crashes', async () => {
    const crashing = (job) =>
      job.script.includes('read_slang') ? { end: 'crashed', log: '', files: {} } : yosys(job);
    expect(
      outputOf(await read({ 'top.sv': top('assign y = a + 2;') }, {}, crashing), { a: 5n }),
    ).toBe(7n);
  });

  test('puts its core before benches, wrappers and parts', () => {
    const wide = '(input [63:0] text, input [127:0] key, output [63:0] out);';
    const text = `module tb; bus u(); endmodule
      module bus(input [31:0] d, output [31:0] q); cipher u(); endmodule
      module one_round${wide} endmodule
      module cipher${wide} one_round u(); endmodule`;
    expect(rankedTops(new Library({ 'all.v': text }, []))).toEqual([
      'cipher',
      'bus',
      'one_round',
      'tb',
    ]);
  });
});

describe('a user’s text', () => {
  const hostile = [
    'a b',
    'x; write_json leak',
    '# c',
    '"q\'',
    'n\nwrite_json leak',
    '-p',
    '*',
    '../up',
    'share/%0041',
    'é|1:2',
  ];
  const scripts = [];
  const watched = (job) => (scripts.push(job.script), yosys(job));

  test('may name a file', async () => {
    const files = Object.fromEntries(
      hostile.map((name, index) => [
        `${name}.v`,
        `module m${index}(input a, output y);\nassign y = aa;\nendmodule`,
      ]),
    );
    files['top.v'] = top(
      hostile.map((_, index) => `m${index} u${index}(a[0], y[${index}]);`).join(' '),
      'input [7:0] a, output [9:0] y',
    );
    const { problems } = await read(files, {}, watched);
    expect(problems.map(({ place }) => place.file).sort()).toEqual(
      hostile.map((name) => `${name}.v`).sort(),
    );
    expect(scripts.join('\n')).not.toMatch(/write_json leak| -p|["'#;]/);
  });

  test('never reaches a command as a setting', async () => {
    const files = {
      'top.v': 'module top #(parameter P = 0) (output [7:0] y); assign y = P; endmodule',
    };
    scripts.length = 0;
    await read(files, {}, watched);
    const defines = Object.fromEntries(hostile.map((text, index) => [`D${index}`, text]));
    await read(files, { defines, parameters: { P: '"; leak"' } }, watched);
    expect(scripts[1]).toBe(scripts[0]);
    for (const text of hostile) {
      expect((await read(files, { top: text }, watched)).problems[0].message).toMatch(/no module/);
      expect(
        (await read(files, { defines: { [text]: '1' } }, watched)).problems[0].message,
      ).toMatch(/name of a define/);
    }
    expect(
      (await read(files, { parameters: { P: '1); wire x = (2' } }, watched)).problems[0].message,
    ).toMatch(/one value/);
    expect(scripts.join('\n')).not.toContain('leak');
  });

  test('sets parameters and defines', async () => {
    const files = {
      'top.v':
        'module top #(parameter A = 1,\nB = A + 1) (output [7:0] y);\nassign y = B + `C;\nendmodule',
    };
    const reading = await read(files, {
      parameters: { A: " 8'h10 // sixteen" },
      defines: { C: '' },
    });
    expect(outputOf(reading)).toBe(18n);
    expect(reading.rtl.parameters).toEqual({ A: '16', B: '17' });
  });
});

describe('a mistake', () => {
  test.each([
    ['error', 2, 'assign y = a\nassign y = b;', /Expected ';'/],
    ['error', 2, 'assign y = aa;', /undeclared identifier 'aa'.*spelling/],
    ['error', 5, '`ifdef V1\nlocalparam N = 1;\n`endif\nassign y = N;', /Add the define V1/],
    ['error', 2, 'sbox u(a, y);', /Add the file that has “module sbox”/],
    [
      'error',
      2,
      'box u(y); endmodule (* blackbox *) module box(output [7:0] y);',
      /box is a black box/,
    ],
    ['error', 2, 'BUFG u(.I(clk));', /vendor/],
    ['warning', 2, 'always_comb if (rst) y = a;', /latch on y.*else/],
    ['warning', 2, 'wire [7:0] x;\nassign y = x ^ a;', /Nothing gives a value to x/],
    ['warning', 2, 'logic [7:0] x, spare;\nassign y = x ^ a;', /Nothing gives a value to x/],
    ['warning', 2, 'assign y = {a, b};', /truncates from 16 to 8/],
    ['warning', 2, 'assign carry = a[0];\nassign y = a + carry;', /Implicit net 'carry'.*one bit/],
    ['error', 2, 'assign y = y + a;', /loop with no register in it, through y/],
    ['error', 3, 'assign y = a;\nassign y = b;', /^y is driven .* line 2 and line 3/],
    ['error', 3, 'assign y = a + b;\nassign y = 0;', /^y is driven .* line 2 and line 3/],
    [
      'error',
      3,
      'always @(posedge clk) y <= a;\nalways @(posedge clk) if (rst) y <= 0;',
      /line 2 and line 3/,
    ],
    [
      'error',
      3,
      'reg [7:0] r; always @(posedge clk) r <= a;\nalways @(posedge r[0]) y <= b;',
      /^y has a second clock.*enable/,
    ],
    [
      'error',
      2,
      'always @(posedge clk or negedge rst) if (rst) y <= 0; else y <= a;',
      /if \(!rst\)/,
    ],
    ['error', 2, 'for (genvar i = 0; i >= 0; i++) begin : g end', /20,000 passes/],
    [
      'error',
      2,
      'reg [7:0] m [0:2**22];\nalways @(posedge clk) begin m[a] <= b; y <= m[b]; end',
      /too large.*bits of memory, and m/,
    ],
  ])('gives its %s at line %i: %j', async (severity, line, body, text) => {
    const { problems, rtl } = await read({ 'top.sv': top(body) });
    expect(problems[0]).toMatchObject({ severity, place: { file: 'top.sv', line } });
    expect(`${problems[0].message} ${problems[0].advice}`).toMatch(text);
    expect(Boolean(rtl)).toBe(severity === 'warning');
  });

  test('in the choice of files is explained', async () => {
    const said = async (...call) => Object.values((await read(...call)).problems[0]).join(' ');
    const [bench, vhdl] = ['module tb; top u(); endmodule', 'entity Core is end;'];
    expect(await said({ 'tb.v': bench, 'top.sv': top('') }, { top: 'tb' })).toMatch(
      /test bench.*top is top/,
    );
    expect(await said({ 'core.vhd': vhdl })).toMatch(/VHDL.*ghdl.*VCD/);
    expect(await said({ 'pasted.sv': vhdl })).toMatch(/VHDL.*ghdl.*VCD/);
    expect(await said({ 'core.vhd': vhdl, 'top.sv': top('core u();') })).toMatch(
      /core is written in VHDL/,
    );
    expect(await said({ 'top.v': ' '.repeat(21e6) })).toMatch(/limit is 20 MB/);
    const unset = 'module top #(parameter int N) (input a, output y); endmodule';
    expect(await said({ 'top.sv': unset })).toMatch(/parameter that has no default/);
    const doubling = Array.from(
      { length: 30 },
      (_, n) => `\`define M${n + 1} \`M${n} \`M${n}`,
    ).join('\n');
    expect(await said({ 'top.v': `\`define M0\n${doubling}\n\`M30` })).toMatch(/too much code/);
  });
});

describe.each(['read_slang', 'read_verilog'])('after %s', (frontEnd) => {
  const text = `module half(input [3:0] in, output [3:0] out);
    assign out = ~in;
  endmodule
  module top(input clk, rst, load, input [7:0] a, output [7:0] y);
    typedef enum logic [1:0] {Idle, Busy = 2} phase_e;
    phase_e phase;
    logic [7:0] state, step;
    wire [7:0] chain [0:1];
    assign chain[0] = state;
    assign chain[1] = a;
    for (genvar i = 0; i < 2; i = i + 1) begin : g
      if (i == 0) begin : low
        half u(.in(chain[0][3:0]), .out(y[3:0]));
      end else begin : high
        assign y[4*i +: 4] = chain[i][7:4];
      end
    end
    always @(posedge clk)
      if (rst) state <= 0;
      else if (load) state <= a;
      else begin
        step = y + 1; state <= step; phase <= Busy;
      end
  endmodule`;
  const only = (job) =>
    job.script.includes(frontEnd) ? yosys(job) : { end: 'crashed', log: '', files: {} };

  test('signals have their traits and lines', async () => {
    const { rtl } = await read({ 'top.sv': text }, {}, only);
    const wires = Object.fromEntries(rtl.circuit.wires.map((wire) => [wire.name, wire]));
    expect(wires).toMatchObject({
      state: { kind: 'register' },
      step: { kind: 'wire' },
      phase: { states: { 0: 'Idle', 2: 'Busy' } },
      'chain[0]': { kind: 'wire', bits: wires.state.bits },
      'chain[1]': { bits: wires.a.bits },
      'g[0].low.u.out': { port: 'output' },
    });
    const lineOf = (signal, bit) => rtl.driverOf(signal, bit).line;
    expect([
      lineOf('y', 0),
      lineOf('y', 7),
      lineOf('state', 0),
      lineOf('chain[1]', 0),
      lineOf('g[0].low.u.in', 0),
    ]).toEqual([2, 15, 22, 10, 9]);
    expect(placesOf(rtl.sourceMap, 'state').driven.map(({ line }) => line)).toEqual([19, 20, 22]);
    const passes = rtl.sourceMap[0].inner.map(({ constants, inner, leftOut }) => [
      constants.i,
      inner[0].name,
      leftOut[0][0].line,
    ]);
    expect(passes).toEqual([
      [0, 'low', 14],
      [1, 'high', 12],
    ]);
  });
});

describe('Yosys', () => {
  const endless = {
    script: 'read_verilog top.v',
    files: {
      'top.v': 'module top; integer i; initial for (i = 0; i < 1; i = i) begin end endmodule',
    },
  };
  const next = { script: 'tee -o said.txt log hello', files: { 'kept.txt': '' }, seconds: 60 };

  test('stops a job that is late or aborted, and takes the next', async () => {
    expect((await yosys({ ...endless, seconds: 0.1 })).end).toBe('late');
    await expect(
      yosys({ ...endless, seconds: 600, signal: AbortSignal.timeout(100) }),
    ).rejects.toThrow();
    const { end, files } = await yosys(next);
    expect([end, Object.keys(files)]).toEqual(['done', ['said.txt']]);
  });
});
