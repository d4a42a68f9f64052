import { at, range } from '../../../../lib/arrays';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import { takes } from '../../../../ui/diagrams/narration';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet, WireOptions } from '../../../../ui/diagrams/sheet';
import { simonKeyName } from './rows';
import { exitX, running, tapDrop, tapMuxes, tapsRead, unlabelled } from './simonSerialParts';

const signal = (name: string): string => `u_key.${name}`;
const register = (word: number): string => signal(`g_word[${word}].k_q`);
const plain = (name: string): WireOptions => ({ value: signal(name), label: false });
const lowBit = (word: number): WireOptions => unlabelled(register(word), 0, 1);

export const backwards: Live<boolean> = ({ frame }) => frame.high('backwards');

/** For a mux whose first input serves the way back. */
const direction: Live<number> = (moment) => Number(!backwards(moment));

const [cellWidth, wordPitch] = [5, 214];

/** Words 3 and 2 share the taps 4 and 3 bits up, and words 1 and 0 the other two. */
const tapsOf = (word: number): number[] => (word > 1 ? [4, 3] : [1, 0]);

function wordCells(sheet: Sheet, word: number, y: number): Node {
  const left = (3 - word) * wordPitch;
  const label = sheet.value(register(word), 'key');
  const text: Live<string> = (moment) =>
    `${simonKeyName(word + Number(backwards(moment)))} ${label.text(moment)}`;
  const length = simonKeyName(4).length + 1 + label.length;
  sheet.note({ left, y: y - 20 }, { ...label, length, text }, { tone: 'key' });
  const read = tapsRead(signal('lower'), tapsOf(word), word % 2 === 0, 0);
  return sheet.cells({ left, y }, 'key', register(word), {
    cellWidth,
    when: (moment) => running(moment) || takes('key', moment),
    marked: (moment) => (running(moment) ? read(moment) : []),
  });
}

/** Gives the output t ^ (t >>> 1), which heads left. */
function spreadBit(sheet: Sheet, cells: Node[]): Pin {
  const y = at(cells, 0).y + tapDrop(2);
  const [tap4, tap3, tap1, tap0] = [3, 1].flatMap((word) => {
    const from: [Node, Node] = [at(cells, word), at(cells, word - 1)];
    const muxes = tapsOf(word).map((tap, index) => ({
      run: { tap, count: 1, digits: tap },
      x: from[1].box.left + 20 + 84 * index,
      caption: tap ? `j+${tap}` : 'j',
    }));
    return tapMuxes(sheet, { from, offset: 0, select: signal('lower'), wrapped: 1, y }, muxes);
  }) as [Pin, Pin, Pin, Pin];

  function sum(above: [Pin, string], beside: [Pin, string], drop: number, name?: string): Node {
    const gate = sheet.gate({ x: above[0].x, y: y + drop }, 'key', 'xor');
    sheet.wire(above[0], gate.top(), plain(above[1]));
    sheet.wire(beside[0], gate.right(), { value: signal(beside[1]), name });
    return gate;
  }
  const turned = sum([tap4, 'tap4'], [tap1, 'tap1'], 28, 'k[i+1] >>> 1:');
  const t = sum([tap3, 'tap3'], [tap0, 'tap0'], 56, 'k[i+1]:');
  return sum([turned.bottom(), 't_ror1'], [t.left(), 't'], 56, 't:').left();
}

/** Gives the output for the bit of the new word, which heads left. */
function keyStep(sheet: Sheet, cells: Node[]): Pin {
  const spread = spreadBit(sheet, cells);
  const [lowest, highest] = [at(cells, 0), at(cells, 3)];
  const rail = spread.y + 22;
  const leaving = sheet.mux({ x: 124, y: rail }, 'key', direction, {
    facing: 'left',
    caption: 'leaving',
    captionSide: 'top',
  });
  sheet.wire(highest.right(5), leaving.input(0), {
    ...lowBit(3),
    via: [{ x: highest.box.right + 10 }],
  });
  sheet.wire(lowest.right(5), leaving.input(1), {
    ...lowBit(0),
    via: [{ x: lowest.box.right + 10 }],
  });
  const addConstant = sheet.gate({ x: 76, y: rail }, 'key', 'xor');
  const addSpread = sheet.gate({ x: 16, y: rail }, 'key', 'xor');
  const constant = sheet.box({ x: addConstant.x, y: spread.y - 40 }, 'key', [
    'c ^ z',
    sheet.value('constant', 'key'),
  ]);
  sheet.wire(leaving.left(), addConstant.right(), plain('leaving'));
  sheet.wire(constant.bottom(), addConstant.top(), { value: 'constant', label: false });
  sheet.wire(addConstant.left(), addSpread.right(), plain('mixed'));
  sheet.wire(spread, addSpread.top(), plain('spread'));
  return addSpread.left();
}

/** The mux before each word. Its top input is for the way back, and runs above the row. */
function entrances(sheet: Sheet, cells: Node[], fresh: Pin): void {
  cells.forEach((word, index) => {
    const isFirst = index === 3;
    const select: Live<number> = (moment) =>
      backwards(moment) ? 0 : 1 + Number(isFirst && running(moment));
    const place = { right: word.box.left - 10, y: word.y - (isFirst ? 0 : 5) };
    const mux = sheet.mux(place, 'key', select, { inputs: isFirst ? 3 : 2 });
    sheet.wire(mux.right(), word.left(mux.y - word.y), plain(`g_word[${index}].entering`));

    const descent = { x: mux.box.left - 10 };
    const below = cells[index - 1];
    if (below) {
      const lane = { y: word.y - (index % 2 ? 36 : 43) };
      const via = [{ x: below.box.right + 10 }, lane, descent];
      sheet.wire(below.right(5), mux.input(0), { ...lowBit(index - 1), via });
    } else {
      const via = [{ x: -44 }, { y: word.y - 50 }, descent];
      sheet.wire(fresh, mux.input(0), { ...plain('fresh'), via });
    }

    if (isFirst) {
      const input = sheet.input({ right: -54, y: word.y }, 'key', 'key_i', 'key_i');
      sheet.wire(input.right(), mux.input(1), { value: 'key_i', label: false });
      sheet.wire(fresh, mux.input(2), { ...plain('fresh'), via: [{ x: -44 }] });
    } else sheet.wire(at(cells, index + 1).right(5), mux.input(1), lowBit(index + 1));
  });
}

/** simon_serial_encdec_key.sv, with its cells on the line `y`. Gives the output for the round key. */
export function simonReversibleKey(sheet: Sheet, y: number): Pin {
  const cells = range(4).map((word) => wordCells(sheet, word, y));
  const fresh = keyStep(sheet, cells);
  entrances(sheet, cells, fresh);
  const name: Live<string> = (moment) => simonKeyName(backwards(moment) ? 0 : 4);
  const place = { right: -50, y: fresh.y - 20 };
  sheet.note(place, { length: simonKeyName(4).length, text: name }, { size: 'small', tone: 'key' });
  sheet.note({ ...place, y: place.y + 14 }, sheet.value(signal('fresh'), 'key'), { tone: 'key' });

  const mux = sheet.mux({ right: exitX - 14, y: y - 46 }, 'key', direction, {
    caption: 'round key',
    captionSide: 'left',
  });
  [2, 0].forEach((word, input) => {
    const from = at(cells, word);
    sheet.wire(from.right(5), mux.input(input), {
      ...lowBit(word),
      via: [{ x: from.box.right + 10 }],
    });
  });
  return mux.right();
}
