import { describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { bundledSources } from '../../web/designs/hdl';
import { macrosOf } from '../../web/designs/sources';
import { knownCores } from '../../web/features/assignments/sameness/known';
import { rtlFingerprint } from '../../web/features/assignments/sameness/rtlFingerprint';
import { catalogueProject } from '../../web/features/build/catalogueProject';
import { readProject } from '../../web/features/build/read/read';
import { templates } from '../../web/features/build/templates';
import { bundleFiles } from '../../web/features/exports/rtl/bundle';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { loadCore } from '../support/cores';

const yosys = nodeYosys();

async function printOf(project) {
  const settings = { name: 'work', parameters: {}, defines: {} };
  const { rtl, problems } = await readProject(yosys, { ...settings, ...project });
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return rtlFingerprint(rtl);
}

const printOfText = (text) => printOf({ files: { 'core.sv': text } });

const original = `
module simon (input clk, rst, start, input [63:0] key, input [31:0] block,
              output [31:0] result, output done);
  localparam [27:0] Z = 28'h386a45f;
  reg [15:0] x, y, k0, k1, k2, k3;
  reg [4:0] count;
  reg [1:0] state;
  wire [15:0] f = ({x[14:0], x[15]} & {x[7:0], x[15:8]}) ^ {x[13:0], x[15:14]};
  wire [15:0] t = {k3[2:0], k3[15:3]} ^ k1;
  always @(posedge clk) begin
    case (state)
      0: if (start) begin {x, y} <= block; {k3, k2, k1, k0} <= key; count <= 0; state <= 1; end
      1: begin
        x <= y ^ f ^ k0;
        y <= x;
        {k3, k2, k1, k0} <= {16'hfffc ^ k0 ^ t ^ {t[0], t[15:1]} ^ Z[count], k3, k2, k1};
        count <= count + 1;
        if (count == 31) state <= 2;
      end
      2, 3: state <= 0;
    endcase
    if (rst) state <= 0;
  end
  assign result = {x, y};
  assign done = state == 2;
endmodule`;

/** Other names, every order turned round, a module of its own for the round, and a counter that nothing reads. */
const disguised = `
// All my own work.
module mix (output logic [15:0] o, input logic [15:0] rk, b, a);
  assign o = (rk ^ (a << 2 | a >> 14)) ^ (((a << 8 | a >> 8) & (a << 1 | a >> 15)) ^ b);
endmodule
module cipher (output logic ready, output logic [31:0] ct, input logic [31:0] pt,
               input logic [63:0] secret, input logic go, clear, clock, spare);
  typedef enum logic [1:0] {Idle, Busy, Over, Unused} phase_t;
  phase_t phase;
  logic [4:0] n;
  logic [63:0] w;
  logic [15:0] hi, lo, mixed, u;
  logic [7:0] idle;
  wire [27:0] seq = 28'h386a45f;
  assign ready = Over == phase;
  assign ct = {hi, lo};
  always_ff @(posedge clock) idle <= idle + hi[7:0] + spare;
  always_ff @(posedge clock) begin
    case (phase)
      Unused, Over: phase <= Idle;
      Busy: begin
        if (n == 31) phase <= Over;
        n <= 1 + n;
        w <= {seq[n] ^ {u[0], u[15:1]} ^ w[15:0] ^ 16'hfffc ^ u, w[63:16]};
        lo <= hi;
        hi <= mixed;
      end
      Idle: if (go) begin phase <= Busy; n <= 0; w <= secret; lo <= pt[15:0]; hi <= pt[31:16]; end
    endcase
    if (clear) phase <= Idle;
  end
  mix round (.a(hi), .b(lo), .rk(w[15:0]), .o(mixed));
  assign u = w[31:16] ^ {w[50:48], w[63:51]};
endmodule`;

describe('the fingerprint of a core', () => {
  test('is that of a copy in disguise', async () => {
    expect(await printOfText(disguised)).toBe(await printOfText(original));
  });

  test('differs with any one change to what it does, or to how it does it', async () => {
    const changes = [
      ['{x[7:0], x[15:8]}', '{x[8:0], x[15:9]}'],
      ["16'hfffc", "16'hfffd"],
      ["28'h386a45f", "28'h386a45e"],
      ['count == 31', 'count == 30'],
      ['^ k1;', '^ k2;'],
      ['result = {x, y}', 'result = {y, x}'],
      ['{x, y} <= block', '{y, x} <= block'],
      ['if (rst)', 'if (!rst)'],
      ['if (rst)', 'if (start)'],
      ['posedge clk', 'negedge clk'],
      ['reg [1:0] state', 'reg [1:0] state = 0'],
      // These are as right as the original.
      ['done = state == 2', 'done = state[1]'],
      ['if (rst) state <= 0', 'if (rst) {state, count} <= 0'],
    ];
    const texts = [original, ...changes.map(([from, to]) => original.replace(from, to))];
    expect(new Set(await Promise.all(texts.map(printOfText))).size).toBe(texts.length);
  });
});

describe('the known cores', () => {
  const cipher = 'simon32_64';
  const ours = designs.filter((design) => design.cipher.name === cipher);
  const assignment = {
    checks: [{ kind: 'core', cipher }],
  };
  const namesOf = (cores, print) =>
    cores.filter(({ fingerprint }) => fingerprint === print).map(({ name }) => name);

  test('tell each catalogue core from the rest, as hdl/ has it and as it is exported', async () => {
    const bare = await Promise.all(
      ours.map((design) =>
        printOf(catalogueProject(design, bundledSources(design), macrosOf.trace)),
      ),
    );
    const exported = await Promise.all(
      [ours[0], ours.at(-1)].map(async (design) => {
        const { key, plaintext, ciphertext } = design.cipher.vector;
        const blocks = [
          { key, decrypt: false, input: plaintext, result: ciphertext, cycles: 999, rounds: [] },
        ];
        const files = bundleFiles(
          await loadCore(design),
          { sources: bundledSources(design) },
          blocks,
        );
        return printOf({ files, top: 'cipher_top' });
      }),
    );
    const known = await knownCores(yosys, assignment, [...bare, ...exported]);
    expect([...bare, ...exported].map((print) => namesOf(known, print))).toEqual(
      [...ours, ours[0], ours.at(-1)].map(({ id }) => [id]),
    );
  });

  test('have the templates, and only catalogue cores whose outputs could match', async () => {
    const serial = ours.find(({ id }) => id.endsWith('-serial2'));
    const handedIn = await Promise.all([
      printOf(templates.serial.project),
      printOf(catalogueProject(serial, bundledSources(serial))),
    ]);
    const known = await knownCores(yosys, assignment, handedIn);
    expect(handedIn.map((print) => namesOf(known, print))).toEqual([
      ['the template “My serial core”'],
      [serial.id],
    ]);
    expect(known.filter(({ name }) => name.startsWith(cipher))).toHaveLength(1);
  });
});
