import type { Diagram } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { digitSpan, takes, waitSentence } from '../../../ui/diagrams/narration';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import { simonSerialKey } from './fragments/simonSerialKey';
import { exitX, running, type SerialSize } from './fragments/simonSerialParts';
import { simonSerialRound } from './fragments/simonSerialRound';
import { inputName, resultName } from '../../../ui/diagrams/terms';

const digit = 'u_teach.teach_digit';
const lfsr = 'u_control.u_lfsr.lfsr_q';

function diagram({ signals }: ViewContext, size: SerialSize): Diagram {
  const sheet = new Sheet(signals);
  const [keyInput, data] = sheet.group('Datapath', 'data', () => simonSerialRound(sheet, size));
  const [roundKey] = sheet.group('Key schedule', 'key', () =>
    simonSerialKey(sheet, size, data.bottom + 64),
  );
  sheet.wire(roundKey, keyInput, { value: 'round_key', label: false, via: [{ x: exitX }] });

  // The muxes' captions refer to j.
  const { length, text } = sheet.value(digit, 'control', 'digit j = ');
  const counter = { length, text: (moment: Moment) => (running(moment) ? text(moment) : '') };
  sheet.note({ left: 690, y: 44 }, counter, { tone: 'control' });
  sheet.note({ left: 690, y: 60 }, sheet.value(lfsr, 'key', 'LFSR '), { tone: 'control' });
  return sheet.finish('The shift registers of serial SIMON, with their tap muxes and logic');
}

/** The bits of a word that this cycle moves or computes. */
const span = ({ bits }: SerialSize, { frame }: Moment): string =>
  digitSpan(frame.number(digit), bits);

function loadSentence(size: SerialSize, moment: Moment): string {
  const word = moment.frame.number('u_teach.teach_word');
  const key = `Load: the key register shifts in ${span(size, moment)} of k${word}`;
  if (!takes('data', moment))
    return `${key}; the ${inputName(moment)} waits for the last two key words.`;
  return `${key}, and the data register ${span(size, moment)} of the ${inputName(moment)}'s ${word === size.keyWords - 1 ? 'x' : 'y'}.`;
}

function narrate(size: SerialSize, rounds: number, moment: Moment): string {
  if (!running(moment)) return takes('key', moment) ? loadSentence(size, moment) : waitSentence;
  const { frame, segment } = moment;
  const start = `Round ${segment.round}, ${span(size, moment)}: y ^ f(x) ^ k${segment.round}`;
  if (frame.high('result_valid_o')) {
    return `${start} leaves on result_o as part of the ${segment.round === rounds - 1 ? 'x' : 'y'} of the ${resultName(moment)}.`;
  }
  if (frame.high('data_wrap')) {
    return `${start} shifts in. Taps that reach below bit 0 wrap round to the top of x.`;
  }
  if (frame.high('key_wrap')) {
    return `${start} shifts in. Key taps that reach past the top bit wrap round to the next register.`;
  }
  return `${start} shifts in. The taps read bits of x that have just moved on into y.`;
}

export default function simonSerial(context: ViewContext): View {
  const { cipher, parameters } = context.design;
  const { WordBits = 0, KeyWords = 0, Bits = 1 } = parameters;
  const size = { wordBits: WordBits, keyWords: KeyWords, bits: Bits };
  const words = [...stateRows('u_round.'), ...keyWindowRows(KeyWords, 'u_key.')];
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
    diagram: diagram(context, size),
    narrate: (moment) => narrate(size, cipher.rounds, moment),
    registers: [...words, ...constants, counter, ...controlRows('run', 'u_control.odd_q')],
    waves: [...controlRows('run'), counter, ...digits, ...words, ...constants],
  };
}
