// Finding how to drive other people's cores, and copies of our own. Needs ROUNDSCOPE_PUBLIC_CORES.
import { describe, expect, it } from 'vitest';
import { loadRomFiller } from '../../web/designs/loadRomFiller';
import { designById } from '../../web/designs/registry';
import { buildCore } from '../../web/features/build/build';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { readCore, runFit } from '../support/fitting';
import { publicProject } from '../support/publicCores';

const publicCore = (path, top, parts = {}) => readCore({ ...publicProject(path), top, ...parts });

describe('other people’s cores, with no protocol given', () => {
  const openTitan = 'opentitan-present/hw/ip/prim/rtl';
  it.each([
    ['secworks-aes/src/rtl', 'aes_core', {}, 'aes128', 'key[255:128] = key'],
    ['secworks-aes/src/rtl', 'aes_core', { cipher: 'aes256' }, 'aes256', 'keylen = 1'],
    [openTitan, 'prim_present', {}, 'present128', 'idx_i = 1'],
    [openTitan, 'prim_present', { parameters: { KeyWidth: '80' } }, 'present80', 'idx_i = 1'],
    ['present-engine', 'PRESENT_ENCRYPT', {}, 'present80', 'wait 31 cycles'],
    [
      'simon-tt/src',
      'simon_module',
      {},
      'simon128_128',
      'set data_rdy = 1, send block to data_in lowest first',
    ],
  ])('drives %s %s %j', async (path, top, parts, name, line) => {
    const { fits } = (await publicCore(path, top, parts)).fit();
    expect(fits).toMatchObject([
      { confirmed: true, cipher: { name }, protocol: expect.stringContaining(line) },
    ]);
    expect(fits[0].decrypts).toBe(top === 'aes_core');
    expect(fits[0].fixedKey).toBe(top === 'simon_module' ? 0n : undefined);
    expect(runFit(fits[0]).right).toBe(true);
  });

  it('needs a protocol only where one port holds several signals', async () => {
    const protocol = `reset rst_n low
 for each block:
   set ui_in[7:6] = 1, send block to ui_in[0] lowest first
   set ui_in[7:6] = 2, send key to ui_in[0] lowest first
   set ui_in[7:6] = 3, take uo_out[0] lowest first while uo_out[7]
   wait 1 cycle`;
    const { fit } = await publicCore('simon-tt/src', 'tt_um_simon_cipher');
    expect(fit()).toMatchObject({ fits: [], draft: expect.stringContaining('ui_in') });
    const { fits } = fit({ protocol });
    expect(fits).toMatchObject([
      { confirmed: true, fixedKey: 0n, cipher: { name: 'simon128_128' } },
    ]);
    expect(runFit(fits[0]).right).toBe(true);
  });

  it('drives the wrong PRESENT to its end', async () => {
    const [fit] = (await publicCore('present-fpga/rtl', 'present_iterative_core')).fit().fits;
    expect(fit).toMatchObject({ confirmed: false, cipher: { name: 'present80' } });
    expect(fit.findings).toContainEqual(['Constants', 'use_pd2_sbox = 0']);
    expect(runFit(fit)).toMatchObject({ finished: 6, latency: 32, right: false });
  });
});

describe('a copy of a catalogue core', () => {
  const ids = [
    ...['simon64_128-otfk', 'simon64_128-prek', 'simon64_128-iter-cache', 'simon32_64-serial1'],
    ...['speck32_64-serial1', 'speck32_64-iterated', 'speck32_64-kap', 'speck32_64-nkap'],
    ...['rectangle80-serial16', 'rectangle80-unroll5', 'aes128-axis', 'twine80-axis'],
    ...['gift64_128-basic', 'simon64_128-serial-encdec'],
  ];

  it.each([...ids, 'simon64_128-round', 'aes128-softcore'])('gets the ports of %s', async (id) => {
    const design = designById(id);
    const project = { ...(await copyOf(design)), cipher: undefined };
    const { cipher, ports, decrypts } = design;
    const { fits } = (await readCore(project)).fit();
    expect(fits).toMatchObject([{ confirmed: true, adapted: false, cipher, ports, decrypts }]);
    expect(runFit(fits[0], await loadRomFiller(fits[0])).right).toBe(true);
  });

  it('is right under the key in its ROM', async () => {
    const { verdict } = await buildCore(
      nodeYosys(),
      await copyOf(designById('rectangle80-unroll5')),
    );
    expect(verdict.verdict).toBe('right');
  });

  it.each(ids)('is driven under another name too: %s', async (id) => {
    const design = designById(id);
    const project = { ...(await copyOf(design)), cipher: undefined };
    const path = Object.keys(project.files).find((each) => each.endsWith(`${design.top}.sv`));
    project.files[path] = project.files[path].replace(`module ${design.top}`, 'module mine');
    const { fits } = (await readCore({ ...project, top: 'mine' })).fit();
    expect(fits).toMatchObject([
      { confirmed: true, cipher: design.cipher, ports: { keyLifetime: design.ports.keyLifetime } },
    ]);
    expect(runFit(fits[0], await loadRomFiller(fits[0])).right).toBe(true);
  });
});
