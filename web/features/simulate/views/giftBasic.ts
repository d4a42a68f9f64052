import { giftKeyRotations, giftTarget } from '../../../ciphers/gift';
import { range } from '../../../lib/arrays';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { constantText, layeredView, nibbles, resultFrom } from './fragments/basicLayers';
import { cellRow } from './fragments/stateGrid';

export default function giftBasic(context: ViewContext): View {
  return layeredView(context, {
    state: {
      layout: nibbles('right'),
      cellWidth: 28,
      draw(loop) {
        const { sheet } = loop;
        resultFrom(sheet, loop.register);
        loop.boxes(16, 'S');
        loop.row('substituted', 'after SubCells');
        const targets = range(64).map((place) => 63 - giftTarget(63 - place));
        loop.wiring(targets, 70, { name: 'bold wires: ones', bits: 'substituted' });
        loop.row('permuted', 'after PermBits');
        const gate = loop.xor('round key', 'round_key');
        const place = { left: gate.box.right + 24, y: gate.y };
        sheet.wire(sheet.box(place, 'control', constantText(sheet, 'c')).left(), gate.right());
        loop.row('keyed', 'after the key');
        loop.load('data_i', 'busy');
      },
    },
    key: {
      layout: cellRow(8, 16),
      isRoundKey: (word) => word >= 6,
      draw(loop) {
        const [u, v] = giftKeyRotations;
        loop.band(`k1 >>>${u}, k0 >>>${v}`);
        loop.wiring([2, 3, 4, 5, 6, 7, 0, 1], 40);
        loop.row('key_next');
      },
    },
    round: (round) =>
      `Round ${round}: the state passes 16 S-boxes and has its bits permuted. The round key reaches two bits of each nibble, and c the top bits of six.`,
    count: 'the LFSR of c',
  });
}
