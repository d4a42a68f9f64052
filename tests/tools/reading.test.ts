import { groups } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { sourcesOf } from '../../wasm/sources';
import { macrosOf } from '../../web/designs/sources';
import { catalogueProject } from '../../web/features/build/catalogueProject';
import { readProject } from '../../web/features/build/read/read';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { designsUnderTest, loadCore } from '../support/cores';
import { publicProject } from '../support/publicCores';

const yosys = nodeYosys();

const traitsOf = (signals) =>
  Object.fromEntries(
    [...signals]
      .filter(({ name }) => !name.startsWith('$'))
      .map(({ name, kind, port, teaching, states }) => [
        name,
        { kind, port, states, teaching: Boolean(teaching) },
      ]),
  );

/** The first of each top, or all that DESIGNS names. */
const sample = process.env.DESIGNS
  ? designsUnderTest
  : groups(designsUnderTest, ({ top }) => top).map(([, [first]]) => first);

test.each(sample)('$id reads with the signals of its Verilated core', async (design) => {
  const project = catalogueProject(design, sourcesOf(design), macrosOf.trace);
  const { problems, rtl } = await readProject(yosys, { ...project, top: undefined });
  expect(problems).toEqual([]);
  expect(rtl.top).toBe(design.top);
  expect(traitsOf(rtl.circuit.wires)).toEqual(traitsOf((await loadCore(design)).signals.values()));
});

describe('the whole folder', () => {
  test.each([
    ['secworks-aes', 'aes_core'],
    ['opentitan-present', 'prim_present'],
    ['present-engine', 'PRESENT_ENCRYPT'],
    ['present-fpga', 'present_top'],
    ['simon-tt', 'simon_module'],
    ['ascon-verilog', 'ascon_core'],
  ])('%s reads as %s', async (name, top) => {
    const { rtl } = await readProject(yosys, publicProject(name));
    expect(rtl?.top).toBe(top);
  });
});
