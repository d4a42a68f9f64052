// The verdicts on other people's cores. Needs ROUNDSCOPE_PUBLIC_CORES.
import { expect, test } from 'vitest';
import { publicProject } from '../support/publicCores';
import { build, placeOf, roundsOf } from '../support/verdicts';

const project = (name, parts = {}) => ({ ...publicProject(name), ...parts });

test.each([
  ['secworks-aes', 'aes128', /encrypts and decrypts/],
  ['opentitan-present', 'present128', /rightly/],
  ['present-engine', 'present80', /published vector/],
  ['simon-tt', 'simon128_128', /key is fixed at 0{32} through `key_exp.data_in`/],
])('%s is right, and its probes show every round', async (name, cipher, headline) => {
  const built = await build(project(name));
  expect(built.verdict).toMatchObject({
    verdict: 'right',
    cipher: { name: cipher },
    headline: expect.stringMatching(headline),
  });
  const { shown, modelled } = await roundsOf(built);
  expect(shown).toEqual(modelled);
});

test('present-fpga has three mistakes', async () => {
  const { verdict } = await build(project('present-fpga'));
  expect(verdict).toMatchObject({ verdict: 'wrong', firstWrong: { part: 'state', step: 0 } });
  expect(verdict.mistakes.map(({ name }) => name)).toEqual([
    'The key addition is missing at the start',
    'The permutation is inverted',
    'The permutation is missing in the last round',
  ]);
  expect(placeOf(verdict)).toBe('rtl/present_player.v:7');
});

test('one wrong entry of AES’s S-box leads to its line', async () => {
  const aes = project('secworks-aes', { cipher: 'aes128' });
  const file = 'src/rtl/aes_sbox.v';
  aes.files[file] = aes.files[file].replace("sbox[8'h53] = 8'hed", "sbox[8'h53] = 8'hec");
  const { verdict } = await build(aes);
  expect(verdict.mistakes[0].detail).toBe('For `53` it gives `ec`, and the cipher has `ed`.');
  expect(placeOf(verdict)).toBe(`${file}:149`);
});

test('Ascon builds, with no verdict', async () => {
  const built = await build(project('ascon-verilog', { defines: { V1: '' } }));
  expect(built).toMatchObject({ rtl: { top: 'ascon_core' }, verdict: { verdict: 'unknown' } });
});
