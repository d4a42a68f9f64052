import { at } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { resultSentence, takes, waitSentence } from '../../../ui/diagrams/narration';
import { keyedDatapath, loopOrPort } from './fragments/rectangleDatapath';
import { rectangleKeySchedule } from './fragments/rectangleKey';
import {
  addRoundKey,
  keyGate,
  layerStack,
  shiftRow,
  shownGrid,
  subColumn,
} from './fragments/rectangleLayers';
import { muxLoop, registerTop, resultPort } from './fragments/rectangleLoop';
import {
  constantRow,
  keyedStateLabels,
  keyLabels,
  rowsOf,
  stateLabels,
} from './fragments/rectangleRows';
import { type Slice, sliceSentence } from './fragments/rectangleSlice';
import { controlRows } from './fragments/rows';
import { stateMachine, type Transition } from '../../../ui/diagrams/stateMachine';
import { inputName } from '../../../ui/diagrams/terms';

const transitions: Transition[] = [
  ['IDLE', 'ROUND', 'start'],
  ['ROUND', 'RESULT', 'round 24'],
  ['RESULT', 'ROUND'],
  ['RESULT', 'IDLE'],
];

const loadsOr =
  (signal: string): Live<boolean> =>
  (moment) =>
    moment.frame.high(signal) || takes('data', moment);

function wholeDatapath(sheet: Sheet): Node {
  const state = shownGrid(sheet, { x: 0, y: registerTop }, 'data', {
    name: 'state',
    signal: 'state',
    when: loadsOr('running'),
  });
  const stack = layerStack(sheet, state, [
    addRoundKey('g_whole.mixed'),
    subColumn('g_whole.substituted'),
    shiftRow('g_whole.shifted'),
  ]);
  muxLoop(sheet, state, [stack.last], loopOrPort);
  resultPort(sheet, at(stack.grids, 0));
  return keyGate(stack);
}

function narrate(moment: Moment, slice?: Slice): string {
  const { phase, round } = moment.segment;
  if (phase === 'wait') return waitSentence;
  if (phase === 'load')
    return `Load: the state takes the ${inputName(moment)}${slice ? ' XOR K0' : ''}, and the key register takes the key.`;
  if (moment.frame.high('result_valid_o'))
    return `${slice ? '' : 'The XORs add the final key, K25. '}${resultSentence(moment)}`;
  if (slice) return sliceSentence(slice, moment);
  return `Round ${round}: the state is XORed with K${round}, its 16 columns pass the S-boxes, and its rows rotate. The key moves on to K${round + 1}.`;
}

export default function rectangleParallel({ design, signals }: ViewContext): View {
  const { Sboxes = 16 } = design.parameters;
  const slice = Sboxes < 16 ? { scope: 'g_sliced.u_slice', columns: Sboxes } : undefined;
  const counters = slice ? ['g_sliced.step_q'] : [];

  const sheet = new Sheet(signals);
  const [gate, data] = sheet.group('Datapath', 'data', () =>
    slice ? keyedDatapath(sheet, slice, { key: 'K0' }, loadsOr('running')) : wholeDatapath(sheet),
  );
  const key = rectangleKeySchedule(sheet, data, {
    keyBits: 80,
    key: 'key',
    when: loadsOr('round_ends'),
    mix: 'u_key_step.u_mix',
    steps: 'round_ends',
    close: (register, next) => muxLoop(sheet, register, [next], loopOrPort),
    feeds: slice
      ? { gate, signal: `${slice.scope}.u_columns.key`, ahead: true, part: true }
      : { gate, signal: 'u_key_step.round_key', ahead: false },
  });
  stateMachine(sheet, { left: key.right + 10, top: key.top }, 'phase_q', transitions, counters);

  const control = controlRows('phase_q', ...counters);
  const rows = [
    ...rowsOf('u_state', 'data', slice ? keyedStateLabels : stateLabels),
    ...rowsOf('u_key', 'key', keyLabels(5)),
    constantRow,
  ];
  return {
    diagram: sheet.finish(`Datapath, key schedule and control of RECTANGLE with ${Sboxes} S-boxes`),
    narrate: (moment) => narrate(moment, slice),
    registers: [...rows, ...control],
    waves: [...control, ...rows],
  };
}
