// A test bench that replays a recording on a core's own ports.
import { groups, sort } from 'd3-array';
import type { Core } from '../../../../engine/machine';
import { ownPorts, type Signal } from '../../../../engine/signals';
import { at } from '../../../../lib/arrays';
import type { Trial } from '../testBench';
import { type Connection, instance, literal } from '../verilog';
import type { Exit, Recording } from './recording';

export const benchName = 'roundscope_tb';

const identifier = (name: string): string => (/^[a-z_][\w$]*$/i.test(name) ? name : `\\${name} `);

const part = (low: number, bits: number, of: number): string =>
  bits === of ? '' : `[${bits > 1 ? `${low + bits - 1}:` : ''}${low}]`;

/** Bits of the result that show side by side. */
interface Piece extends Exit {
  low: number;
  bits: number;
}

function piecesOf(exits: Exit[]): Piece[] {
  const pieces: Piece[] = [];
  exits.forEach((exit, low) => {
    const last = pieces.at(-1);
    const joins =
      last?.port === exit.port && last.before === exit.before && last.bit + last.bits === exit.bit;
    if (joins) last.bits++;
    else pieces.push({ ...exit, low, bits: 1 });
  });
  return pieces;
}

/** What is expected comes from the reference model, so that the RTL never marks its own work. */
function script(
  core: Core,
  trials: Trial[],
  { changes, ends }: Recording,
  exits: Exit[],
): string[] {
  const { blockBits } = core.design.cipher;
  const pieces = piecesOf(exits);
  const reads = trials.flatMap(({ key, input, decrypt }, index) => {
    const [end, got] = [at(ends, index), `tb_got[${index + 1}]`];
    const expected = literal(core.reference.crypt(key, input, decrypt), blockBits);
    return [
      ...pieces.map(({ port, bit, before, low, bits }) => ({
        cycle: end - before,
        text: `${got}${part(low, bits, blockBits)} = ${identifier(port.name)}${part(bit, bits, port.bits)};`,
      })),
      { cycle: end, text: `tb_check(${index + 1}, ${expected});` },
    ];
  });
  const lines = [
    ...[...changes].map(([cycle, changed]) => ({
      time: cycle,
      texts: [
        `tb_start_of(${cycle});`,
        ...changed.map(
          ([{ name, bits }, value]) => `${identifier(name)} = ${literal(value, bits)};`,
        ),
      ],
    })),
    ...groups(reads, ({ cycle }) => cycle).map(([cycle, members]) => ({
      time: cycle + 0.5,
      texts: [`tb_end_of(${cycle});`, ...members.map(({ text }) => text)],
    })),
  ];
  return sort(lines, ({ time }) => time).map(({ texts }) => `    ${texts.join(' ')}`);
}

export function replayBench(
  core: Core,
  trials: Trial[],
  recording: Recording,
  exits: Exit[],
): string {
  const { top, cipher, built } = core.design;
  const ports = ownPorts(core.signals);
  const declared = ({ name, bits, port }: Signal): string =>
    `  ${port === 'input' ? 'reg ' : 'wire'} ${bits > 1 ? `[${bits - 1}:0] ` : ''}${identifier(name)};`;
  const pins = ports.map(({ name }): Connection => [identifier(name), identifier(name)]);
  const clock = built?.clock && identifier(built.clock);
  const ticking = `
  initial begin
    #50 ${clock} = 0;
    forever #50 ${clock} = !${clock};
  end
`;
  const word = `[${cipher.blockBits - 1}:0]`;

  return `// Self-checking test bench. README.md says how to run it.
\`timescale 1ns / 1ps

module ${benchName};

${ports.map(declared).join('\n')}

${instance(identifier(top), 'tb_core', Object.entries(built?.overrides ?? {}), pins)}
${clock ? ticking : ''}
  // A cycle takes 100 ns. Inputs change just after it starts, and outputs are read just before it ends.
  task tb_start_of(input [63:0] tb_cycle);
    #(100 * tb_cycle + 10 - $time);
  endtask

  task tb_end_of(input [63:0] tb_cycle);
    #(100 * tb_cycle + 90 - $time);
  endtask

  reg ${word} tb_got[1:${trials.length}];
  integer tb_wrong = 0;

  task tb_check(input integer tb_block, input ${word} tb_expected);
    if (tb_got[tb_block] !== tb_expected) begin
      $display("Block %0d is %h, but should be %h.", tb_block, tb_got[tb_block], tb_expected);
      tb_wrong = tb_wrong + 1;
    end
  endtask

  // The expected results are those of a software model, in the paper's order.
  initial begin
${script(core, trials, recording, exits).join('\n')}

    if (tb_wrong != 0) $fatal(1, "FAIL: %0d of ${trials.length} blocks are wrong.", tb_wrong);
    $display("PASS: ${trials.length} blocks.");
    $finish;
  end

\`ifdef DUMP
  initial begin
    $dumpfile("tb.vcd");
    $dumpvars(0, tb_core);
  end
\`endif

endmodule
`;
}
