// A catalogue design's gate equivalents, with a proof that the netlist does what the RTL does.
import { least } from 'd3-array';
import type { Design } from '../../web/designs/design';
import { onlyModule, type YosysModule } from '../../web/netlist/yosys';
import { countCells, flipFlopRoles, type Netlist } from '../../web/synthesis/gates/count';
import { mapFlipFlops } from '../../web/synthesis/recipes/flipFlops';
import {
  abcScripts,
  abcScriptsIfLarge,
  gatesFiles,
  toCells,
  toPlainGates,
  untidyAbcScript,
} from '../../web/synthesis/recipes/gates';
import { joinParts } from './apart';
import { checkNetlist } from './equivalence';
import type { Flow } from './flow';
import { hasFallingEdge, readCore } from './rtl';

const mapping = (design: Design, rtl: string, scripts: string[], name = ''): string =>
  [
    ...toPlainGates(readCore(design), mapFlipFlops(hasFallingEdge(rtl))),
    'design -save gates',
    ...scripts.flatMap((abc, index) => [
      'design -load gates',
      ...toCells(abc, `${name}${index}.json`, joinParts(design)),
    ]),
  ].join('\n');

export const gatesFlow: Flow<'gates'> = {
  files: (design, rtl) => ({
    ...gatesFiles,
    'map.ys': mapping(design, rtl, design.cycles.atMost === 1 ? abcScriptsIfLarge : abcScripts),
    'fallback.ys': mapping(design, rtl, [untidyAbcScript], 'fallback'),
  }),

  async measure(bench, design) {
    const { yosys, readJson, list } = bench;
    await yosys('map.ys').catch((error: Error) => {
      // The recipes that finished before ABC crashed still count.
      if (!error.message.includes('ABC failed')) throw error;
      return yosys('fallback.ys');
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
