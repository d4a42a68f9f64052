// A made-up class for the contest. No two of its cores have the same netlist.
import { strToU8, zipSync } from 'fflate';
import type { Mark } from '../web/features/assignments/assessment';
import { at, range } from '../web/lib/arrays';

const parts = (rotation: number): string => `module simon_step (
    input logic z, input logic [31:0] block, input logic [63:0] key,
    output logic [31:0] next_block, output logic [63:0] next_key);
  wire [15:0] x = block[31:16], t = {key[50:48], key[63:51]} ^ key[31:16];
  wire [15:0] f = {x[14:0], x[15]} & {x[7:0], x[15:8]} ^ {x[${15 - rotation}:0], x[15:${16 - rotation}]};
  assign next_block = {block[15:0] ^ f ^ key[15:0], x};
  assign next_key = {key[15:0] ^ t ^ {t[0], t[15:1]} ^ {15'h7ffe, z}, key[63:16]};
endmodule
`;

/** Registers hold the block under a mask, which is what sets cores of one architecture apart. */
const head = (mask: number): string => `module simon_core (
    input logic clk, rst, start, input logic [63:0] key, input logic [31:0] block_in,
    output logic [31:0] block_out, output logic done);
  localparam logic [31:0] Z = 32'hfa2561cd, Mask = ${mask};
`;

const iterative = (rounds: number): string => `  logic [31:0] state, b[${rounds + 1}];
  logic [63:0] keys, k[${rounds + 1}];
  logic [4:0] round;
  logic busy;
  wire last = round == ${32 - rounds};
  assign {b[0], k[0], block_out} = {state ^ Mask, keys, state ^ Mask};
  for (genvar i = 0; i < ${rounds}; i++) simon_step step (Z[31-i-round], b[i], k[i], b[i+1], k[i+1]);
  always_ff @(posedge clk) begin
    state <= (start ? block_in : b[${rounds}]) ^ Mask;
    keys <= start ? key : k[${rounds}];
    round <= start ? 5'd0 : round + 5'd${rounds};
    busy <= !rst && (start || busy && !last);
    done <= !rst && busy && last;
  end
endmodule
`;

const pipelined = (rounds: number): string => `  logic [31:0] b[33];
  logic [63:0] k[33];
  logic [${32 / rounds - 1}:0] valid;
  assign {b[0], k[0], block_out, done} = {block_in, key, b[32], valid[${32 / rounds - 1}]};
  always_ff @(posedge clk) valid <= rst ? '0 : {valid[${32 / rounds - 2}:0], start};
  for (genvar i = 0; i < 32; i++) begin : stage
    logic [31:0] next_block, held;
    logic [63:0] next_key, held_key;
    simon_step step (Z[31-i], b[i], k[i], next_block, next_key);
    always_ff @(posedge clk) {held, held_key} <= {next_block ^ Mask, next_key};
    assign {b[i+1], k[i+1]} = (i + 1) % ${rounds} == 0 ? {held ^ Mask, held_key} : {next_block, next_key};
  end
endmodule
`;

const architectures = [...[1, 2, 4].map(iterative), ...[1, 2, 4, 8].map(pipelined)];

/** The files of the right core with this number. With another `rotation` it is wrong. */
export const coreFiles = (number: number, rotation = 2): Record<string, string> => ({
  'simon_core.sv': head(number) + at(architectures, number % architectures.length),
  'simon_step.sv': parts(rotation),
});

/** Each module has two of the next, forty deep. */
export const endless = [
  `${head(0)}  level0 first (block_in, block_out);\nendmodule`,
  ...range(40).map(
    (level) => `module level${level} (input [31:0] a, output [31:0] y);
  wire [31:0] b;
  level${level + 1} one (a, b), two (b, y);
endmodule`,
  ),
  'module level40 (input [31:0] a, output [31:0] y);\n  assign y = ~a;\nendmodule\n',
].join('\n');

export interface Work {
  name: string;
  due: Mark;
  /** By path in the class's folder. */
  files: Record<string, string | Uint8Array>;
}

function contentOf(number: number): [Mark, Record<string, string>] {
  if (number % 40 === 39) return ['error', { 'simon_core.sv': endless }];
  if (number % 20 === 10) return ['error', { 'simon_core.sv': head(number) }];
  return number % 6 === 5 ? ['wrong', coreFiles(number, 3)] : ['right', coreFiles(number)];
}

/** Folders, ZIPs and single files in turn. */
export const classWork = (size: number): Work[] =>
  range(size).map((number) => {
    const [due, sources] = contentOf(number);
    const entries = Object.entries(sources);
    const name = `student-${number}${at(['', '.zip', '.sv'], (number >> 1) % 3)}`;
    if (name.endsWith('.sv'))
      return { name, due, files: { [name]: Object.values(sources).join('') } };
    if (name.endsWith('.zip')) {
      const zip = zipSync(Object.fromEntries(entries.map(([path, text]) => [path, strToU8(text)])));
      return { name, due, files: { [name]: zip } };
    }
    const files = entries.map(([path, text]) => [`${name}/rtl/${path}`, text]);
    return { name, due, files: Object.fromEntries(files) };
  });
