import type { Live, Pin } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { speckRoundSentence, takes, waitSentence } from '../../../ui/diagrams/narration';
import { controlRows, queueRows, stateRows } from './fragments/rows';
import { roundNumberInto, speckRailGap, speckRound } from './fragments/speckRound';
import { stateRegisters } from './fragments/stateRegisters';
import { inputName, resultName } from '../../../ui/diagrams/terms';

const unit = 'u_rounds.g_round[0].';
const railGap = 88;
const fills =
  (stream: 'key' | 'data'): Live<boolean> =>
  (moment) =>
    (moment.frame.high('run_q') && !moment.frame.high('last')) || takes(stream, moment);

/** The registers end at x = 0, and the step is to their right. Gives the register of k. */
function keySchedule(sheet: Sheet, keyWords: number): Node {
  const step = speckRound(sheet, `${unit}u_key_step`, { x: 58, y: 0 }, 'key');
  const gate = sheet.gate({ x: 29, y: 0 }, 'key', 'and');
  sheet.note({ x: gate.x, y: 20 }, 'run_q', { size: 'small', tone: 'control' });
  sheet.wire(gate.right(), step.x, { value: 'g_queue[0].l', label: false });

  const tail = queueRows(keyWords).reduce((ahead, { label, signal }, word) => {
    const register = sheet.register(
      { right: ahead.x - 20, y: 0 },
      'key',
      label,
      signal,
      fills('key'),
    );
    sheet.wire(register.right(), ahead, { when: word ? undefined : 'run_q' });
    return register.left();
  }, gate.left());
  sheet.wire(step.xOut, tail, {
    name: 'new l',
    value: `${unit}l_next`,
    along: 0.3,
    via: [{ x: step.xOut.x + 24 }, { y: -52 }, { x: tail.x - 14 }],
  });
  roundNumberInto(sheet, step.key, 'round');

  const k = sheet.register({ right: 0, y: speckRailGap }, 'key', 'k[i]', 'k_q', fills('key'));
  const mux = sheet.mux({ right: k.box.left - 16, y: k.y }, 'key', 'run_q', {
    caption: 'run_q',
    captionSide: 'top',
  });
  const port = sheet.input({ right: mux.box.left - 26, y: k.y - 10 }, 'key', 'key_i');
  sheet.wire(port.right(), mux.input(0), { value: 'key_i', label: false });
  sheet.wire(mux.right(), k.left(), { value: 'k_d', label: false });
  sheet.wire(k.right(), step.y);
  sheet.wire(step.yOut, mux.input(1), {
    name: 'new k',
    value: `${unit}k_next`,
    along: 0.3,
    via: [{ x: step.xOut.x + 24 }, { y: k.y + 34 }, { x: mux.box.left - 14 }],
  });
  return k;
}

/** Its registers are under that of k. Gives the round's key input. */
function datapath(sheet: Sheet, k: Node, top: number): Pin {
  const origin = { x: k.box.left - 30, y: top };
  const state = stateRegisters(sheet, { origin, railGap, running: 'run_q', when: fills('data') });
  const port = sheet.input({ right: origin.x - 26, y: state.yLoad.y }, 'data', 'data_i');
  sheet.wire(port.right(), state.yLoad, { value: 'data_i', label: false });
  sheet.wire(state.y.top(), state.xLoad, { via: [{ y: top + railGap / 2 }, { x: origin.x - 14 }] });

  const round = speckRound(sheet, `${unit}u_round`, { x: 58, y: top });
  sheet.wire(state.x.right(), round.x);
  sheet.wire(state.y.right(), round.y, { via: [{ x: 29 }, { y: round.y.y }] });
  state.feedBack(round.xOut, round.yOut, ['x_next', 'y_next']);

  const output = sheet.output({ x: round.yOut.x + 42, y: top + speckRailGap / 2 });
  sheet.wire(round.xOut, output.top(), { value: 'x_next', label: false });
  sheet.wire(round.yOut, output.bottom(), { value: 'y_next', label: false });
  return round.key;
}

function narrate(moment: Moment, keyWords: number): string {
  const { frame, segment } = moment;
  if (frame.high('result_valid_o')) {
    return `Round ${segment.round} is the last: its new x and y go straight to result_o as the ${resultName(moment)}.`;
  }
  if (frame.high('run_q')) return speckRoundSentence(segment.round);
  if (takes('data', moment)) {
    return frame.high('count_q')
      ? `Load: y takes its word and x moves on to its own register; k takes k0, and the adder passes l${keyWords - 2} on.`
      : `Load: the y register takes the ${inputName(moment)}'s x, and the k register takes l${keyWords - 2}.`;
  }
  if (!takes('key', moment)) return waitSentence;
  return 'Load: the k register takes a word of l, and the adder adds 0 to pass the word before it to the queue.';
}

export default function speckIterated({ design, signals }: ViewContext): View {
  const keyWords = design.cipher.keyWords.length;
  const sheet = new Sheet(signals);
  const [k, keys] = sheet.group('Key schedule', 'key', () => keySchedule(sheet, keyWords));
  const [key, data] = sheet.group('Datapath', 'data', () => datapath(sheet, k, keys.bottom + 76));
  sheet.wire(k.bottom(), key, { via: [{ y: keys.bottom + 7 }] });
  controlPanel(sheet, { left: data.left - 104, top: data.top }, ['run_q', 'count_q', 'last']);

  const words: SignalRow[] = [
    ...stateRows(),
    { label: 'k[i]', signal: 'k_q', role: 'key' },
    ...queueRows(keyWords),
  ];
  return {
    diagram: sheet.finish('Key schedule and datapath of iterated SPECK'),
    narrate: (moment) => narrate(moment, keyWords),
    registers: [...words, ...controlRows('run_q', 'count_q')],
    waves: [...controlRows('run_q', 'count_q'), ...words],
  };
}
