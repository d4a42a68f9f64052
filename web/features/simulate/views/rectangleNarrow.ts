import { count } from '../../../lib/text';
import type { Live } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { takes, waitSentence } from '../../../ui/diagrams/narration';
import { keyedDatapath, loopOrPort } from './fragments/rectangleDatapath';
import { rectangleKeySchedule } from './fragments/rectangleKey';
import { muxLoop } from './fragments/rectangleLoop';
import { constantRow, keyLabels, rowsOf, keyedStateLabels } from './fragments/rectangleRows';
import { type Slice, sliceSentence } from './fragments/rectangleSlice';
import { controlRows } from './fragments/rows';
import { stateMachine, type Transition } from '../../../ui/diagrams/stateMachine';
import { inputName, resultOf } from '../../../ui/diagrams/terms';

const [phase, counter] = ['u_control.phase_q', 'u_control.count_q'];

/** Words of the block, and of the key after its first 64 bits. */
interface Transfers {
  block: number;
  rest: number;
  /** What one of them is. */
  word: string;
}

const transitions = ({ block, rest, word }: Transfers): Transition[] => [
  ['BOOT', 'IDLE'],
  ['IDLE', 'LD0', 'start'],
  ['LD0', 'LD1', count(block, word)],
  ['LD1', 'ENC', count(rest, word)],
  ['ENC', 'ULD', 'round 24'],
  ['ULD', 'IDLE'],
];

const stateMoves: Live<boolean> = (moment) =>
  moment.frame.high('running') || moment.frame.high('result_valid_o') || takes('data', moment);

function narrate(moment: Moment, words: Transfers, slice?: Slice): string {
  const { frame, segment } = moment;
  const word = (of: number): string => `${words.word} ${frame.number(counter) + 1} of ${of}`;
  if (frame.high('running')) {
    if (slice) return sliceSentence(slice, moment);
    const next = segment.round + 1;
    return `Round ${segment.round}: 16 S-boxes, ShiftRow, and then XOR with ${frame.high('last_round') ? 'the final key, ' : ''}K${next}, which the key schedule makes in the same cycle.`;
  }
  if (frame.high('result_valid_o'))
    return `Unload, ${word(words.block)}: ${resultOf(moment, segment.block)} leaves at the top left of the state, as the rows move up.`;
  if (frame.high('loads_rest'))
    return `Load, ${word(words.rest)} of the key beyond K0: it shifts in, while the state and K0 hold still.`;
  if (takes('data', moment))
    return `Load, ${word(words.block)}: the ${inputName(moment)} shifts into the state, XORed with key_i to add K0 on the way, and key_i shifts into the key register.`;
  return frame.high('data_ready_o')
    ? waitSentence
    : 'BOOT: after a reset, one cycle clears the counter.';
}

const keyRows = (keyBits: number): SignalRow[] =>
  keyBits === 80
    ? [...rowsOf('u_key', 'key', keyLabels(4)), ...rowsOf('u_rest', 'key', ['r4'])]
    : [
        ...rowsOf('u_key', 'key', keyLabels(4, ' low')),
        ...rowsOf('u_rest', 'key', keyLabels(4, ' high')),
      ];

export default function rectangleNarrow({ design, signals }: ViewContext): View {
  const { KeyBits = 80, PortBits = 8 } = design.parameters;
  const word = PortBits === 16 ? 'row' : 'byte';
  const words = { block: 64 / PortBits, rest: (KeyBits - 64) / PortBits, word };
  const slice = PortBits === 16 ? { scope: 'g_sliced.u_slice', columns: 4 } : undefined;

  const sheet = new Sheet(signals);
  const [gate, data] = sheet.group('Datapath', 'data', () =>
    keyedDatapath(sheet, slice ?? 'g_whole.u_round', { key: 'key_i', shifts: true }, stateMoves),
  );
  const key = rectangleKeySchedule(sheet, data, {
    keyBits: KeyBits,
    key: 'u_schedule.key_i',
    when: (moment) => moment.frame.high('round_ends') || takes('key', moment),
    mix: 'u_schedule.u_key_step.u_mix',
    steps: 'round_ends',
    close: (register, next) => muxLoop(sheet, register, [next], loopOrPort, { shifts: true }),
    feeds: {
      gate,
      signal: slice ? `${slice.scope}.u_columns.key` : 'next_key',
      ahead: true,
      part: Boolean(slice),
    },
  });
  stateMachine(sheet, { left: key.right + 10, top: key.top }, phase, transitions(words), [counter]);

  const control = controlRows(phase, counter);
  const rows = [...rowsOf('u_state', 'data', keyedStateLabels), ...keyRows(KeyBits), constantRow];
  return {
    diagram: sheet.finish(
      `Datapath, key schedule and state machine of RECTANGLE with ${PortBits}-bit ports`,
    ),
    narrate: (moment) => narrate(moment, words, slice),
    registers: [...rows, ...control],
    waves: [...control, ...rows],
  };
}
