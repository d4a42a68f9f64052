import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { aesSbox } from '../../web/ciphers/aes';
import { range } from '../../web/lib/arrays';
import { build, placeOf } from '../support/verdicts';

const rounds = readFileSync('tests/fixtures/hdl/aes_unrolled.v', 'utf8');

/** The case for a byte is on the line of that number plus 2. */
function unrolledAes(sbox) {
  const table = [
    'module sbox (input [7:0] a, output reg [7:0] y); always @* case (a)',
    ...range(256).map((byte) => `8'd${byte}: y = 8'd${sbox(byte)};`),
    'endcase endmodule',
  ];
  const files = { 'aes.v': rounds, 'sbox.v': table.join('\n') };
  return build({ name: 'aes', files, parameters: {}, defines: {} });
}

test('a fully unrolled AES is right', async () => {
  const { rtl, verdict } = await unrolledAes(aesSbox);
  expect(rtl.circuit.logic.size).toBeGreaterThan(150_000);
  expect(verdict).toMatchObject({ verdict: 'right', cipher: { name: 'aes128' } });
  expect(verdict.tried.blocks).toBeGreaterThan(1000);
});

test('one wrong entry of its S-box leads to its line', async () => {
  const { verdict } = await unrolledAes((byte) => aesSbox(byte) ^ (byte === 83));
  expect(verdict.verdict).toBe('wrong');
  expect(placeOf(verdict)).toBe('sbox.v:85');
});
