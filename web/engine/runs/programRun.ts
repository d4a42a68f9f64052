// What a run tells about an edited program or a user's core, which may be wrong, slow on some data, or endless.
import { sum } from 'd3-array';
import type { Design } from '../../designs/design';
import type { Outcome, Unended } from '../job';
import type { RunSummary } from '../worker/openRun';
import type { RoundRow } from './rounds';

export const cyclesOf = ({ firstIn, lastOut }: Outcome | Unended): number => lastOut - firstIn + 1;

/** Over all blocks, without the gaps between them. A processor holds one block at a time. */
export function meanCycles(
  run: Pick<RunSummary, 'outcomes' | 'unended' | 'cycles' | 'listedCycles' | 'blocks'>,
): number | undefined {
  if (run.unended) return undefined;
  return Math.round((sum(run.outcomes, cyclesOf) + run.cycles - run.listedCycles) / run.blocks);
}

/** The first round after which the state is not the cipher's. */
export const firstWrongRound = (rounds: RoundRow[]): RoundRow | undefined =>
  rounds.find(({ after, expected }) => expected && after !== expected.after);

export function unendedNote(unended: Unended, { programmable }: Design): string {
  const block = unended.block ? ` of block ${unended.block + 1}` : '';
  return `The ${programmable ? 'program had not ended' : 'core had given no result'} after ${cyclesOf(unended).toLocaleString('en')} cycles${block}, so the run stops there.`;
}
