import { describe, expect, test } from 'vitest';
import { measure, prepareFlow } from '../../wasm/synthesis/measure';
import { readEntries } from '../../wasm/synthesis/store';
import { designById } from '../../web/designs/registry';
import { withEditedRtl } from '../support/editedRtl';

const afresh = async (flow, id, options = {}) =>
  measure(flow, designById(id), await prepareFlow(flow), options);

test.concurrent.each([
  ['gates', 'simon64_128-serial1'],
  ['gates', 'speck32_64-kap'],
  // Synthesis drops the two low bits of its round counter.
  ['gates', 'speck48_96-multi4'],
  ['gates', 'rectangle80-unroll5'],
  ['lut6', 'speck64_128-serial4'],
  ['lut6', 'simon64_128-iter-ram'],
  ['lut4', 'rectangle80-iterative'],
  ['ihp', 'speck64_128-iterated'],
  ['ihp', 'simon64_128-inner2'],
  ['ecp5', 'simon64_128-iterated'],
])('the %s flow gives the committed result for %s', async (flow, id) => {
  const entry = await afresh(flow, id);
  expect(entry.status).toBe('ok');
  expect(entry).toEqual(readEntries(flow)[id]);
});

// The gate count is only as good as the mapping, so these pin down structure that it must keep.
describe('in the gate count', () => {
  const figuresOf = async (id) => (await afresh('gates', id)).figures;

  test('a word-wide sum is a ripple of full adders, apart from its two end columns', async () => {
    expect((await figuresOf('speck32_64-iterated')).cells.FULL_ADDER).toBe(2 * (16 - 2));
  });

  test('a serial adder has a full adder in every lane, and held bits have enables', async () => {
    const { cells } = await figuresOf('speck32_64-serial4');
    expect(cells).toMatchObject({ FULL_ADDER: 2 * 4, ENABLE_DFF: 2 * 5 });
    expect(cells).not.toHaveProperty('BUF');
  });

  test('every load mux survives in a scan flip-flop, of the block or of the key', async () => {
    const { cells, roles } = await figuresOf('speck32_64-multi3');
    expect(cells.SCAN_DFF).toBe(32 + 64);
    expect(roles).toMatchObject({ data: 32, key: 64 });
  });
});

describe('trouble', () => {
  test('a step that runs out of time is a result', async () => {
    const entry = await afresh('lut6', 'simon64_128-outer', { limitSeconds: 0.2 });
    expect(entry).toMatchObject({ status: 'timeout', limitSeconds: 0.2 });
  });

  test('a step that fails is a result, with the tool’s reason', async () => {
    const entry = await withEditedRtl('simon/simon_component.sv', 'endmodule', '', (hdl) =>
      afresh('gates', 'simon64_128-round', { hdl }),
    );
    expect(entry).toMatchObject({ status: 'failed', reason: expect.stringMatching(/syntax/) });
  });
});
