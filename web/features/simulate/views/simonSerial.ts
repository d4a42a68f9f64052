import type { Diagram } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import {
  counterNotes,
  digit,
  loadSentence,
  span,
  tapSentence,
} from './fragments/simonSerialNarration';
import { simonSerialKey } from './fragments/simonSerialKey';
import { exitX, running, type SerialSize } from './fragments/simonSerialParts';
import { simonSerialRound } from './fragments/simonSerialRound';
import { resultName } from '../../../ui/diagrams/terms';

const lfsr = 'u_control.u_lfsr.lfsr_q';

function diagram({ signals }: ViewContext, size: SerialSize): Diagram {
  const sheet = new Sheet(signals);
  const [keyInput, data] = sheet.group('Datapath', 'data', () => simonSerialRound(sheet, size));
  const [roundKey] = sheet.group('Key schedule', 'key', () =>
    simonSerialKey(sheet, size, data.bottom + 64),
  );
  sheet.wire(roundKey, keyInput, { value: 'round_key', label: false, via: [{ x: exitX }] });

  counterNotes(sheet, lfsr);
  return sheet.finish('The shift registers of serial SIMON, with their tap muxes and logic');
}

function narrate(size: SerialSize, rounds: number, moment: Moment): string {
  if (!running(moment)) return loadSentence(size, moment);
  const { frame, segment } = moment;
  const start = `Round ${segment.round}, ${span(size, moment)}: y ^ f(x) ^ k${segment.round}`;
  if (frame.high('result_valid_o')) {
    return `${start} leaves on result_o as part of the ${segment.round === rounds - 1 ? 'x' : 'y'} of the ${resultName(moment)}.`;
  }
  return `${start} shifts in. ${tapSentence(moment)}`;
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
