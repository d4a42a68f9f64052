// A catalogue design's area and clock in IHP's cells.
import { cellTable } from '../../web/synthesis/ihp/cellTable';
import { gatesOf } from '../../web/synthesis/ihp/circuit';
import { slowestPaths } from '../../web/synthesis/ihp/timer';
import { mapFlipFlops } from '../../web/synthesis/recipes/flipFlops';
import { ihpFiles, type IhpMapping, mapToIhp } from '../../web/synthesis/recipes/ihp';
import { joinParts } from './apart';
import type { Flow, Workbench } from './flow';
import { hasFallingEdge, readWrappedCore } from './rtl';
import { clocksOf, wrapped } from './timing';

export const mapDesign = (bench: Workbench): Promise<IhpMapping> =>
  mapToIhp(bench, (core) => core.port('data_i'));

export const ihpFlow: Flow<'ihp'> = {
  settings: cellTable,
  files: (design, rtl) =>
    ihpFiles(
      wrapped(design),
      readWrappedCore,
      mapFlipFlops(hasFallingEdge(rtl)),
      [],
      joinParts(design, 'timed %n'),
    ),

  prepare: async () => `SG13G2 ${cellTable.revision}`,

  async measure(bench, design) {
    const { area, netlist, wires } = await mapDesign(bench);
    return {
      ...area,
      ...clocksOf(design, slowestPaths(gatesOf(netlist), ['clk', 'key_clk'], wires)),
    };
  },

  summary: ({ areaUm2, wireModel, clock, settledKeyClock }) =>
    `${areaUm2} µm², ${wireModel} wires, ${clock} MHz` +
    (settledKeyClock ? ` (${settledKeyClock} with a settled key)` : ''),
};
