import { rowRotations } from '../../../ciphers/rectangle';
import { range } from '../../../lib/arrays';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { constantText, layeredView, resultFrom } from './fragments/basicLayers';
import { cellRow } from './fragments/stateGrid';

const shiftRow = rowRotations.flatMap((amount, row) =>
  range(16).map((place) => 16 * row + ((place + 16 - amount) % 16)),
);

/** The rows r0 to r3 in halves. The register has all low halves above all high ones. */
const keyRows = {
  ...cellRow(8, 16),
  offsetOf: (_row: number, half: number): number => 64 * (half % 2) + 16 * (3 - (half >> 1)),
};

export default function rectangleBasic(context: ViewContext): View {
  return layeredView(context, {
    state: {
      layout: cellRow(4, 16, (_row, row) => row),
      cellWidth: 112,
      draw(loop) {
        loop.xor('round key', 'round_key');
        resultFrom(loop.sheet, loop.row('keyed', 'after the key'));
        loop.band('SubColumn: 16 S-boxes, each on one bit of all four rows');
        loop.row('substituted', 'after SubColumn');
        loop.wiring(shiftRow, 70, { name: 'bold wires: ones', bits: 'substituted' });
        loop.row('shifted', 'after ShiftRow');
        loop.load('data_i', 'busy');
      },
    },
    key: {
      layout: keyRows,
      isRoundKey: (half) => half % 2 === 1,
      draw(loop) {
        loop.band('S-boxes on columns 7–0 of r0 to r3');
        loop.row('u_key_step.substituted');
        loop.band(
          'r0, r1 = r0<<<8 ^ r1 ^ RC, r2',
          'r2, r3 = r2<<<16 ^ r3, r0',
          constantText(loop.sheet, 'RC'),
        );
        loop.row('key_next');
      },
    },
    round: (round) =>
      `Round ${round}: the state is XORed with the round key, each column passes an S-box, and the rows rotate left by 0, 1, 12 and 13.`,
    leaving: 'The round’s XOR gates add the final key',
    count: 'the LFSR of RC',
  });
}
