// What the views of serial SIMON say about the digit in hand.
import { digitSpan, takes, waitSentence } from '../../../../ui/diagrams/narration';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { inputName } from '../../../../ui/diagrams/terms';
import type { Moment } from '../../../../ui/diagrams/view';
import { running, type SerialSize } from './simonSerialParts';

export const digit = 'u_teach.teach_digit';

export function counterNotes(sheet: Sheet, lfsr: string): void {
  // The muxes' captions refer to j.
  const { length, text } = sheet.value(digit, 'control', 'digit j = ');
  const counter = { length, text: (moment: Moment) => (running(moment) ? text(moment) : '') };
  sheet.note({ left: 690, y: 44 }, counter, { tone: 'control' });
  sheet.note({ left: 690, y: 60 }, sheet.value(lfsr, 'key', 'LFSR '), { tone: 'control' });
}

/** The bits of a word that this cycle moves or computes. */
export const span = ({ bits }: SerialSize, { frame }: Moment): string =>
  digitSpan(frame.number(digit), bits);

/** For any cycle in which the core does not run. */
export function loadSentence(size: SerialSize, moment: Moment): string {
  if (!takes('key', moment)) return waitSentence;
  const word = moment.frame.number('u_teach.teach_word');
  const key = `Load: the key register shifts in ${span(size, moment)} of k${word}`;
  if (!takes('data', moment))
    return `${key}; the ${inputName(moment)} waits for the last two key words.`;
  return `${key}, and the data register ${span(size, moment)} of the ${inputName(moment)}'s ${word === size.keyWords - 1 ? 'x' : 'y'}.`;
}

export function tapSentence({ frame }: Moment): string {
  if (frame.high('data_wrap')) return 'Taps that reach below bit 0 wrap round to the top of x.';
  if (frame.high('key_wrap')) {
    return 'Key taps that reach past the top bit wrap round to the next register.';
  }
  return 'The taps read bits of x that have just moved on into y.';
}
