// Users' cores of GIFT, whose text does not name the cipher.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGateCore } from '../../web/engine/gates/core';
import { buildCore } from '../../web/features/build/build';
import { seededKey } from '../../web/features/lab/bench/seededKey';
import { wholeKey } from '../../web/features/lab/cpa/wholeKey';
import { lastResult } from '../../web/features/lab/crew/crew';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { crewOf } from '../support/lab';

const [yosys, seed] = [nodeYosys(), 1];
const files = {
  'core.sv': readFileSync('tests/fixtures/hdl/gift.sv', 'utf8').replace(/^.*\n/, ''),
};

test.each([
  ['looped', 'round', 2000],
  ['piped', 'block', 100_000],
])('%s is found to be GIFT, and gives its key to the model %s', async (top, model, traces) => {
  const project = { name: top, top, files, parameters: {}, defines: {} };
  const design = (await buildCore(yosys, project, { seed })).fullDesign();
  expect(design.cipher.name).toBe('gift64_128');
  const load = () => loadGateCore(design, design.core.circuit);
  const crew = crewOf(1, { core: load, gates: load });
  const { key, history } = await lastResult(wholeKey(crew, design, { traces, noise: 2, seed }));
  expect([key, history.at(-1).model]).toEqual([seededKey(design, seed), model]);
});
