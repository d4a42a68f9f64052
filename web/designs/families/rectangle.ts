import type { Cipher } from '../../ciphers/cipher';
import { rectangle80, rectangle128 } from '../../ciphers/rectangle';
import { range } from '../../lib/arrays';
import { type Design, parallelPorts, type Ports } from '../design';

const { rounds } = rectangle80;
const shared = { paper: 'shrivastava-2019', decrypts: false } as const;
const overlap = 'Our result shows while the next block loads.';

/** The order of hdl/rectangle/rectangle_shift_in.sv: a word of each row, from the left. */
const shiftedIn = (rowOffsets: number[], width: number): number[] =>
  range(16 / width).flatMap((word) => rowOffsets.map((row) => row + 16 - width * (word + 1)));

function narrowPorts({ blockWords, keyWords, keyBits }: Cipher, width: number): Ports {
  const [blockRows, keyRows] = [
    blockWords.map((row) => row.offset),
    keyWords.map((row) => row.offset),
  ];
  const rest = keyBits === 80 ? keyRows.slice(4) : keyRows.map((offset) => offset + 16);
  const block = { width, offsets: shiftedIn(blockRows, width) };
  return {
    key: { width, offsets: [...shiftedIn(keyRows.slice(0, 4), width), ...shiftedIn(rest, width)] },
    data: block,
    result: block,
    keyLifetime: 'resent',
    keyLead: 0,
  };
}

function narrow(
  cipher: Cipher,
  width: number,
  cyclesPerRound: number,
  published: number,
): Pick<Design, 'cipher' | 'cycles' | 'top' | 'parameters' | 'ports' | 'view'> & { sum: string } {
  const phases = [cipher.keyBits / width, rounds * cyclesPerRound, cipher.blockBits / width];
  const atMost = phases.reduce((sum, phase) => sum + phase);
  return {
    cipher,
    cycles: { published, atMost },
    top: 'rectangle_narrow',
    parameters: { KeyBits: cipher.keyBits, PortBits: width },
    ports: narrowPorts(cipher, width),
    view: 'rectangleNarrow',
    sum: `The paper prints ${published} cycles, but its load, rounds and unload add up to ${phases.join(' + ')} = ${atMost}.`,
  };
}

function iterative(cipher: Cipher, nameInPaper: string, published: number): Design {
  const { sum, ...hardware } = narrow(cipher, 8, 1, published);
  return {
    ...shared,
    ...hardware,
    id: `${cipher.name}-iterative`,
    architecture: 'Iterative, 8-bit ports',
    summary: 'One round per cycle; key, block and result move a byte at a time.',
    nameInPaper,
    reading: `${sum} Neither count has a cycle for BOOT or IDLE, so our BOOT follows only a reset and IDLE takes the first byte. The order of the bytes is ours.`,
  };
}

function serial(cipher: Cipher, nameInPaper: string, published: number): Design {
  const { sum, ...hardware } = narrow(cipher, 16, 4, published);
  return {
    ...shared,
    ...hardware,
    id: `${cipher.name}-serial16`,
    architecture: '16-bit datapath',
    summary: 'Four columns per cycle, so four cycles per round; the ports move a row at a time.',
    nameInPaper,
    reading: `${sum} Its key registers shift within a round; ours hold still and a multiplexer picks 16 bits, which takes less logic. We use the iterative design's state machine, where the paper's has no BOOT and unloads in ENC.`,
  };
}

function inRam(sboxesInRam: boolean): Design {
  return {
    ...shared,
    id: sboxesInRam ? 'rectangle80-ram-sbox' : 'rectangle80-ram',
    cipher: rectangle80,
    architecture: sboxesInRam ? 'Block RAM with S-boxes' : 'Block RAM',
    summary: sboxesInRam
      ? 'State, key and S-boxes are all in block RAM; two cycles per round.'
      : 'State and key are in block RAM, the S-boxes in logic; two cycles per round.',
    nameInPaper: sboxesInRam ? 'A6' : 'A5',
    reading: `The paper prints 50 cycles, but its input, rounds and output add up to 1 + 50 + 1 = 52. It loads through multiplexers; we use each RAM's second port, and spend a cycle on fetching what it wrote. ${overlap}`,
    cycles: { published: 50, atMost: 1 + 2 * rounds + 1 },
    top: 'rectangle_ram',
    parameters: { SboxesInRam: Number(sboxesInRam) },
    ports: parallelPorts(rectangle80, 'resent'),
    view: 'rectangleRam',
  };
}

function unrolled(cipher: Cipher): Design {
  return {
    ...shared,
    id: `${cipher.name}-unroll5`,
    cipher,
    architecture: 'Five rounds unrolled',
    summary: 'Five rounds per cycle; the round keys are in ROM, so the key is fixed.',
    nameInPaper: 'A7',
    reading: `The hardware's key is fixed when it is built; this page fills the ROM from the key that you type. The paper's 5 cycles are the rounds alone, and loading takes a sixth. ${overlap}`,
    cycles: { published: 5, atMost: 1 + rounds / 5 },
    top: 'rectangle_unrolled',
    parameters: { KeyBits: cipher.keyBits },
    ports: parallelPorts(cipher, 'fixed'),
    keysInRom: true,
    view: 'rectangleUnrolled',
  };
}

const parallel = {
  ...shared,
  cipher: rectangle80,
  top: 'rectangle_parallel',
  ports: parallelPorts(rectangle80, 'resent'),
  view: 'rectangleParallel',
};

export const rectangleDesigns: Design[] = [
  {
    ...parallel,
    id: 'rectangle80-two-sbox',
    architecture: 'Two S-boxes',
    summary: 'Two columns per cycle, so eight cycles per round.',
    nameInPaper: 'reduced S-box',
    reading: `The paper prints 194 cycles, which fits 24 rounds; with 25, its phases add up to 1 + 200 + 1 = 202. ${overlap} We have six S-boxes, four of them for the key, where the paper counts ten.`,
    cycles: { published: 194, atMost: 1 + 8 * rounds + 1 },
    parameters: { Sboxes: 2 },
  },
  serial(rectangle80, 'A3', 105),
  serial(rectangle128, 'A4', 108),
  iterative(rectangle80, 'A1', 42),
  iterative(rectangle128, 'A2', 48),
  inRam(true),
  inRam(false),
  {
    ...parallel,
    id: 'rectangle80-base',
    architecture: 'Base design',
    summary: 'One round per cycle, with ports as wide as the key and the block.',
    nameInPaper: 'A8',
    reading: `The paper gives only the figures of this design. We read its 26 cycles as one to load and 25 rounds. ${overlap}`,
    cycles: { published: 26, atMost: 1 + rounds },
    parameters: { Sboxes: 16 },
  },
  unrolled(rectangle80),
  unrolled(rectangle128),
];
