// Check on the dumps of real simulators. Needs GHDL and ROUNDSCOPE_PUBLIC_CORES (docs/contributing/).
import { openAsBlob } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ensureTools, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { checkDump } from '../../web/features/check/vcd/checkDump';
import { readDump } from '../../web/features/check/vcd/dump';
import { exported } from '../support/exported';

beforeAll(ensureTools);

const check = async (file, given) => checkDump(await readDump(await openAsBlob(file)), given);
const icarus = (sources) => `iverilog -g2012 ${sources} && vvp -n a.out`;
// Nearly all the time goes on compiling C++, which is quickest without optimising.
const verilator = (sources) =>
  `verilator --binary --trace -Wno-fatal -MAKEFLAGS "OPT_FAST= OPT_GLOBAL=" --top-module tb ${sources} && obj_dir/Vtb`;
const ghdl = (sources) => `ghdl -a ${sources} && ghdl -r tb --vcd=dump.vcd --ieee-asserts=disable`;

/** Writes the files, runs the line, and checks dump.vcd. */
const simulated = (files, line) =>
  inScratchFolder(async (folder) => {
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    await runTool('sh', ['-c', line], folder);
    return check(join(folder, 'dump.vcd'));
  });

const right = { verdict: 'right' };
const wrongIn = (part, step, ...names) => ({
  verdict: 'wrong',
  firstWrong: { part, step },
  ...(names.length && { mistakes: names.map((name) => ({ name })) }),
});

describe('our own cores', () => {
  /** Four random blocks of the exported bench, which have two keys. */
  const dumpOf = (id, simulator, fault, given) =>
    exported(designById(id), async ({ folder, shell, plant }) => {
      await plant(
        'tb.sv',
        /(?:\s+u_tester\.add\(.*){2}((?:\s+u_tester\.add\(.*){4})(?:\s+u_tester\.add\(.*)*/,
        '$1',
      );
      if (fault) await plant(`hdl/${fault[0]}.sv`, fault[1], fault[2]);
      await shell(simulator('-DDUMP -f bare.f'));
      return check(join(folder, 'tb.vcd'), given);
    });

  const orForAnd = ['simon/simon_round', 'rol1 & rol8', 'rol1 | rol8'];
  const noKey = ['speck/speck_round', 'sum ^ key_i', 'sum ^ ~key_i'];
  const cases = [
    ['simon64_128-otfk', orForAnd, wrongIn('state', 0, 'OR for AND')],
    ['simon64_128-unroll44', orForAnd, wrongIn('state', 0, 'OR for AND')],
    ['simon32_64-multi4', ['simon/simon_key_step', 't ^ ror1', 't'], wrongIn('key', 4)],
    ['simon32_64-kap', ['simon/simon_key_step', 't ^ ror1', 't'], wrongIn('key', 4)],
    [
      'simon32_64-serial1',
      ['simon/simon_serial_round', 'product ^ rol2', 'product'],
      wrongIn('state', 0),
    ],
    [
      'simon64_128-threshold',
      ['protected/threshold_and', 'cross_a ^ cross_b', 'cross_a'],
      wrongIn('state', 0),
    ],
    [
      'simon64_128-dom',
      ['protected/simon_round_share', 'product_i ^ rol2', 'product_i'],
      wrongIn('state', 0),
    ],
    ['speck32_64-iterated', noKey, wrongIn('state', 0)],
    [
      'present80-axis',
      ['present/present_axis', '^ round[4:0]', '| round[4:0]'],
      { verdict: 'wrong', firstWrong: { part: 'key' } },
    ],
    [
      'rectangle80-serial16',
      ['rectangle/rectangle_pkg', 'a3 | ~a1', 'a3 & ~a1'],
      { verdict: 'wrong' },
    ],
    [
      'twine80-axis',
      ['twine/twine_key_step', 'constant_i[2:0]', 'constant_i[3:1]'],
      { verdict: 'wrong', firstWrong: { part: 'key' } },
    ],
    [
      'gift64_128-basic',
      ['gift/gift_pkg', 'key[11:0], key[15:12]', 'key[3:0], key[15:4]'],
      wrongIn('key', 4),
    ],
    ['led80-axis', ['led/led_pkg', '^ c ^ d) ^ b', '^ c ^ d)'], { verdict: 'wrong' }],
    [
      'aes128-axis',
      ['aes/aes_key_ring', 'from_sbox_i ^ constant', 'from_sbox_i'],
      wrongIn('key', 1),
    ],
  ];

  // Their bugs leave no value right, so the user must say what the cipher is.
  const leavesNothing = [
    'speck32_64-iterated',
    'rectangle80-serial16',
    'led80-axis',
    'aes128-axis',
  ];

  test.concurrent.each(cases)('%s is right under Icarus', async (id) => {
    const { name } = designById(id).cipher;
    const report = await dumpOf(id, icarus);
    expect(report).toMatchObject({ ...right, cipher: { name } });
    expect(report.rightBlocks).toBeGreaterThanOrEqual(4);
  });

  test.concurrent.each(cases)('%s is wrong with a planted bug', async (id, fault, verdict) => {
    const given = leavesNothing.includes(id) ? { ciphers: [modelOf(designById(id).cipher)] } : {};
    expect(await dumpOf(id, icarus, fault, given)).toMatchObject(verdict);
  });

  test.concurrent('a pipeline with a planted bug is wrong under Verilator', async () =>
    expect(await dumpOf('simon32_64-nkap', verilator, orForAnd)).toMatchObject({
      ...wrongIn('state', 0, 'OR for AND'),
      run: { block: 0x74b6211bn },
      wrongBits: {
        signal: 'tb.u_core.u_stages.g_stage[1].{x_q, y_q}',
        place: { cycle: 35 },
        bits: [30, 28, 27, 26, 25, 24, 20, 19],
      },
    }),
  );
});

describe('a student’s core', () => {
  async function edited(name, simulator, from = '', to = '') {
    const source = await readFile(`tests/fixtures/dumps/${name}`, 'utf8');
    expect(source).toContain(from);
    return simulated({ [name]: source.replace(from, to) }, simulator(name));
  }

  test.concurrent.each([
    [
      'x <= y ^ f ^ k0',
      'x = y ^ f ^ k0',
      wrongIn('state', 0, 'A word is overwritten before it is used'),
    ],
    [" ^ 16'd3", '', wrongIn('key', 4, 'A term is missing')],
    ['i == 31', 'i == 30', wrongIn('state', 31, 'It stops early')],
    ['i == 31', 'i == 32', wrongIn('state', 31, 'One round too many')],
    ['{k3, k2, k1, k0} <= key', '{k0, k1, k2, k3} <= key', wrongIn('key', 0, 'Word order')],
    ['i <= 0;', '', { ...wrongIn('key', 4), wrongBits: { bits: undefined } }],
    // Only the first block gets its key.
    ['{k3, k2, k1, k0} <= key', "if (i === 6'bx) $&", { verdict: 'wrong', rightBlocks: 1 }],
    ['dout = {x, y}', 'dout = {y, x}', { verdict: 'unknown' }],
    ['<= key;', '<= key[47:0];', { verdict: 'unknown' }],
    ['$dumpvars(0, tb)', '$dumpvars(1, tb)', right],
  ])('in Verilog with `%s` as `%s`', async (from, to, verdict) =>
    expect(await edited('simon32.v', icarus, from, to)).toMatchObject(verdict),
  );

  const inCycle = (cycle, signal) => ({
    verdict: 'wrong',
    wrongBits: { signal: `tb.uut.${signal}`, place: { cycle } },
  });

  test.concurrent.each([
    ['', '', { ...right, rightBlocks: 3 }],
    // The last block survives this for a round, and so is the easiest to find.
    [
      '{L[1:15], L[0]}',
      '{L[15], L[0:14]}',
      { ...inCycle(5, '{L, R}'), ...wrongIn('state', 0, 'Rotations in the wrong direction') },
    ],
    // Only the first block is wrong, and the second has the same key.
    ['n} <= 0', 'n} <= 1', { ...inCycle(9, 'kr'), ...wrongIn('key', 8), rightBlocks: 2 }],
    [
      '{L[2:15], L[0:1]}',
      '{L[3:15], L[0:2]}',
      wrongIn('state', 0, 'A rotation has the wrong amount'),
    ],
    ['{L[8:15], L[0:7]}', '{L[7:15], L[0:6]}', wrongIn('state', 0, 'An amount is off by one')],
    ['z[n]', 'z[n+1]', { ...inCycle(9, 'kr'), ...wrongIn('key', 8) }],
    ['n == 32', 'n == 31', { ...inCycle(36, 'ct'), ...wrongIn('state', 31, 'It stops early') }],
  ])('is blamed for the first of several blocks with `%s` as `%s`', async (from, to, verdict) =>
    expect(await edited('simon32-ascending.v', icarus, from, to)).toMatchObject(verdict),
  );

  test.concurrent.each([
    ['', '', { ...right, rightBlocks: 4 }],
    ['{run, done} <= 0', "{run, done, s, k} <= {2'b01, 64'h1234, 80'h0}", right],
    ['rc == 31', 'rc == 30', inCycle(34, 'ct')],
    ['ct = m', 'ct = s', inCycle(35, 'ct')],
    ['21748FE3', '21784FE3', { ...inCycle(7, 'b'), run: { key: 0n, block: 0n } }],
  ])('whose first block is zeros, with `%s` as `%s`', async (from, to, verdict) =>
    expect(await edited('present80.v', icarus, from, to)).toMatchObject(verdict),
  );

  test.concurrent('may present its results with a bit named ready', async () => {
    const renamed = (name) => `sed -i s/done/ready/g ${name} && ${icarus(name)}`;
    expect(await edited('simon32-ascending.v', renamed, 'n == 32', 'n == 31')).toMatchObject(
      inCycle(36, 'ct'),
    );
  });

  test.concurrent.each([
    ['', '', right],
    ['(count, 5)', '(count - 1, 5)', wrongIn('key', 2)],
    // Its later rounds are a right run of another key.
    ['count <= 1;', 'count <= 0;', { verdict: 'unknown' }],
    [
      'moved(i / 4 + 16 * (i mod 4)) <= boxed(i)',
      'moved(i) <= boxed(i / 4 + 16 * (i mod 4))',
      wrongIn('state', 0),
    ],
    ['cipher <= mixed when', 'cipher <= state when', { verdict: 'wrong' }],

    ['4, 7, 1, 2', '4, 7, 2, 2', { verdict: 'wrong' }],
  ])('in VHDL with `%s` as `%s`', async (from, to, verdict) =>
    expect(await edited('present80.vhd', ghdl, from, to)).toMatchObject(verdict),
  );
});

describe('other people’s cores', () => {
  const folder = process.env.ROUNDSCOPE_PUBLIC_CORES;
  const dumper = (top) =>
    `module dumper; initial begin $dumpfile("dump.vcd"); $dumpvars(0, ${top}); end endmodule`;
  const inFolder = (paths) => {
    expect(folder, 'ROUNDSCOPE_PUBLIC_CORES').toBeTruthy();
    return paths.replaceAll('@', `'${resolve(folder)}'`);
  };

  const serialBench = `module tb;
    reg clk = 0, reset = 0, data_in = 0;
    reg [1:0] phase = 0;
    wire cipher_out, valid;
    simon_module dut (clk, reset, data_in, phase, cipher_out, valid);
    always #5 clk = !clk;
    task hold(input [1:0] next, input integer cycles);
      begin phase = next; repeat (cycles) @(negedge clk); end
    endtask
    initial begin
      hold(0, 4); reset = 1; hold(3, 260); hold(0, 2);
      for (int i = 0; i < 128; i++) begin
        data_in = 128'h9f8e9892959afeeea080f1ea63e65b37 >> i;
        hold(1, 1);
      end
      data_in = 0; hold(2, 128); hold(0, 1); hold(3, 64 * 71); $finish;
    end
  endmodule`;

  test.concurrent.each([
    [
      'tb_aes_core',
      '@/secworks-aes/src/tb/tb_aes_core.v @/secworks-aes/src/rtl/*.v',
      { ...right, rightBlocks: 20 },
    ],
    ['tb_aes', '@/secworks-aes/src/tb/tb_aes.v @/secworks-aes/src/rtl/*.v', right],
    [
      'PRESENT_ENCRYPT_TB',
      '-I @/present-engine @/present-engine/*.v',
      { ...right, rightBlocks: 25 },
    ],
    ['tb_present', '@/present-fpga/testbench/*.v @/present-fpga/rtl/*.v', wrongIn('state', 0)],
    ['tb', 'serial.sv @/simon-tt/src/simon_*.v', { ...right, cipher: { name: 'simon128_128' } }],
  ])('%s of %s', async (top, sources, verdict) => {
    const files = { 'dumper.v': dumper(top), 'serial.sv': serialBench };
    const line = icarus(`-s dumper -s ${top} dumper.v ${inFolder(sources)}`);
    expect(await simulated(files, line)).toMatchObject(verdict);
  });

  test.concurrent('prim_present, which has no clock, under Verilator', async () => {
    const bench = `module tb;
      logic [63:0] block, result;
      logic [127:0] key;
      prim_present dut (.data_i(block), .key_i(key), .idx_i(5'd1), .data_o(result), .key_o(), .idx_o());
      initial begin
        $dumpfile("dump.vcd");
        $dumpvars(0, tb);
        repeat (3) #1 {key, block} = {$urandom, $urandom, $urandom, $urandom, $urandom, $urandom};
        #1 $finish;
      end
    endmodule`;
    const rtl = inFolder('@/opentitan-present/hw/ip/prim/rtl');
    const line = verilator(`-I${rtl} ${rtl}/prim_cipher_pkg.sv ${rtl}/prim_present.sv tb.sv`);
    expect(await simulated({ 'tb.sv': bench }, line)).toMatchObject({
      ...right,
      cipher: { name: 'present128' },
    });
  });
});
