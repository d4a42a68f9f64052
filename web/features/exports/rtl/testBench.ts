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
  protectionPins,
  sharesOf,
  sizes,
  topPins,
  wireOf,
} from './verilog';

export type Trial = Pick<SimulatedBlock, 'key' | 'decrypt' | 'input' | 'role'>;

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
  range(room + 2).map((index) => ({
    ...last,
    role: undefined,
    input: BigInt(index) & mask(cipher.blockBits),
  }));

export const dumping = `\`ifdef DUMP
  initial begin
    $dumpfile("tb.vcd");
    $dumpvars(0, u_core);
  end
\`endif`;

interface BenchOptions {
  /** The blocks that the shell has room for. */
  room?: number;
  /** The processor runs a program of the user's. */
  edited?: boolean;
}

const streams = ['key', 'data', 'result'];

/** The tester knows only whole values. For a masked core they are cut into shares, and joined again. */
function buses(design: Design, widths: number[]): string {
  const shares = sharesOf(design);
  const plain = streams.map((name, index) => `  logic [${at(widths, index) - 1}:0] ${name};`);
  if (shares === 1) return plain.join('\n');
  const masked = streams.map((name, index) => {
    const width = at(widths, index);
    const size: Connection[] = [
      ['Width', width],
      ['Shares', shares],
    ];
    const ends: Connection[] = [
      ['value', name],
      ['shares', `${name}_shares`],
    ];
    const offer: Connection[] = [
      ['clk', 'clk'],
      ['hold', `${name}_valid && !${name}_ready`],
    ];
    const converter =
      name === 'result'
        ? instance('share_joiner', 'u_result_shares', size, ends)
        : instance('share_splitter', `u_${name}_shares`, size, [...offer, ...ends]);
    return `  logic [${shares * width - 1}:0] ${name}_shares;\n${converter}`;
  });
  return [plain.join('\n'), ...masked].join('\n\n');
}

/** What stands at the other end of each of `protectionPins`. */
const protectionEnds = ({ ports: { randomBits = 0 } }: Design): Record<string, string> => ({
  random_i: `
  logic [${randomBits - 1}:0] random;
  random_bits #(.Width(${randomBits})) u_random (.clk, .hold(1'b0), .bits(random));
`,
  fault_o: `
  logic fault;
  always @(posedge clk) begin
    if (!rst && fault !== 1'b0) begin
      $display("FAIL: fault_o is %b, though no fault was injected", fault);
      $fatal(1);
    end
  end
`,
});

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
  const add = ({ decrypt, key, input, role }: Trial): string => {
    const both = [input, modelOf(cipher).crypt(key, input, decrypt)];
    const values = [literal(key, cipher.keyBits), ...both.map((v) => literal(v, cipher.blockBits))];
    return `    u_tester.add(${bit(decrypt)}, ${values.join(', ')});${role ? `  // ${role}` : ''}`;
  };
  const flood = `

\`ifndef ${bareMacro}
    u_tester.flood();
${floodTrials(design, last, room).map(add).join('\n')}
\`endif`;
  const isMasked = (wire: string): boolean => sharesOf(design) > 1 && streams.includes(wire);
  const wired = (pins: string[]): Connection[] =>
    pins.map((pin) => [pin, wireOf(pin) + (isMasked(wireOf(pin)) ? '_shares' : '')]);
  const ends = protectionPins(design).map((pin) => protectionEnds(design)[pin]);

  return `// Self-checking test bench for ${design.id}. README.md says how to run it.
module tb;

  logic clk, rst, decrypt;
  logic key_valid, key_ready, data_valid, data_ready, result_valid, result_ready;
${ends.join('')}
\`ifndef ${bareMacro}
${buses(design, [cipher.keyBits, cipher.blockBits, cipher.blockBits])}

${instance('cipher_top', 'u_core', [], wired(topPins(design)))}

${instance('top_tester', 'u_tester', [
  ...sizes(design),
  ['KeyFixed', bit(ports.keyLifetime === 'fixed')],
  ['Span', Math.min(last.cycles, cyclesToSpend / 10) + 4],
  ['Resets', Math.min(mostResets, added)],
  patience,
])}
\`else
${buses(design, [ports.key.width, ports.data.width, ports.result.width])}

${instance(design.top, 'u_core', Object.entries(design.parameters), wired(corePins(design)))}

${instance('stream_tester', 'u_tester', [...portParameters(design), patience])}
\`endif

  // Decrypt, key, block, and the result of a software model, all in the paper's order.
  initial begin
${blocks.map(add).join('\n')}

${furtherTrials(design, last, added).map(add).join('\n')}${room > 1 ? flood : ''}
  end

${dumping}

endmodule
`;
}
