// The top of the test bench: a design, stream_tester.sv, and the blocks to try.
import type { Design, Stream } from '../catalog/design';
import { at, mask, range, toHex } from '../ciphers/bits';
import { patienceCycles } from '../sim/work';
import type { SimulatedBlock } from './vectors';

type Trial = Pick<SimulatedBlock, 'key' | 'decrypt' | 'input'>;

/** Icarus takes about a second for so many cycles. */
const cyclesToSpend = 10_000;
const mostAdded = 24;

/** More blocks, with changes of key and direction. The cipher itself makes them, from the last. */
function furtherTrials({ cipher, decrypts, ports }: Design, last: SimulatedBlock): Trial[] {
  let { key, input } = last;
  const draw = (): bigint => (input = cipher.crypt(last.key, input, false));
  const count = Math.min(mostAdded, Math.ceil(cyclesToSpend / last.cycles));
  return range(count).map((index) => {
    if (index % 3 === 0 && ports.keyLifetime !== 'fixed') {
      const wide = range(4).reduce((value) => (value << BigInt(cipher.blockBits)) | draw(), 0n);
      key = wide & mask(cipher.keyBits);
    }
    return { key, input: draw(), decrypt: decrypts && index % 4 >= 2 };
  });
}

const connections = (pairs: [name: string, value: string | number][]): string =>
  pairs.map(([name, value]) => `    .${name}(${value})`).join(',\n');

function testerParameters({ cipher, ports }: Design, patience: number): string {
  const stream = (name: string, { width, offsets }: Stream): [string, string | number][] => [
    [`${name}Width`, width],
    [
      `${name}Offsets`,
      `${8 * offsets.length}'h${offsets.map((o) => toHex(BigInt(o), 8)).join('_')}`,
    ],
  ];
  const bit = (holds?: boolean): string => `1'b${holds ? 1 : 0}`;
  return connections([
    ['KeyBits', cipher.keyBits],
    ['BlockBits', cipher.blockBits],
    ...stream('Key', ports.key),
    ...stream('Data', ports.data),
    ...stream('Result', ports.result),
    ['KeyResent', bit(ports.keyLifetime === 'resent')],
    ['KeyHeld', bit(ports.keyLifetime === 'held')],
    ['KeyFixed', bit(ports.keyLifetime === 'fixed')],
    ['KeyLead', ports.keyLead],
    ['DirectionWithKey', bit(ports.directionWithKey)],
    ['Stalls', bit(ports.stalls)],
    ['Patience', patience],
  ]);
}

/** What is expected comes from the reference model, so that the RTL never marks its own work. */
export function testBench(design: Design, blocks: SimulatedBlock[], edited = false): string {
  const { cipher, ports } = design;
  const last = at(blocks, blocks.length - 1);
  // An edited program may take any time on the blocks that are added here.
  const patience = (edited ? patienceCycles : 2 * last.cycles) + 1000;
  const literal = (value: bigint, bits: number): string => `${bits}'h${toHex(value, bits)}`;
  const add = ({ decrypt, key, input }: Trial): string => {
    const both = [input, cipher.crypt(key, input, decrypt)];
    const values = [literal(key, cipher.keyBits), ...both.map((v) => literal(v, cipher.blockBits))];
    return `    u_tester.add(1'b${Number(decrypt)}, ${values.join(', ')});`;
  };
  const pins = [
    ...['clk_i', 'rst_i', ...(design.decrypts ? ['decrypt_i'] : [])],
    ...['key_valid_i', 'key_ready_o', 'key_i', 'data_valid_i', 'data_ready_o', 'data_i'],
    ...['result_valid_o', ...(ports.stalls ? ['result_ready_i'] : []), 'result_o'],
  ];

  return `// Self-checking test bench for ${design.id}. README.md says how to run it.
module tb;

  logic clk, rst, decrypt;
  logic key_valid, key_ready, data_valid, data_ready, result_valid, result_ready;
  logic [${ports.key.width - 1}:0] key;
  logic [${ports.data.width - 1}:0] data;
  logic [${ports.result.width - 1}:0] result;

  ${design.top} #(
${connections(Object.entries(design.parameters))}
  ) u_core (
${connections(pins.map((pin) => [pin, pin.slice(0, -2)]))}
  );

  stream_tester #(
${testerParameters(design, patience)}
  ) u_tester (.*);

  // Decrypt, key, block, and the result of a software model, all in the paper's order.
  initial begin
${blocks.map(add).join('\n')}

${furtherTrials(design, last).map(add).join('\n')}
  end

\`ifdef DUMP
  initial begin
    $dumpfile("tb.vcd");
    $dumpvars(0, u_core);
  end
\`endif

endmodule
`.replace(' #(\n\n  )', '');
}
