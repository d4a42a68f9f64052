import { range } from '../../../lib/arrays';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { constantText, layeredView, nibbles, resultFrom } from './fragments/basicLayers';
import { cellRow } from './fragments/stateGrid';

const addsKey = ({ frame }: Moment): boolean => frame.high('adds_key');

/** The nibbles are in rows of four, and row r moves r places left. */
const shiftRows = range(16).map((cell) => (cell & 12) + ((cell - (cell >> 2)) & 3));

export default function ledBasic(context: ViewContext): View {
  return layeredView(context, {
    state: {
      layout: nibbles('left'),
      cellWidth: 28,
      draw(loop) {
        const { sheet } = loop;
        resultFrom(sheet, loop.register);
        loop.band(constantText(sheet, 'AddConstants with rc'));
        loop.row('with_constants', 'with constants');
        loop.boxes(16, 'S');
        loop.row('substituted', 'after SubCells');
        loop.wiring(shiftRows, 30);
        loop.row('shifted', 'after ShiftRows');
        loop.band('MixColumnsSerial, on every fourth nibble');
        loop.row('mixed', 'mixed');
        loop.load('data_i', 'busy');
        const gate = loop.xor('round key', 'subkey', { when: addsKey });
        sheet.note({ left: gate.box.right + 8, y: gate.y }, 'its left half, if adds_key');
      },
    },
    key: {
      layout: cellRow(8, 16),
      draw(loop) {
        loop.wiring([7, 0, 1, 2, 3, 4, 5, 6], 40);
        loop.row('key_next');
      },
    },
    round: (round, moment) =>
      `Round ${round}: the state takes in constants, passes 16 S-boxes, and has its rows shifted and its columns mixed. ` +
      (addsKey(moment)
        ? `Then subkey ${round / 4} is added.`
        : 'Only every fourth round adds a key.'),
    firstKey: 'XORed with the key’s left half',
    count: 'two bits that count to 4, and rc',
  });
}
