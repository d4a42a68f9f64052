import type { Origin } from '../../ui/controls/Provenance';
import type { Score } from './audit/scorecard';
import type { Difference } from './audit/sheets';

export interface Tally {
  title: string;
  origin?: Origin;
  rule: string;
  part: number;
  whole: number;
  /** What became of the others, and the filter that shows them. */
  rest: string;
  only?: Difference;
}

const rest = (...parts: [count: number, what: string][]): string =>
  parts.flatMap(([count, what]) => (count ? `${count} ${what}` : [])).join(', ');

export const talliesOf = (score: Score): Tally[] => [
  {
    title: 'Rows live',
    rule: 'Rows about a paper’s own designs that open a running core.',
    part: score.liveRows,
    whole: score.rows,
    rest: rest([score.rows - score.liveRows, 'without a core']),
  },
  {
    title: 'Cycle counts matched',
    origin: 'simulated',
    rule: 'Cores that take exactly the cycles per block that a paper gives or implies.',
    part: score.equalCycles,
    whole: score.cycles,
    rest: rest(
      [score.fewerCycles, 'faster'],
      [score.moreCycles, 'slower'],
      [score.cycles - score.equalCycles - score.fewerCycles - score.moreCycles, 'not counted'],
    ),
    only: score.fewerCycles + score.moreCycles ? 'cycles' : undefined,
  },
  {
    title: 'Areas matched',
    origin: 'synthesised',
    rule: 'At most 3 % more gates than published, or no more LUTs. ASICs built for speed are left out.',
    part: score.metAreas,
    whole: score.areas,
    rest: rest(
      [score.missedAreas, 'larger'],
      [score.areas - score.metAreas - score.missedAreas, 'not synthesised'],
    ),
    only: score.missedAreas ? 'areas' : undefined,
  },
  {
    title: 'Printed cells confirmed',
    origin: 'derived',
    rule: 'Cells that agree with their paper’s own formula, to the last digit.',
    part: score.agreeingCells,
    whole: score.cells,
    rest: rest(
      [score.farCells, 'off by over 1 %'],
      [
        score.cells - score.agreeingCells - score.farCells,
        score.farCells ? 'by less' : 'off by under 1 %',
      ],
    ),
    only: 'cells',
  },
];
