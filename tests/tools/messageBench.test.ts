// The export of a core that takes whole messages, and what Check makes of its bench's dump.
import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ensureTools } from '../../wasm/tools';
import { designById } from '../../web/designs/registry';
import { planOnCore } from '../../web/engine/runs/byteRun';
import { checkDump } from '../../web/features/check/vcd/checkDump';
import { readDump } from '../../web/features/check/vcd/dump';
import { loadCore } from '../support/cores';
import { exported, passes } from '../support/exported';

beforeAll(ensureTools);

const iterated = designById('ascon_aead128-iterated');
const [core, control, round] = ['iterated', 'control', 'round'].map(
  (name) => `hdl/ascon/ascon_${name}.sv`,
);

/** The bench's output, and the verdict on its dump. */
const withFault = (design, fault) =>
  exported(design, async ({ folder, shell, plant }) => {
    if (fault) await plant(...fault);
    const output = await shell('iverilog -g2012 -DDUMP -f files.f && vvp a.out +seed=2');
    return [output, checkDump(await readDump(await openAsBlob(join(folder, 'tb.vcd'))))];
  });

test.concurrent.each(['iterated', 'unroll2'])('%s passes, and its dump is right', async (name) => {
  const [output, report] = await withFault(designById(`ascon_aead128-${name}`));
  expect(output).toMatch(passes);
  expect(report).toMatchObject({ verdict: 'right', rightBlocks: 59 });
  expect(report.advice).toContain(`associated data \`030303\`, plaintext \`${'14'.repeat(20)}\``);
});

test.concurrent.each([
  [
    'the older IV',
    [core, 'ascon_pkg::Iv', "64'h80400c0600000000"],
    /IV is that of the older Ascon-128$/,
  ],
  ['the older separation', [core, "{separate, 63'b0}", "{63'b0, separate}"], /flips bit 0/],
  [
    'the older padding',
    ['hdl/ascon/ascon_absorb.sv', "{7'b0, place == bytes_i}", "{place == bytes_i, 7'b0}"],
    /byte is 80/,
  ],
])('%s fails the bench, and Check names it', async (_name, fault, name) => {
  const [output, report] = await withFault(iterated, fault);
  expect(output).toMatch(/FAIL: \d+ of \d+ results[^]*status 1\n$/);
  expect(report).toMatchObject({
    verdict: 'wrong',
    mistakes: [{ name: expect.stringMatching(name) }],
  });
});

test.concurrent('a wrong bit in one round fails the bench, and Check finds the round', async () => {
  const fault = [round, 'state_o      = after_linear', "$& ^ 320'(round_i == 4'd5)"];
  const [output, report] = await withFault(iterated, fault);
  expect(output).toContain('FAIL');
  expect(report).toMatchObject({
    verdict: 'wrong',
    firstWrong: { stage: 'the state after round 5 of initialisation' },
  });
  const { value, theirs } = report.lists[0].rows.at(-1);
  expect(value ^ theirs).toBe(1n);
});

test.concurrent.each([
  ['takes any tag', [core, 'tag == data', "1'b1"], /gave 0{31}1, not 0{32}/],
  [
    'compares only the second word of a tag',
    [control, ' && match_q', ''],
    /gave 0{31}1, not 0{32}/,
  ],
  [
    'never answers',
    [control, /assign result_valid_o *= /, "$&1'b0; // "],
    /FAIL: nothing has moved/,
  ],
])('a core that %s fails', (_name, fault, report) =>
  exported(iterated, async ({ shell, lineOf, plant }) => {
    await plant(...fault);
    const output = await shell(lineOf('iverilog'));
    expect(output).toMatch(report);
    expect(output).toMatch(/status 1\n$/);
  }),
);

test.concurrent('a forged message passes as refused, and its plaintext is in no file', async () => {
  const [nonce, ad, text] = [16, 3, 16].map((length) => new Uint8Array(length).fill(length));
  const bytes = { mode: 'aead', key: 77n, nonce, ad, text, decrypt: false, order: 'paper' };
  const { output } = planOnCore(await loadCore(iterated), { ...bytes, text: text.map(() => 0xab) });
  const holdsPlaintext = (tag) =>
    exported(
      iterated,
      async ({ files, shell, lineOf }) => {
        expect(await shell(`${lineOf('iverilog')} +steady`)).toMatch(passes);
        return Object.values(files).some((file) => file.includes('ab'.repeat(16)));
      },
      { ...bytes, decrypt: true, text: output.text, tag },
    );
  expect([await holdsPlaintext(output.tag), await holdsPlaintext(nonce)]).toEqual([true, false]);
});

test.concurrent('Yosys synthesises it as the README says', () =>
  exported(iterated, async ({ shell, lineOf }) => {
    expect(await shell(lineOf('yosys').replace("aead_top'", "aead_top -run :fine'"))).toMatch(
      /status 0\n$/,
    );
  }),
);

test.concurrent.each(['cmac', 'ctr-cmac'])(
  'the bench of a block cipher makes the calls of %s',
  async (mode) => {
    const design = designById('present80-basic');
    const [nonce, ad, text] = [8, 0, 11].map((length) => new Uint8Array(length).fill(length));
    const bytes = { mode, key: 77n, nonce, ad, text, decrypt: false, order: 'paper' };
    const { message } = planOnCore(await loadCore(design), bytes);
    const check = async ({ files, shell, lineOf }) => {
      const calls = [...files['tb.sv'].matchAll(/80'h\w+, 64'h(\w+), .*\/\/ (\w+)/g)];
      expect(calls.map(([, input, role]) => [BigInt(`0x${input}`), role])).toEqual(
        message.blocks.map(({ value, role }) => [value, role]),
      );
      expect(await shell(lineOf('iverilog'))).toMatch(passes);
    };
    await exported(design, check, message);
  },
);
