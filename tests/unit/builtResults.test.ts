// A core from the workbench in Compare and in links. Its figures are given here, so no tool runs.
import { expect, test } from 'vitest';
import { addDesign, allDesigns, designById, findDesign } from '../../web/designs/registry';
import { chartLink } from '../../web/features/compare/chartLink';
import { choose } from '../../web/features/compare/entries/choice';
import { filterEntries } from '../../web/features/compare/entries/filters';
import { ourEntries } from '../../web/features/compare/entries/ourEntries';
import { paretoFront } from '../../web/features/compare/entries/pareto';
import { floor } from '../../web/features/compare/entries/strength';
import { readLink as readChartLink } from '../../web/features/compare/link';
import { pinTitle } from '../../web/features/compare/looks';
import { whySitsOut } from '../../web/features/compare/pinned';
import { caseLink } from '../../web/features/simulate/caseLink';
import { readForm } from '../../web/features/simulate/form';
import { readLink } from '../../web/features/simulate/link';
import { allBuiltResults, builtFlows, noteResults } from '../../web/results/built';
import { withOwnCores } from '../../web/results/data';
import { parseAddress } from '../../web/ui/address/address';
import { data, platform } from '../support/compare';

const { cipher, ports } = designById('simon64_128-otfk');
const ok = (figures) => ({ status: 'ok', tool: 'Yosys', method: '', notes: [], figures });
const cycles = { perBlock: 40, latency: 41, dependsOnData: false };
const right = { verdict: 'right', headline: 'Right.', cycles };
// So small that it would win everything.
const figures = {
  finished: true,
  gates: ok({ ge: 100, flipFlops: 7 }),
  lut6: ok({ luts: 3, flipFlops: 7, blockRams: 0 }),
  ihp: ok({ areaUm2: 500, flipFlops: 7, clock: 200 }),
};

function build(results) {
  const design = addDesign({
    ...{ id: 'my-core', architecture: 'Mine', top: 'mine', cipher, ports, cycles: { atMost: 99 } },
    built: { adapted: true, defines: {} },
  });
  noteResults(design, results);
  return design;
}

function entriesOn(id, changes = {}) {
  const conditions = { unit: platform(id).units[0], clock: 'own', ...changes };
  return ourEntries(withOwnCores(data, allDesigns(), allBuiltResults()), platform(id), conditions);
}
const mine = (entries) => entries.find(({ id }) => id === 'my-core');

test.each(builtFlows)('the link to its point in %s needs no further setting', (flow) => {
  const link = chartLink(build({ verdict: right, figures }), flow);
  const { view, problems } = readChartLink(parseAddress(link));
  const { technology, unit = platform(technology).units[0], clock, filters, point } = view;
  const shown = filterEntries(entriesOn(technology, { unit, clock }), filters);
  expect(problems).toEqual([]);
  expect(shown.find(({ id }) => id === point)).toMatchObject({
    source: 'yours',
    values: {
      area: { value: { gates: 100, lut6: 3, ihp: 500 }[flow], origin: 'synthesised' },
      cycles: { value: 40, origin: 'simulated' },
      throughput: { value: (64 / 40) * { gates: 100e3, lut6: 13.56e6, ihp: 200e6 }[flow] },
    },
  });
});

test('it is on no chart whose cells it was not mapped to', () => {
  build({ verdict: right, figures });
  const others = ['spartan-6', 'kintex-7', 'asic-fast', 'lut4', 'ecp5'];
  expect(others.filter((id) => mine(entriesOn(id)))).toEqual([]);
});

test('it moves with the workload', () => {
  const { revision } = build({ verdict: right, figures });
  const workload = { length: 10, unit: 'blocks', mode: 'cbc', decrypt: false };
  const taken = new Map([[`my-core@${revision}`, 800]]);
  expect(mine(entriesOn('ihp', { workload, taken })).values.throughput.value).toBeCloseTo(160e6);
});

test.each([
  ['right', { verdict: right }, true],
  ['wrong', { verdict: { ...right, verdict: 'wrong' } }, false],
  ['unknown', { verdict: { ...right, verdict: 'unknown' } }, false],
  ['refuted by a proof', { verdict: right, proof: { status: 'refuted', statement: '' } }, false],
])('only a right core is ranked: %s', (_, results, ranked) => {
  const design = build({ ...results, figures });
  const entries = entriesOn('gates');
  const budget = { limits: {}, least: floor, mode: 'ecb', best: 'area' };
  expect(mine(entries)).toBeDefined();
  expect(paretoFront(entries, 'area', 'throughput', true).includes(mine(entries))).toBe(ranked);
  expect(choose(entries, budget, 'gates').fitting[0].entry === mine(entries)).toBe(ranked);
  expect(pinTitle(design, [design]) === 'Mine (yours)').toBe(ranked);
});

test('a rebuilt core has none of the figures of the one before', () => {
  const before = build({ verdict: right, figures });
  build({ verdict: right });
  noteResults(before, { figures });
  expect(mine(entriesOn('gates'))).toBeUndefined();
});

test('a core that gives no result sits out the race', () => {
  const design = build({ verdict: { verdict: 'wrong', headline: 'It never finishes.' } });
  expect(whySitsOut(design, { length: 1, unit: 'blocks', mode: 'ecb' })).toContain('no result');
});

test('a failing case survives its link, whatever its registers are called', () => {
  const design = build({});
  const powerUp = { 'u.busy': 1n, 'mem[3]': 2n ** 70n, 'a:b&c': 0n, $unnamed: 5n };
  const failing = { key: 3n, blocks: [4n, 5n], decrypt: false, powerUp };
  const link = caseLink(design, failing, { cycle: 9, signal: 'x' });
  const { view, problems } = readLink(parseAddress(link), findDesign);
  expect(problems).toEqual([]);
  expect(view).toMatchObject({ cycle: 9, signal: 'x' });
  expect(readForm(design, view.form).message).toMatchObject({
    blocks: [4n, 5n].map((value) => ({ value, key: 3n })),
    powerUp: Object.entries(powerUp),
  });
});
