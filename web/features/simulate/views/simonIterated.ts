import type { Live, Pin } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { keyRegisters, keyStepUnder, type KeyWord, shiftWords } from './fragments/keyWindow';
import { simonRoundSentence, takes, waitSentence } from '../../../ui/diagrams/narration';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import { railGap, simonRound } from './fragments/simonRound';
import { inputName, resultName } from '../../../ui/diagrams/terms';

interface Size {
  keyWords: number;
  /** The whole key loads at once. */
  wide: boolean;
}

const roundScope = 'u_rounds.g_round[0].u_round';
const shifts =
  (stream: 'key' | 'data'): Live<boolean> =>
  (moment) =>
    moment.frame.high('run') || takes(stream, moment);

/** Gives the round's key input. */
function datapath(sheet: Sheet): Pin {
  const mux = sheet.mux({ left: 0, y: 0 }, 'data', ({ frame }) => 1 - frame.number('run'), {
    caption: 'run',
  });
  const input = sheet.input({ right: -22, y: 10 }, 'data', 'data_i');
  const x = sheet.register({ left: 30, y: 0 }, 'data', 'x', 'x_q', shifts('data'));
  const y = sheet.register({ left: 30, y: railGap }, 'data', 'y', 'y_q', shifts('data'));
  sheet.wire(input.right(), mux.input(1));
  sheet.wire(mux.right(), x.left(), { value: 'x_d', label: false });

  const round = simonRound(sheet, roundScope, { x: x.box.right + 6, y: 0 }, false);
  sheet.wire(x.right(), round.x);
  sheet.wire(y.right(), round.y);

  const turn = round.xOut.x + 32;
  const output = sheet.output({ left: turn + 16, y: railGap });
  sheet.wire(round.xOut, output.left(), { value: 'x_next', label: false });
  const over = [{ x: turn }, { y: -30 }, { x: -14 }];
  sheet.wire(round.xOut, mux.input(0), { name: 'new x', value: 'x_next', along: 0.25, via: over });
  const under = [{ x: turn - 16 }, { y: railGap + 34 }, { x: 10 }];
  sheet.wire(round.yOut, y.left(), { name: 'new y', value: 'y_next', along: 0.25, via: under });
  return round.key;
}

/** Only the newest word, on the left, has a load mux. Oldest first. */
function narrowKeyRegisters(sheet: Sheet, keyWords: number, y: number): KeyWord[] {
  const pitch = sheet.widthOf('x_q') + 60;
  return keyWindowRows(keyWords).map(({ label, signal }, word) => {
    const left = 30 + (keyWords - 1 - word) * pitch;
    const register = sheet.register({ left, y }, 'key', label, signal, shifts('key'));
    if (word < keyWords - 1) return { register, shiftIn: register.left() };

    const mux = sheet.mux({ left: 0, y }, 'key', 'run', { caption: 'run' });
    sheet.wire(sheet.input({ right: -22, y: y - 10 }, 'key', 'key_i').right(), mux.input(0));
    sheet.wire(mux.right(), register.left(), { value: `g_word[${word}].k_d`, label: false });
    return { register, shiftIn: mux.input(1) };
  });
}

/** Gives the register of k[i]. */
function keySchedule(sheet: Sheet, { keyWords, wide }: Size, top: number): Node {
  const y = top + (wide ? 80 : 62);
  const select = { signal: 'run', loads: false };
  const words = wide
    ? keyRegisters(sheet, { origin: { x: 0, y }, keyWords, scope: '', select, when: shifts('key') })
    : narrowKeyRegisters(sheet, keyWords, y);
  shiftWords(sheet, words);
  return keyStepUnder(sheet, `u_rounds.g_key[${keyWords}].g_new.u_step`, words, -14, 57);
}

function loadSentence({ keyWords, wide }: Size, moment: Moment): string {
  const loaded = moment.frame.number('teach_loaded');
  const last = loaded === (wide ? 1 : keyWords - 1);
  const wholeKey = last ? 'the whole key goes in' : 'the key waits a cycle';
  const key = wide ? wholeKey : `k${loaded} shifts in`;
  if (!takes('data', moment))
    return `Load: ${key}; the ${inputName(moment)} waits for the last two key words.`;
  return last
    ? `Load: ${key}; x takes its word, and passes the word before it on to y.`
    : `Load: ${key}, and the ${inputName(moment)}'s y enters the x register.`;
}

function narrate(size: Size, rounds: number, moment: Moment): string {
  const { phase, round } = moment.segment;
  if (phase !== 'round') return phase === 'load' ? loadSentence(size, moment) : waitSentence;
  if (!moment.frame.high('result_valid_o')) return simonRoundSentence(round);
  return round === rounds - 1
    ? `Round ${round} is the last: its new x is the x of the ${resultName(moment)}, and goes straight to result_o.`
    : `Round ${round}: the new x will end up as the y of the ${resultName(moment)}, so it already leaves on result_o.`;
}

export default function simonIterated({ design, signals }: ViewContext): View {
  const { KeyWords = 0, WideKey } = design.parameters;
  const size = { keyWords: KeyWords, wide: Boolean(WideKey) };
  const control = ['run', 'u_control.odd_q', 'u_control.output_q'];

  const sheet = new Sheet(signals);
  const [keyInput, data] = sheet.group('Datapath', 'data', () => datapath(sheet));
  const [oldest] = sheet.group('Key schedule', 'key', () => keySchedule(sheet, size, data.bottom));
  const straight = keyInput.x > oldest.box.left + 6 && keyInput.x < oldest.box.right - 6;
  sheet.wire(oldest.top(straight ? keyInput.x - oldest.x : 0), keyInput, {
    via: [{ y: data.bottom + 6 }],
  });
  controlPanel(sheet, { left: data.right + 12, top: data.top }, control);

  const words = [...stateRows(), ...keyWindowRows(KeyWords)];
  const constants: SignalRow[] = [
    { label: 'LFSR', signal: 'u_control.u_lfsr.lfsr_q', role: 'key' },
    { label: 'z bit', signal: 'z', role: 'key' },
  ];
  return {
    diagram: sheet.finish('Datapath and key schedule of iterated SIMON'),
    narrate: (moment) => narrate(size, design.cipher.rounds, moment),
    registers: [...words, ...constants, ...controlRows(...control)],
    waves: [...controlRows('run'), ...words, ...constants],
  };
}
