import { simonCiphers } from '../../ciphers/simon';
import type { TwoWordCipher } from '../../ciphers/twoWordCipher';
import { at, range } from '../../lib/arrays';
import { type Design, lowFirst, parallelPorts, type Ports, sizeParameters, whole } from '../design';

/** The rounds per cycle that Table 1 picks for each size, in the order of `simonCiphers`. */
const roundsPerCycleBySize = [4, 6, 6, 6, 5, 6, 6, 6, 6, 6];

const common = (
  cipher: TwoWordCipher,
  cycles: number,
): Pick<Design, 'cipher' | 'paper' | 'decrypts' | 'cycles'> => ({
  cipher,
  paper: 'beaulieu-2014',
  decrypts: false,
  cycles: { published: cycles, atMost: cycles },
});

/** Key and block shift in low end first, and their last words arrive in the same cycle. */
export function shiftedPorts(cipher: TwoWordCipher, width: number): Ports {
  const key = lowFirst(cipher.keyBits, width);
  const data = lowFirst(cipher.blockBits, width);
  const keyLead = key.offsets.length - data.offsets.length;
  return { key, data, result: data, keyLifetime: 'resent', keyLead };
}

const controlReading = ({ keyLead }: Ports): string =>
  `The paper gives no handshake. ${keyLead ? 'Our load ends when the data’s valid signal falls, so the core does not count it.' : 'Ours starts to load when data is valid.'}`;

function serial(cipher: TwoWordCipher, bits: number): Design {
  const digits = cipher.wordBits / bits;
  const width = bits === 1 ? '1 bit' : `${bits} bits`;
  const ports = shiftedPorts(cipher, bits);
  return {
    ...common(cipher, digits * (cipher.rounds + cipher.keyWords.length)),
    id: `${cipher.name}-serial${bits}`,
    architecture: 'Serial',
    parameter: `${width} per cycle`,
    summary: `Block and key shift past logic ${width} wide; a round takes ${digits} cycles.`,
    nameInPaper: `Table 1 b=${bits}`,
    reading: `The load lasts for the whole key, as Table 1 implies; the text counts two words. ${controlReading(ports)}`,
    top: 'simon_serial',
    parameters: { ...sizeParameters(cipher), Bits: bits },
    ports,
    view: 'simonSerial',
  };
}

function iterated(cipher: TwoWordCipher): Design {
  const ports = shiftedPorts(cipher, cipher.wordBits);
  return {
    ...common(cipher, cipher.rounds + cipher.keyWords.length),
    id: `${cipher.name}-iterated`,
    architecture: 'Iterated',
    summary: 'One round per cycle; key and block shift in a word per cycle.',
    nameInPaper: cipher.keyWords.length === 2 ? 'Table 1 iterated; Table 2 it' : 'Table 1 iterated',
    reading: `Ports of one word are our reading of the cycle count. ${controlReading(ports)}`,
    top: 'simon_iterated',
    parameters: sizeParameters(cipher),
    ports,
    view: 'simonIterated',
  };
}

const iteratedWide = (cipher: TwoWordCipher): Design => ({
  ...iterated(cipher),
  ...common(cipher, cipher.rounds + 2),
  id: `${cipher.name}-iterated-wide`,
  architecture: 'Iterated, wide key port',
  summary: 'One round per cycle; the block loads in two cycles, and the whole key in one.',
  nameInPaper: 'Table 2 it',
  reading:
    'Table 2 leaves two cycles for the load and does not say how. We take the whole key in the second.',
  parameters: { ...sizeParameters(cipher), WideKey: 1 },
  ports: { ...shiftedPorts(cipher, cipher.wordBits), key: whole(cipher.keyBits), keyLead: 0 },
});

function multiRound(cipher: TwoWordCipher, roundsPerCycle: number): Design {
  return {
    ...common(cipher, Math.ceil(cipher.rounds / roundsPerCycle) + 1),
    id: `${cipher.name}-multi${roundsPerCycle}`,
    architecture: 'Multi-round',
    parameter: `${roundsPerCycle} rounds per cycle`,
    summary: `A chain of ${roundsPerCycle} rounds and key steps between the registers.`,
    nameInPaper: `Table 1 ${roundsPerCycle}n`,
    reading:
      'The parallel load, and a result that leaves unregistered in the last cycle, are our reading of the cycle count.',
    top: 'simon_multi',
    parameters: { ...sizeParameters(cipher), RoundsPerCycle: roundsPerCycle },
    ports: parallelPorts(cipher, 'resent'),
    view: 'simonMultiRound',
  };
}

export const simonSmallDesigns: Design[] = simonCiphers.flatMap((cipher, size) => {
  const { wordBits, keyWords } = cipher;
  const widths = range(wordBits).filter((bits) => wordBits % bits === 0);
  return [
    ...widths.map((bits) => serial(cipher, bits)),
    iterated(cipher),
    // A key of two words loads in two cycles anyway.
    ...(keyWords.length > 2 ? [iteratedWide(cipher)] : []),
    multiRound(cipher, at(roundsPerCycleBySize, size)),
  ];
});
