// A catalogue design's energy, from its netlist in IHP's cells.
import type { Design } from '../../web/designs/design';
import { typicalBlock } from '../../web/results/energy';
import { cellTable } from '../../web/synthesis/ihp/cellTable';
import { energyTable } from '../../web/synthesis/ihp/energyTable';
import { keepingFj } from '../../web/synthesis/ihp/flipFlopEnergy';
import type { IhpMapping } from '../../web/synthesis/recipes/ihp';
import type { Cost, Costs, Figures } from '../../web/synthesis/schemas';
import { loadCore } from '../cores/build';
import type { Flow } from '../synthesis/flow';
import { ihpFlow, mapDesign } from '../synthesis/ihp';
import { aeadCosts, aeadPlan } from './aeadCosts';
import { blockCosts, plan } from './costs';
import { networkOf } from './network';

/** A difference between two readings may come out a little below 0. */
const stored = (pj: number): number => Number(Math.max(0, pj).toPrecision(4));

const storedCost = ({ pj, glitchPj }: Cost): Cost => ({
  pj: stored(pj),
  glitchPj: stored(Math.min(pj, glitchPj)),
});

const storedCosts = <T extends Record<string, Cost>>(costs: T): T =>
  Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, storedCost(cost)])) as T;

export async function energyOfMapping(
  design: Design,
  { netlist, wires }: IhpMapping,
): Promise<Figures<'energy'>> {
  const [core, network] = [await loadCore(design), networkOf(netlist, wires)];
  const costsOf = (decrypt: boolean): Costs => ({
    ...storedCosts(blockCosts(core, network, decrypt)),
    ...(design.cipher.aead && { aead: storedCosts(aeadCosts(core, network, decrypt)) }),
  });
  const flipFlops = network.nodes.filter(({ kind }) => kind === 'flipFlop').length;
  return {
    clockPj: stored((flipFlops * keepingFj()) / 1000),
    encrypt: costsOf(false),
    ...(design.decrypts && { decrypt: costsOf(true) }),
  };
}

export const energyFlow: Flow<'energy'> = {
  settings: [cellTable, energyTable, plan],
  // No tool reads the JSON files, but they decide how the core is driven.
  files: (design, rtl) => ({
    ...ihpFlow.files(design, rtl),
    'ports.json': JSON.stringify(design.ports),
    ...(design.cipher.aead && { 'messages.json': JSON.stringify(aeadPlan) }),
  }),
  prepare: ihpFlow.prepare,
  measure: async (bench, design) => energyOfMapping(design, await mapDesign(bench)),
  summary({ encrypt }) {
    const { pj, glitchPj } = typicalBlock(encrypt);
    return `${pj} pJ for a block, ${glitchPj} of them in glitches`;
  },
};
