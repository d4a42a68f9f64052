import { at, range } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import { takes, waitSentence } from '../../../ui/diagrams/narration';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import { inputName, resultName } from '../../../ui/diagrams/terms';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlRows } from './fragments/rows';
import {
  finishMasked,
  joinedRow,
  keyRows,
  keyShare,
  shareRows,
  shareScope,
  sidePanels,
} from './fragments/shares';
import { running, tapsRead } from './fragments/simonSerialParts';
import {
  type Crossing,
  crossShares,
  shares,
  shareTitle,
  thresholdAnd,
} from './fragments/thresholdAnd';
import { withLabLinks } from './fragments/withLabLinks';

const digit = 'u_teach.teach_digit';
const pitch = 141;
const wordWidth = 304;
const wordGap = 64;

/** A rotation by r reads tap 8 - r, of the top eight bits of x or of y. */
const taps = [0, 6, 7];

const shifts =
  (stream: 'key' | 'data'): Live<boolean> =>
  (moment) =>
    running(moment) || takes(stream, moment);

function share(sheet: Sheet, index: number, wordBits: number): Crossing {
  const signal = (name: string): string => shareScope(index) + name;
  const top = index * pitch;
  const rail = top + 52;

  const tapped = (wraps: boolean): Live<number[]> => {
    const read = tapsRead('data_wrap', taps, wraps, wordBits - 8);
    return (moment) => (running(moment) ? read(moment) : []);
  };
  function word(name: 'x' | 'y', left: number): Node {
    const value = signal(`${name}_q`);
    sheet.note({ left, y: top - 19 }, sheet.value(value, 'data', `${name}${index} `), {
      tone: 'data',
    });
    return sheet.cells({ left, y: top }, 'data', value, {
      cellWidth: wordWidth / wordBits,
      when: shifts('data'),
      marked: tapped(name === 'x'),
    });
  }
  const [x, y] = [word('x', 0), word('y', wordWidth + wordGap)];
  const mux = sheet.mux({ right: -14, y: top }, 'data', 'run');
  const port = { signal: 'data_i', offset: index, bits: 1 };
  const input = sheet.input({ right: -52, y: top - 10 }, 'data', 'data_i');
  sheet.wire(input.right(), mux.input(0), { value: port });
  sheet.wire(mux.right(), x.left(), { value: signal('entering'), label: false });
  sheet.wire(x.right(), y.left(), {
    value: { signal: signal('x_q'), offset: 0, bits: 1 },
    label: false,
  });

  const rotations = sheet.box({ left: y.box.left + 8, y: rail }, 'data', 'a <<<1, b <<<8, <<<2');
  [x, y].forEach((cells) => {
    const start = cells.bit(wordBits - 8, 'bottom', 8);
    const end = rotations.top(
      y.bit(wordBits - 8, 'bottom', 8).x - rotations.x - (cells === x ? 18 : 0),
    );
    const when: Live<boolean> = (moment) => tapped(cells === x)(moment).length > 0;
    sheet.wire(start, end, { when, via: [{ y: top + 18 }] });
  });

  const and = thresholdAnd(sheet, index, { right: wordWidth - 6, y: rail });
  const f = sheet.gate({ x: 122, y: rail }, 'data', 'xor');
  const addF = sheet.gate({ x: 70, y: rail }, 'data', 'xor');
  const addKey = sheet.gate({ x: y.box.right + 18, y: top + 27 }, 'data', 'xor');
  const key = sheet.register(
    { right: y.box.right - 16, y: rail },
    'key',
    `key${index}`,
    keyShare(index),
    shifts('key'),
  );
  const output = sheet.output({ right: -52, y: rail });
  sheet.wire(rotations.left(), and.right());
  sheet.wire(and.left(), f.right(), { value: signal('product'), label: false });
  sheet.wire(rotations.bottom(), f.bottom(), {
    value: signal('rol2'),
    label: false,
    via: [{ y: rail + 26 }],
  });
  sheet.wire(f.left(), addF.right(), { value: signal('f') });
  sheet.wire(y.right(), addKey.top(), {
    value: { signal: signal('y_q'), offset: 0, bits: 1 },
    label: false,
  });
  sheet.wire(key.right(), addKey.bottom(), { value: signal('round_key'), label: 0 });
  sheet.wire(addKey.left(), addF.top(), { value: signal('mixed'), along: 1 });
  sheet.wire(addF.left(), output.right(), { value: signal('x_next'), label: false });
  sheet.wire(addF.left(), mux.input(1), {
    name: `new x${index}:`,
    value: signal('x_next'),
    label: 0,
    via: [{ x: -38 }],
  });
  return { from: rotations.left(), to: and.right(index < shares - 1 ? 10 : -10) };
}

function narrate(rounds: number, moment: Moment): string {
  const { frame, segment } = moment;
  const bit = `bit ${frame.number(digit)}`;
  if (!running(moment)) {
    if (!takes('key', moment)) return waitSentence;
    const key = `Load: ${bit} of k${frame.number('u_teach.teach_word')} shifts in as three random shares`;
    return takes('data', moment)
      ? `${key}, and so does a bit of the ${inputName(moment)}.`
      : `${key}; the ${inputName(moment)} waits for the last two key words.`;
  }
  const start = `Round ${segment.round}, ${bit}: each share makes its share of y ^ f(x) ^ k${segment.round}.`;
  return frame.high('result_valid_o')
    ? `${start} The three leave on result_o, as shares of a bit of the ${segment.round === rounds - 1 ? 'x' : 'y'} of the ${resultName(moment)}.`
    : `${start} Its AND also reads the taps of the next share, but never those of the third.`;
}

export default function simonThresholdSerial({ design, signals }: ViewContext): View {
  const { WordBits = 0 } = design.parameters;
  const sheet = new Sheet(signals);
  const drawn = range(shares).map((index) =>
    sheet.group(shareTitle(index), 'data', () => share(sheet, index, WordBits)),
  );
  const columns = range(shares).map((index) => wordWidth + wordGap - 16 * (index + 1));
  crossShares(
    sheet,
    drawn.map(([crossing]) => crossing),
    columns,
  );
  sidePanels(sheet, at(drawn, 0)[1], ['run', 'result_valid_o']);

  const counter: SignalRow = { label: 'bit j', signal: digit, role: 'control' };
  const words = [
    ...shareRows(shares, 'x', 'x_q'),
    ...shareRows(shares, 'y', 'y_q'),
    ...keyRows(shares),
  ];
  const made = [...shareRows(shares, 'new x', 'x_next'), ...joinedRow('new x')];
  return {
    diagram: finishMasked(
      sheet,
      'The three shares of bit-serial threshold SIMON, and the wires between them',
    ),
    narrate: (moment) => narrate(design.cipher.rounds, moment),
    registers: [...words, counter, ...controlRows('run')],
    waves: [...controlRows('run'), counter, ...made, ...words],
    Workspace: withLabLinks(design),
  };
}
