import { findDesign } from '../../../designs/registry';
import type { Design, KeyLifetime } from '../../../designs/design';
import type { CompareData } from '../../../results/data';
import { impliedMhz } from '../../../results/published/impliedClock';
import { type Caveat, citation, type Metric, type Point } from '../../../results/published/point';
import { hasPlainKeySchedule } from '../../../synthesis/flows';
import {
  checkClock,
  type Conditions,
  derived,
  type Entry,
  latencyAt,
  throughputAt,
  type Value,
  type Warning,
  withEfficiency,
} from './entry';
import { keyHeldOutside } from './ourWarnings';
import type { ClockChoice } from './pace';
import { clockOn, type Platform, rfidHertz } from './platforms';
import { clocked, type Quantity } from './quantities';

function printed({ metrics }: Point, metric: Metric | 'um2', factor = 1): Value | undefined {
  const figure = metric === 'um2' ? undefined : metrics[metric];
  if (!figure) return undefined;
  const { value, text, origin, source } = figure;
  return { value: value * factor, printed: text, origin, basis: () => source };
}

function cyclesOf(point: Point, design?: Design): Value | undefined {
  const assumed = design?.cycles.published;
  return (
    printed(point, 'cyclesPerBlock') ??
    (assumed ? derived(assumed, () => 'the count behind the paper’s throughput') : undefined)
  );
}

function energyOf(point: Point, design?: Design): Value | undefined {
  const perBlock = point.metrics.energyPerBlock;
  if (!perBlock || !design) return printed(point, 'energyPerBit', 1e-9);
  const { blockBits } = design.cipher;
  return derived(
    (perBlock.value * 1e-6) / blockBits,
    () => `${perBlock.text} at 13.56 MHz / ${blockBits} bits`,
  );
}

function impliedClock(point: Point, design?: Design, cycles?: number): Value | undefined {
  const { throughput } = point.metrics;
  if (!throughput || !design || !cycles) return undefined;
  const [mhz, working] = impliedMhz(
    { mbps: throughput.value, cycles, bits: design.cipher.blockBits },
    { printed: throughput.text, whose: cyclesOf(point, design) ? 'the paper’s' : 'our' },
  );
  return derived(mhz * 1e6, () => working);
}

const ourCycles: Warning = {
  kind: 'doubtful',
  suspected: true,
  text: 'The source gives no clock and no cycle count, so this clock rests on the count of our core. It looks very high for the device.',
};

/** The paper that gives energy for a block takes it, and so its power, at one clock for all. */
export const powerClockOf = ({ metrics }: Point): ClockChoice =>
  metrics.energyPerBlock ? rfidHertz : 'own';

/** Only where the paper's own figures show it: they have no flip-flops for a key. */
const keyOf = (design?: Design): KeyLifetime | undefined =>
  design && (design.ports.keyLifetime === 'fixed' || hasPlainKeySchedule(design))
    ? design.ports.keyLifetime
    : undefined;

function toWarning(
  { metrics, ...caveat }: Caveat,
  affected: Partial<Record<string, Quantity[]>>,
): Warning {
  return { ...caveat, about: metrics?.flatMap((metric) => affected[metric] ?? []) };
}

function toEntry(
  point: Point,
  { counts }: CompareData,
  platform: Platform,
  { unit, clock }: Conditions,
): Entry {
  const { sharedHertz } = platform;
  const designs = point.designIds.flatMap((id) => findDesign(id) ?? []);
  const [design] = designs;
  const cycles = cyclesOf(point, design);
  const perBlock = cycles?.value ?? counts[point.id]?.encrypt.perBlock;
  const ownClock = printed(point, 'clock', 1e6) ?? impliedClock(point, design, perBlock);
  const common = typeof clock === 'number' && clock !== sharedHertz ? clock : undefined;
  const hertz = common ?? ownClock?.value;
  const latency = point.metrics.latency?.value;
  const atPowerClock = (value?: Value): Value | undefined =>
    value && { ...value, clock: powerClockOf(point) };
  const key = keyOf(design);

  const values: Entry['values'] = {
    area: printed(point, unit),
    throughput: common
      ? design && perBlock && (cycles ?? ownClock)
        ? throughputAt(common, design.cipher.blockBits, perBlock)
        : undefined
      : printed(point, 'throughput', 1e6),
    latency: hertz && latency ? latencyAt(hertz, latency) : undefined,
    clock: sharedHertz ? undefined : ownClock,
    cycles,
    flipflops: printed(point, 'flipFlops'),
    power: atPowerClock(printed(point, 'power', 1e-3)),
    energy: atPowerClock(energyOf(point, design)),
  };
  // A slip in a printed throughput does not touch one that is worked out from printed cycles.
  const recomputed = common && point.metrics.cyclesPerBlock;
  const affected: Partial<Record<string, Quantity[]>> = {
    [unit]: ['area', 'efficiency'],
    throughput: recomputed ? [] : ['throughput', 'efficiency'],
    flipFlops: ['flipflops'],
    energyPerBlock: ['energy'],
  };

  const { id, variant, name, labels, paper, cipher, architecture, sweep } = point;
  const entry: Entry = {
    id,
    source: 'published',
    variant,
    name,
    labels: labels.length || sweep ? labels : [name],
    credit: citation(point, Object.keys(point.metrics) as Metric[]),
    design,
    paper,
    cipher,
    sizes: designs.map((each) => each.cipher.size),
    family: architecture,
    sweep,
    key,
    values: withEfficiency(values, unit),
    warnings: [
      ...point.caveats.map((caveat) => toWarning(caveat, affected)),
      ...(ownClock && !cycles
        ? [{ ...ourCycles, about: ['clock' as const, ...(common ? clocked : [])] }]
        : []),
      ...(design && key === 'held' ? [keyHeldOutside(design)] : []),
    ],
  };
  return checkClock(entry, clockOn(platform, clock));
}

export const publishedEntries = (
  data: CompareData,
  platform: Platform,
  conditions: Conditions,
): Entry[] =>
  data.points
    .filter(({ technology }) => technology === platform.id)
    .map((point) => toEntry(point, data, platform, conditions));
