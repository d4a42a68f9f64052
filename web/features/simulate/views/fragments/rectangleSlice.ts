import type { Moment } from '../../../../ui/diagrams/view';
import { bitRows, type Layer, type Shown, shiftRow } from './rectangleLayers';
import type { Select } from './rectangleLoop';

/** An instance of rectangle_slice, which works on a few columns in each cycle of a round. */
export interface Slice {
  scope: string;
  columns: number;
}

export function sliceLayers({ scope, columns }: Slice): Layer[] {
  return [
    {
      operation: [`${columns} S-boxes`],
      name: 'after SubColumn',
      signal: `${scope}.u_columns.substituted`,
      layout: bitRows(4, columns),
    },
    {
      name: `moved left by ${columns}`,
      signal: `${scope}.moved`,
      marked: () => (_row, column) => column >= 16 - columns,
    },
    shiftRow(`${scope}.shifted`),
  ];
}

export const leftColumns =
  ({ columns }: Slice): Shown['marked'] =>
  ({ segment }) =>
  (_row, column) =>
    segment.phase === 'round' && column < columns;

/** For the multiplexer before the state: the moved rows, the rotated ones, or the port. */
export const sliceSelect = ({ scope }: Slice): Select => ({
  caption: 'running, last',
  input: ({ frame }) => (frame.high('running') ? frame.number(`${scope}.last`) : 2),
});

export function sliceSentence({ scope, columns }: Slice, { frame, segment }: Moment): string {
  const [step, steps] = [frame.number(`${scope}.step_i`), 16 / columns];
  const first = 15 - step * columns;
  const work = `Round ${segment.round}, step ${step + 1} of ${steps}: columns ${first} ${columns === 2 ? 'and' : 'to'} ${first - columns + 1} pass the S-boxes, are XORed with K${segment.round + 1}`;
  return step < steps - 1
    ? `${work} and come back in on the right.`
    : `${work} and complete the rows, which ShiftRow then rotates. The key moves on.`;
}
