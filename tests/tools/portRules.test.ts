// A bare core under senders that keep only the usual rules of valid and ready. It must give the
// right results, or stop the simulation and name the rule of its own that the sender broke.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { groups, range } from 'd3-array';
import { beforeAll, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { writeRomFiles } from '../../wasm/roms';
import { sourcesOf } from '../../wasm/sources';
import { ensureTools, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { designById } from '../../web/designs/registry';
import { cycleLimit } from '../../web/engine/work';
import { designsUnderTest, randomSource } from '../support/cores';

beforeAll(ensureTools);

const blocks = 2;

// Each stream has a sender of its own, which waits so many cycles before a word.
const onTime = { key: () => 0, data: () => 0, releasesKey: false };
const senders = {
  'the driver’s timing': { ...onTime, keepsLead: true },
  'a pause in the key': { ...onTime, keepsLead: true, key: (word) => (word === 1 ? 2 : 0) },
  'a pause in the block': { ...onTime, keepsLead: true, data: (word) => (word === 1 ? 2 : 0) },
  'key and block together': onTime,
  'the key three cycles late': { ...onTime, key: (word) => (word === 0 ? 3 : 0) },
  'the key released': { ...onTime, keepsLead: true, releasesKey: true },
};

const wordsOf = (value, { width, offsets }) =>
  offsets.map((offset) => BigInt.asUintN(width, value >> BigInt(offset)).toString(16));

/** `keys[i]` goes with `inputs[i]`, and only once the result before it has left. */
function bench(design, sender, keys, inputs) {
  const { ports, top, parameters, decrypts, protection } = design;
  // A masked core gets each word in share 0, and zeros in the others.
  const { shares = 1, randomBits } = ports;
  const bits = (stream) => `[${shares * ports[stream].width - 1}:0]`;
  const { width } = ports.result;
  const joined = range(shares).map((share) => `result_o[${share * width}+:${width}]`);
  const send = (stream, value) =>
    wordsOf(value, ports[stream])
      .map((word, index) => `send_${stream}(${sender[stream](index)}, 'h${word});`)
      .join('\n');
  const task = (stream, idle) => `task send_${stream}(input int pause, input [255:0] word);
    repeat (pause) @(posedge clk_i);
    ${stream}_valid_i <= 1; ${stream}_i <= word;
    do @(posedge clk_i); while (!${stream}_ready_o);
    ${stream}_valid_i <= 0; ${stream}_i <= ${idle}; ${stream}_words++;
  endtask`;
  const lead = sender.keepsLead ? ports.keyLead : 0;
  const turns = inputs.map(
    (input, block) => `key_words = 0; fork
      begin ${ports.keyLifetime === 'fixed' ? '' : send('key', keys[block])} end
      begin wait (key_words >= ${lead}); ${send('data', input)} end
    join
    wait (result_words == ${(block + 1) * ports.result.offsets.length}); @(posedge clk_i);`,
  );
  const heldKey = ports.keyLifetime === 'held' && !sender.releasesKey;
  return `module bench;
  logic clk_i = 0, rst_i = 1, key_valid_i = 0, data_valid_i = 0, key_ready_o, data_ready_o, result_valid_o;
  ${decrypts ? 'logic decrypt_i = 0;' : ''} ${ports.stalls ? 'logic result_ready_i = 1;' : ''}
  ${design.cipher.aead ? 'logic [7:0] data_label_i = 0;' : ''}
  logic ${bits('key')} key_i = 1; logic ${bits('data')} data_i = 1;
  logic ${bits('result')} result_o;
  ${randomBits ? `logic [${randomBits - 1}:0] random_i; always @(posedge clk_i) random_i <= $random;` : ''}
  ${protection?.against === 'faults' ? 'logic fault_o;' : ''}
  int key_words, data_words, result_words;
  ${top} #(${Object.entries(parameters).map(([name, value]) => `.${name}(${value})`)}) dut (.*);
  always #5 clk_i = !clk_i;
  always @(posedge clk_i) if (!rst_i && result_valid_o) begin $display("%0h", ${joined.join(' ^ ')}); result_words++; end
  ${task('key', heldKey ? 'word' : '~word')}
  ${task('data', '~word')}
  initial begin @(posedge clk_i) rst_i <= 0; ${turns.join('\n')} $finish(0); end
  initial #${10 * (blocks * cycleLimit(design))} $fatal(1, "It hangs");
endmodule`;
}

/** 'right', or the name of the rule. */
async function outcomeOf(design, sender, edit = (text) => text) {
  const { cipher, ports } = design;
  const random = randomSource(5);
  const keys = range(blocks).map(() => random.bits(cipher.keyBits));
  if (ports.keyLifetime === 'fixed') keys.fill(keys[0]);
  const inputs = keys.map(() => random.bits(cipher.blockBits));
  const output = await inScratchFolder(async (folder) => {
    await writeFile(join(folder, 'bench.sv'), edit(bench(design, sender, keys, inputs)));
    await writeRomFiles(design, folder, keys[0]);
    const sources = sourcesOf(design).map(({ path }) => path);
    await runTool('iverilog', ['-g2012', '-s', 'bench', ...sources, 'bench.sv'], folder);
    return runTool('vvp', ['-n', 'a.out'], folder).catch((error) => error.message);
  });
  // An AXI-Stream core that has a key starts with it, and takes a late one for the next block.
  if (ports.stalls && ports.keyLifetime === 'kept' && sender.key(0)) keys.fill(keys[0]);
  const results = inputs.map((input, block) => modelOf(cipher).crypt(keys[block], input, false));
  const right = results.flatMap((result) => wordsOf(result, ports.result)).join('\n');
  return /Rule '(.+)'/.exec(output)?.[1] ?? (output.trim() === right ? 'right' : output);
}

/** What docs/contributing/cores.md says of each kind of core, in the order of `senders`. */
function expected({ ports, programmable, component, cipher }) {
  const { keyLifetime, keyLead, stalls, key, data } = ports;
  const outcomes = Object.fromEntries(Object.keys(senders).map((name) => [name, 'right']));
  if (component) return { ...outcomes, 'the key three cycles late': 'key lead' };
  if (stalls || programmable) return outcomes;
  if (keyLifetime === 'kept' || keyLifetime === 'held') {
    outcomes['the key three cycles late'] = 'key first';
    if (keyLifetime === 'held') outcomes['the key released'] = 'hold the key';
    // Ascon's cores can wait between the words of their state, but not within one.
    if (cipher.aead && data.width < 64)
      outcomes['a pause in the key'] = outcomes['a pause in the block'] = 'no pause';
  } else if (data.offsets.length > 1) {
    if (key.offsets.length > 1) outcomes['a pause in the key'] = 'no pause';
    outcomes['a pause in the block'] = 'no pause';
    if (keyLead) outcomes['key and block together'] = 'key lead';
    outcomes['the key three cycles late'] = 'key lead';
  }
  return outcomes;
}

// The smallest of each module, for each way in which it takes its key.
const kinds = groups(designsUnderTest, ({ top, ports }) =>
  [top, ports.keyLifetime, ports.keyLead > 0, ports.key.offsets.length > 1].join(),
).map(([, [first]]) => first);

test.concurrent.each(kinds)('$id is right, or names the rule', async (design) => {
  const outcomes = {};
  for (const [name, sender] of Object.entries(senders)) {
    outcomes[name] = await outcomeOf(design, sender);
  }
  expect(outcomes).toEqual(expected(design));
});

test.concurrent.each([
  ['simon32_64-serial1', 'quiet reset', 'data_valid_i = 0', 'data_valid_i = 1'],
  ['simon64_128-outer', 'drain first', /wait \(result_words == 1\);/, ''],
  ['simon128_128-nkap-decrypt', 'one direction', /send_data\(0/, 'decrypt_i <= 1; $&'],
  [
    'simon64_128-basic-encdec',
    'hold the block',
    /decrypt_i = 0([^]*)while \(!data_ready_o\)/,
    'decrypt_i = 1$1while (!key_ready_o)',
  ],
  ['ascon_aead128-iterated', 'message order', 'data_label_i = 0', 'data_label_i = 3'],
])('%s names its rule "%s"', async (id, rule, from, to) => {
  const sender = senders['the driver’s timing'];
  expect(await outcomeOf(designById(id), sender, (text) => text.replace(from, to))).toBe(rule);
});
