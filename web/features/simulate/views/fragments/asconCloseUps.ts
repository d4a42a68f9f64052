// One column through the S-box and one word through the linear layer, bit by bit.
import { asconRotations } from '../../../../ciphers/ascon';
import { at, range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import type { Cell, Live, Part, StateBit } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { type Content, type Sheet } from '../../../../ui/diagrams/sheet';
import { datapathBottom, words } from './asconLanes';
import { panel } from './asconParts';

export interface Focus {
  word: number;
  bit: number;
}

/** Until the user chooses a bit: S2 has the shortest rotations, and takes the constant. */
export const chosenBit: Live<Focus> = ({ traced }) =>
  traced ? { word: Number(traced.word.slice(1)), bit: traced.bit } : { word: 2, bit: 4 };

const top = datapathBottom + 6;
const gridTop = top + 21;
const bottom = gridTop + 66;
const split = 432;

const stateBit = (word: number, bit: number): StateBit => ({ word: `S${word}`, bit });

const cellOf = (bit: number | undefined, marked: boolean): Cell => ({
  text: String(bit ?? '·'),
  one: bit === 1,
  marked,
});

/** Each word's bits, S0 first and the lowest bit first. */
function wordBits(value: bigint, width = 64): number[][] {
  const digits = Array.from(value.toString(2).padStart(5 * width, '0'), Number);
  return words.map((word) => digits.slice(word * width, (word + 1) * width).reverse());
}

interface Grid extends Pick<Part, 'signal' | 'given' | 'acts'> {
  left: number;
  top: number;
  rows: number;
  columns: number;
  cell: [width: number, height: number];
  /** A row's bits are counted from its right. */
  cells: Live<(row: number, bit: number) => Cell>;
  bitAt: (row: number, bit: number, chosen: Focus) => StateBit;
}

function grid(sheet: Sheet, { left, top, rows, columns, cell, cells, bitAt, ...rest }: Grid): Node {
  return sheet.add({
    shape: {
      kind: 'table',
      ...{ rows, columns, fontSize: 11 },
      cells: (moment) => {
        const cellAt = cells(moment);
        return range(rows * columns).map((index) =>
          cellAt(Math.floor(index / columns), columns - 1 - (index % columns)),
        );
      },
      bitAt: (row, column, moment) => bitAt(row, columns - 1 - column, chosenBit(moment)),
    },
    box: { left, top, right: left + columns * cell[0], bottom: top + rows * cell[1] },
    role: 'data',
    texts: [],
    hint: 'Click a bit to follow it',
    ...rest,
  });
}

export interface Sboxes {
  /** All 320 bits. */
  state: { signal: string; value: Live<bigint> };
  /** What enters and leaves the S-boxes, which take so many columns at once. */
  before: string;
  after: string;
  columns: number;
  focus: Live<Focus>;
  acts: Live<boolean>;
}

export function columnCloseUp(sheet: Sheet, sboxes: Sboxes): void {
  const { state, before, after, columns, focus, acts } = sboxes;
  panel(
    sheet,
    { left: 0, top, right: split - 3, bottom },
    {
      length: 'Column 63 through its S-box'.length,
      text: (moment) => `Column ${focus(moment).bit} through its S-box`,
    },
  );
  sheet.note({ right: split - 11, y: top + 10 }, 'Click any bit to follow it');
  for (const word of words) sheet.note({ left: 8, y: gridTop + 12 * word + 6 }, `S${word}`);

  const whole = grid(sheet, {
    ...{ left: 25, top: gridTop, rows: 5, columns: 64, cell: [4.25, 12] },
    ...{ signal: state.signal, given: true, acts, bitAt: stateBit },
    cells: (moment) => {
      const [bits, column] = [wordBits(state.value(moment)), focus(moment).bit];
      return (word, bit) => cellOf(bits[word]?.[bit], bit === column);
    },
  });
  const column = (left: number, signal: string, isResult: boolean): Node =>
    grid(sheet, {
      ...{
        left,
        top: gridTop,
        rows: 5,
        columns: 1,
        cell: [16, 12],
        signal,
        acts,
        given: !isResult,
      },
      bitAt: (word, _bit, { bit }) => stateBit(word, bit),
      cells: (moment) => {
        const [value, followed] = [moment.frame.value(signal), focus(moment)];
        return (word) =>
          cellOf(
            bitOf(value, columns * (4 - word) + (followed.bit % columns)),
            isResult && word === followed.word,
          );
      },
    });
  const input = column(whole.box.right + 16, before, false);
  const sbox = sheet.box({ left: input.box.right + 14, y: input.y }, 'data', 'S-box');
  const output = column(sbox.box.right + 14, after, true);
  output.part.takes = acts;
  sheet.wire(whole.right(), input.left());
  sheet.wire(input.right(), sbox.left());
  sheet.wire(sbox.right(), output.left());
}

export interface LinearLayer {
  /** The 320 bits that it reads, and whether registers hold them. */
  before: string;
  isStored: boolean;
  after: string;
  /** The new word, from its lowest bit as far as it has been worked out. */
  newBits: Live<number[]>;
  focus: Live<Focus>;
  acts: Live<boolean>;
}

/** The bits of one word of a 320-bit signal, the lowest first. */
export const bitsOfWord = (value: bigint, word: number): number[] => at(wordBits(value), word);

export function wordCloseUp(sheet: Sheet, right: number, layer: LinearLayer): void {
  const { before, isStored, after, newBits, focus, acts } = layer;
  const about = (longest: string, text: (focus: Focus) => string): Content => ({
    length: longest.length,
    text: (moment) => text(focus(moment)),
  });
  const title = ({ word }: Focus): string => `Word S${word} through the linear layer`;
  panel(sheet, { left: split + 3, top, right, bottom }, about(title({ word: 0, bit: 0 }), title));

  const amountOf = (word: number, row: number): number => at(asconRotations, word)[row - 1] ?? 0;
  const [left, height] = [split + 82, 14];
  const cellWidth = (right - left - 72) / 64;
  const resultTop = gridTop + 3 * height + 4;
  const lineOf = (row: number): number =>
    (row < 3 ? gridTop + row * height : resultTop) + height / 2;
  const names = [
    ({ word }: Focus) => `S${word}`,
    ...[1, 2].map((row) => (at: Focus) => `^ S${at.word}>>>${amountOf(at.word, row)}`),
    ({ word }: Focus) => `= new S${word}`,
  ];
  names.forEach((name, row) => {
    const y = lineOf(row);
    sheet.note(
      { left: split + 11, y },
      about('^ S0>>>00', (at) => (row ? '' : '  ') + name(at)),
      { tone: 'ink' },
    );
    const place = ({ word, bit }: Focus): string => `bit ${(bit + amountOf(word, row)) % 64}`;
    sheet.note({ left: right - 64, y }, about('bit 63', place));
  });

  // Beside the whole words, their followed column stands again with its digits.
  for (const isWhole of [true, false]) {
    const shared = {
      ...(isWhole ? { left, columns: 64 } : { left: right - 23, columns: 1 }),
      cell: [isWhole ? cellWidth : 16, height] satisfies Grid['cell'],
      bitAt: (_row: number, bit: number, chosen: Focus) =>
        stateBit(chosen.word, isWhole ? bit : chosen.bit),
      acts,
    };
    grid(sheet, {
      ...{ ...shared, top: gridTop, rows: 3, signal: before, given: isStored },
      cells: (moment) => {
        const { word, bit: followed } = focus(moment);
        const bits = bitsOfWord(moment.frame.value(before), word);
        const sources = range(3).map((row) => (followed + amountOf(word, row)) % 64);
        return (row, bit) => {
          if (!isWhole) return cellOf(bits[at(sources, row)], false);
          const marked = row ? bit === followed : sources.includes(bit);
          return cellOf(bits[(bit + amountOf(word, row)) % 64], marked);
        };
      },
    });
    grid(sheet, {
      ...{ ...shared, top: resultTop, rows: 1, signal: after },
      cells: (moment) => {
        const [bits, followed] = [newBits(moment), focus(moment).bit];
        return (_row, bit) => cellOf(bits[isWhole ? bit : followed], !isWhole || bit === followed);
      },
    });
  }
}
