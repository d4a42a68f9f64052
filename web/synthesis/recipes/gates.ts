// Gate equivalents in the cell areas of Beaulieu et al. 2014.
import { liberty } from '../gates/liberty';
import { rippleAdder } from './rippleAdder';

// ABC maps a graph of ANDs, which hides XORs and muxes. This step works on the mapped gates, and
// finds them again.
const tidy = 'mfs3,-a,-I,8,-O,4,-V,8';
const areaMap = `strash;dch;map,-a;${tidy}`;
const flowMap = 'strash;&get,-n;&dch;&nf,-R,10000;&put';

/** No one ABC recipe is best for all designs, so a design gets all and keeps the smallest result. */
export const abcScripts = [
  `+strash;dch;amap,-m,-F,20;${tidy}`,
  `+${flowMap};${tidy}`,
  `+${areaMap};${areaMap}`,
];

/** For a design that lays out all its rounds, which is too large for them all. */
export const abcScriptsIfLarge = abcScripts.slice(1, 2);

/** The quickest. It does without the tidying step, which crashes on some large memories. */
export const untidyAbcScript = `+${flowMap}`;

export const gatesFiles = {
  'cells.lib': liberty,
  'full_adder.v': 'module FULL_ADDER (input A, B, C, output S, K); endmodule',
  'buffer_as_wire.v': 'module BUF (input A, output Y); assign Y = A; endmodule',
  'ripple_adder.v': rippleAdder,
};

/** What all recipes start with. `read` leaves the core in Yosys, and `flipFlops` maps those. */
export const toPlainGates = (
  read: string[],
  flipFlops: string[],
  flags: string[] = [],
): string[] => [
  'read_verilog -lib full_adder.v',
  ...read,
  ['synth -flatten -noabc -extra-map ripple_adder.v', ...flags].join(' '),
  ...flipFlops,
];

/** Maps the plain gates with one recipe, runs `afterMapping`, and writes the netlist as JSON. */
export const toCells = (abcScript: string, file: string, afterMapping: string[] = []): string[] => [
  `abc -liberty cells.lib -script ${abcScript}`,
  'read_liberty -lib cells.lib',
  // ABC adds a buffer only to give one signal a second name. The paper counts none for load.
  'techmap -map buffer_as_wire.v t:BUF',
  ...afterMapping,
  'opt_clean -purge',
  `json -o ${file} A:top`,
];
