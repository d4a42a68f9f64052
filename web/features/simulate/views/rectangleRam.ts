import { at } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { resultSentence, waitSentence } from '../../../ui/diagrams/narration';
import { rectangleKeySchedule } from './fragments/rectangleKey';
import {
  addRoundKey,
  keyGate,
  type Layer,
  layerStack,
  shiftRow,
  shownGrid,
  subColumn,
} from './fragments/rectangleLayers';
import { ramLoop, registerTop, resultPort } from './fragments/rectangleLoop';
import {
  constantRow,
  keyedStateLabels,
  keyLabels,
  rowsOf,
  stateLabels,
} from './fragments/rectangleRows';
import { controlRows } from './fragments/rows';
import { stateMachine, type Transition } from '../../../ui/diagrams/stateMachine';
import { inputName } from '../../../ui/diagrams/terms';

const transitions: Transition[] = [
  ['IDLE', 'FETCH', 'start'],
  ['FETCH', 'COMPUTE'],
  ['COMPUTE', 'REFRESH'],
  ['REFRESH', 'COMPUTE'],
  ['REFRESH', 'RESULT', 'last RC'],
  ['RESULT', 'FETCH'],
  ['RESULT', 'IDLE'],
];

const refreshes: Live<boolean> = ({ frame }) => frame.high('u_constant.step_i');
const outputsChange: Live<boolean> = (moment) => moment.frame.high('fetches') || refreshes(moment);
const computes: Live<boolean> = (moment) => !moment.frame.high('free') && !outputsChange(moment);

const tables = (count: number): Partial<Layer> => ({
  operation: [`${count} RAM S-boxes`],
  table: computes,
});

const tableLayers: Layer[] = [
  addRoundKey('g_tables.mixed'),
  { ...subColumn('g_tables.substituted'), ...tables(16) },
  shiftRow('state_next'),
];

const sboxesOrSkip: Content = {
  length: 21,
  text: ({ frame }) =>
    frame.high('g_logic.first_q') ? 'SubColumn: skipped' : 'SubColumn: 16 S-boxes',
};

const logicLayers: Layer[] = [
  { ...subColumn('g_logic.substituted'), operation: [sboxesOrSkip] },
  shiftRow('g_logic.shifted'),
  addRoundKey('state_next'),
];

function tableSentence(moment: Moment): string {
  const { round } = moment.segment;
  if (moment.frame.high('result_valid_o'))
    return `The XORs add the final key, K25. ${resultSentence(moment)}`;
  return computes(moment)
    ? `Round ${round}, first cycle: the columns of the state XOR K${round}, and four of the key, are the addresses of the S-box tables.`
    : `Round ${round}, second cycle: the tables answer. The rotated rows and the next key are written to word 1, and through to the RAMs’ outputs.`;
}

function logicSentence(moment: Moment): string {
  const { frame, segment } = moment;
  if (frame.high('result_valid_o'))
    return `Round 24 ends with the final key, K25. ${resultSentence(moment)}`;
  if (frame.high('g_logic.first_q'))
    return `The first pass only adds K0: it skips the S-boxes, and the ${inputName(moment)} was stored with its rows rotated back, which ShiftRow undoes.`;
  return computes(moment)
    ? `Round ${segment.round}, second cycle: S-boxes, ShiftRow and K${segment.round + 1}. Port B writes the new state and the next key to word 1.`
    : `Round ${segment.round}, first cycle: port B reads the state and the key back from word 1. They show in the next cycle.`;
}

function narrate(moment: Moment, inTables: boolean): string {
  const { phase } = moment.segment;
  if (phase === 'wait') return waitSentence;
  if (phase === 'load')
    return `Load: port A of each RAM writes the ${inputName(moment)} or the key to word 0.`;
  if (moment.frame.high('fetches'))
    return `Fetch: port B of each RAM reads word 0. The ${inputName(moment)} and the key show in the next cycle.`;
  return inTables ? tableSentence(moment) : logicSentence(moment);
}

export default function rectangleRam({ design, signals }: ViewContext): View {
  const inTables = Boolean(design.parameters.SboxesInRam);

  const sheet = new Sheet(signals);
  const [gate, data] = sheet.group('Datapath', 'data', () => {
    const state = shownGrid(sheet, { x: 0, y: registerTop }, 'data', {
      name: 'RAM output',
      signal: 'u_state.stored_q',
      when: outputsChange,
    });
    const stack = layerStack(sheet, state, inTables ? tableLayers : logicLayers);
    ramLoop(sheet, state, stack.last, 'u_state', 'writes');
    resultPort(sheet, at(stack.grids, inTables ? 0 : 2));
    return keyGate(stack);
  });
  const key = rectangleKeySchedule(sheet, data, {
    keyBits: 80,
    key: 'u_key.stored_q',
    when: outputsChange,
    mix: inTables ? 'g_tables.u_mix' : 'g_logic.u_key_step.u_mix',
    steps: refreshes,
    sboxes: inTables ? tables(4) : undefined,
    close: (register, next) => ramLoop(sheet, register, next, 'u_key', 'writes'),
    feeds: { gate, signal: 'round_key', ahead: false },
  });
  stateMachine(sheet, { left: key.right + 10, top: key.top }, 'phase_q', transitions, ['writes']);

  const control = controlRows('phase_q', 'writes');
  const rows = [
    ...rowsOf('u_state', 'data', inTables ? stateLabels : keyedStateLabels, 'teach_row'),
    ...rowsOf('u_key', 'key', keyLabels(5), 'teach_row'),
    constantRow,
  ];
  return {
    diagram: sheet.finish(
      `RECTANGLE with its state${inTables ? ', key and S-boxes' : ' and key'} in block RAM`,
    ),
    narrate: (moment) => narrate(moment, inTables),
    registers: [...rows, ...control],
    waves: [...control, ...rows],
  };
}
