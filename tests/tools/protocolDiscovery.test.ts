import { describe, expect, it } from 'vitest';
import { buildCore } from '../../web/features/build/build';
import { protocolExamples } from '../../web/features/build/protocol/examples';
import { protocolFile } from '../../web/features/build/protocol/language/protocol';
import { proveCore } from '../../web/features/build/prove/prove';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { firstFit, fixtureCore, readCore, runFit } from '../support/fitting';

describe('discovery', () => {
  it.each([
    ['start_done', 33, 33, 'take ciphertext when done as the next block starts'],
    ['nameless', 33, 33, 'reset c low\nalways d = 2'],
    ['reset_starts', 33, 33, 'set rst = 1'],
    ['held_start', 33, 35, 'set enable = 1, take ct when done'],
    ['slow_to_rest', 33, 36, 'wait 2 cycles'],
    ['load_then_start', 34, 35, 'set load = 1\n  set start = 1'],
    ['long_reset', 33, 33, 'for 4 cycles'],
    ['falling', 32, 33, 'when done'],
    ['no_done', 33, 33, '{x, y} = block'],
    ['key_phase', 33, 33, 'always encdec = encrypt\nalways key[127:64] = key'],
    ['pipeline', 32, 1, 'set key = key'],
    ['one_key_pipeline', 32, 1, 'always key = key'],
    ['no_clock', 0, 1, 'take ciphertext'],
    ['byte_streams', 49, 50, 'send block to in_data highest first while in_ready'],
    ['bit_serial', 159, 160, 'set mode = 2, send key to data_in lowest first'],
  ])('drives %s with the core’s own latency and pace', async (top, latency, interval, lines) => {
    const { fit } = await fixtureCore(top);
    const { fits, problems } = fit();
    expect(problems).toEqual([]);
    expect(fits).toMatchObject([{ confirmed: true, protocol: expect.stringContaining(lines) }]);
    expect(runFit(fits[0])).toMatchObject({ right: true, latency, interval });
    // What the user is shown is what was run.
    expect(runFit(fit({ protocol: fits[0].protocol }).fits[0])).toEqual(runFit(fits[0]));
  });

  it('drives a core whose time depends on the data', async () => {
    expect(runFit(await firstFit('uneven')).right).toBe(true);
  });

  it('finds another byte order, and says so', async () => {
    const { fits, problems } = (await fixtureCore('bytes_reversed')).fit();
    expect(runFit(fits[0]).right).toBe(true);
    expect(fits[0].findings).toContainEqual(['Reset', 'reset, active low']);
    expect(problems[0]).toMatchObject({
      severity: 'warning',
      message: expect.stringContaining('key comes with bytes reversed'),
    });
  });

  it('holds a core that only decrypts to that, in the proof too', async () => {
    const yosys = nodeYosys();
    const { fit, design, verdict } = await buildCore(
      yosys,
      (await fixtureCore('only_decrypts')).project,
    );
    expect([fit.onlyDecrypts, verdict.verdict]).toEqual([true, 'right']);
    expect((await proveCore(yosys, fit, design, 60)).status).toBe('proved');
  });

  it('finds a key that is written inside', async () => {
    expect(await firstFit('own_key')).toMatchObject({
      confirmed: true,
      fixedKey: 0x0123456789abcdefn,
      ports: { keyLifetime: 'fixed' },
    });
  });

  it('finds the ways of a core that has the contract', async () => {
    const fit = await firstFit('contract');
    expect(fit).toMatchObject({
      adapted: false,
      ports: { keyLifetime: 'kept', key: { offsets: [48, 32, 16, 0] } },
    });
    expect(runFit(fit).right).toBe(true);
  });

  it.each(['nameless', 'key_phase', 'pipeline'])(
    'gives a wrong %s the protocol of the right one',
    async (top) => {
      const { fits } = (await fixtureCore(top, { BUG: '1' })).fit();
      expect(fits.slice(0, 2).map(({ cipher, confirmed }) => [cipher.name, confirmed])).toEqual([
        ['simon32_64', false],
        ['speck32_64', false],
      ]);
      expect(fits[0].protocol).toBe((await firstFit(top)).protocol);
    },
  );

  it('offers both meanings of a wrong core’s direction input', async () => {
    const { fits } = (await fixtureCore('key_phase', { BUG: '1' })).fit();
    expect(fits.map(({ protocol }) => /encdec = (\w+)/.exec(protocol)[1])).toEqual([
      'encrypt',
      'encrypt',
      'decrypt',
    ]);
  });

  it('takes the result of a wrong core with no done after its rounds', async () => {
    const { fits } = (await fixtureCore('no_done', { BUG: '1' })).fit();
    expect(fits.map((fit) => runFit(fit).latency)).toEqual([33, 23]);
  });

  it.each([
    ['late_done', { finished: 6, rights: Array(6).fill(false) }],
    ['never_done', { finished: 0 }],
    ['deaf', { finished: 6, rights: Array(6).fill(false) }],
    ['only_once', { rights: [true, false, false, false, false, false] }],
  ])('finds no protocol that hides the mistake of %s', async (top, outcome) => {
    const fit = await firstFit(top);
    expect(fit.cipher.name).toBe('simon32_64');
    expect(runFit(fit)).toMatchObject(outcome);
  });

  it('drafts a protocol for a wrong serial core', async () => {
    const { fit } = await fixtureCore('bit_serial', { BUG: '1' });
    const { fits, problems, draft } = fit();
    expect(fits).toEqual([]);
    expect(problems).toMatchObject([
      { severity: 'warning', advice: expect.stringContaining('needs a protocol') },
    ]);
    expect(draft).toContain('send block to data_in lowest first');
    expect(fit({ protocol: draft }).fits[0]).toMatchObject({
      confirmed: false,
      cipher: { name: 'simon32_64' },
    });
  });

  it('takes wide logic for no cipher', async () => {
    const text =
      'module mix (input [31:0] a, input [63:0] b, output [31:0] y); assign y = a + b; endmodule';
    expect((await readCore({ files: { 'mix.v': text } })).fit()).toMatchObject({
      fits: [],
      problems: [],
    });
  });

  it('keeps to the cipher that the user chose', async () => {
    const { fit } = await fixtureCore('start_done');
    expect(fit({ cipher: 'speck32_64' }).fits).toMatchObject([
      { confirmed: false, cipher: { name: 'speck32_64' } },
    ]);
    expect(fit({ cipher: 'aes128' }).problems[0].message).toContain('do not suit AES');
    expect(fit({ cipher: 'des' }).problems[0].advice).toContain('simon32_64');
    expect(fit({ cipher: 'aes128', protocol: protocolExamples[0].text }).problems[0].place).toEqual(
      { file: protocolFile, line: 3 },
    );
  });
});
