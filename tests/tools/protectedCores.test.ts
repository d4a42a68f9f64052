// Synthesis must keep shares and copies apart. These checks read the mapped cells, and trust no name.
import { rollup } from 'd3-array';
import { beforeAll, describe, expect, test } from 'vitest';
import { flows, onWorkbench, prepareFlow } from '../../wasm/synthesis/measure';
import { readEntries } from '../../wasm/synthesis/store';
import { designById } from '../../web/designs/registry';
import { onlyModule } from '../../web/netlist/yosys';
import { withEditedRtl } from '../support/editedRtl';

beforeAll(() => prepareFlow('gates'));

const designOf = (name) => designById(`simon64_128-${name}`);

/** The flat netlists that a flow counts. Those of `ihp` and `ecp5` have a register on every port. */
const mappers = {
  async gates(bench) {
    await bench.yosys('map.ys');
    return ['0.json', '1.json', '2.json'];
  },
  async ihp(bench, design) {
    await flows.ihp.measure(bench, design);
    return ['mapped.json'];
  },
  async lut6(bench) {
    await bench.run('yosys', '-q', '-p', 'script map.ys; json -o flat.json A:top');
    return ['flat.json'];
  },
  async ecp5(bench) {
    await bench.run('yosys', '-q', '-p', 'script map.ys; json -o flat.json timed');
    return ['flat.json'];
  },
};

/** Each clocked cell, with the port bits and clocked cells that reach it through plain logic. */
function conesOf({ cells, ports }) {
  const pins = (cell, direction) =>
    Object.entries(cell.connections).flatMap(([pin, nets]) =>
      cell.port_directions[pin] === direction ? nets : [],
    );
  const isClocked = ({ type }) => /DFF|dfrbp|^FD|^SRL|_FF$/.test(type);
  const drivers = new Map([
    ...Object.values(cells).flatMap((cell) => pins(cell, 'output').map((net) => [net, cell])),
    ...Object.entries(ports)
      .filter(([, { direction }]) => direction === 'input')
      .flatMap(([port, { bits }]) =>
        bits.map((net, bit) => [net, { port, place: bit / bits.length }]),
      ),
  ]);
  function coneOf(cell) {
    const [nets, sources] = [new Set(pins(cell, 'input')), new Set()];
    for (const net of nets) {
      const driver = drivers.get(net);
      if (driver?.port || (driver && isClocked(driver))) sources.add(driver);
      else if (driver) pins(driver, 'input').forEach((input) => nets.add(input));
    }
    return [...sources];
  }
  return new Map(
    Object.values(cells)
      .filter(isClocked)
      .map((cell) => [cell, coneOf(cell)]),
  );
}

const mapped = (flow, design, hdl) =>
  onWorkbench(
    flow,
    design,
    async (bench) => {
      const netlists = await Promise.all((await mappers[flow](bench, design)).map(bench.readJson));
      return netlists.map((json) => conesOf(onlyModule(json)));
    },
    { hdl },
  );

/**
 * Counts the registers by what they hold and read, as in "0 reads 0,1". A register holds the share
 * whose port is fewest registers away, or is "fresh" if random_i is nearer. Control is left out.
 */
function crossings(cones, shares) {
  const holds = new Map();
  const sources = [...new Set([...cones.values()].flat())];
  for (const source of sources.filter(({ port }) => port === 'key_i' || port === 'data_i'))
    holds.set(source, Math.floor(source.place * shares));
  for (const source of sources.filter(({ port }) => port === 'random_i'))
    holds.set(source, 'fresh');
  for (const [source, share] of holds) {
    for (const [cell, cone] of cones) {
      if (!holds.has(cell) && cone.includes(source)) holds.set(cell, share);
    }
  }
  const read = (cone) => [...new Set(cone.flatMap((source) => holds.get(source) ?? []))].sort();
  // A register that nothing reads is on an output port, where it belongs to no share in particular.
  const kinds = [...cones]
    .filter(([cell]) => holds.has(cell))
    .map(
      ([cell, cone]) => `${sources.includes(cell) ? holds.get(cell) : 'port'} reads ${read(cone)}`,
    );
  return Object.fromEntries(
    rollup(
      kinds,
      (same) => same.length,
      (kind) => kind,
    ),
  );
}

const between = (counts) =>
  Object.fromEntries(
    Object.entries(counts).filter(([kind]) => /,/.test(kind) && !/^port reads \d,\d$/.test(kind)),
  );

const thresholdOf = (bits) => ({ '0 reads 0,1': bits, '1 reads 1,2': bits, '2 reads 0,2': bits });
const domains = { '0 reads 0,fresh': 32, '1 reads 1,fresh': 32, 'fresh reads 0,1,fresh': 64 };

/** The sizes of the groups of registers that logic joins, without the one that compares two blocks. */
function islands(cones) {
  const inner = [...cones].filter(([, cone]) => cone.length < 2 * 64);
  const read = new Set([...cones.values()].flat());
  const isInside = (cell) => read.has(cell) && cones.get(cell)?.some((source) => cones.has(source));
  let groups = [];
  for (const [cell, cone] of inner.filter(([cell]) => isInside(cell))) {
    const joined = [cell, ...cone.filter(isInside)];
    const touched = groups.filter((group) => joined.some((each) => group.has(each)));
    const merged = new Set([...joined, ...touched.flatMap((group) => [...group])]);
    groups = [...groups.filter((group) => !touched.includes(group)), merged];
  }
  return groups.map(({ size }) => size);
}

const twinFlipFlops = readEntries('gates')['simon64_128-otfk'].figures.flipFlops;

describe.each(Object.keys(mappers))('as the %s flow maps it', (flow) => {
  test.each([
    ['threshold', 'no logic reads all three shares', thresholdOf(32)],
    ['threshold-serial', 'no logic reads all three shares', thresholdOf(1)],
    ['dom', 'the domains meet only before registers that take fresh bits', domains],
  ])('in the %s core, %s', async (name, _claim, expected) => {
    const design = designOf(name);
    for (const cones of await mapped(flow, design))
      expect(between(crossings(cones, design.ports.shares))).toEqual(expected);
  });

  test('the duplicated core has two whole copies, which share no register', async () => {
    for (const cones of await mapped(flow, designOf('duplicated')))
      expect(islands(cones)).toEqual([twinFlipFlops, twinFlipFlops]);
  });
});

describe('the checks fail', () => {
  const edited = (name, top, from, to) =>
    withEditedRtl(`protected/${top}.sv`, from, to, (hdl) => mapped('gates', designOf(name), hdl));

  test('for logic that reads the third share', async () => {
    const [cones] = await edited(
      'threshold-serial',
      'simon_threshold_serial',
      '[Next].rol8',
      '[(s+2)%3].rol8',
    );
    expect(crossings(cones, 3)).toHaveProperty(['0 reads 0,1,2'], 1);
  });

  test('for DOM without its register', async () => {
    const [cones] = await mapped('gates', designOf('leaky-glitches'));
    expect(between(crossings(cones, 2))).toEqual({
      '0 reads 0,1,fresh': 32,
      '1 reads 0,1,fresh': 32,
    });
  });

  test('for a copy that synthesis could remove', async () => {
    const [cones] = await edited('duplicated', 'simon_duplicated', 'g_copy[1]', 'g_copy[0]');
    expect(islands(cones).filter((size) => size > 1)).toHaveLength(1);
  });
});
