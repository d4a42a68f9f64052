import type { Design } from '../designs/design';
import type { FlowId } from './schemas';

export interface FlowSpec {
  name: string;
  description: string;
  /** How RAM and ROM are counted. */
  memories: string;
  covers: (design: Design) => boolean;
}

const xilinxMemories =
  'Block RAM is counted apart. LUTs that serve as RAM, ROM or shift registers count as LUTs.';

const asicMemories = 'RAM is built from flip-flops and muxes, and ROM from gates.';

export const flowSpecs: Record<FlowId, FlowSpec> = {
  gates: {
    name: 'Gate equivalents',
    description: 'Mapped for least area to the cell areas that Beaulieu et al. give. No timing.',
    memories: asicMemories,
    covers: () => true,
  },
  lut6: {
    name: 'Xilinx, 6-input LUTs',
    description: 'Mapped to Spartan-6 cells, not placed. So there are no slices and no clock.',
    memories: xilinxMemories,
    covers: () => true,
  },
  lut4: {
    name: 'Xilinx, 4-input LUTs',
    description: 'Mapped to Virtex-4 cells, not placed. Shift registers stay flip-flops.',
    memories: xilinxMemories,
    covers: ({ cipher }) => cipher.family === 'RECTANGLE',
  },
  ihp: {
    name: 'IHP 130 nm',
    description:
      'Mapped to the SG13G2 cell library and timed at its typical corner, before layout, with a ' +
      'register on every port. Wires are estimated from the area that the longest data wire spans.',
    memories: asicMemories,
    covers: () => true,
  },
  ecp5: {
    name: 'Lattice ECP5',
    description:
      'Placed and routed with a register on every port. Not comparable with a Xilinx clock.',
    memories: 'Block RAM is counted apart. LUTs that serve as RAM or ROM count as LUTs.',
    covers: ({ paper, cipher }) => paper !== 'beaulieu-2014' || cipher.size === '64/128',
  },
};

/** A block in every cycle from a key held at the port: no register cuts the key schedule. */
export const hasPlainKeySchedule = ({ ports, cycles }: Design): boolean =>
  ports.keyLifetime === 'held' && cycles.atMost === 1;
