// The README of an export: the data sheet of cipher_top and of the bare core.
import { cipherTitle } from '../../../ciphers/cipher';
import {
  type Design,
  designTitle,
  type KeyLifetime,
  type Ports,
  type Stream,
} from '../../../designs/design';
import { count } from '../../../lib/text';
import { fuseSocName } from './fuseSoc';
import { hardening, protectionPorts, protectionSection } from './protection';
import { areaOf, type Shell, shellParts } from './shell';
import { literal, sharesOf } from './verilog';

export const icarusCommand = 'iverilog -g2012 -f files.f && vvp a.out';
const verilatorCommand = 'verilator --binary --top-module tb -f files.f && obj_dir/Vtb';

export interface Facts {
  design: Design;
  shell: Shell;
  /** Of the bare core, if synthesis gave one. */
  coreGe?: number;
  romKey: bigint;
  hasRoms: boolean;
  hasVectors: boolean;
}

const number = (value: number): string => Math.round(value).toLocaleString('en-US');

/** Padded, as the file is often read as plain text. */
export function table(head: string[], ...rows: string[][]): string {
  const widths = head.map((_, at) =>
    Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${widths.map((width, at) => (cells[at] ?? '').padEnd(width)).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

const benchNote = `The bench pauses, stalls, resets and changes keys at random, and puts junk and X on idle lines. After
\`a.out\` or \`Vtb\`, \`+seed=2\` gives other handshakes, and \`+steady\` gives none and prints the cycle
of each block.`;

export const licenceLine = 'Exported from RoundScope, under the Apache License 2.0.';

/** `note` says what the bench does. */
export function running(design: Design, top: string, note: string): string {
  return `## Run it

Run either line in this folder. It prints PASS or FAIL, and its exit status is 0 only for PASS.

    ${icarusCommand}
    ${verilatorCommand}

It runs under Icarus ${design.programmable ? '' : '11, '}12 and 13, and Verilator 5.006 and 5.052.

${note}
For waveforms in \`tb.vcd\`, add \`-DDUMP\`, and for Verilator \`--trace\` too. Icarus may
say "sorry" about constant selects; that does not change the result.

To synthesise it, or to run the bench through FuseSoC:

    yosys -p 'synth -top ${top}' $(cat rtl.f)
    fusesoc --cores-root . run --target sim ${fuseSocName(design)}

Synthesis needs no define. The checks of the rules are inside \`ifndef SYNTHESIS\`, and drive nothing.`;
}

function topPorts({ design, romKey }: Facts): string {
  const { cipher, decrypts, ports } = design;
  const times = sharesOf(design) > 1 ? `${sharesOf(design)} x ` : '';
  const [key, block] = [`${times}${cipher.keyBits}`, `${times}${cipher.blockBits}`];
  const keyRule =
    ports.keyLifetime === 'fixed'
      ? `The key is fixed in a ROM: it is \`${literal(romKey, cipher.keyBits)}\`. Blocks need no key, so you may tie
  \`key_valid_i\` to 0. The ROM's key is accepted, and changes nothing. Any other is never accepted,
  holds all blocks back while it is on offer, and stops a simulation with a message.
  For another key, export again with that key.`
      : `A block uses the last key accepted in an earlier cycle, and waits if there is none. A key lasts
  until the next key or a reset, and a new one never affects a block that is already accepted.
- A key accepted in the same cycle as a block is for the blocks after it. If both are on offer, either
  may go first, so offer a block only after the handshake of its key.`;
  const directionRule = decrypts
    ? 'The direction may change with any block, and the key need not be sent again.'
    : `This core only encrypts, so tie \`decrypt_i\` to 0. A block with \`decrypt_i\` high is never accepted,
  and stops a simulation with a message.`;
  return `## Ports of \`cipher_top\`

${table(
  ['Port', 'Bits', 'Meaning'],
  ['`clk_i`', '1', 'Clock. All ports are sampled at its rising edge.'],
  ['`rst_i`', '1', 'Synchronous reset, active high. One cycle is enough.'],
  ['`key_valid_i`, `key_ready_o`', '1', 'Handshake of the key'],
  ['`key_i`', key, 'A whole key'],
  ['`data_valid_i`, `data_ready_o`', '1', 'Handshake of the block'],
  ['`data_i`', block, 'A whole block'],
  ['`decrypt_i`', '1', 'Goes with the block: 0 encrypts, 1 decrypts'],
  ['`result_valid_o`, `result_ready_i`', '1', 'Handshake of the result'],
  ['`result_o`', block, 'A whole result, or zeros while none is valid'],
  ...protectionPorts(design),
)}

- A value moves at the rising edge that ends a cycle in which its valid and ready are both high. At
  other times \`key_i\`, \`data_i\` and \`decrypt_i\` may carry anything. Pause and stall as you like.
- ${keyRule}
- ${directionRule}
- Results leave in the order of their blocks, and each stays until it is taken.
- A ready output can depend on what is offered in the same cycle, so do not make a valid depend on a ready.
- Reset once after power-up, and again at any time. A reset drops the blocks under way, and nothing
  moves during it. It does not wipe the registers.
- Word order: a value is one number as the cipher's paper prints it, with its leftmost digit in the
  highest bits.${example(design)}`;
}

function example(design: Design): string {
  const { vector, keyBits, blockBits } = design.cipher;
  if (!vector) return '';
  return ` This is the published vector${sharesOf(design) > 1 ? ", as the XOR of each port's shares" : ''}:

      key_i    = ${literal(vector.key, keyBits)}
      data_i   = ${literal(vector.plaintext, blockBits)}
      result_o = ${literal(vector.ciphertext, blockBits)}`;
}

function timing({ design, shell }: Facts): string {
  const { keyLifetime, directionWithKey } = design.ports;
  const cycles = ['0', '1', '2', '...', 'n', 'n+1', 'n+2'];
  const level = (pattern: string): string[] =>
    [...pattern].map((now, at) => {
      const line = now === '1' ? '~' : now === '0' ? '_' : ' ';
      const edge = { '01': '/', '10': '\\' }[`${pattern[at - 1]}${now}`];
      return now === '.' ? ' ... ' : (edge ?? line) + line.repeat(4);
    });
  const rows: [string, string[]][] = [
    ['cycle', cycles.map((cycle) => ` ${cycle}`)],
    ['clk_i', cycles.map((cycle) => (cycle === '...' ? ' ... ' : '/~\\__'))],
    ['key_valid_i', level('100.000')],
    ['key_ready_o', level('1  .   ')],
    ['key_i', ['<key>']],
    ['data_valid_i', level('010.000')],
    ['data_ready_o', level(' 1 .   ')],
    ['data_i', ['', '<blk>']],
    ['result_valid_o', level('000.110')],
    ['result_ready_i', level('   .01 ')],
    ['result_o', ['', '', '', ' ... ', '< res', 'ult >']],
  ];
  const diagram = rows.map(([name, cells]) =>
    `    ${name.padEnd(16)}${cells.map((cell) => cell.padEnd(5)).join('')}`.trimEnd(),
  );
  const rate =
    shell.blocks === 1
      ? `It works on one block at a time, and takes ${count(Math.round(shell.perBlock), 'cycle')} for each, where the bare core takes ${number(shell.corePerBlock)}.`
      : `It keeps the bare core's rate of ${count(Math.round(shell.perBlock), 'cycle')} a block, with up to ${shell.blocks} blocks under way.`;
  const slower = `The first block after a key${design.decrypts ? ' or a change of direction' : ''} can take longer${directionWithKey || keyLifetime === 'kept' ? ', as the core then loads the key' : ''}. So do not
keep \`key_valid_i\` high.`;
  const keyCost = { resent: 'A new key for each block costs no cycles.', fixed: '' };
  return `## Timing

A key, a block, and a result that is stalled for one cycle. A blank may be anything.

${diagram.join('\n')}

A result is valid ${shell.latency} cycles after its block's handshake at the earliest, so here n is at least ${shell.latency + 1}.
${rate}${shell.slowerToDecrypt ? ` To decrypt, a block takes ${count(shell.slowerToDecrypt, 'cycle')} more.` : ''}
These figures are derived from the simulated cycles of the bare core${design.programmable ? ', with its own program' : ''}.
${keyLifetime === 'resent' || keyLifetime === 'fixed' ? keyCost[keyLifetime] : slower}`.trimEnd();
}

function area({ design, shell, coreGe, hasRoms }: Facts): string {
  const parts = shellParts(design, shell);
  const shellGe = areaOf(parts);
  const total = (added: number): string => (coreGe ? number(coreGe + added) : 'not known');
  const queue =
    shell.blocks > 1 && !design.ports.stalls
      ? `

The core cannot be stalled, so the shell has room for ${shell.blocks} results. A lower \`Blocks\` in \`cipher_top.sv\`
is as safe, and trades rate for area.`
      : '';
  return `## Area

In gate equivalents (GE), with the cell areas of Beaulieu et al. 2014.${hasRoms ? ' The ROMs are counted as gates, with\ntheir default contents.' : ''}

${table(
  ['Part', 'GE', 'Source'],
  ['Without the shell', total(0), 'Synthesised with Yosys'],
  ['The shell', number(shellGe), 'Derived: the sum of the table below'],
  ['With the shell', total(shellGe), 'Derived: the sum of those two'],
)}

${table(
  ['In the shell', 'Count', 'GE each'],
  ...parts.map(({ name, count, geEach }) => [name, number(count), `${geEach}`]),
)}${queue}`;
}

const lifetimes: Record<KeyLifetime, string> = {
  resent: 'The core uses its key up, so send the key again with every block.',
  kept: 'The core keeps its key. Send one after a reset, and a new one just before the first block that uses it.',
  held: `Hold the key on \`key_i\` for as long as it is in use. Change it only after the last result has
  left, and announce it with one handshake, beside the first block that uses it.`,
  fixed: 'The key is in a ROM, and the key port is not used. Keep `key_valid_i` low.',
};

function wordOrder({ width, offsets }: Stream): string {
  if (offsets.length === 1) return 'Whole';
  const slice = (low: number): string => (width > 1 ? `[${low + width - 1}:${low}]` : `[${low}]`);
  // Of words that follow each other in even steps, the first two and the last say all.
  const step = (at: number): number => (offsets[at + 1] ?? NaN) - (offsets[at] ?? NaN);
  const implied = (at: number): boolean =>
    offsets.length > 8 && step(at - 2) === step(at - 1) && step(at - 1) === step(at);
  return offsets
    .map((low, at) => (implied(at) ? '...' : slice(low)))
    .filter((word, at, words) => word !== words[at - 1])
    .join(' ');
}

function keyTiming({ keyLead, keyLifetime, stalls }: Ports): string[] {
  if (keyLifetime === 'fixed') return [];
  if (stalls && keyLifetime === 'kept') {
    return [
      `A block uses the last key whose first word was taken no later than its own. It waits until that
  key is whole, and after a reset until there is one.`,
    ];
  }
  if (keyLead) {
    return [
      `With a key, offer the first word of data after exactly ${count(keyLead, 'word')} of the key ${keyLead > 1 ? 'have' : 'has'} been taken.`,
    ];
  }
  const together = 'With a key, start the key and the data in the same cycle.';
  if (keyLifetime !== 'resent') return [together];
  return [
    together,
    `Unlike with \`cipher_top\`, do not wait for the handshake of a key before you offer its block. A core
  that takes the two only together would wait for ever, and no message would say so.`,
  ];
}

function bareCore({ design }: Facts): string {
  const { top, decrypts, ports } = design;
  const { keyLifetime, stalls } = ports;
  const parameters = Object.entries(design.parameters).map((entry) => `\`${entry.join(' = ')}\``);
  const stream = (port: string, words: Stream): string[] => [
    `\`${port}\``,
    `${words.width}`,
    `${words.offsets.length}`,
    wordOrder(words),
  ];
  const inWords = [ports.key, ports.data].some(({ offsets }) => offsets.length > 1);
  const rules = [
    lifetimes[keyLifetime],
    ...keyTiming(ports),
    'Keep each word on offer until it is taken. The next block need not wait for a result.',
    'Keep the valid inputs low during a reset.',
    stalls
      ? 'The three streams follow AXI-Stream. You may pause between words, and stall the result with `result_ready_i`.'
      : 'There is no `result_ready_i`: take each word of a result in the cycle in which it is valid.',
    !stalls &&
      inWords &&
      'Once a block or its key has begun, have the next word there in every cycle. Pause only between blocks.',
    decrypts
      ? '`decrypt_i` gives the direction of the block on offer, and of the key that goes before it.'
      : 'There is no `decrypt_i`.',
    ports.directionWithKey && 'After a change of direction, send the key again.',
  ];
  return `## The bare core

Without the shell, the top module is \`${top}\`${parameters.length ? `, with ${parameters.join(', ')}` : ''}.
Its ports have the same names, but it saves gates by trusting its driver.

${table(
  ['Port', 'Bits', 'Words', 'Bits of the value, first word first'],
  stream('key_i', ports.key),
  stream('data_i', ports.data),
  stream('result_o', ports.result),
)}

Keep these rules. Where breaking one would give a wrong result, a simulation stops and names it.

${rules.flatMap((rule) => (rule ? `- ${rule}` : [])).join('\n')}

\`stream_tester.sv\` is a driver that keeps them. To run it, write \`bare.f\` for \`files.f\` above.`;
}

function files({ design, hasRoms, hasVectors }: Facts): string {
  const roms = 'The ROMs, which a tool reads from the folder in which it runs';
  return `## Files

${table(
  ['File', 'Holds'],
  ['`cipher_top.sv`', 'The module to instantiate'],
  ['`hdl/`', 'The bare core, and the shell in `hdl/shell/`'],
  ['`rtl.f`', 'The list of files to synthesise, in order'],
  ['`files.f`, `bare.f`', 'The lists for the bench, with and without the shell'],
  ['`tb.sv`', 'The blocks to try, one to a line'],
  ['`top_tester.sv`, `stream_tester.sv`', 'The drivers and checkers, with and without the shell'],
  ...(sharesOf(design) > 1 ? [['`sharing.sv`', 'The random shares of the bench']] : []),
  [`\`${design.id}.core\``, 'The FuseSoC core file'],
  ...(hasVectors ? [['`vectors/`', 'The key and the state of each round, for `$readmemh`']] : []),
  ...(hasRoms ? [['`*_rom.hex`', roms]] : []),
)}`;
}

export function readme(facts: Facts): string {
  const { design } = facts;
  const defences = (): string => protectionSection(design);
  const bench = (): string => running(design, 'cipher_top', benchNote);
  const sections = [bench, topPorts, defences, timing, area, bareCore, files];
  return `# ${design.id}

${cipherTitle(design.cipher)}, ${designTitle(design)}. ${design.summary}

Instantiate \`cipher_top\`. It is the core behind a shell that follows the usual rules of valid and ready.

**${hardening(design)}** It is the block cipher alone, with no
mode of operation and no authentication.

${sections
  .map((section) => section(facts))
  .filter(Boolean)
  .join('\n\n')}

${licenceLine}
`;
}
