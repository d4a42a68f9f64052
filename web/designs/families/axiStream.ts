import { aes128 } from '../../ciphers/aes';
import type { Cipher } from '../../ciphers/cipher';
import { led80, ledRevision } from '../../ciphers/led';
import { present80 } from '../../ciphers/present';
import { simonCiphers } from '../../ciphers/simon';
import { speckCiphers } from '../../ciphers/speck';
import { twine80 } from '../../ciphers/twine';
import { at } from '../../lib/arrays';
import { type Design, highFirst } from '../design';

interface Details extends Pick<Design, 'summary' | 'reading' | 'view' | 'lookUp'> {
  width: number;
  cycles: number;
  top?: string;
  parameters?: Design['parameters'];
  keyResent?: boolean;
}

function axiStream(cipher: Cipher, details: Details): Design {
  const { width, cycles, top, parameters = {}, keyResent, ...texts } = details;
  const [key, block] = [highFirst(cipher.keyBits, width), highFirst(cipher.blockBits, width)];
  return {
    ...texts,
    id: `${cipher.name}-axis`,
    cipher,
    architecture: 'AXI-Stream',
    paper: 'diehl-2017',
    nameInPaper: `${cipher.family} HW`,
    decrypts: false,
    cycles: { published: cycles, atMost: cycles },
    top: top ?? `${cipher.family.toLowerCase()}_axis`,
    parameters,
    ports: {
      key,
      data: block,
      result: block,
      keyLifetime: keyResent ? 'resent' : 'kept',
      keyLead: keyResent ? 0 : key.offsets.length,
      stalls: true,
    },
  };
}

const buffers =
  'The paper gives widths and cycles, but no circuit. The buffers that let transfers overlap the rounds are our reading, and so is a key that is sent once and kept.';

function twoWordDesign(sizes: Cipher[], width: number): Design {
  const cipher = at(sizes, 5);
  return axiStream(cipher, {
    width,
    cycles: cipher.rounds,
    top: 'simon_speck_axis',
    parameters: {
      Speck: Number(cipher.family === 'SPECK'),
      WordBits: cipher.blockBits / 2,
      Width: width,
    },
    summary: `One round per cycle, while ${width}-bit streams bring the next block and take the last.`,
    reading: buffers,
    view: 'twoWordAxis',
  });
}

export const axiStreamDesigns: Design[] = [
  axiStream(aes128, {
    width: 8,
    cycles: 308,
    keyResent: true,
    summary: 'One byte per cycle through a single S-box, behind 8-bit streams.',
    reading:
      'The paper gives widths and cycles, but no circuit, and does not break its 308 cycles down. The state RAM and the schedule are our own, and take fewer. The key comes with every block.',
    view: 'aesAxis',
  }),
  twoWordDesign(simonCiphers, 16),
  twoWordDesign(speckCiphers, 32),
  axiStream(present80, {
    width: 16,
    cycles: present80.rounds + 1,
    summary: 'One round per cycle and one cycle for the final key, behind 16-bit streams.',
    reading: `${buffers} The paper’s latency of 36 has room for one transfer; ours counts both.`,
    view: 'presentAxis',
    lookUp: 'sbox',
  }),
  axiStream(led80, {
    width: 16,
    cycles: 4 + 5 * led80.rounds,
    summary: `LED of ${ledRevision}, one 16-bit column per cycle, behind 16-bit streams.`,
    reading: `This is the LED of ${ledRevision}, which the paper cites; it prints no vector, and other revisions give other results. ${buffers} So are the five cycles of a round, with ShiftRows first. The paper’s latency of 250 is less than its 244 cycles and two transfers; ours counts both.`,
    view: 'ledAxis',
  }),
  axiStream(twine80, {
    width: 16,
    cycles: twine80.rounds,
    summary: 'One round per cycle, while 16-bit streams bring the next block and take the last.',
    reading: buffers,
    view: 'twineAxis',
  }),
];
