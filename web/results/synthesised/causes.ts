import type { FlowId } from '../../synthesis/schemas';

const twoLutsPerBit =
  'A bit of a round depends on four state bits and a key bit, which takes two 4-input LUTs. So ' +
  'the five rounds take 640 before any ROM or loading. The paper does not give its key, or say ' +
  'how its tool folded the ROM into the rounds.';

/** Why a design misses its target, by flow and design id. A test holds this to the results. */
export const gapCauses: Partial<Record<FlowId, Record<string, string>>> = {
  lut4: {
    'rectangle80-base':
      'The datapath needs 293 LUTs. Yosys spends a second LUT on one output of each key S-box, and 9 ' +
      'on the control. With those S-boxes mapped apart and the states encoded by hand it takes 7 fewer, ' +
      'but then misses the paper’s count of 6-input LUTs.',
    'rectangle80-unroll5': twoLutsPerBit,
    'rectangle128-unroll5': twoLutsPerBit,
  },
};
