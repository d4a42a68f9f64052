// The README of the export of a core with labelled blocks: its data sheet.
import { bytesOfLabel, frameKinds, framesOf, kindOfLabel } from '../../../../ciphers/bytes/frames';
import { cipherTitle } from '../../../../ciphers/cipher';
import { modelOf } from '../../../../ciphers/models';
import { type Design, designTitle } from '../../../../designs/design';
import { at } from '../../../../lib/arrays';
import { toHex } from '../../../../lib/bits';
import { count } from '../../../../lib/text';
import { hardening } from '../protection';
import { licenceLine, running, table } from '../readme';
import { aeadTopName } from './bench';
import { resultsOf } from './trials';

export interface AeadFacts {
  design: Design;
  coreGe?: number;
  /** Simulated cycles of a message with so many bytes of text. */
  cycles: [bytes: number, cycles: number][];
  hasVectors: boolean;
}

const benchNote = `The bench encrypts and decrypts your message and others, and has the core refuse each with a wrong tag.
It changes keys, pauses between blocks, resets once, and puts junk on idle lines and in unused bytes.
After \`a.out\` or \`Vtb\`, \`+seed=2\` gives other pauses, and \`+steady\` gives none.`;

function ports({ design: { ports, top, parameters } }: AeadFacts): string {
  const { width, offsets } = ports.data;
  const set = Object.entries(parameters).map((entry) => ` with \`${entry.join(' = ')}\``);
  const pauses =
    width < 64
      ? 'Once a key or block has begun, have its next word there in every cycle. Pause only between them.'
      : 'You may pause before any word.';
  return `## Ports

\`${aeadTopName}\` is \`${top}\`${set.join('')}, and adds no logic.

${table(
  ['Port', 'Bits', 'Meaning'],
  ['`clk_i`', '1', 'Clock. All ports are sampled at its rising edge.'],
  ['`rst_i`', '1', 'Synchronous reset, active high. One cycle is enough.'],
  ['`key_valid_i`, `key_ready_o`', '1', 'Handshake of a word of the key'],
  ['`key_i`', `${ports.key.width}`, 'A word of the key'],
  ['`data_valid_i`, `data_ready_o`', '1', 'Handshake of a word of a block'],
  ['`data_i`', `${width}`, 'A word of a block'],
  ['`data_label_i`', '8', 'What the block is: `bytes << 3` plus its kind'],
  ['`decrypt_i`', '1', '0 encrypts, 1 decrypts'],
  ['`result_valid_o`', '1', 'A word of a result is there. It cannot be stalled.'],
  ['`result_o`', `${ports.result.width}`, 'A word of a result'],
)}

- A word moves at the rising edge that ends a cycle in which its valid and ready are both high. Keep it on
  offer until then.
- Every key, block and result has 16 bytes, in ${count(offsets.length, 'word')}. The first byte goes first${width > 8 ? ', in the highest bits' : ''}.
- Keep \`data_label_i\` the same for all words of a block, and \`decrypt_i\` for all blocks of a message.
- After a reset, send a whole key before the first nonce. The core keeps it. Send another only between messages.
- ${pauses}
- A result may leave in the very cycle in which its word comes. Keep the valid inputs low during a reset.`;
}

const kinds: Record<(typeof frameKinds)[number], [block: string, bytes: string, result: string]> = {
  'nonce alone': ['A nonce alone', '0', 'The tag of the empty message, in either direction'],
  nonce: ['The nonce of a message', '0', 'None'],
  ad: ['Associated data', '0 to 16', 'None'],
  text: ['Plaintext or ciphertext', '0 to 16', 'The other text, with zeros in the unused bytes'],
  tag: [
    'Zeros; decrypting, the received tag',
    '0',
    'The tag; decrypting, 1 if it is right and 0 if not',
  ],
};

/** The designers' count 565: three bytes of associated data, and seventeen of text. */
function example({ cipher }: Design): string {
  const { key = 0n, plaintext: nonce = 0n } = cipher.vector ?? {};
  const values = [nonce, 0x303132n << 104n, 0x202122232425262728292a2b2c2d2e2fn, 0x30n << 120n, 0n];
  const blocks = framesOf(3, 17).map((frame, index) => ({
    ...frame,
    key,
    value: at(values, index),
  }));
  const results = resultsOf(modelOf(cipher), { blocks, decrypt: false });
  const rows = blocks.map(({ label, value, silent }, index) => [
    `${kindOfLabel(label)}${bytesOfLabel(label) ? `, ${count(bytesOfLabel(label), 'byte')}` : ''}`,
    toHex(BigInt(label), 8),
    toHex(value, 128),
    silent ? '' : toHex(at(results, index), 128),
  ]);
  return `This encrypts count 565 of the designers' known answers, under the key \`${toHex(key, 128)}\`:

${table(['Block', 'Label', 'data_i', 'result_o'], ...rows)}`;
}

const messages = ({ design }: AeadFacts): string => `## Messages

${table(['Kind', 'Block', 'Bytes', 'Result'], ...frameKinds.map((kind, number) => [`${number}`, ...kinds[kind]]))}

A message is a nonce, any associated data, text, and a tag. Text always ends with a block of under 16 bytes, if need
be of 0. So does associated data, unless it is empty and has no block. The core pads, and ignores the unused bytes.
A block out of order stops a simulation with a message.

**Plaintext leaves the core before the tag is checked.** Hold it back until the tag's result is 1, and throw it away if
that is 0. While decrypting, the true tag never leaves. Never use a nonce twice with one key.

${example(design)}`;

const figures = ({ cycles, coreGe }: AeadFacts): string => `## Cycles and area

These are simulated, from the first word of the key to the last of the tag, with no associated data.

${table(['Bytes of text', 'Cycles'], ...cycles.map((row) => row.map((each) => each.toLocaleString('en'))))}${
  coreGe
    ? `

Synthesised with Yosys, the core has ${Math.round(coreGe).toLocaleString('en')} gate equivalents, with the cell areas of Beaulieu et al. 2014.
That includes the key's register, but no room for plaintext that waits for its tag.`
    : ''
}`;

const files = ({ design, hasVectors }: AeadFacts): string => `## Files

${table(
  ['File', 'Holds'],
  [`\`${aeadTopName}.sv\``, 'The module to instantiate'],
  ['`hdl/`', 'The core'],
  ['`rtl.f`, `files.f`', 'The lists of files to synthesise, and for the bench'],
  ['`tb.sv`', 'The messages to try, one block to a line'],
  ['`message_tester.sv`', 'The driver and checker'],
  [`\`${design.id}.core\``, 'The FuseSoC core file'],
  ...(hasVectors
    ? [['`vectors/`', 'The blocks of your message and the state after each round, for `$readmemh`']]
    : []),
)}`;

export function aeadReadme(facts: AeadFacts): string {
  const { design } = facts;
  return `# ${design.id}

${cipherTitle(design.cipher)}, ${designTitle(design)}. ${design.summary}

Instantiate \`${aeadTopName}\`. The shell that RoundScope puts round its block ciphers is left out, because it takes one
result for every block, and knows nothing of messages. So your design must keep the rules below.

**${hardening(design)}**

${[running(design, aeadTopName, benchNote), ...[ports, messages, figures, files].map((section) => section(facts))].join('\n\n')}

${licenceLine}
`;
}
