// What an exported folder says about itself. tests/tools/ runs it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { designById } from '../../web/designs/registry';
import { exportedFiles } from '../support/exported';

const filesOf = (id) => exportedFiles(designById(id));

test('cipher_top has the twelve ports, each as wide as a whole key or block', async () => {
  const top = (await filesOf('speck48_72-serial1'))['cipher_top.sv'];
  const ports = /module cipher_top \(([^)]*)\)/.exec(top)[1].replace(/\s+|logic/g, '');
  expect(ports).toBe(
    'inputclk_i,inputrst_i,inputkey_valid_i,outputkey_ready_o,input[71:0]key_i,' +
      'inputdata_valid_i,outputdata_ready_o,input[47:0]data_i,inputdecrypt_i,' +
      'outputresult_valid_o,inputresult_ready_i,output[47:0]result_o',
  );
});

test.each([
  ['speck32_64-serial1', '[16] [17] ... [31] [0] [1] ... [15]', 'after exactly 32 words'],
  ['speck32_64-iterated', '[31:16] [47:32] [63:48] [15:0]', 'again with every block'],
  ['simon64_128-outer', 'Hold the key on `key_i`', 'The direction may change with any block'],
  ['simon128_128-nkap-decrypt', 'keeps its key', 'After a change of direction, send the key'],
  ['rectangle80-unroll5', "it is `80'h0000000000000000004d`", 'tie `decrypt_i` to 0'],
  ['aes128-axis', '[127:120] [119:112] ... [7:0]', 'You may pause between words'],
])('the README of %s gives its own rules and area', async (id, ...phrases) => {
  const readme = (await filesOf(id))['README.md'];
  for (const phrase of [...phrases, 'not hardened']) expect(readme).toContain(phrase);

  const area = (part) =>
    Number(new RegExp(`${part} +\\| ([\\d,]+)`).exec(readme)[1].replaceAll(',', ''));
  const { ge } = JSON.parse(readFileSync('public/data/synthesis/gates.json', 'utf8'))[id].figures;
  expect(area('Without the shell')).toBe(Math.round(ge));
  expect(Math.abs(area('With the shell') - area('The shell') - ge)).toBeLessThanOrEqual(1);
});

test.each([
  ['speck32_64-kap', 'do not wait for the handshake of a key', 'Pause only between blocks'],
  ['aes128-axis', 'do not wait for the handshake of a key', 'Pause only between blocks'],
  ['present80-axis', 'whose first word was taken no later', 'offer the first word of data after'],
  ['speck32_64-iterated', 'Pause only between blocks', 'AXI-Stream'],
])('the README of %s gives only the rules that fit its bare core', async (id, fits, unfit) => {
  const readme = (await filesOf(id))['README.md'];
  expect(readme).toContain(fits);
  expect(readme).not.toContain(unfit);
});

test.each(['simon64_128-otfk', 'twine80-softcore'])(
  'the FuseSoC core file of %s names the listed files, and copies the ROMs',
  async (id) => {
    const files = await filesOf(id);
    const { filesets, targets } = parse(files[`${id}.core`], { merge: true });
    const listed = (list) => files[list].match(/^[^+\n].*/gm);
    const roms = Object.keys(files)
      .filter((name) => name.endsWith('_rom.hex'))
      .map((name) => ({ [name]: { file_type: 'user', copyto: name } }));
    expect(filesets.rtl.files).toEqual([...listed('rtl.f'), ...roms]);
    expect([...listed('rtl.f'), ...filesets.bench.files]).toEqual(listed('files.f'));
    expect([targets.default.toplevel, targets.sim.toplevel]).toEqual(['cipher_top', 'tb']);
  },
);

test.each([
  [
    'threshold',
    /input +logic \[191:0\] data_i/,
    'not hardened against faults',
    '3 shares side by side',
  ],
  [
    'leaky-glitches',
    /input +logic \[31:0\] +random_i/,
    'masked wrongly on purpose',
    'Give `random_i` fresh',
  ],
  ['duplicated', /output logic +fault_o/, 'not hardened against side channels.', '`fault_o` rises'],
])(
  'the export of simon64_128-%s has its ports, and says what it resists',
  async (name, port, warning, rule) => {
    const files = await filesOf(`simon64_128-${name}`);
    expect(files['cipher_top.sv']).toMatch(port);
    for (const file of ['cipher_top.sv', 'README.md']) expect(files[file]).toContain(warning);
    expect(files['README.md']).toContain(rule);
  },
);
