import type { Diagram, Pin } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { keyRam } from './fragments/keyRam';
import { simonKeyWindow } from './fragments/keyWindow';
import {
  resultSentence,
  simonRoundSentence,
  takes,
  waitSentence,
} from '../../../ui/diagrams/narration';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import { railGap, simonRound } from './fragments/simonRound';
import { stateRegisters } from './fragments/stateRegisters';
import { swapLines } from './fragments/swappedLoop';
import { inputName } from '../../../ui/diagrams/terms';

const roundKeyRow: SignalRow = { label: 'round key', signal: 'round_key_q', role: 'key' };

/** Gives the round's key input. */
function datapath(sheet: Sheet): Pin {
  const when = (moment: Moment): boolean => moment.frame.high('running') || takes('data', moment);
  const state = stateRegisters(sheet, {
    origin: { x: 0, y: 0 },
    railGap,
    running: 'running',
    when,
  });
  const middle = railGap / 2;

  const swapIn = sheet.box({ x: -42, y: middle }, 'data', swapLines('u_swap_in'));
  const input = sheet.input({ right: swapIn.box.left - 14, y: middle }, 'data', 'data_i');
  sheet.wire(input.right(), swapIn.left());
  sheet.wire(swapIn.top(), state.xLoad, { value: 'x_load', label: 0 });
  sheet.wire(swapIn.bottom(), state.yLoad, { value: 'y_load', label: 0 });

  const swapOut = sheet.box({ x: state.x.x - 10, y: middle }, 'data', swapLines('u_swap_out'));
  const output = sheet.output({ left: swapOut.box.right + 14, y: middle });
  sheet.wire(state.x.bottom(-10), swapOut.top());
  sheet.wire(state.y.top(-10), swapOut.bottom());
  sheet.wire(swapOut.right(), output.left(), { value: 'result_o', label: false });

  const round = simonRound(
    sheet,
    'u_round',
    { x: Math.max(state.x.box.right, output.box.right) + 6, y: 0 },
    false,
  );
  sheet.wire(state.x.right(), round.x);
  sheet.wire(state.y.right(), round.y);
  state.feedBack(round.xOut, round.yOut, ['x_next', 'y_next']);
  return round.key;
}

function diagram({ design, signals }: ViewContext): Diagram {
  const sheet = new Sheet(signals);
  const [keyInput, data] = sheet.group('Datapath', 'data', () => datapath(sheet));

  const line = data.bottom + 76;
  const [roundKey] = sheet.group('Key expansion and key RAM', 'key', () => {
    const oldest = simonKeyWindow(sheet, 'u_window.u_step', {
      origin: { x: data.left + 86, y: line },
      keyWords: design.cipher.keyWords.length,
      scope: 'u_window.',
      select: { signal: 'u_window.load_i', loads: true },
      when: 'u_window.enable',
    });
    return keyRam(sheet, oldest, {
      words: design.cipher.rounds,
      writes: ({ frame }) => frame.high('expanding'),
      reads: ({ frame }) => frame.high('reading'),
      address: ({ frame }) => frame.number(frame.high('expanding') ? 'round_q' : 'read_address'),
      output: roundKeyRow,
    });
  });
  sheet.wire(roundKey.top(), keyInput, { via: [{ y: data.bottom + 28 }] });

  controlPanel(sheet, { left: data.right + 12, top: data.top }, [
    'state_q',
    'round_q',
    'decrypt_q',
    'done_q',
  ]);
  return sheet.finish('Datapath, key expansion and key RAM of the core with precomputed keys');
}

function narrate(moment: Moment, rounds: number): string {
  const { frame, segment, decrypt } = moment;
  if (frame.high('expanding')) {
    return `Key expansion: k${frame.number('round_q')} goes into the RAM, and the ${inputName(moment)} waits.`;
  }
  switch (segment.phase) {
    case 'key':
      return 'Key load: the key registers take the key.';
    case 'load':
      return `Load: x and y take the ${inputName(moment)}${decrypt ? ', halves swapped' : ''}, and the RAM gives k${frame.number('read_address')}.`;
    case 'round':
      return simonRoundSentence(
        segment.round,
        decrypt ? rounds - 1 - segment.round : segment.round,
      );
    case 'out':
      return resultSentence(moment);
    default:
      return waitSentence;
  }
}

export default function simonPrecomputed(context: ViewContext): View {
  const { cipher } = context.design;
  const words = [
    ...stateRows(),
    roundKeyRow,
    ...keyWindowRows(cipher.keyWords.length, 'u_window.'),
    { label: 'z bit', signal: 'z', role: 'key' } as const,
  ];
  return {
    diagram: diagram(context),
    narrate: (moment) => narrate(moment, cipher.rounds),
    registers: [...words, ...controlRows('state_q', 'round_q', 'decrypt_q')],
    waves: [...controlRows('state_q', 'round_q'), ...words],
  };
}
