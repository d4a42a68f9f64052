import type { OwnMetric } from '../metrics';
import { deviceFamily } from './devices';

export interface OwnTechnology {
  id: string;
  name: string;
  /** The units in which it measures area. Absent for a user's own, which may have any. */
  areas?: OwnMetric[];
}

const device = (name: string): OwnTechnology => ({
  id: name.toLowerCase(),
  name,
  areas: ['slices', 'luts'],
});

/** The ids are stored in users' browsers, and the names are in their files. */
export const knownTechnologies: OwnTechnology[] = [
  ...['Spartan-3', 'Spartan-6', 'Virtex-4', 'Virtex-5', 'Artix-7', 'Kintex-7'].map(device),
  { id: 'asic-small', name: '130 nm, small', areas: ['gates'] },
  { id: 'asic-fast', name: '130 nm, fast', areas: ['gates'] },
  { id: 'gates', name: 'Gate equivalents', areas: ['gates'] },
  { id: 'lut6', name: 'Xilinx, 6-input LUTs', areas: ['luts'] },
  { id: 'lut4', name: 'Xilinx, 4-input LUTs', areas: ['luts'] },
  { id: 'ihp', name: 'IHP 130 nm', areas: ['cellArea'] },
  { id: 'ecp5', name: 'Lattice ECP5', areas: ['luts'] },
];

/** Without case, spaces and dashes. Points and signs stay: "1.8 V" is not "18 V". */
const spelling = (name: string): string => name.toLowerCase().replace(/[\s\p{Pd}_,]/gu, '');

const bySpelling = new Map(
  knownTechnologies.flatMap((known) =>
    [known.id, known.name, `Xilinx ${known.name}`].map((name) => [spelling(name), known] as const),
  ),
);

/** A chart of its own under this very name. */
export const ownTechnology = (name: string): OwnTechnology => ({
  id: `own:${spelling(name)}`,
  name,
});

/** The known technology that this is the name or id of. */
export const technologyNamed = (name: string): OwnTechnology | undefined =>
  bySpelling.get(spelling(name));

/** A part number belongs to its family, whether or not that has a chart already. */
export function identifyTechnology(name: string): OwnTechnology {
  const family = technologyNamed(name)?.name ?? deviceFamily(name) ?? name;
  return technologyNamed(family) ?? ownTechnology(family);
}
