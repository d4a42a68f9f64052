// The top of the test bench: cipher_top or the bare core, its tester, and the blocks to try.
import { modelOf } from '../../../ciphers/models';
import { type Design, keyLifetimeOf } from '../../../designs/design';
import { patienceCycles } from '../../../engine/work';
import { at, range } from '../../../lib/arrays';
import { mask } from '../../../lib/bits';
import type { SimulatedBlock } from './vectors';
import {
  bit,
  type Connection,
  corePins,
  instance,
  literal,
  portParameters,
  sizes,
  topPins,
  wireOf,
} from './verilog';

export type Trial = Pick<SimulatedBlock, 'key' | 'decrypt' | 'input'>;

/** With this defined, the bench drives the core without its shell. */
export const bareMacro = 'BARE';

/** Icarus takes about a second for so many cycles. */
const cyclesToSpend = 10_000;
const mostAdded = 24;
const mostResets = 4;

export const addedBlocks = (cyclesEach: number): number =>
  Math.min(mostAdded, Math.ceil(cyclesToSpend / cyclesEach));

/** More blocks, with changes of key and direction. The cipher itself makes them, from the last. */
export function furtherTrials(design: Design, last: Trial, count: number): Trial[] {
  const { cipher, decrypts, built } = design;
  let { key, input } = last;
  const draw = (): bigint => (input = modelOf(cipher).crypt(last.key, input, false));
  return range(count).map((index) => {
    if (index % 3 === 0 && keyLifetimeOf(design) !== 'fixed') {
      const wide = range(4).reduce((value) => (value << BigInt(cipher.blockBits)) | draw(), 0n);
      key = wide & mask(cipher.keyBits);
    }
    return { key, input: draw(), decrypt: built?.onlyDecrypts ?? (decrypts && index % 4 >= 2) };
  });
}

/** Under one key and in one direction, and more than the shell has room for. */
const floodTrials = ({ cipher }: Design, last: Trial, room: number): Trial[] =>
  range(room + 2).map((index) => ({ ...last, input: BigInt(index) & mask(cipher.blockBits) }));

interface BenchOptions {
  /** The blocks that the shell has room for. */
  room?: number;
  /** The processor runs a program of the user's. */
  edited?: boolean;
}

/** What is expected comes from the reference model, so that the RTL never marks its own work. */
export function testBench(
  design: Design,
  blocks: SimulatedBlock[],
  { room = 1, edited = false }: BenchOptions = {},
): string {
  const { cipher, ports } = design;
  const last = at(blocks, blocks.length - 1);
  // An edited program may take any time on the blocks that are added here.
  const patience: Connection = ['Patience', (edited ? patienceCycles : 2 * last.cycles) + 1000];
  const added = addedBlocks(last.cycles);
  const add = ({ decrypt, key, input }: Trial): string => {
    const both = [input, modelOf(cipher).crypt(key, input, decrypt)];
    const values = [literal(key, cipher.keyBits), ...both.map((v) => literal(v, cipher.blockBits))];
    return `    u_tester.add(${bit(decrypt)}, ${values.join(', ')});`;
  };
  const flood = `

\`ifndef ${bareMacro}
    u_tester.flood();
${floodTrials(design, last, room).map(add).join('\n')}
\`endif`;
  const wired = (pins: string[]): Connection[] => pins.map((pin) => [pin, wireOf(pin)]);
  const buses = (key: number, data: number, result: number): string =>
    Object.entries({ key, data, result })
      .map(([name, bits]) => `  logic [${bits - 1}:0] ${name};`)
      .join('\n');

  return `// Self-checking test bench for ${design.id}. README.md says how to run it.
module tb;

  logic clk, rst, decrypt;
  logic key_valid, key_ready, data_valid, data_ready, result_valid, result_ready;

\`ifndef ${bareMacro}
${buses(cipher.keyBits, cipher.blockBits, cipher.blockBits)}

${instance('cipher_top', 'u_core', [], wired(topPins))}

${instance('top_tester', 'u_tester', [
  ...sizes(design),
  ['KeyFixed', bit(ports.keyLifetime === 'fixed')],
  ['Span', Math.min(last.cycles, cyclesToSpend / 10) + 4],
  ['Resets', Math.min(mostResets, added)],
  patience,
])}
\`else
${buses(ports.key.width, ports.data.width, ports.result.width)}

${instance(design.top, 'u_core', Object.entries(design.parameters), wired(corePins(design)))}

${instance('stream_tester', 'u_tester', [...portParameters(design), patience])}
\`endif

  // Decrypt, key, block, and the result of a software model, all in the paper's order.
  initial begin
${blocks.map(add).join('\n')}

${furtherTrials(design, last, added).map(add).join('\n')}${room > 1 ? flood : ''}
  end

\`ifdef DUMP
  initial begin
    $dumpfile("tb.vcd");
    $dumpvars(0, u_core);
  end
\`endif

endmodule
`;
}
