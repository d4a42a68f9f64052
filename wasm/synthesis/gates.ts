// Gate equivalents in the cell areas of Beaulieu et al. 2014.
import { readFileSync } from 'node:fs';
import { least } from 'd3-array';
import type { Design } from '../../web/designs/design';
import { onlyModule, type YosysModule } from '../../web/netlist/yosys';
import { withoutComments } from '../sources';
import { checkNetlist } from './equivalence';
import type { Flow } from './flow';
import { liberty } from './liberty';
import { countCells, flipFlopRoles, type Netlist } from './netlist';
import { mapFlipFlops, readCore } from './rtl';

// ABC maps a graph of ANDs, which hides XORs and muxes. This step works on the mapped gates, and
// finds them again.
const tidy = 'mfs3,-a,-I,8,-O,4,-V,8';
const areaMap = `strash;dch;map,-a;${tidy}`;
const flowMap = 'strash;&get,-n;&dch;&nf,-R,10000;&put';

const abcScripts = [
  `+strash;dch;amap,-m,-F,20;${tidy}`,
  `+${flowMap};${tidy}`,
  `+${areaMap};${areaMap}`,
];

/**
 * No one ABC recipe is best for all designs, so a design gets all and keeps the smallest result.
 * One that lays out all its rounds is too large for that.
 */
const scriptsFor = ({ cycles }: Design): string[] =>
  cycles.atMost === 1 ? abcScripts.slice(1, 2) : abcScripts;

const adderRule = withoutComments(readFileSync(new URL('ripple_adder.v', import.meta.url), 'utf8'));

const mapping = (design: Design, rtl: string, scripts: string[], name = ''): string =>
  [
    'read_verilog -lib full_adder.v',
    ...readCore(design),
    'synth -flatten -noabc -extra-map ripple_adder.v',
    ...mapFlipFlops(rtl),
    'design -save gates',
    ...scripts.flatMap((abc, index) => [
      'design -load gates',
      `abc -liberty cells.lib -script ${abc}`,
      'read_liberty -lib cells.lib',
      // ABC adds a buffer only to give one signal a second name. The paper counts none for load.
      'techmap -map buffer_as_wire.v t:BUF',
      'opt_clean -purge',
      `json -o ${name}${index}.json A:top`,
    ]),
  ].join('\n');

export const gatesFlow: Flow<'gates'> = {
  files: (design, rtl) => ({
    'cells.lib': liberty,
    'full_adder.v': 'module FULL_ADDER (input A, B, C, output S, K); endmodule',
    'buffer_as_wire.v': 'module BUF (input A, output Y); assign Y = A; endmodule',
    'ripple_adder.v': adderRule,
    'map.ys': mapping(design, rtl, scriptsFor(design)),
    'fallback.ys': mapping(design, rtl, [`+${flowMap}`], 'fallback'),
  }),

  async measure(bench, design) {
    const { run, readJson, list } = bench;
    await run('yosys', '-q', 'map.ys').catch((error: Error) => {
      // The tidying step crashes on some large memories. The recipes that finished still count.
      if (!error.message.includes('ABC failed')) throw error;
      return run('yosys', '-q', 'fallback.ys');
    });
    const netlists: (Netlist & YosysModule)[] = [];
    for (const file of (await list()).filter((name) => name.endsWith('.json')).sort()) {
      netlists.push(onlyModule(await readJson(file)) as Netlist & YosysModule);
    }
    const counted = netlists.map((netlist) => ({ netlist, figures: countCells(netlist) }));
    const smallest = least(counted, ({ figures }) => figures.ge);
    if (!smallest) throw new Error('Yosys wrote no netlist.');
    const roles = flipFlopRoles(smallest.netlist);
    // The block also reaches a key that shares a memory with it.
    const mixed = design.ports.keyLifetime === 'resent' && roles?.data && !roles.key;
    const equivalence = await checkNetlist(bench, design, smallest.netlist);
    return { ...smallest.figures, ...(roles && !mixed && { roles }), equivalence };
  },

  faulty: ({ equivalence }) => equivalence !== 'proved',

  summary: ({ ge, cells, equivalence }) => {
    const parts = Object.entries(cells).map(([cell, number]) => `${number} ${cell}`);
    return `${ge} GE (${parts.join(', ')}), equivalence: ${equivalence}`;
  },
};
