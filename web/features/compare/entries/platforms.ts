import { smallAsic, technologies } from '../../../results/published/technologies';
import { flowSpecs } from '../../../synthesis/flows';
import type { FlowId } from '../../../synthesis/schemas';
import type { ClockChoice } from './pace';
import type { AreaUnit } from './quantities';

/** What one chart holds: a published technology, or one of our flows. */
export interface Platform {
  id: string;
  name: string;
  description: string;
  published: boolean;
  /** The usual one first. */
  units: [AreaUnit, ...AreaUnit[]];
  /** Our flow that maps to these very cells, and so may share the axis. */
  flow?: FlowId;
  /** The clock of all its designs, where none has one of its own. */
  sharedHertz?: number;
}

export const [smallAsicHertz, rfidHertz] = [100e3, 13.56e6];

const particulars: Record<string, Partial<Platform>> = {
  'spartan-6': { flow: 'lut6' },
  'virtex-4': { flow: 'lut4' },
  'kintex-7': { units: ['luts', 'slices'] },
  [smallAsic]: { flow: 'gates', sharedHertz: smallAsicHertz },
};

export const flowUnits: Record<FlowId, AreaUnit> = {
  gates: 'gates',
  lut6: 'luts',
  lut4: 'luts',
  ihp: 'um2',
  ecp5: 'luts',
};

function ours(flow: FlowId, sharedHertz?: number): Platform {
  const { name, description } = flowSpecs[flow];
  return {
    id: flow,
    name,
    description: `${name}. ${description.replace(/\.$/, '')}`,
    published: false,
    units: [flowUnits[flow]],
    flow,
    sharedHertz,
  };
}

const gatesPlatform = ours('gates', smallAsicHertz);

/** The flows that give each design a clock. */
export const timedPlatforms: [Platform, Platform] = [ours('ihp'), ours('ecp5')];

export const ourPlatforms = [
  gatesPlatform,
  ours('lut6', rfidHertz),
  ours('lut4', rfidHertz),
  ...timedPlatforms,
];

export const platforms: Platform[] = [
  ...technologies.map(({ id, name, description, area }): Platform => ({
    id,
    name,
    description,
    published: true,
    units: area === 'gates' ? ['gates'] : ['slices', 'luts'],
    ...particulars[id],
  })),
  {
    id: 'artix-7',
    name: 'Artix-7',
    description: 'Xilinx Artix-7 FPGA',
    published: true,
    units: ['luts', 'slices'],
  },
  ...ourPlatforms,
];

/** What becomes of a choice of clock on a platform, which may have no timing or no settled keys. */
export function clockOn(platform: Platform, choice: ClockChoice): ClockChoice {
  if (typeof choice === 'number') return choice;
  return platform.sharedHertz ?? (timedPlatforms.includes(platform) ? choice : 'own');
}

/** The energy model is of standard cells, so it says nothing about an FPGA. */
export const hasEnergy = ({ id }: Platform): boolean => id === 'gates' || id === 'ihp';

export const platformName = (id: string): string =>
  platforms.find((platform) => platform.id === id)?.name ?? id;

/** The choice judges only our designs, so it takes a flow in place of a published technology. */
export const flowPlatform = (id: string): Platform =>
  ourPlatforms.find((platform) => platform.id === id) ?? gatesPlatform;
