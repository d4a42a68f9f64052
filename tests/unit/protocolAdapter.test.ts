import { describe, expect, it } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { adapterScope } from '../../web/designs/design';
import { gateCore } from '../../web/engine/gates/core';
import { finish } from '../../web/engine/work';
import { protocolExamples } from '../../web/features/build/protocol/examples';
import { Graph, isConstant } from '../../web/netlist/graph';
import { constantBits } from '../../web/netlist/words';
import { runBlock } from '../../web/synthesis/proof/run';
import { firstFit, fixtureCore, runFit } from '../support/fitting';

const designOf = (fit) => ({ ...fit, id: 'core', cycles: { atMost: fit.cycles } });

describe('the examples', () => {
  const tops = [
    'start_done',
    'no_done',
    'key_phase',
    'pipeline',
    'byte_streams',
    'bit_serial',
    'no_clock',
    'simon32_dom',
  ];
  const examples = protocolExamples.map(({ title, text }, index) => [title, text, tops[index]]);

  it.each(examples)('"%s" drives its core', async (_, protocol, top) => {
    const { fits, problems } = (await fixtureCore(top)).fit({ protocol });
    expect(problems).toEqual([]);
    expect(fits).toMatchObject([{ confirmed: true, protocol, cipher: { name: 'simon32_64' } }]);
    expect(runFit(fits[0]).right).toBe(true);
  });

  it.each(examples.slice(0, -1))(
    '"%s" has constant control, as a proof needs',
    async (_, protocol, top) => {
      const fit = await firstFit(top, { protocol });
      const { key, plaintext, ciphertext } = fit.cipher.vector;
      const graph = new Graph();
      const stimulus = {
        ...{
          key: constantBits(key, 64),
          block: constantBits(plaintext, 32),
          decrypt: false,
          roms: {},
        },
        unknown: () => graph.variable(),
        powerUp: graph.variables(fit.circuit.flipFlops.length),
      };
      const run = finish(
        runBlock(graph, fit.circuit, designOf(fit), stimulus, (literal) => {
          expect(isConstant(literal)).toBe(true);
          return literal === 1;
        }),
      );
      expect(run.result).toEqual(constantBits(ciphertext, 32));
    },
  );
});

describe('the adapter', () => {
  it('adds only signals for teaching, and keeps the core’s', async () => {
    const { rtl, fit } = await fixtureCore('key_phase');
    const { wires, flipFlops } = fit().fits[0].circuit;
    const isAdded = ({ name }) => name.startsWith(adapterScope);
    expect(wires.filter((wire) => !isAdded(wire)).map(({ name }) => name)).toEqual(
      rtl.circuit.wires.map(({ name }) => name),
    );
    expect(wires.filter(isAdded).every(({ teaching }) => teaching)).toBe(true);
    expect(wires.map(({ name }) => name)).toContain(`${adapterScope}result_valid_o`);
    const own = flipFlops.filter(({ names }) => !names[0]?.wire.startsWith(adapterScope));
    expect(own).toHaveLength(rtl.circuit.flipFlops.length);
  });

  it.each([
    ['start_done', true],
    ['never_reset', false],
  ])('leaves it to %s to survive a random power-up', async (top, survives) => {
    const fit = await firstFit(top);
    const job = { blocks: [5n], cues: [{ block: 0, key: 7n, decrypt: false }] };
    const outcomes = gateCore(designOf(fit), fit.circuit).runMany(Array(32).fill(job), {
      powerUpSeed: 1,
    });
    const answer = modelOf(fit.cipher).crypt(7n, 5n, false);
    expect(fit.confirmed).toBe(true);
    expect(outcomes.every(([outcome]) => outcome?.result === answer)).toBe(survives);
  });

  it('waits for a ready that follows start, with no loop and no lost cycle', async () => {
    const protocol =
      'reset rst high\nalways key = key, pt = block\nfor each block:\nwait until ready\nset start = 1\nwait until done rises\ntake ct';
    expect(runFit(await firstFit('slow_to_rest', { protocol }))).toMatchObject({
      right: true,
      latency: 33,
      interval: 36,
    });
  });
});
