import { designById } from '../../designs/registry';
import type { Design } from '../../designs/design';
import type { Zoom } from '../../ui/charts/zoom';
import { type Amount, countAmount, energyAmount, rateAmount, timeAmount } from './amounts';
import type { Budget } from './entries/choice';
import type { Filters } from './entries/filters';
import type { ClockChoice } from './entries/pace';
import { openingPins, type Screen } from './entries/presets';
import type { AreaUnit, Quantity } from './entries/quantities';
import type { Sizes } from './entries/strength';
import { unambiguous } from './own/reading/numbers';
import type { WorkMode } from './workload/modes';
import { type LengthUnit, longest } from './workload/workload';

export const overlays = ['pareto', 'families', 'efficiency'] as const;
export const alignments = ['cycle', 'time', 'round'] as const;
export type Alignment = (typeof alignments)[number];
export const mostPins = 4;

/**
 * The conditions that a link asks for. Not every tab and technology can meet them all, so screens
 * read what inForce.ts makes of them.
 */
export interface Wishes {
  /** Checked on screen, as it may be one of the user's own. */
  technology: string;
  unit?: AreaUnit;
  clock: ClockChoice;
  message?: { length: number; unit: LengthUnit };
  perKey?: number;
  /** For each key, in the choice. */
  messages: number;
  /** Unless one is asked for, the choice takes that of its usual job, and the other tabs ECB. */
  mode?: WorkMode;
  decrypt: boolean;
}

/** All that a link holds. docs/guide/links.md lists the parameters. */
export interface View extends Wishes {
  screen: Screen;
  x: Quantity;
  y: Quantity;
  linear: ('x' | 'y')[];
  filters: Filters;
  show: (typeof overlays)[number][];
  special: boolean;
  point?: string;
  zoom: Zoom;
  sort: { by: Quantity | 'name'; descending: boolean };

  pins: Design[];
  liveHertz: number;
  /** By design id, in place of its own. */
  typedClocks: Record<string, number>;

  align: Alignment;
  position: number | 'end';
  count: number;
  /** As typed. */
  key?: string;
  block?: string;

  limits: Budget['limits'];
  least: Sizes;
  best: Budget['best'];
  keyElsewhere: boolean;
}

export const defaultPins = openingPins.map(designById);
export const defaultLiveHertz = 100e6;

export const lengthAmounts: Record<LengthUnit, Amount> = {
  blocks: countAmount('length', longest.blocks, 'block', 'blocks'),
  bytes: countAmount('length', longest.bytes, 'byte', 'bytes'),
};
export const perKeyAmount = countAmount('number of blocks', longest.bytes);
export const messagesAmount = countAmount('number of messages', 1e15, 'message', 'messages');
export const raceCountAmount = countAmount('number of blocks', 64);
export const keyBitsAmount = countAmount('key size', 4096, 'bit', 'bits');
export const blockBitsAmount = countAmount('block size', 4096, 'bit', 'bits');

const areaWords: Record<AreaUnit, string[]> = {
  gates: ['ge', 'gates'],
  slices: ['slice', 'slices'],
  luts: ['lut', 'luts'],
  um2: ['um2', 'μm2'],
};

export const limitAmounts = (unit?: AreaUnit): Record<keyof View['limits'], Amount> => ({
  area: {
    ...countAmount('area', 1e9, ...(unit ? areaWords[unit] : [])),
    whole: false,
    format: unambiguous,
  },
  throughput: rateAmount,
  latency: timeAmount,
  time: timeAmount,
  joules: energyAmount,
});
