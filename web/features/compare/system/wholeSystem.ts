// An entry of the choice: a core with all that its duty puts around it.
import { sum } from 'd3-array';
import type { StoredEnergy } from '../../../results/energy';
import type { ChoiceInForce } from '../conditions/inForce';
import { coreEnergy, formatPj, modelledIn, partsEnergy } from '../entries/energy';
import { derived, type Entry, withEfficiency } from '../entries/entry';
import { keyHeldOutside, ownModeNote } from '../entries/ourWarnings';
import { hasEnergy } from '../entries/platforms';
import { formatQuantity } from '../entries/quantities';
import { callsIn } from '../workload/workload';
import { areaOfPart } from './area';
import { systemParts } from './parts';

export function wholeSystem(
  entry: Entry,
  { platform, unit, duty }: ChoiceInForce,
  stored: StoredEnergy,
): Entry {
  const { design, workload, taken } = entry;
  const { flow } = platform;
  const core = entry.values.area;
  if (!design || !core || !flow) return entry;
  const parts = systemParts(design, duty).map((part) => ({
    ...part,
    area: areaOfPart(part, flow),
  }));
  const inWords = (area: number): string => formatQuantity(area, 'area', unit);
  const total = derived(Math.round(core.value + sum(parts, ({ area }) => area)), () =>
    [
      `core ${inWords(core.value)} (synthesised: ${core.basis()})`,
      ...parts.map(({ name, area }) => `${name} ${inWords(area)}`),
    ].join(' + '),
  );

  const inCore = workload && hasEnergy(platform) ? coreEnergy(stored, design, workload) : undefined;
  const energy =
    workload && taken && inCore
      ? { core: inCore, partsPj: partsEnergy(parts, taken, callsIn(workload, design.cipher)) }
      : undefined;
  const joules =
    energy &&
    derived(
      (energy.core.pj + energy.partsPj) * 1e-12,
      () =>
        `core ${formatPj(energy.core.pj)} + around it ${formatPj(energy.partsPj)}; ${modelledIn}`,
    );

  const values = { ...entry.values, area: parts.length ? total : core, energy: undefined, joules };
  // The parts count a held key's register, and a message its nonce and tag.
  const settled = [keyHeldOutside(design).text, ownModeNote(design).text];
  return {
    ...entry,
    values: withEfficiency(values, unit),
    warnings: entry.warnings.filter(({ text }) => !settled.includes(text)),
    system: { core: core.value, parts, energy },
  };
}
