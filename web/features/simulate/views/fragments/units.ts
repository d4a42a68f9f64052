// Round units as buttons, and what they work on.
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Live } from '../../../../ui/diagrams/model';
import type { Content, Sheet } from '../../../../ui/diagrams/sheet';
import type { Moment } from '../../../../ui/diagrams/view';
import type { RoundPins } from './simonRound';

type Work = NonNullable<ReturnType<Moment['workAt']>>;

export const works =
  (unit: number): Live<boolean> =>
  ({ workAt }) =>
    Boolean(workAt(unit));

/** Text about a unit's block and round, or `idle`. It has room for 99,999 blocks and 99 rounds. */
export const aboutWork = (unit: number, text: (work: Work) => string, idle: string): Content => ({
  length: Math.max(text({ block: 99_998, round: 99 }).length, idle.length),
  text: ({ workAt }) => {
    const work = workAt(unit);
    return work ? text(work) : idle;
  },
});

export const roundCaption = (unit: number): Content =>
  aboutWork(unit, ({ round }) => `round ${round}`, 'idle');

/** A round that is not open: a button across both rails, from `origin` on the upper one. */
export function closedRound(
  sheet: Sheet,
  unit: number,
  { x, y }: Point,
  railGap: number,
  keySide: 'top' | 'bottom' = 'top',
): RoundPins {
  const box = { left: x, right: x + 54, top: y - 12, bottom: y + railGap + 12 };
  const button = sheet.unit(box, unit, roundCaption(unit), 'small');
  const reach = railGap / 2;
  return {
    x: button.left(-reach),
    y: button.left(reach),
    key: button.pin(keySide),
    xOut: button.right(-reach),
    yOut: button.right(reach),
  };
}
