// Our gates for each of Yosys's word-level cells, against those that Yosys makes itself.
import { expect, test } from 'vitest';
import { onWorkbench, prepareFlow } from '../../wasm/synthesis/measure';
import { designById } from '../../web/designs/registry';
import { range } from '../../web/lib/arrays';
import { wordRules } from '../../web/netlist/cells';
import { circuitOf } from '../../web/netlist/lower';
import { checkMiter } from '../../web/synthesis/proof/abc';
import { anyStateMiter } from '../../web/synthesis/proof/equivalence';
import { randomSource } from '../support/cores';

const expressions = [
  ...'+ - ~ ! & | ^ ~^'.split(' ').map((operator) => `y = ${operator}a;`),
  ...'& | ^ ~^ + - * && || == != < <= > >= << >> <<< >>>'
    .split(' ')
    .map((operator) => `y = a ${operator} b;`),
  'y = a + b + c[0];',
  'y = a + b + c;',
  'y = c ? a : b;',
  'y = a[b+:2];',
  'y = c; y[b+:2] = a;',
  'case (c) 0: y = a; 1: y = b; 3: y = ~a; default: y = 1; endcase',
];

function randomModule(seed) {
  const random = randomSource(seed);
  const type = (least) =>
    `logic ${random.below(2) ? 'signed' : ''} [${least - 1 + random.below(6)}:0]`;
  const units = expressions.flatMap((statement) => range(6).map(() => statement));
  const ports = units.map(
    (_, i) =>
      `input ${type(2)} a${i}, input ${type(1)} b${i}, input ${type(1)} c${i}, output ${type(2)} y${i}`,
  );
  const body = units.map(
    (unit, i) => `always_comb begin ${unit.replace(/\b[abcy]\b/g, `$&${i}`)} end`,
  );
  return `module cells (${ports});\n${body.join('\n')}\nendmodule`;
}

const ourNames = { $_AND_: 'AND', $_NOT_: 'INV' };

test.each([1, 2])('agree at random widths and signs (seed %i)', async (seed) => {
  await prepareFlow('proof');
  await onWorkbench('proof', designById('simon64_128-round'), async (bench) => {
    await bench.write('cells.sv', randomModule(seed));
    const script = 'read_verilog -sv cells.sv; proc -norom -noopt; write_json words.json';
    await bench.run('yosys', '-q', '-p', `${script}; techmap; aigmap; write_json gates.json`);
    const words = (await bench.readJson('words.json')).modules.cells;
    const gates = (await bench.readJson('gates.json')).modules.cells;
    for (const cell of Object.values(gates.cells)) cell.type = ourNames[cell.type];

    // The proofs of the cores with a ROM cover its cell.
    const met = new Set(Object.values(words.cells).map(({ type }) => type));
    expect(Object.keys(wordRules).filter((type) => !met.has(type))).toEqual(['$memrd']);
    expect(await checkMiter(bench, anyStateMiter(circuitOf(words), circuitOf(gates)))).toBe(
      'proved',
    );
  });
});
