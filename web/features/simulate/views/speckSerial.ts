import { speckRotations } from '../../../ciphers/speck';
import { count } from '../../../lib/text';
import type { Diagram, Live } from '../../../ui/diagrams/model';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { digitSpan, takes, waitSentence } from '../../../ui/diagrams/narration';
import { controlRows, queueRows, stateRows, wordName } from './fragments/rows';
import { speckSerialUnit } from './fragments/speckSerialUnit';
import { inputName, resultName } from '../../../ui/diagrams/terms';

interface Size {
  wordBits: number;
  keyWords: number;
  bits: number;
}

const control = (name: string): string => `u_control.${name}`;
const running: Live<boolean> = ({ frame }) => frame.high('run');

/** The words of l that wait behind l[i]. */
const waitingRows = ({ keyWords }: Size): SignalRow[] => queueRows(keyWords).slice(1);

/** The bits of a word that this cycle works on. */
const digitName = ({ bits }: Size, { frame }: Moment): string =>
  digitSpan(frame.number(control('digit_q')), bits);

/** A frame's title, which names the half in progress. */
function heading(name: string, add: string, xor: string): Content {
  const [adding, mixing] = [`${name}, add half: ${add}`, `${name}, xor half: ${xor}`];
  return {
    length: Math.max(adding.length, mixing.length),
    text: (moment) => (running(moment) ? (moment.frame.high('add') ? adding : mixing) : name),
  };
}

function diagram({ signals }: ViewContext, size: Size): Diagram {
  const sheet = new Sheet(signals);
  const [alpha, beta] = speckRotations(size.wordBits);
  const fills =
    (stream: 'key' | 'data'): Live<boolean> =>
    (moment) =>
      running(moment) || takes(stream, moment);
  const fillsX: Live<boolean> = (moment) => running(moment) || !moment.frame.high('add');

  const dataHeading = heading(
    'Datapath',
    `y takes ((x>>>${alpha}) + y) ^ k, and x takes y<<<${beta}`,
    'y takes x ^ y, and x takes y',
  );
  const [round, data] = sheet.group(dataHeading, 'data', () => {
    const pins = speckSerialUnit(sheet, {
      scope: 'u_round',
      role: 'data',
      port: 'data_i',
      names: { x: 'x', y: 'y' },
      queue: [],
      top: 0,
      fillsY: fills('data'),
      fillsX,
    });
    const output = sheet.output({ left: pins.out.x + 28, y: pins.out.y });
    sheet.wire(pins.out, output.left(), { value: 'result_o', label: false });
    return pins;
  });

  const keyHeading = heading(
    'Key schedule',
    `k takes ((l[i]>>>${alpha}) + k) ^ i, and l[i] takes k<<<${beta}`,
    `k takes l[i] ^ k, and the new l moves from k to ${wordName('l', size.keyWords - 2)}`,
  );
  const [k] = sheet.group(keyHeading, 'key', () => {
    const pins = speckSerialUnit(sheet, {
      scope: 'u_key_step',
      role: 'key',
      port: 'key_i',
      names: { x: 'l[i]', y: 'k' },
      queue: waitingRows(size)
        .map(({ label, signal }) => ({ name: label, scope: signal.replace('l_q', '') }))
        .reverse(),
      top: data.bottom + 64,
      fillsY: fills('key'),
      fillsX,
    });
    const number = sheet.value(control('round_q'), 'control', 'i = ');
    const source = sheet.box({ left: pins.key.x + 40, y: pins.key.y + 10 }, 'control', [
      number,
      sheet.value('constant', 'key'),
    ]);
    sheet.wire(source.left(7), pins.key, { value: 'constant', label: false });
    return pins.y;
  });
  sheet.wire(k, round.key, {
    value: 'k_digit',
    label: false,
    via: [{ x: k.x + 24 }, { y: data.bottom + 6 }],
  });
  return sheet.finish('Shift registers, taps and adders of serial SPECK and its key schedule');
}

function roundSentence(size: Size, moment: Moment): string {
  const { frame, segment } = moment;
  const leaves = frame.high('result_valid_o') ? `, ${resultName(moment)} on result_o` : '';
  const digit = digitName(size, moment);
  if (!frame.high('add')) {
    return `Round ${segment.round}, xor half: (rotated y) ^ (the new x) gives ${digit} of the new y${leaves}; the new x moves into its own register.`;
  }
  const carry = frame.number('u_round.carry_q');
  const wraps =
    frame.number('hold') === 0b11111 ? '' : '; the rotation wraps round to the held bits';
  return `Round ${segment.round}, add half: (rotated x + y + a carry of ${carry}) ^ k${segment.round} gives ${digit} of the new x${leaves}${wraps}.`;
}

function narrate(size: Size, moment: Moment): string {
  if (running(moment)) return roundSentence(size, moment);
  if (takes('data', moment)) {
    const [word, key] = moment.frame.high('add') ? ['x', `l${size.keyWords - 2}`] : ['y', 'k0'];
    const onwards = word === 'y' ? ', and x moves on to its own register' : '';
    return `Load: the y register takes ${digitName(size, moment)} of the ${inputName(moment)}'s ${word}${onwards}; the k register takes the same of ${key}.`;
  }
  if (!takes('key', moment)) return waitSentence;
  return `Load: the key shifts in, ${count(size.bits, 'bit')} a cycle. The ${inputName(moment)} waits, to go in beside the last two key words.`;
}

export default function speckSerial(context: ViewContext): View {
  const { WordBits = 0, KeyWords = 0, Bits = 1 } = context.design.parameters;
  const size = { wordBits: WordBits, keyWords: KeyWords, bits: Bits };
  const carry: SignalRow = { label: 'carry', signal: 'u_round.carry_q', role: 'data' };
  const keys: SignalRow[] = [
    { label: 'k', signal: 'u_key_step.y_q', role: 'key' },
    { label: 'l[i]', signal: 'u_key_step.x_q', role: 'key' },
    ...waitingRows(size),
  ];
  const counts = controlRows(...['round_q', 'half_q', 'digit_q'].map(control));
  return {
    diagram: diagram(context, size),
    narrate: (moment) => narrate(size, moment),
    registers: [
      ...stateRows('u_round.'),
      carry,
      ...keys,
      { label: 'key carry', signal: 'u_key_step.carry_q', role: 'key' },
      ...controlRows(control('run_q')),
      ...counts,
    ],
    waves: [
      ...counts,
      { label: 'tap of x', signal: 'u_round.tap', role: 'data' },
      { label: 'digit of y', signal: 'y_digit', role: 'data' },
      carry,
      { label: 'new digit', signal: 'u_round.new_o', role: 'data' },
      ...stateRows('u_round.'),
      { label: 'digit of k', signal: 'k_digit', role: 'key' },
      ...keys,
    ],
  };
}
