// A catalogue design's LUTs.
import { mapToXilinx, toXilinx } from '../../web/synthesis/recipes/xilinx';
import { joinParts } from './apart';
import type { Flow } from './flow';
import { readCore } from './rtl';

export const xilinxFlow = (family: string, lutInputs: 4 | 6): Flow<'lut4' | 'lut6'> => ({
  defines: ['FPGA'],
  files: (design) => ({
    // The many ASIC designs have no memory.
    'map.ys': [
      ...readCore(design),
      ...toXilinx(family, design.paper !== 'beaulieu-2014', joinParts(design)),
    ].join('\n'),
  }),

  measure: (bench) => mapToXilinx(bench, lutInputs),

  summary: ({ luts, flipFlops, blockRams }) =>
    `${luts} LUTs, ${flipFlops} flip-flops${blockRams ? `, ${blockRams} block RAMs` : ''}`,
});
