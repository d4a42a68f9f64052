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
  ...'& | ^ ~^ + - * / % && || == != === !== < <= > >= << >> <<< >>>'
    .split(' ')
    .map((operator) => `y = a ${operator} ${'/%'.includes(operator) ? "(b | 2'sd1)" : 'b'};`),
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

/** The cells that only slang makes, or only Yosys's passes. */
function randomCells(seed) {
  const random = randomSource(seed);
  const sizes = () => [1 + random.below(5), 1 + random.below(3)];
  const kinds = {
    $buf: (width) => [{ WIDTH: width }, { A: width, Y: width }],
    $bwmux: (width) => [{ WIDTH: width }, { A: width, B: width, S: width, Y: width }],
    $bmux: (width, bits) => [
      { WIDTH: width, S_WIDTH: bits },
      { A: width << bits, S: bits, Y: width },
    ],
    $demux: (width, bits) => [
      { WIDTH: width, S_WIDTH: bits },
      { A: width, S: bits, Y: width << bits },
    ],
  };
  let ports = 0;
  const cells = Object.entries(kinds).flatMap(([type, make]) =>
    range(4).flatMap((index) => {
      const [parameters, pins] = make(...sizes());
      const wire = (pin) => `\\${type.slice(1)}${index}${pin}`;
      return [
        ...Object.entries(pins).map(
          ([pin, width]) =>
            `wire width ${width} ${pin === 'Y' ? 'output' : 'input'} ${++ports} ${wire(pin)}`,
        ),
        `cell ${type} ${wire('')}`,
        ...Object.entries(parameters).map(([name, value]) => `parameter \\${name} ${value}`),
        ...Object.keys(pins).map((pin) => `connect \\${pin} ${wire(pin)}`),
        'end',
      ];
    }),
  );
  return ['module \\others', ...cells, 'end', ''].join('\n');
}

const ourNames = { $_AND_: 'AND', $_NOT_: 'INV' };

test.each([1, 2])('agree at random widths and signs (seed %i)', async (seed) => {
  await prepareFlow('proof');
  await onWorkbench('proof', designById('simon64_128-round'), async (bench) => {
    await bench.write('cells.sv', randomModule(seed));
    await bench.write('others.il', randomCells(seed));
    const read = 'read_verilog -sv cells.sv; read_rtlil others.il; proc -norom -noopt';
    const lower = 'bmuxmap; demuxmap; bwmuxmap; opt_clean; techmap; aigmap';
    await bench.run(
      'yosys',
      '-q',
      '-p',
      `${read}; write_json words.json; ${lower}; write_json gates.json`,
    );
    const [words, gates] = [await bench.readJson('words.json'), await bench.readJson('gates.json')];

    const met = new Set();
    for (const name of ['cells', 'others']) {
      const [ours, theirs] = [words.modules[name], gates.modules[name]];
      for (const { type } of Object.values(ours.cells)) met.add(type);
      for (const cell of Object.values(theirs.cells)) cell.type = ourNames[cell.type];
      expect(await checkMiter(bench, anyStateMiter(circuitOf(ours), circuitOf(theirs)))).toBe(
        'proved',
      );
    }
    // Yosys cannot lower a power, so gateEngine.test.ts sets that against Icarus.
    expect(Object.keys(wordRules).filter((type) => !met.has(type))).toEqual(['$pow']);
  });
});
