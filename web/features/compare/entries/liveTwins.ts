// The live twin of a published point: our simulated cycles, at the paper's clock and area.
import { designKey } from '../../../designs/design';
import { paperNames } from '../../../designs/papers';
import { findDesign } from '../../../designs/registry';
import { count } from '../../../lib/text';
import type { CompareData } from '../../../results/data';
import type { Point } from '../../../results/published/point';
import {
  checkClock,
  type Entry,
  latencyAt,
  throughputAt,
  type Warning,
  withEfficiency,
} from './entry';
import { type LiveConditions, ratesOf, steadyCycles, underWorkload } from './ourEntries';
import type { Platform } from './platforms';
import { publishedEntries } from './publishedEntries';
import { formatCount } from './units';

/** A paper gives a clock by printing it, or by printing a throughput with its formula. */
export function whyNoTwin({ designIds, metrics }: Point): string | undefined {
  const [design] = designIds.flatMap((id) => findDesign(id) ?? []);
  if (!design) return 'we have no such core';
  if (design.component) return 'it does not encrypt';
  const clocked = metrics.clock ?? (metrics.throughput && design.cycles.published);
  return clocked ? undefined : 'its paper gives no clock';
}

export const twinnedPoints = (points: Point[], { id }: Platform): Point[] =>
  points.filter((point) => point.technology === id && !whyNoTwin(point));

/** A known slip in the printed throughput stays behind, but a doubt about its clock does not. */
const carriesOver = ({ kind, suspected, about }: Warning): boolean =>
  kind !== 'doubtful' || Boolean(suspected) || !about?.includes('throughput');

function otherCycles({ values: { cycles } }: Entry, ours: number): Warning[] {
  if (!cycles || cycles.value === ours) return [];
  const text = `In a steady stream our core takes ${count(ours, 'cycle')} for a block, and the paper counts ${formatCount(cycles.value)}. The twin assumes that it would still reach the paper’s clock in the paper’s area.`;
  return [{ kind: 'note', text }];
}

/** `origin` is at its own clock, even where `clock` is a common one. */
function twinOf(
  origin: Entry,
  data: CompareData,
  { unit, clock, workload, taken }: LiveConditions,
): Entry | undefined {
  const { design, paper, values } = origin;
  const choice = typeof clock === 'number' ? clock : (origin.clock ?? 'own');
  const hertz = typeof choice === 'number' ? choice : values.clock?.value;
  const rates = design && ratesOf(design, data, workload);
  if (!design || !paper || !hertz || !rates) return undefined;

  const steady: Entry['values'] = {
    area: values.area,
    throughput: throughputAt(hertz, design.cipher.blockBits, rates.perBlock),
    latency: latencyAt(hertz, rates.latency),
    clock: values.clock,
    cycles: steadyCycles(design, rates),
  };
  const cycles = taken?.get(designKey(design));
  const live =
    workload && cycles ? underWorkload(design, workload, cycles, { hertz, keyWait: 0 }) : undefined;
  const borrowed = choice === origin.clock ? 'clock and area' : 'area';
  const twin: Entry = {
    ...origin,
    id: `${origin.id}-live`,
    twin: origin.id,
    source: 'live',
    credit: `Live twin, derived: our simulated cycles, at the ${borrowed} of ${paperNames[paper]}`,
    sweep: undefined,
    values: withEfficiency({ ...steady, ...live }, unit),
    warnings: [...origin.warnings.filter(carriesOver), ...otherCycles(origin, rates.perBlock)],
    workload: live && workload,
    taken: live && cycles,
    steady: live && withEfficiency(steady, unit),
    pending: workload && !live,
  };
  return checkClock(twin, choice);
}

export function liveTwins(
  data: CompareData,
  platform: Platform,
  conditions: LiveConditions,
): Entry[] {
  const points = twinnedPoints(data.points, platform);
  return publishedEntries({ ...data, points }, platform, { ...conditions, clock: 'own' }).flatMap(
    (origin) => twinOf(origin, data, conditions) ?? [],
  );
}
