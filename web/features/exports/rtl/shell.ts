// How large a design's shell (hdl/shell/) is, and what that gives and costs.
import { sum } from 'd3-array';
import type { Design } from '../../../designs/design';
import type { Core } from '../../../engine/machine';
import { measureCycles } from '../../../engine/runs/measure';
import { cellAreas } from '../../../synthesis/cells';

export interface Shell {
  /** How many may be under way. With 1, the result returns to the block's register. */
  blocks: number;
  keyCopy: boolean;
  /** Cycles from a block's handshake to the first in which its result can be valid. */
  latency: number;
  /** Both in the quicker direction. */
  perBlock: number;
  corePerBlock: number;
  /** What decryption adds to each block, in a core that is slower at it. */
  slowerToDecrypt: number;
}

/** One cycle in the block's register, and one in the result's. */
const addedCycles = 2;

/** A queue of results is left out where that costs no more than this share of cycles. */
const tolerableSlowdown = 1.1;

export function shellFor(core: Core): Shell {
  const { decrypts, ports } = core.design;
  const counts = [false, ...(decrypts ? [true] : [])].map((way) => measureCycles(core, way));
  const latency = Math.min(...counts.map((each) => each.latency));
  const corePerBlock = Math.min(...counts.map((each) => each.perBlock));
  const roundTrip = latency + addedCycles;
  // The directions can differ in speed, so each is held to its own rate.
  const underWay = Math.max(...counts.map((each) => (each.latency + addedCycles) / each.perBlock));
  const alone = underWay <= tolerableSlowdown;
  // With one register, a key goes to the core, the next comes in, and only then its block.
  const cyclesPerKey = ports.key.offsets.length + addedCycles;
  return {
    blocks: alone ? 1 : Math.ceil(underWay),
    keyCopy:
      ports.keyLifetime === 'held' ||
      (ports.keyLifetime === 'resent' && corePerBlock < cyclesPerKey),
    latency: latency + 1,
    perBlock: alone ? roundTrip : corePerBlock,
    corePerBlock,
    slowerToDecrypt: (counts[1]?.perBlock ?? corePerBlock) - corePerBlock,
  };
}

export interface AreaPart {
  name: string;
  count: number;
  geEach: number;
}

/** A flip-flop of a counter or flag, with its share of the logic. Fitted to synthesis. */
const controlGe = 14;

/** The shell is nearly all registers, so its area follows from counting them. */
export function shellParts({ cipher, ports }: Design, { blocks, keyCopy }: Shell): AreaPart[] {
  const { keyBits, blockBits } = cipher;
  // Each share has a shell. Their control is the same, so synthesis keeps it once.
  const { key, data, result, keyLifetime, shares = 1 } = ports;
  const fixed = keyLifetime === 'fixed';
  const slots = blocks === 1 ? 0 : ports.stalls ? 1 : blocks;
  const keyRegisters = fixed ? 0 : keyCopy ? 2 : 1;
  // The block's register shifts by a word of data, and by one of the result if it takes that too.
  const shifts = new Set([
    ...(data.width < blockBits ? [data.width] : []),
    ...(slots ? [] : [result.width]),
  ]);
  const blockMuxes = shifts.size + Math.max(0, slots - 1);
  const counted = [...[key, data, result].map(({ offsets }) => offsets.length), blocks + 1];
  const counterBits = sum([...counted, slots || 1, slots || 1], (n) => Math.ceil(Math.log2(n)));
  const flags = 5;
  return [
    {
      name: 'Register bits',
      count: shares * (keyRegisters * keyBits + (1 + slots) * blockBits),
      geEach: cellAreas.ENABLE_DFF,
    },
    {
      name: 'Multiplexers',
      count: shares * ((key.width < keyBits ? keyBits : 0) + blockMuxes * blockBits),
      geEach: cellAreas.MUX,
    },
    {
      name: fixed ? 'Gates that zero idle lines or check the key' : 'Gates that zero idle lines',
      count: shares * ((keyLifetime === 'held' ? 0 : key.width) + data.width + blockBits),
      geEach: cellAreas.AND,
    },
    { name: 'Bits of control, with their logic', count: counterBits + flags, geEach: controlGe },
  ];
}

export const areaOf = (parts: AreaPart[]): number =>
  sum(parts, ({ count, geEach }) => count * geEach);
