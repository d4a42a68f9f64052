// The whole state after each layer of a round, as aes_axis_teach.sv gathers it.
import type { Live } from '../../../../ui/diagrams/model';
import type { Content, Sheet } from '../../../../ui/diagrams/sheet';
import { type Gathered, gatheredStates } from './gatheredStates';
import { square } from './stateGrid';
import { inputName } from '../../../../ui/diagrams/terms';

export const inFirstKey: Live<boolean> = ({ frame }) => !frame.high('round_q');
export const readsState: Live<boolean> = ({ frame }) => frame.high('u_teach.reads_i');

/** The byte at a point of the datapath, in the order of passing: -1 before the first, 16 after the last. */
const reading: Live<number> = (moment) =>
  readsState(moment) ? moment.frame.number('byte_q') : inFirstKey(moment) ? -1 : 16;
const writing: Live<number> = (moment) =>
  moment.frame.high('u_teach.writes_i')
    ? moment.frame.number('write_place')
    : readsState(moment)
      ? -1
      : 16;

type Order = (row: number, column: number) => number;
const inOrder: Order = (row, column) => 4 * column + row;
const beforeShift: Order = (row, column) => inOrder(row, (column - row + 4) % 4);

function gathered(caption: Content, name: string, now: Live<number>, order: Order): Gathered {
  return {
    caption,
    signal: `u_teach.${name}`,
    marked: (moment) => (row, column) => order(row, column) === now(moment),
    filled: (moment) => {
      const awaited = moment.frame.high('loads') && !moment.frame.high('advance');
      return (row, column) => order(row, column) <= now(moment) - Number(awaited);
    },
  };
}

export function aesLayers(sheet: Sheet, left: number, top: number): void {
  const unkeyed: Content = {
    length: 'after MixColumns'.length,
    text: (moment) =>
      inFirstKey(moment)
        ? inputName(moment)
        : `${moment.frame.high('last_round') ? 'no' : 'after'} MixColumns`,
  };
  const added = (caption: Content, term: number): Gathered =>
    gathered(caption, `g_added[${term}].teach_whole`, writing, inOrder);
  const title = 'The state after each layer, byte by byte. The marked bytes pass in this cycle.';

  gatheredStates(sheet, { left, top, pitch: 134 }, title, square(8, 'columns'), [
    {
      ...gathered('start of round', 'read_bank_i', reading, beforeShift),
      given: true,
      filled: (moment) => () => !inFirstKey(moment),
    },
    gathered('after SubBytes', 'teach_substituted', reading, beforeShift),
    gathered('after ShiftRows', 'teach_shifted', reading, inOrder),
    added(unkeyed, 0),
    { ...added('round key', 1), role: 'key' },
    added('after AddRoundKey', 2),
  ]);
}
