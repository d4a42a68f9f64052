import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { verdictsOn } from '../../wasm/proof/flow';
import { hdlFolder } from '../../wasm/sources';
import { measure, onWorkbench, prepareFlow } from '../../wasm/synthesis/measure';
import { readEntries } from '../../wasm/synthesis/store';
import { inScratchFolder } from '../../wasm/work';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { isProvable } from '../../web/results/proofs';
import { jobOf, randomStream } from '../support/conformance';
import { loadCore } from '../support/cores';
import { withEditedRtl } from '../support/editedRtl';

let tool;
beforeAll(async () => void (tool = await prepareFlow('proof')));

const verdictsOf = (design, options = {}) =>
  onWorkbench('proof', design, (bench) => verdictsOn(bench, design), options);

// ascon.test.ts has the cores that are proved on whole messages.
const sample = designs
  .filter((design) => isProvable(design) && !design.cipher.aead)
  .filter((design, index, all) => all.findIndex(({ top }) => top === design.top) === index);

describe.each(sample)('$id', (design) => {
  test('gives the committed result', async () => {
    expect(await measure('proof', design, tool)).toEqual(readEntries('proof')[design.id]);
  });

  test('ends in the same cycle under the proof’s driver as under the simulator’s', async () => {
    const core = await loadCore(design);
    const simulated = (design.decrypts ? [false, true] : [false]).map((decrypt) => {
      const job = jobOf(design, randomStream(design, 1, 1, { decrypt }));
      return {
        proved: true,
        lastCycle: core.start('bulk', job).runTo().outcomes()[0].lastOut,
      };
    });
    expect(await verdictsOf(design)).toEqual(simulated);
  });
});

/** Puts a core into a module that changes some ports: `core_x` is the core's side of the port `x`. */
function withFault(id, { logic = '', ...changed }, work) {
  const design = designById(id);
  const { key, data, result, stalls, shares = 1, randomBits } = design.ports;
  const ports = {
    ...{ clk_i: 1, rst_i: 1, key_valid_i: 1, key_ready_o: 1, key_i: shares * key.width },
    ...{ data_valid_i: 1, data_ready_o: 1, data_i: shares * data.width },
    ...{ result_valid_o: 1, result_o: shares * result.width },
    ...(design.decrypts && { decrypt_i: 1 }),
    ...(stalls && { result_ready_i: 1 }),
    ...(randomBits && { random_i: randomBits }),
  };
  const each = (text) => Object.keys(ports).map((port) => text(port, port.endsWith('_i')));
  const range = (port) => `[${ports[port] - 1}:0]`;
  const parameters = Object.entries(design.parameters).map(([name, value]) => `.${name}(${value})`);
  const source = `
    module faulty (${each((port, input) => `${input ? 'input' : 'output'} ${range(port)} ${port}`)});
      ${each((port) => `logic ${range(port)} core_${port};`).join('\n')}
      ${logic}
      ${each((port, input) =>
        input
          ? `assign core_${port} = ${changed[port] ?? port};`
          : `assign ${port} = ${changed[port] ?? `core_${port}`};`,
      ).join('\n')}
      ${design.top} #(${parameters}) u_core (${each((port) => `.${port}(core_${port})`)});
    endmodule`;
  return inScratchFolder(async (hdl) => {
    await cp(hdlFolder, hdl, { recursive: true });
    await writeFile(join(hdl, 'faulty.sv'), source);
    return work({ ...design, top: 'faulty', parameters: {} }, hdl);
  });
}

const verdictsWith = (id, fault) =>
  withFault(id, fault, (design, hdl) => verdictsOf(design, { hdl, limitSeconds: 20 }));

const entryWith = (id, fault, options = {}) =>
  withFault(id, fault, (design, hdl) => measure('proof', design, tool, { hdl, ...options }));

const block = 0x0123456789abcdefn;
const key = 0xfedcba9876543210_0f1e2d3c4b5a6978n;
const literal = (value, bits) => `${bits}'h${value.toString(16)}`;
const neverReset = 'logic [31:0] stale_q; always_ff @(posedge clk_i) stale_q <= stale_q;';

describe('a planted fault is found', () => {
  test.each(['simon64_128-otfk', 'simon64_128-duplicated', 'speck64_128-kap', 'rectangle80-base'])(
    'if %s takes one block for another',
    async (id) => {
      const [verdict] = await verdictsWith(id, {
        data_i: `data_i ^ (data_i == ${literal(block, 64)})`,
      });
      expect(verdict).toMatchObject({ proved: false, block });
      const right = modelOf(designById(id).cipher).crypt(verdict.key, block, false);
      const wrong = modelOf(designById(id).cipher).crypt(verdict.key, block ^ 1n, false);
      const hex = (value) => value.toString(16).padStart(16, '0');
      expect(verdict.fault).toBe(`the result is ${hex(wrong)}, not ${hex(right)}`);
      expect(verdict.powerUp).toEqual({});
    },
  );

  test('if a bit-serial core is wrong for one block', async () => {
    const [verdict] = await verdictsWith('speck32_64-serial1', {
      logic: `logic [31:0] seen_q;
        always_ff @(posedge clk_i) if (data_valid_i && data_ready_o) seen_q <= {seen_q, data_i};`,
      result_o: `core_result_o ^ (seen_q == 32'h1)`,
    });
    const last = designById('speck32_64-serial1').ports.data.offsets.at(-1);
    expect(verdict).toMatchObject({ proved: false, block: 1n << BigInt(last) });
  });

  test('if it shows for one key', async () => {
    const fault = { key_i: `key_i ^ (key_i == ${literal(key, 128)})` };
    expect(await verdictsWith('simon64_128-otfk', fault)).toMatchObject([{ proved: false, key }]);
  });

  test('if it shows for one power-up state', async () => {
    const fault = { logic: neverReset, result_o: `core_result_o ^ (stale_q == 32'hdeadbeef)` };
    const { figures } = await entryWith('present80-axis', fault);
    expect(figures.counterexample).toMatch(
      /^Encrypting \w{16} under the key \w{20}, after a power-up with stale_q = deadbeef, the result is \w{16}, not \w{16}\.$/,
    );
  });

  test('if it shows only in decryption', async () => {
    const fault = { data_i: `data_i ^ (decrypt_i && data_i == ${literal(block, 64)})` };
    expect(await verdictsWith('simon64_128-prek', fault)).toMatchObject([
      { proved: true },
      { proved: false, decrypt: true, block },
    ]);
  });

  test('if a core with a ROM is wrong for all blocks', async () => {
    const [verdict] = await verdictsWith('rectangle80-unroll5', { result_o: '~core_result_o' });
    expect(verdict).toMatchObject({ proved: false });
  });

  test('if valid depends on the power-up state', async () => {
    const fault = {
      logic: neverReset,
      result_valid_o: `core_result_valid_o || stale_q == 32'hcafe`,
    };
    expect(await verdictsWith('simon64_128-otfk', fault)).toMatchObject([
      {
        powerUp: { stale_q: 0xcafen },
        fault: expect.stringMatching(/^result_valid_o is 1 in cycle 0/),
      },
    ]);
  });

  test('if ready depends on the data', async () => {
    const fault = { data_ready_o: `core_data_ready_o && data_i != ${literal(block, 64)}` };
    expect(await verdictsWith('simon64_128-otfk', fault)).toMatchObject([
      { block, fault: expect.stringMatching(/^data_ready_o is 0 in cycle 0/) },
    ]);
  });

  test('if the core gets no reset', async () => {
    const [verdict] = await verdictsWith('simon32_64-iterated', { rst_i: '0' });
    expect(verdict.proved).toBe(false);
  });

  test('if no result comes', async () => {
    expect(await verdictsWith('simon64_128-otfk', { result_valid_o: '0' })).toMatchObject([
      { proved: false, fault: expect.stringMatching(/^no result has come after \d+ cycles$/) },
    ]);
  });
});

describe('in a masked core, a planted fault is found', () => {
  test('if it shows for one block, however that is shared', async () => {
    const joined = 'data_i[63:0] ^ data_i[127:64] ^ data_i[191:128]';
    const fault = { data_i: `data_i ^ ((${joined}) == ${literal(block, 64)})` };
    expect(await verdictsWith('simon64_128-threshold', fault)).toMatchObject([
      { proved: false, block },
    ]);
  });

  test('if it shows for one mask', async () => {
    const fault = {
      result_o: 'core_result_o ^ rare_q',
      logic: `logic rare_q;
      always_ff @(posedge clk_i) if (data_ready_o) rare_q <= data_i[127:64] == ${literal(block, 64)};`,
    };
    const [verdict] = await verdictsWith('simon64_128-dom', fault);
    expect(verdict.fault).toMatch(/, if .*share 1 of the block is 0123456789abcdef/);
  });

  test('if it shows for one value of the random bits', async () => {
    const fault = { result_o: `core_result_o ^ (random_i == 32'hdeadbeef)` };
    const [verdict] = await verdictsWith('simon64_128-dom', fault);
    expect(verdict.fault).toMatch(/, if random_i in cycle 89 is deadbeef$/);
  });

  test.each([
    ['simon64_128-threshold-serial', 'threshold_and', ' ^ cross_b', ''],
    ['simon64_128-dom', 'dom_and', 'a_i & b_other_i', "'0"],
  ])('if %s gets a product wrong, which shows only with masks', async (id, name, from, to) => {
    const [verdict] = await withEditedRtl(`protected/${name}.sv`, from, to, (hdl) =>
      verdictsOf(designById(id), { hdl }),
    );
    expect(verdict).toMatchObject({ proved: false, fault: expect.stringMatching(/, if share 1/) });
  });
});

describe('where the gates do not line up with the reference', () => {
  const [x, y] = ['data_i[63:32]', 'data_i[31:0]'];

  test('ABC proves a right core', async () => {
    const entry = await entryWith(
      'simon64_128-otfk',
      { data_i: `data_i ^ (${x} < ${y} && ${y} < ${x})` },
      { limitSeconds: 20 },
    );
    expect(entry.figures).toEqual({ proved: true, directions: ['encrypt'] });
  });

  test('a time-out is reported as such', async () => {
    const fault = { data_i: `data_i ^ (${x} * ${y} != ${y} * ${x})` };
    const entry = await entryWith('simon64_128-round', fault, { limitSeconds: 5 });
    expect(entry).toMatchObject({ status: 'timeout', limitSeconds: 5 });
  });
});

test('a ROM that holds other words than the round keys is refused', async () => {
  expect(await measure('proof', designById('present80-softcore'), tool)).toMatchObject({
    status: 'failed',
    reason: 'program_rom does not hold the round keys.',
  });
});
