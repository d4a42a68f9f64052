import type { Markup } from '../../../lib/markup';
import { scoreFormula } from '../contest';
import { contestPicture } from '../pictures/contestChart';
import { figure } from './page';
import { byRank, type Entry, type Report } from './report';

const lastLabelled = 10;

/** The class among the catalogue's cores. Points are labelled by rank, and never by name. */
export function chartOf({ assignment, entries, catalogue }: Report, own?: Entry): Markup {
  const isLabelled = assignment.isContest && !own;
  const entrants = byRank(entries.filter((entry) => entry !== own))
    // The best are drawn last, and so on top.
    .toReversed()
    .flatMap(({ standing, rank = Infinity }) =>
      standing
        ? { ...standing, label: isLabelled && rank <= lastLabelled ? `#${rank}` : undefined }
        : [],
    );
  return figure(
    'Chart',
    (width) => contestPicture({ catalogue, entrants, highlighted: own?.standing, width }),
    `Higher and further left is better. Throughput per area is ${scoreFormula}. Cycles are simulated. Area and clock are synthesised in IHP’s 130 nm cells. Both axes are logarithmic.`,
  );
}
