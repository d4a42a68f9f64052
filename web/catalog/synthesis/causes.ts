import type { FlowId } from './schemas';

const twoLutsPerBit =
  'A bit of a round depends on four state bits and a key bit, which takes two 4-input LUTs. So ' +
  'the five rounds take 640 before any ROM or loading. The paper does not give its key, or say ' +
  'how its tool folded the ROM into the rounds.';

/** Why a design misses its target, by flow and design id. A test holds this to the results. */
export const gapCauses: Partial<Record<FlowId, Record<string, string>>> = {
  lut4: {
    'rectangle80-base':
      'We keep the textbook order, with the key addition, the S-boxes and the load multiplexer ' +
      'apart. With the key schedule they take 293 LUTs, and Yosys needs 11 more for the control.',
    'rectangle80-unroll5': twoLutsPerBit,
    'rectangle128-unroll5': twoLutsPerBit,
  },
};
