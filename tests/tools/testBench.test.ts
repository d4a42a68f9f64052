// The exported folder must run as it is, with the commands that its README gives.
import { groups } from 'd3-array';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { ensureOtherTools, ensureTools } from '../../wasm/tools';
import { designById } from '../../web/designs/registry';
import { designsUnderTest } from '../support/cores';
import { exported, passes } from '../support/exported';

beforeAll(ensureTools);

const smallest = process.env.DESIGNS
  ? designsUnderTest
  : groups(designsUnderTest, ({ top, cipher }) => top + cipher.family).map(
      ([, family]) => family[0],
    );

const named = (designs) => designs.map((design) => [design.id, design]);

// cipherTop.test.ts runs the bench with the shell.
test.concurrent.each(named(smallest))(
  '%s passes bare under Icarus, and Verilator reads it without a warning',
  (_id, design) =>
    exported(design, async ({ shell, lineOf }) => {
      const list = design.cipher.aead ? 'files.f' : 'bare.f';
      expect(await shell(lineOf('iverilog').replace('files.f', list))).toMatch(passes);
      expect(await shell('verilator --lint-only --timing --quiet -f files.f')).toBe('status 0\n');
    }),
);

const wrongGate = ['hdl/simon/simon_round.sv', 'rol1 & rol8', 'rol1 | rol8'];

test.concurrent.each([
  ['a wrong gate', wrongGate, /Block 1 gave \w{16}, not \w{16}[^]*FAIL: 26 of 26 blocks/],
  [
    'a core that never answers',
    ['hdl/simon/simon_otfk.sv', 'done_q <= last', "done_q <= 1'b0"],
    /FAIL: block 1 gave no result/,
  ],
  [
    'an unknown result',
    ['hdl/simon/simon_otfk.sv', 'result_o = {x_q, y_q}', "result_o = 'x"],
    /Block 1 gave x{16}[^]*FAIL/,
  ],
])('%s gives FAIL under Icarus', (_name, fault, report) =>
  exported(designById('simon64_128-otfk'), async ({ shell, lineOf, plant }) => {
    await plant(...fault);
    for (const list of ['files.f', 'bare.f']) {
      const output = await shell(lineOf('iverilog').replace('files.f', list));
      expect(output).toMatch(report);
      expect(output).toMatch(/status 1\n$/);
      expect(output).not.toContain('PASS');
    }
  }),
);

// With masks or fresh bits of zero, the first two would give right results.
test.concurrent.each([
  ['threshold', 'threshold_and', 'a_next_i & b_i', "'0", /FAIL: \d+ of 26 blocks/],
  [
    'dom',
    'simon_dom',
    '.random_i,',
    ".random_i(Other == 1 ? random_i : '0),",
    /FAIL: \d+ of 26 blocks/,
  ],
  [
    'duplicated',
    'simon_duplicated',
    'g_copy[0].valid && results',
    '!results',
    /FAIL: fault_o is [1x]/,
  ],
])('the bench of simon64_128-%s finds a bug in %s', (name, file, right, wrong, report) =>
  exported(designById(`simon64_128-${name}`), async ({ shell, lineOf, plant }) => {
    await plant(`hdl/protected/${file}.sv`, right, wrong);
    for (const list of ['files.f', 'bare.f']) {
      expect(await shell(lineOf('iverilog').replace('files.f', list))).toMatch(report);
    }
  }),
);

// Nearly all the time goes on compiling C++, which is quickest without optimising.
const quickly = (line) => line.replace('--binary', '--binary -MAKEFLAGS "OPT_FAST= OPT_GLOBAL="');

test.concurrent.each([
  ['rectangle80-unroll5', undefined, /PASS[^]*status 0\n$/],
  ['simon64_128-inner2', undefined, /PASS[^]*status 0\n$/],
  ['ascon_aead128-serial', undefined, /PASS[^]*status 0\n$/],
  ['simon64_128-dom', undefined, /PASS[^]*status 0\n$/],
  ['simon64_128-otfk', wrongGate, /FAIL: 26 of 26[^]*status [1-9]\d*\n$/],
])('%s under Verilator, with the fault %j', (id, fault, report) =>
  exported(designById(id), async ({ shell, lineOf, plant }) => {
    if (fault) await plant(...fault);
    expect(await shell(quickly(lineOf('verilator')))).toMatch(report);
  }),
);

describe('under the older simulators of Debian and Ubuntu', () => {
  const icarus11 = 'iverilog=11.0';
  const icarus12 = 'iverilog=12.0';
  const verilator = 'verilator=5.006';
  const bins = {};
  beforeAll(() => {
    for (const pin of [icarus11, icarus12, verilator]) bins[pin] = ensureOtherTools(pin);
  });

  // It crashes on a struct in a package.
  const within = (pin) => named(smallest.filter((d) => !(pin === icarus11 && d.programmable)));

  test('they are the versions that they should be', () =>
    exported(designById('simon64_128-round'), async ({ shell }) => {
      expect(await shell('vvp -V', bins[icarus11])).toContain('version 11.0');
      expect(await shell('vvp -V', bins[icarus12])).toContain('version 12.0');
      expect(await shell('verilator --version', bins[verilator])).toContain('Verilator 5.006');
    }));

  for (const pin of [icarus11, icarus12]) {
    test.concurrent.each(within(pin))(`%s passes under ${pin}`, (_id, design) =>
      exported(design, async ({ shell, lineOf }) => {
        expect(await shell(lineOf('iverilog'), bins[pin])).toMatch(passes);
      }),
    );
  }

  test.concurrent.each(within(verilator))(
    `${verilator} reads %s without a warning`,
    (_id, design) =>
      exported(design, async ({ shell }) => {
        const lint = 'verilator --lint-only --timing -f files.f';
        expect(await shell(lint, bins[verilator])).toBe('status 0\n');
      }),
  );

  test.concurrent.each(['simon32_64-serial1', 'speck32_64-kap'])(
    `%s passes under ${verilator}, in the same cycles as under Icarus`,
    (id) =>
      exported(designById(id), async ({ shell, lineOf }) => {
        const [verdict] = /PASS.*/.exec(await shell(lineOf('iverilog')));
        expect(await shell(quickly(lineOf('verilator')), bins[verilator])).toContain(verdict);
      }),
  );
});

test('$readmemh reads the round vectors of a decryption, and -DDUMP writes waveforms', () => {
  const design = designById('simon64_128-prek');
  const steps = [5n, 6n].flatMap((block) => modelOf(design.cipher).steps(77n, block, true));
  const reader = `module reader;
    logic [31:0] keys [0:87];
    logic [63:0] states [0:87];
    initial begin
      $readmemh("vectors/round_keys.hex", keys);
      $readmemh("vectors/round_states.hex", states);
      for (int i = 0; i < 88; i++) $display("%0d %0d", keys[i], states[i]);
    end
  endmodule`;
  const check = async ({ folder, shell }) => {
    await writeFile(join(folder, 'reader.sv'), reader);
    expect(await shell('iverilog -g2012 reader.sv && vvp a.out')).toBe(
      `${steps.map(({ key, after }) => `${key} ${after}\n`).join('')}status 0\n`,
    );
    expect(await shell('iverilog -g2012 -DDUMP -f files.f && vvp a.out')).toContain('PASS');
    expect(await readFile(join(folder, 'tb.vcd'), 'utf8')).toContain('result_o');
  };
  return exported(design, check, { decrypt: true });
});
