import { simon64_128 } from '../../../ciphers/simon';
import type { Diagram } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import { inputName, resultName } from '../../../ui/diagrams/terms';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import { backwards, simonReversibleKey } from './fragments/simonReversibleKey';
import {
  counterNotes,
  digit,
  loadSentence,
  span,
  tapSentence,
} from './fragments/simonSerialNarration';
import { exitX, running, type SerialSize } from './fragments/simonSerialParts';
import { simonSerialRound } from './fragments/simonSerialRound';

const { wordBits, keyWords, rounds } = simon64_128;
const size: SerialSize = { wordBits, keyWords: keyWords.length, bits: 1 };
const lfsr = 'u_control.lfsr_q';

function diagram({ signals }: ViewContext): Diagram {
  const sheet = new Sheet(signals);
  const [keyInput, data] = sheet.group('Datapath', 'data', () =>
    simonSerialRound(sheet, size, true),
  );
  const title = (isBack: boolean): string => `Key schedule, ${isBack ? 'back' : 'for'}wards`;
  const heading = {
    length: title(true).length,
    text: (moment: Moment) => title(backwards(moment)),
  };
  const [roundKey] = sheet.group(heading, 'key', () => simonReversibleKey(sheet, data.bottom + 96));
  sheet.wire(roundKey, keyInput, { value: 'round_key', label: false, via: [{ x: exitX }] });
  counterNotes(sheet, lfsr);
  return sheet.finish(
    'The shift registers of serial SIMON, with a key schedule that runs both ways',
  );
}

function seekSentence(moment: Moment): string {
  const step = moment.frame.number('u_teach.teach_word');
  const start = `Key step ${step}, ${span(size, moment)}: the schedule makes k${step + size.keyWords}`;
  if (step === rounds - size.keyWords) {
    return `${start}, which no round uses. This odd step leaves the halves of the ${inputName(moment)} exchanged, as decryption needs them.`;
  }
  return `${start}, on its way to the last round key. The ${inputName(moment)} waits by going round x and y unchanged.`;
}

function narrate(moment: Moment): string {
  if (!running(moment)) return loadSentence(size, moment);
  const { frame, segment } = moment;
  const isBack = backwards(moment);
  if (frame.high('waiting')) {
    if (!isBack) return seekSentence(moment);
    return `The rounds are over. Register y holds the x of the ${resultName(moment)}, and its ${span(size, moment)} leaves on result_o.`;
  }
  const key = isBack ? rounds - 1 - segment.round : segment.round;
  const start = `Round ${segment.round}, ${span(size, moment)}: y ^ f(x) ^ k${key}`;
  if (frame.high('result_valid_o')) {
    const half = !isBack && segment.round === rounds - 1 ? 'x' : 'y';
    return `${start} leaves on result_o as part of the ${half} of the ${resultName(moment)}.`;
  }
  if (!isBack) return `${start} shifts in. ${tapSentence(moment)}`;
  const recovered = key - (size.keyWords - 1);
  const schedule = recovered < 0 ? '' : ` The schedule runs backwards, and recovers k${recovered}.`;
  return `${start} shifts in. Registers x and y hold the halves exchanged.${schedule}`;
}

export default function simonSerialEncdec(context: ViewContext): View {
  const words = [
    ...stateRows('u_round.'),
    ...keyWindowRows(size.keyWords, 'u_key.', (word) => `key word ${word}`),
  ];
  const phases = controlRows('run', 'waiting', 'backwards');
  const counter: SignalRow = { label: 'digit j', signal: digit, role: 'control' };
  const constants: SignalRow[] = [
    { label: 'LFSR', signal: lfsr, role: 'key' },
    { label: 'c ^ z', signal: 'constant', role: 'key' },
  ];
  const digits: SignalRow[] = [
    { label: 'new x digit', signal: 'u_round.new_o', role: 'data' },
    { label: 'key digit', signal: 'round_key', role: 'key' },
  ];
  return {
    diagram: diagram(context),
    narrate,
    registers: [...words, ...constants, counter, ...phases, ...controlRows('u_control.odd_q')],
    waves: [...phases, counter, ...digits, ...words, ...constants],
  };
}
