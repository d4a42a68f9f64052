import type { FlowId } from '../../synthesis/schemas';
import type { Point } from '../published/point';
import { fastAsic } from '../published/technologies';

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

const secondPort =
  'The paper loads its 144 bits of state and key through multiplexers. We use each block RAM’s ' +
  'second port, which takes no LUTs. That is the likely cause, but we have not built the paper’s way.';

const tunedForRate =
  'The paper’s tool, Minerva with Vivado, sought the most throughput per LUT on Kintex-7. We map ' +
  'with Yosys for Spartan-6.';

const noCircuit = 'The cause is unknown, since the paper gives no circuit.';

const programInRom =
  'The authors’ processor has its program in a RAM that is loaded from outside. Ours has our own ' +
  `program in a ROM, which synthesis reduces to logic. ${tunedForRate} How much each of these ` +
  'explains is unknown.';

/** By flow and design id. A test holds this, and the figures in it, to the results. */
export const savingCauses: Partial<Record<FlowId, Record<string, string>>> = {
  lut6: {
    'rectangle128-iterative':
      'Most of the gap comes with the longer key. Against A1, it costs the paper 98 more LUTs on ' +
      'Spartan-6 and 82 on Virtex-5, and us 41. Why is unknown, since we have none of its code.',
    'rectangle80-ram': `${secondPort} The paper’s own count rises from 160 on Spartan-6, for which we map, to 224 on Virtex-5; why is unknown.`,
    'rectangle80-ram-sbox':
      'We map for Spartan-6, where the paper has 110 LUTs to our 109. Why it needs 212 on Virtex-5, ' +
      'whose LUTs have six inputs too, is unknown.',
    ...Object.fromEntries(
      ['rectangle80-unroll5', 'rectangle128-unroll5'].map((id) => [
        id,
        'We map for Spartan-6, where the paper has 472 LUTs to our 420. Why it needs 573 on ' +
          'Virtex-5 is unknown, as is the key in its ROM, on which the logic depends.',
      ]),
    ),
    'aes128-axis': `${noCircuit} Ours stores most of its bits in 32 LUTs that serve as RAM and shift registers, and has only 77 flip-flops. ${tunedForRate}`,
    'simon96_96-axis': `${noCircuit} The buffers and the handling of the key are our own. ${tunedForRate}`,
    'simon96_96-softcore': programInRom,
    'present80-softcore': programInRom,
    'led80-softcore': programInRom,
    'twine80-softcore': programInRom,
  },
  lut4: {
    'rectangle80-serial16':
      'The paper’s key registers shift within a round, whereas ours hold still and a multiplexer ' +
      'picks 16 bits. Whether that is the cause is unknown: on Spartan-6 the paper has 198 LUTs to our 195.',
    'rectangle80-ram': secondPort,
    'rectangle80-ram-sbox': secondPort,
  },
};

function builtForSpeed({ metrics, cipher, architecture }: Point): string {
  return [
    `The paper’s circuit was synthesised to run at ${metrics.clock?.text}. Our gates are counted for least area, with no clock to meet and no buffers.`,
    cipher === 'SPECK'
      ? 'Our adders are ripple-carry; the paper says that its choice of adder trades area for speed.'
      : 'The paper’s own key-agile SIMON 128/128 grows from 122160 GE without a clock constraint to 146287 GE with one.',
    ...(architecture === 'Partial pipeline'
      ? ['It gives no circuit for a partial pipeline, so ours may also differ in structure.']
      : []),
  ].join(' ');
}

/** What is known of why our area is far below that of a published point. */
export const savingCause = (point: Point, flow: FlowId, designId: string): string | undefined =>
  point.technology === fastAsic ? builtForSpeed(point) : savingCauses[flow]?.[designId];
