// The results that a user has added.
import type { OwnMetric } from '../own/metrics';
import type { OwnPoint } from '../own/point';
import {
  checkClock,
  type Conditions,
  derived,
  type Entry,
  latencyAt,
  shortLabel,
  throughputAt,
  type Value,
  type Warning,
  withEfficiency,
} from './entry';
import type { Platform } from './platforms';
import { type AreaUnit, areaUnits } from './quantities';
import { formatHertz, formatSi } from './units';

const areaMetric = (unit: AreaUnit): OwnMetric => (unit === 'um2' ? 'cellArea' : unit);
const basis = (): string => 'as you entered it';

const withoutClock = (common: number): Warning => ({
  kind: 'not comparable',
  about: ['throughput', 'efficiency'],
  text: `It states no clock, so its throughput is as entered, not rescaled to ${formatHertz(common)}. Add its clock, or its cipher and cycles per block.`,
});

/** One for each technology that only the user has. */
export function yourPlatforms(points: OwnPoint[]): Platform[] {
  const found = new Map<string, Platform>();
  const allUnits = Object.keys(areaUnits) as AreaUnit[];
  for (const { technology: id, technologyName: name, metrics } of points) {
    if (!id.startsWith('own:')) continue;
    const given = allUnits.filter((unit) => metrics[areaMetric(unit)] !== undefined);
    const [first = 'gates', ...rest] = new Set([...given, ...(found.get(id)?.units ?? [])]);
    found.set(id, { id, name, description: name, published: false, units: [first, ...rest] });
  }
  return [...found.values()];
}

function throughputOf(
  point: OwnPoint,
  given?: Value,
  own?: Value,
  common?: number,
): Value | undefined {
  if (given && !common) return given;
  if (given && own && common) {
    return derived(
      (given.value * common) / own.value,
      () => `${formatSi(given.value, 'bps')} × ${formatHertz(common)} / ${formatHertz(own.value)}`,
    );
  }
  const [hertz, bits] = [common ?? own?.value, point.blockBits];
  const cycles = point.metrics.cyclesPerBlock;
  return hertz && bits && cycles ? throughputAt(hertz, bits, cycles) : undefined;
}

function toEntry(point: OwnPoint, { sharedHertz }: Platform, { unit, clock }: Conditions): Entry {
  const { id, name, cipher, family, sizes, note, metrics } = point;
  const given = (metric: OwnMetric, factor = 1): Value | undefined => {
    const value = metrics[metric];
    return value === undefined ? undefined : { value: value * factor, origin: 'yours', basis };
  };
  const ownClock = given('clock', 1e6);
  const common = typeof clock === 'number' ? clock : sharedHertz;
  const hertz = common ?? ownClock?.value;
  const entered = given('throughput', 1e6);
  const scaled = throughputOf(point, entered, ownClock, common);
  const unscaled = common && entered && !scaled ? withoutClock(common) : undefined;
  const values: Entry['values'] = {
    area: given(areaMetric(unit)),
    throughput: scaled ?? entered,
    latency: hertz && metrics.latency ? latencyAt(hertz, metrics.latency) : undefined,
    clock: ownClock,
    cycles: given('cyclesPerBlock'),
    flipflops: given('flipFlops'),
    power: given('power', 1e-3),
    energy: given('energyPerBit', 1e-9),
  };
  const entry: Entry = {
    id,
    source: 'yours',
    variant: cipher,
    name,
    labels: [shortLabel(name)],
    credit: 'Your result',
    cipher: family ?? '',
    sizes,
    family: 'Other',
    values: withEfficiency(values, unit),
    warnings: [
      ...(unscaled ? [unscaled] : []),
      ...(note ? [{ kind: 'note' as const, text: note }] : []),
    ],
    unscaled: unscaled?.about,
  };
  return checkClock(entry, common ?? clock);
}

export const yourEntries = (
  points: OwnPoint[],
  platform: Platform,
  conditions: Conditions,
): Entry[] =>
  points
    .filter(({ technology }) => technology === platform.id)
    .map((point) => toEntry(point, platform, conditions));
