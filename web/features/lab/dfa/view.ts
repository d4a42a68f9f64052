import type { Design } from '../../../designs/design';
import type { Parameters } from '../../../ui/address/parameters';
import { cipherDesigns } from '../choices';
import { idsOf, listed, seedOf } from '../views';
import { aims, type CampaignSettings } from './campaign';
import { hasDfa, mostFaults } from './evidence';

const faultLimits = { least: 1, most: mostFaults };

/** An aim that has not found the key by then seldom does. */
export const usualFaults = { profiled: 1000, blind: mostFaults };

export const dfaDesigns = (): Design[] => cipherDesigns().filter(({ cipher }) => hasDfa(cipher));

export interface DfaView {
  design: string;
  aim: CampaignSettings['aim'];
  /** The most to try. */
  faults?: number;
  /** The one that is shown, from 1. Left out, it is the last. */
  fault?: number;
  seed: number;
}

export const readDfa = (link: Parameters): DfaView => ({
  design: listed(link, 'design', idsOf(dfaDesigns()), 1)[0] ?? 'simon64_128-otfk',
  aim: link.oneOf('aim', aims),
  faults: link.number('faults', faultLimits),
  fault: link.number('fault', faultLimits),
  seed: seedOf(link),
});
