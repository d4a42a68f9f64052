// The gate engine against Icarus, on all kinds of storage.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ensureTools, runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { compileCircuit } from '../../web/engine/gates/compile';
import { Lanes } from '../../web/engine/gates/lanes';
import { range } from '../../web/lib/arrays';
import { randomSource } from '../support/cores';
import { frontEnds, lowered } from '../support/lowering';

beforeAll(ensureTools);

const source = readFileSync(new URL('../fixtures/hdl/storage_zoo.sv', import.meta.url), 'utf8');

function stimulus(seed) {
  const { bits, below } = randomSource(seed);
  return range(200).map((cycle) => ({
    rst_n: BigInt(cycle > 0 && below(12) > 0),
    set: BigInt(below(5) === 0),
    ...{ enable: bits(1), a: bits(3), d: bits(8) },
  }));
}

/** The outputs before each edge of the clock. */
function inIcarus({ inputs, outputs }, cycles) {
  const declare = (kind, ports) =>
    Object.entries(ports).map(([name, { length }]) => `${kind} [${length - 1}:0] ${name};`);
  const names = Object.keys(outputs);
  const show = `#1 $display("${names.map(() => '%0d').join(' ')}", ${names});`;
  const steps = cycles.map((values) => {
    const given = Object.entries(values).map(([name, value]) => `${name} = ${value};`);
    return `#1 ${given.join(' ')} ${show} clk = 0; ${show} clk = 1;`;
  });
  const bench = [
    'module bench;',
    ...declare('logic', inputs).map((line) => line.replace(' clk;', ' clk = 1;')),
    ...declare('wire', outputs),
    `storage_zoo core (.*); initial begin ${steps.join('\n')} end endmodule`,
  ];
  return inScratchFolder(async (folder) => {
    await writeFile(join(folder, 'all.sv'), source + bench.join('\n'));
    await runTool('iverilog', ['-g2012', '-o', 'run', 'all.sv'], folder);
    return (await runTool('vvp', ['run'], folder)).trim().split('\n');
  });
}

test.each(Object.keys(frontEnds))('each lane does as Icarus does, read by %s', async (frontEnd) => {
  const circuit = await lowered(source, frontEnd);
  expect(circuit.flaws.map(({ kind, signals }) => [kind, signals])).toEqual([
    ['latch', ['latched']],
  ]);
  const lanes = new Lanes(compileCircuit(circuit));
  const runs = [0, 37, 127].map((lane) => ({ lane, cycles: stimulus(lane), lines: [] }));
  lanes.powerUp(1);
  for (const cycle of range(200)) {
    for (const { lane, cycles } of runs)
      for (const [port, value] of Object.entries(cycles[cycle])) lanes.set(port, lane, value);
    for (const edge of circuit.edges) {
      for (const { lane, lines } of runs)
        lines.push(
          Object.keys(circuit.outputs)
            .map((port) => lanes.get(port, lane))
            .join(' '),
        );
      lanes.edge(edge);
    }
  }
  for (const { cycles, lines } of runs) expect(lines).toEqual(await inIcarus(circuit, cycles));
});
