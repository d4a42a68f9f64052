import { ledRevision } from '../../../ciphers/led';
import { range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import type { Live, Pin } from '../../../ui/diagrams/model';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { keyLoop } from './fragments/axisLoops';
import { axisNarration } from './fragments/axisNarration';
import { axisRows, axisShell, type CipherPins, stepsOrLoads } from './fragments/axisStreams';
import { type Gathered, gatheredStates } from './fragments/gatheredStates';
import { cellRow, square, stateGrid } from './fragments/stateGrid';
import { stateMachine } from '../../../ui/diagrams/stateMachine';

const shifts: Live<boolean> = ({ frame }) => frame.high('u_teach.shifts_i');
const whitens: Live<boolean> = ({ frame }) => !frame.high('round_q');
const holdsBlock: Live<boolean> = ({ frame }) => frame.high('u_shell.control_q');
const passesColumn: Live<boolean> = (moment) => holdsBlock(moment) && !shifts(moment);
const currentColumn: Gathered['marked'] = (moment) => (_row, column) =>
  passesColumn(moment) && column === moment.frame.number('column_q');

function keySchedule(sheet: Sheet): Pin {
  const layout = cellRow(20, 4, (_row, nibble) => nibble);
  const { register: key, load } = keyLoop(
    sheet,
    (place) =>
      stateGrid(sheet, place, 'key', 'key_q', layout, {
        when: ({ frame }) => frame.high(frame.high('running') ? 'key_turns' : 'u_shell.start'),
        marked: (moment) => (row, nibble) =>
          moment.frame.high('adds_key') && nibble < 16 && currentColumn(moment)(row, nibble % 4),
      }),
    [{ lines: ['after a subkey', '<<<64'] }],
  );
  const tag = sheet.tag({ left: key.x + 70, y: key.y + 27 }, 'key', 'subkey column');
  sheet.wire(key.bottom(50), tag.left(), { value: 'key_column', label: false });
  sheet.note({ left: key.box.left + 14, y: tag.y }, 'Nibbles 0 to 15 are the subkey.');
  return load;
}

function datapath(sheet: Sheet, top: number): Omit<CipherPins, 'key'> {
  const y = top + 66;
  const select: Live<number> = (moment) =>
    !moment.frame.high('running') ? 1 : shifts(moment) ? 0 : 2;
  const mux = sheet.mux({ left: 76, y }, 'data', select, { inputs: 3 });
  const state = stateGrid(sheet, { left: 114, y }, 'data', 'u_teach.state_i', square(4, 'rows'), {
    when: stepsOrLoads,
    marked: (moment) => (_row, column) => passesColumn(moment) && column === 0,
  });
  const shiftRows = sheet.box({ left: 76, y: top + 4 }, 'data', 'ShiftRows');
  sheet.wire(mux.right(), state.left(), { value: 'u_teach.state_i', label: false });
  sheet.wire(state.top(26), shiftRows.right());
  sheet.wire(shiftRows.left(), mux.input(0), { via: [{ x: 56 }] });

  const column = state.right();
  const addConstants = sheet.gate({ x: column.x + 76, y }, 'data', 'xor');
  const rc: Content = {
    length: 'rc = 00'.length,
    text: ({ frame }) => `rc = ${toHex(frame.value('rc_q'), 6)}`,
  };
  const constants = sheet.box({ x: addConstants.x, y: y - 54 }, 'key', ['AddConstants', rc]);
  const sboxes = sheet.box({ left: addConstants.x + 56, y }, 'data', ['4 S-boxes', 'SubCells']);
  const mix = sheet.box({ left: sboxes.box.right + 46, y }, 'data', 'MixColumnsSerial');
  const bypass = sheet.mux(
    { left: mix.box.right + 46, y: y + 10 },
    'data',
    (moment) => Number(whitens(moment)),
    { caption: 'Whiten' },
  );
  const addKey = sheet.gate({ x: bypass.box.right + 56, y: bypass.y }, 'data', 'xor');
  const key = sheet.tag({ right: addKey.x + 44, y: y - 50 }, 'key', 'subkey column');
  sheet.wire(column, addConstants.left(), { value: 'column', along: 0.8 });
  sheet.wire(constants.bottom(), addConstants.top(), { value: 'constants' });
  sheet.wire(addConstants.right(), sboxes.left(), { value: 'with_constants' });
  sheet.wire(sboxes.right(), mix.left(), { value: 'substituted' });
  sheet.wire(mix.right(), bypass.input(0), { value: 'mixed' });
  sheet.wire(column, bypass.input(1), {
    value: 'column',
    label: false,
    via: [{ x: column.x + 14 }, { y: y + 30 }, { x: bypass.box.left - 20 }],
  });
  sheet.wire(bypass.right(), addKey.left(), { value: 'unkeyed' });
  sheet.wire(key.bottom(addKey.x - key.x), addKey.top(), { value: 'key_column', when: 'adds_key' });

  const stepped = sheet.joint({ x: 56, y: y + 58 }, 'data');
  sheet.wire(addKey.right(), stepped, {
    name: 'enters on the right as the columns move left:',
    value: 'keyed',
    along: 0.45,
    via: [{ x: addKey.x + 30 }, { y: stepped.y }],
  });
  sheet.wire(stepped, mux.input(2), { value: 'finished', label: false });
  return { block: [mux.input(1)], finished: stepped };
}

function layers(sheet: Sheet, left: number, top: number): number {
  const inRound: Live<boolean> = (moment) => !whitens(moment);
  const layer = (caption: string, index: number, applies: Live<boolean>): Gathered => ({
    caption,
    signal: `u_teach.g_layer[${index}].teach_columns`,
    marked: currentColumn,
    filled: (moment) => (_row, column) =>
      passesColumn(moment) && applies(moment) && column <= moment.frame.number('column_q'),
  });
  // The collectors hold columns, but LED numbers its cells along the rows.
  const layout = { ...square(4, 'columns'), numberOf: square(4, 'rows').numberOf };
  const title = 'The state after each layer, column by column. Here ShiftRows goes first.';
  return gatheredStates(sheet, { left, top, pitch: 106 }, title, layout, [
    layer('ShiftRows', 0, inRound),
    layer('AddConstants', 1, inRound),
    layer('SubCells', 2, inRound),
    layer('MixColumnsSerial', 3, inRound),
    layer('addRoundKey', 4, ({ frame }) => frame.high('adds_key')),
  ]).right;
}

function narrateRound(moment: Moment): string {
  const { frame } = moment;
  const [round, column] = [frame.number('round_q'), frame.number('column_q')];
  if (shifts(moment)) return `Round ${round}: ShiftRows turns row r left by r cells.`;
  if (whitens(moment)) return `Subkey 0: column ${column} is XORed with its part of the subkey.`;
  const key = frame.high('adds_key') ? `, then adds subkey ${round / 4}` : '';
  return `Round ${round}: column ${column} passes AddConstants, SubCells and MixColumnsSerial${key}.`;
}

export default function ledAxis({ design, signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  const [key, keys] = sheet.group('Key register', 'key', () => keySchedule(sheet));
  const [pins, data] = sheet.group(
    `Datapath of LED-80, in the revision ${ledRevision}`,
    'data',
    () => datapath(sheet, keys.bottom + 38),
  );
  const top = data.bottom + 8;
  const left = layers(sheet, data.left, top) + 8;
  stateMachine(
    sheet,
    { left, top },
    'phase_q',
    [
      ['Whiten', 'Shift', '4 columns'],
      ['Shift', 'Mix', '1 cycle'],
      ['Mix', 'Shift'],
      ['Mix', 'Whiten'],
    ],
    [],
    'Phase',
  );
  axisShell(sheet, design, { key: [key], ...pins });

  const words: SignalRow[] = [
    ...range(4).map((row): SignalRow => {
      return { label: `r${row}`, signal: `g_row[${row}].row_q`, role: 'data' };
    }),
    { label: 'K', signal: 'key_q', role: 'key' },
    { label: 'rc', signal: 'rc_q', role: 'key' },
  ];
  return {
    diagram: sheet.finish(`Stream buffers, key register and datapath of LED (${ledRevision})`),
    narrate: axisNarration(design, {
      running: narrateRound,
      last: () => 'The last column is XORed with the last subkey',
    }),
    ...axisRows(words, ['phase_q', 'round_q', 'column_q']),
  };
}
