import { beforeAll, describe, expect, test } from 'vitest';
import { checkNetlist } from '../../wasm/synthesis/equivalence';
import { onWorkbench, prepareFlow } from '../../wasm/synthesis/measure';
import { designById } from '../../web/designs/registry';

async function mapped(design) {
  await prepareFlow('gates');
  return onWorkbench('gates', design, async ({ run, readJson }) => {
    await run('yosys', '-q', 'fallback.ys');
    return Object.values((await readJson('fallback0.json')).modules)[0];
  });
}

const cellsOf = (netlist, type) =>
  Object.values(netlist.cells).filter((cell) => cell.type === type);

/** Inverts the first bit of the result while all bits of `data_i` are high. */
function withTrigger(netlist) {
  let nextNet = 1e6;
  const gate = (type, a, b) => {
    netlist.cells[nextNet] = {
      type,
      parameters: {},
      connections: { A: [a], B: [b], Y: [nextNet] },
    };
    return nextNet++;
  };
  const trigger = netlist.ports.data_i.bits.reduce((all, bit) => gate('AND', all, bit));
  const result = netlist.ports.result_o.bits;
  result[0] = gate('XOR', result[0], trigger);
}

const faults = {
  'one gate of another kind': (netlist) => void (cellsOf(netlist, 'XOR')[0].type = 'OR'),
  'a flip-flop that takes its neighbour’s input': (netlist) => {
    const [first, second] = cellsOf(netlist, 'DFF');
    first.connections.D = second.connections.D;
  },
  'no reset': (netlist) => {
    const [reset] = netlist.ports.rst_i.bits;
    for (const { connections } of Object.values(netlist.cells)) {
      for (const nets of Object.values(connections)) if (nets[0] === reset) nets[0] = '0';
    }
  },
  'a wrong result for one value of the data port': withTrigger,
  'a port that is too narrow': (netlist) => void netlist.ports.result_o.bits.pop(),
};

// The first keeps all its flip-flops through synthesis. Yosys recodes the state machine of the second.
describe.each(['speck32_64-iterated', 'rectangle80-base'])('the mapped netlist of %s', (id) => {
  const design = designById(id);
  const check = (netlist) =>
    onWorkbench('gates', design, (bench) => checkNetlist(bench, design, netlist));
  let netlist;
  beforeAll(async () => void (netlist = await mapped(design)), 120_000);

  test('is equivalent to the RTL', async () => {
    expect(await check(netlist)).toBe('proved');
  });

  test.each(Object.keys(faults))('is refuted with %s', async (fault) => {
    const faulty = structuredClone(netlist);
    faults[fault](faulty);
    expect(await check(faulty)).toBe('refuted');
  });
});
