import type { Diagram, Live, Pin } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import {
  fillingSentence,
  keyAddress,
  ramRoutedKeys,
  scheduleRows,
  storedKeyRow,
} from './fragments/keyRam';
import {
  resultSentence,
  simonRoundSentence,
  takes,
  waitSentence,
} from '../../../ui/diagrams/narration';
import { controlRows, stateRows } from './fragments/rows';
import { railGap, simonRound } from './fragments/simonRound';
import { swapLines } from './fragments/swappedLoop';
import { inputName, resultName } from '../../../ui/diagrams/terms';

const control = ['state_q', 'step_q', 'decrypt_q', 'done_q'];
const middle = railGap / 2;
const working: Live<boolean> = ({ frame }) => !frame.high('loading') || frame.high('start');

/** One swap lies between the muxes and the registers. Gives the round's key input. */
function datapath(sheet: Sheet): Pin {
  const input = sheet.input({ x: -48, y: middle }, 'data', 'data_i');
  const swap = sheet.box({ left: 44, y: middle }, 'data', swapLines('u_swap'), {
    height: railGap + 34,
  });

  function rail(word: string, y: number, loadInput: number): [mux: Node, register: Node] {
    const select: Live<number> = ({ frame }) => (frame.high('loading') ? loadInput : 1 - loadInput);
    const captionSide = y ? 'top' : 'bottom';
    const mux = sheet.mux({ left: 0, y }, 'data', select, { caption: 'loading', captionSide });
    const register = sheet.register(
      { left: swap.box.right + 18, y },
      'data',
      word,
      `${word}_q`,
      working,
    );
    sheet.wire(y ? input.bottom() : input.top(), mux.input(loadInput));
    sheet.wire(mux.right(), swap.left(y - middle), { value: 'chosen', label: false });
    sheet.wire(swap.right(y - middle), register.left(), { value: `${word}_d`, label: false });
    return [mux, register];
  }
  const [xMux, x] = rail('x', 0, 1);
  const [yMux, y] = rail('y', railGap, 0);

  const output = sheet.output({ x: x.x, y: middle });
  sheet.wire(x.bottom(), output.top());
  sheet.wire(y.top(), output.bottom());

  const round = simonRound(sheet, 'u_round', { x: x.box.right + 14, y: 0 }, false);
  sheet.wire(x.right(), round.x);
  sheet.wire(y.right(), round.y);
  const feedBack = (word: string, from: Pin, reach: number, level: number, to: Pin): void => {
    const via = [{ x: from.x + reach }, { y: level }, { x: -14 }];
    sheet.wire(from, to, { name: `new ${word}`, value: `${word}_next`, along: 0.45, via });
  };
  feedBack('x', round.xOut, 32, -30, xMux.input(0));
  feedBack('y', round.yOut, 16, railGap + 34, yMux.input(1));
  return round.key;
}

function diagram(context: ViewContext): Diagram {
  const sheet = new Sheet(context.signals);
  const [key, data] = sheet.group('Datapath', 'data', () => datapath(sheet));
  ramRoutedKeys(sheet, context, data, key);
  controlPanel(sheet, { left: data.right + 12, top: data.top }, control);
  return sheet.finish('Datapath, key schedule and key RAM of the core with RAM routing');
}

function narrate(moment: Moment, rounds: number): string {
  const { frame, segment } = moment;
  const [backwards, writing] = [frame.high('backwards'), frame.high('writing')];
  const ram = `k${keyAddress(moment)} ${writing ? 'goes through' : 'is read from'} the RAM`;

  if (segment.phase === 'round') {
    const sentence = simonRoundSentence(
      segment.round,
      backwards ? rounds - 1 - segment.round : segment.round,
    );
    const ending = backwards ? 'the halves are swapped back' : `that is the ${resultName(moment)}`;
    return `${sentence.slice(0, -1)}; ${frame.high('last') ? ending : `${ram} for the next round`}.`;
  }
  if (frame.high('result_valid_o')) return resultSentence(moment);
  if (takes('key', moment)) return 'Key load: the key registers take the new key.';
  if (takes('data', moment))
    return `Load: x and y take the ${inputName(moment)}${backwards ? ', halves swapped' : ''}, and ${ram}.`;
  if (writing) return fillingSentence(moment, !frame.high('expanding'));
  return frame.high('last')
    ? 'The dummy encryption ends: its result is dropped, and the RAM is full.'
    : waitSentence;
}

export default function simonRamRouted(context: ViewContext): View {
  const words = [...stateRows(), storedKeyRow, ...scheduleRows(context)];
  return {
    diagram: diagram(context),
    narrate: (moment) => narrate(moment, context.design.cipher.rounds),
    registers: [...words, ...controlRows(...control)],
    waves: [...controlRows('state_q', 'step_q'), ...words],
  };
}
