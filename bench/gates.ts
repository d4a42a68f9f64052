// The gate engine, over all its lanes, against stock Verilator on the same RTL.
import { sourcesOf } from '../wasm/sources';
import { ensureTools } from '../wasm/tools';
import { modelOf } from '../web/ciphers/models';
import type { Design } from '../web/designs/design';
import { designById } from '../web/designs/registry';
import { compileCircuit } from '../web/engine/gates/compile';
import { gateCore } from '../web/engine/gates/core';
import { laneCount, Lanes } from '../web/engine/gates/lanes';
import { catalogueProject } from '../web/features/build/catalogueProject';
import { readProject } from '../web/features/build/read/read';
import type { Circuit } from '../web/netlist/circuit';
import { nodeYosys } from '../web/synthesis/tool/node';
import { printRow } from './screen';
import { buildStock, rate, stimulusFor, timeStock } from './stock';

const ids = [
  'simon64_128-serial1',
  'simon64_128-otfk',
  'speck64_128-iterated',
  'present80-axis',
  'aes128-axis',
];

const [repeats, seconds] = [5, 0.12];

/** The best rate of a step that says how many cycles it ran, in millions a second. */
function bestRate(step: () => number): number {
  const rates = Array.from({ length: repeats }, () => {
    const start = performance.now();
    let cycles = 0;
    while (performance.now() - start < seconds * 1000) cycles += step();
    return cycles / (performance.now() - start) / 1000;
  });
  return Math.max(...rates);
}

/** Bit-sliced code takes the same time whatever its inputs are. */
function bareRate(circuit: Circuit): number {
  const lanes = new Lanes(compileCircuit(circuit));
  lanes.powerUp(1);
  return bestRate(() => {
    for (let cycle = 0; cycle < 1000; cycle++) lanes.clock();
    return 1000 * laneCount;
  });
}

/** Each lane has a driver and a key of its own, as in a verdict. */
function drivenRate(design: Design, circuit: Circuit): number {
  const core = gateCore(design, circuit);
  const blocks = Array.from({ length: 16 }, (_, block) => BigInt(block));
  const jobs = Array.from({ length: laneCount }, (_, lane) => ({
    blocks,
    cues: [{ block: 0, key: BigInt(lane), decrypt: false }],
  }));
  const isRight = core
    .runMany(jobs)
    .every((outcomes, lane) =>
      blocks.every(
        (block, at) =>
          outcomes[at]?.result === modelOf(design.cipher).crypt(BigInt(lane), block, false),
      ),
    );
  if (!isRight) throw new Error(`${design.id} gives wrong results on the gate engine.`);
  return bestRate(() =>
    core.runMany(jobs).reduce((sum, each) => sum + (each.at(-1)?.lastOut ?? 0), 0),
  );
}

export async function benchGates(): Promise<void> {
  ensureTools();
  const yosys = nodeYosys();
  console.log('== gates');
  printRow('Million cycles a second, all lanes', ['stock', 'bare', '× stock', 'driven', '× stock']);
  for (const design of ids.map(designById)) {
    const { rtl, problems } = await readProject(yosys, catalogueProject(design, sourcesOf(design)));
    if (!rtl) throw new Error(`${design.id}: ${problems[0]?.message}`);
    const program = await buildStock(design);
    const stimulus = await stimulusFor(design, program, seconds);
    let stock = 0;
    for (let repeat = 0; repeat < repeats; repeat++)
      stock = Math.max(stock, rate(await timeStock(design, program, stimulus)));
    const ours = [bareRate(rtl.circuit), drivenRate(design, rtl.circuit)];
    printRow(design.id, [stock, ...ours.flatMap((each) => [each, each / stock])]);
  }
  console.log();
}
