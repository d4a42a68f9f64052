import { speckCiphers } from '../../ciphers/speck';
import type { TwoWordCipher } from '../../ciphers/twoWordCipher';
import { range } from '../../lib/arrays';
import {
  type Design,
  parallelPorts,
  type Ports,
  sizeParameters,
  type Stream,
  whole,
} from '../design';

const shared = { paper: 'beaulieu-2014', decrypts: false } as const;

const exactly = (cycles: number): Design['cycles'] => ({ published: cycles, atMost: cycles });

/** The key goes in as l0, l1 and so on, then k0. Beside its last two words go x and y. */
function shiftingPorts({ wordBits, keyWords }: TwoWordCipher, width: number): Ports {
  const digits = range(wordBits / width).map((digit) => digit * width);
  const stream = (words: number[]): Stream => ({
    width,
    offsets: words.flatMap((word) => digits.map((digit) => word * wordBits + digit)),
  });
  return {
    key: stream([...range(keyWords.length).slice(1), 0]),
    data: stream([1, 0]),
    result: stream([1, 0]),
    keyLifetime: 'resent',
    keyLead: (keyWords.length - 2) * digits.length,
  };
}

function serial(cipher: TwoWordCipher, bits: number): Design {
  const parameter = `${bits} ${bits === 1 ? 'bit' : 'bits'} per cycle`;
  const wider =
    bits === 1
      ? ''
      : ' The paper draws only one bit per cycle; the taps for wider digits are ours.';
  return {
    ...shared,
    cipher,
    id: `${cipher.name}-serial${bits}`,
    architecture: 'Serial',
    parameter,
    summary: `Shift registers pass ${parameter} through the adder; a round is two halves.`,
    nameInPaper: `Table 1 b=${bits}`,
    reading: `The whole key loads before the rounds, as Table 1 implies; the text starts after two words. We hold five bits of x in the first half of a round, where the paper holds them in the second.${wider}`,
    cycles: exactly((cipher.wordBits / bits) * (2 * cipher.rounds + cipher.keyWords.length)),
    top: 'speck_serial',
    parameters: { ...sizeParameters(cipher), Bits: bits },
    ports: shiftingPorts(cipher, bits),
    view: 'speckSerial',
  };
}

function iterated(cipher: TwoWordCipher): Design {
  return {
    ...shared,
    cipher,
    id: `${cipher.name}-iterated`,
    architecture: 'Iterated',
    summary: 'One round per cycle; key and block shift in a word at a time.',
    nameInPaper: 'Table 1 iterated; Table 2 it',
    reading:
      'The paper gives only area and throughput, which imply a load of one word per cycle. Both words of the result come from the last round, so the result port is a block wide.',
    cycles: exactly(cipher.rounds + cipher.keyWords.length),
    top: 'speck_iterated',
    parameters: sizeParameters(cipher),
    ports: { ...shiftingPorts(cipher, cipher.wordBits), result: whole(cipher.blockBits) },
    view: 'speckIterated',
  };
}

function multiRound(cipher: TwoWordCipher): Design {
  const rounds = cipher.name === 'speck48_96' ? 4 : 3;
  return {
    ...shared,
    cipher,
    id: `${cipher.name}-multi${rounds}`,
    architecture: 'Multi-round',
    parameter: `${rounds} rounds per cycle`,
    summary: `A chain of ${rounds} rounds and key steps in each cycle.`,
    nameInPaper: `Table 1 ${rounds}n`,
    reading:
      'The paper gives only area and throughput, which imply one cycle to load. The parallel ports, and the result taken straight from the last round, are our reading.',
    cycles: exactly(Math.ceil(cipher.rounds / rounds) + 1),
    top: 'speck_multi',
    parameters: { ...sizeParameters(cipher), RoundsPerCycle: rounds },
    ports: parallelPorts(cipher, 'resent'),
    view: 'speckMultiRound',
  };
}

/** Table 1 has a serial design for every width that divides the word and is less than it. */
export const speckSmallDesigns: Design[] = speckCiphers.flatMap((cipher) => [
  ...range(cipher.wordBits)
    .filter((bits) => cipher.wordBits % bits === 0)
    .map((bits) => serial(cipher, bits)),
  iterated(cipher),
  multiRound(cipher),
]);
