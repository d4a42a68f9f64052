// A memory that synthesis turns into flip-flops or LUTs simulates the same, so only this can tell.
import { beforeAll, expect, test } from 'vitest';
import { measure, prepareFlow } from '../../wasm/synthesis/measure';
import { designById } from '../../web/designs/registry';

let inLogic, inTables;

beforeAll(async () => {
  const tool = await prepareFlow('lut6');
  const figuresOf = async (id) => {
    const entry = await measure('lut6', designById(id), tool);
    expect(entry).toMatchObject({ status: 'ok' });
    return entry.figures;
  };
  inLogic = await figuresOf('rectangle80-ram');
  inTables = await figuresOf('rectangle80-ram-sbox');
}, 600_000);

test("RECTANGLE's state and key are in Spartan-6 block RAM", () => {
  for (const { blockRams, ramLuts, shiftRegisterLuts, flipFlops } of [inLogic, inTables]) {
    // With two ports that write, a block is at most 36 bits wide.
    expect(blockRams).toBeGreaterThanOrEqual((64 + 80) / 36);
    expect(ramLuts + shiftRegisterLuts).toBe(0);
    // Control alone: not even one row of the state would fit.
    expect(flipFlops).toBeLessThan(16);
  }
});

test('its 20 S-boxes take half a block for each pair, in place of LUTs', () => {
  expect(inTables.blockRams - inLogic.blockRams).toBe(20 / 2 / 2);
  expect(inTables.luts).toBeLessThan(inLogic.luts);
});
