// Our designs: area and clock from synthesis, cycles from simulation.
import { group } from 'd3-array';
import { usesDecryption } from '../../../ciphers/message';
import { cipherTitle } from '../../../ciphers/cipher';
import { designs } from '../../../designs/catalogue';
import { type Design, designKey, designTitle, keyLifetimeOf } from '../../../designs/design';
import type { CompareData, Rates } from '../../../results/data';
import type { Architecture, Point } from '../../../results/published/point';
import { figuresOf } from '../../../results/synthesised/results';
import type { Figures, FlowId } from '../../../synthesis/schemas';
import { bitsIn, blocksIn, keysIn, shapeOf, type Workload } from '../workload/workload';
import { asBuilt } from './builtEntries';
import { energyValues } from './energy';
import {
  checkClock,
  type Conditions,
  derived,
  type Entry,
  latencyAt,
  midSentence,
  throughputAt,
  type Value,
  withEfficiency,
} from './entry';
import { ourWarnings } from './ourWarnings';
import { clocksOf, type Pace, paceOf, secondsFor } from './pace';
import { clockOn, flowUnits, type Platform } from './platforms';
import { formatCount, formatHertz, formatSeconds } from './units';

export interface LiveConditions extends Conditions {
  workload?: Workload;
  /** The cycles that each design took for the workload, as far as they are known. */
  taken?: ReadonlyMap<string, number>;
}

function familyOf({ cycles, cipher, built }: Design, rates: Rates, point?: Point): Architecture {
  if (point) return point.architecture;
  const perBlock = built ? rates.perBlock : cycles.atMost;
  if (built && rates.latency < cipher.rounds / 2) return 'Unrolled';
  if (perBlock === 1) return 'Full pipeline';
  return perBlock > 3 * cipher.rounds ? 'Serial' : 'Iterative';
}

/** What tells a design from the others of its family, which the shape of its mark shows. */
function shortName({ architecture, parameter, protection }: Design): string {
  if (protection) return protection.flaw ? 'Masked wrongly' : architecture;
  if (parameter?.endsWith(' per cycle')) return parameter.replace(' per ', '/');
  return architecture.replace(/^.*, (.)/, (_, first: string) => first.toUpperCase());
}

function areaOf(figures: Figures<FlowId>): number {
  if ('ge' in figures) return figures.ge;
  return 'luts' in figures ? figures.luts : figures.areaUm2;
}

/** In a steady stream, in the direction that the workload needs. */
export function ratesOf(
  design: Design,
  { counts, built }: CompareData,
  workload?: Workload,
): Rates | undefined {
  const { id, cipher } = design;
  const decrypting = workload && usesDecryption(shapeOf(workload, cipher));
  return built?.get(design) ?? ((decrypting && counts[id]?.decrypt) || counts[id]?.encrypt);
}

export const steadyCycles = ({ cipher, built }: Design, { perBlock }: Rates): Value => ({
  value: perBlock,
  origin: 'simulated',
  basis: () =>
    `${cipher.aead ? 'within a long message' : 'steady stream'}, ${built ? 'counted in Build' : 'stored count'}`,
});

export function underWorkload(
  { cipher }: Design,
  workload: Workload,
  cycles: number,
  pace?: Pace,
): Entry['values'] {
  const blocks = blocksIn(workload, cipher);
  const perBlock: Value = {
    value: cycles / blocks,
    origin: 'simulated',
    basis: () => `in this browser: ${formatCount(cycles)} cycles / ${formatCount(blocks)} blocks`,
  };
  if (!pace) return { cycles: perBlock };
  const [bits, keys] = [
    bitsIn(workload, cipher),
    keysIn(workload, cipher) / (workload.messages ?? 1),
  ];
  const seconds = secondsFor(pace, cycles, keys);
  const waits = pace.keyWait
    ? ` + ${keys.toLocaleString('en', { maximumSignificantDigits: 6 })} × ${formatSeconds(pace.keyWait)} for keys to settle`
    : '';
  return {
    cycles: perBlock,
    time: derived(
      seconds,
      () => `${formatCount(cycles)} cycles / ${formatHertz(pace.hertz)}${waits}`,
    ),
    throughput: derived(
      bits / seconds,
      () => `${formatCount(bits)} bits / ${formatSeconds(seconds)}`,
    ),
  };
}

function toEntry(
  design: Design,
  point: Point | undefined,
  data: CompareData,
  platform: Platform,
  { unit, clock, workload, taken }: LiveConditions,
): Entry | undefined {
  const { id, cipher } = design;
  const { synthesis, energy } = data;
  const { flow = 'gates', published } = platform;
  const figures = figuresOf(synthesis, flow, id);
  const rates = ratesOf(design, data, workload);
  if (!figures || !rates) return undefined;

  const tool = synthesis[flow][id]?.tool ?? '';
  const measured = (value: number, basis = tool): Value => ({
    value,
    origin: 'synthesised',
    basis: () => basis,
  });
  const clocks = clocksOf(synthesis, flow, id);
  const choice = clockOn(platform, clock);
  // Without a pace there is no rate, which for a component would pass for that of its cipher.
  const pace = design.component ? undefined : paceOf(clocks, choice);
  const { perBlock, latency } = rates;
  const energyFor = (work?: Workload): Entry['values'] =>
    flow === 'ihp' ? energyValues(energy, design, work) : {};
  const steady: Entry['values'] = {
    area: measured(areaOf(figures)),
    throughput: pace && throughputAt(pace.hertz, cipher.blockBits, perBlock),
    latency: pace && latencyAt(pace.hertz, latency),
    clock: pace?.keyWait
      ? measured(pace.hertz, `${tool}, with a settled key`)
      : clocks && measured(clocks.all),
    cycles: steadyCycles(design, rates),
    flipflops: measured(figures.flipFlops),
    ...energyFor(),
  };
  const cycles = taken?.get(designKey(design));
  const live =
    workload && cycles
      ? {
          ...underWorkload(design, workload, cycles, pace),
          energy: undefined,
          ...energyFor(workload),
        }
      : undefined;

  const entry: Entry = {
    id: published ? `${id}-ours` : id,
    twin: published ? point?.id : undefined,
    source: 'ours',
    variant: cipherTitle(cipher),
    name: midSentence(designTitle(design)),
    labels: [shortName(design), designTitle(design)],
    credit: `RoundScope, ${tool}`,
    design,
    paper: design.paper,
    cipher: cipher.family,
    sizes: [cipher.size],
    family: familyOf(design, rates, point),
    sweep: point?.sweep,
    values: withEfficiency({ ...steady, ...live }, unit),
    warnings: ourWarnings(design, figures, clocks, pace),
    key: keyLifetimeOf(design),
    workload: live && workload,
    taken: live && cycles,
    steady: live && withEfficiency(steady, unit),
    pending: workload && !live,
  };
  return checkClock(design.built ? asBuilt(entry, design, flow, tool) : entry, choice);
}

/** All that a flow has measured. On a published platform, ours are the counterparts of its points. */
export function ourEntries(
  data: CompareData,
  platform: Platform,
  conditions: LiveConditions,
): Entry[] {
  if (!platform.flow || flowUnits[platform.flow] !== conditions.unit) return [];
  const pairs = data.points.flatMap((point) => point.designIds.map((id) => ({ id, point })));
  const byDesign = group(pairs, ({ id }) => id);
  return [...designs, ...(data.built?.keys() ?? [])].flatMap((design) => {
    const points = byDesign.get(design.id)?.map(({ point }) => point) ?? [];
    const twin = points.find(({ technology }) => technology === platform.id);
    if (platform.published && !twin && !design.built) return [];
    return toEntry(design, twin ?? points[0], data, platform, conditions) ?? [];
  });
}
