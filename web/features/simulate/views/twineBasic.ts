import { twine80Taps, twineTargets } from '../../../ciphers/twine';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { constantText, layeredView, nibbles } from './fragments/basicLayers';
import type { LayerLoop } from './fragments/layerLoop';
import { cellRow } from './fragments/stateGrid';
import { feistelDrop, feistelPairs, twineKeyLines } from './fragments/twineLayers';

function result({ sheet, register }: LayerLoop): void {
  const y = register.box.top - 22;
  const output = sheet.output({ right: register.box.right, y });
  const unshuffle = sheet.box({ right: output.box.left - 16, y }, 'data', 'unshuffle');
  sheet.wire(register.top(unshuffle.x - register.x), unshuffle.bottom());
  sheet.wire(unshuffle.right(), output.left(), { value: 'result_o', label: false });
}

export default function twineBasic(context: ViewContext): View {
  const { rounds } = context.design.cipher;
  return layeredView(context, {
    state: {
      layout: nibbles('left'),
      cellWidth: 32,
      draw(loop) {
        const { sheet, register } = loop;
        result(loop);
        loop.name(register.box.bottom + feistelDrop.key, 'round key', 'key');
        loop.row('mixed', 'after F', {
          space: feistelDrop.mixed,
          draw: (mixed) => feistelPairs(sheet, register, mixed),
        });
        loop.wiring(twineTargets, 52);
        loop.row('shuffled', 'shuffled');
        loop.load('data_i', 'busy');
      },
    },
    key: {
      layout: cellRow(20, 4),
      isRoundKey: (nibble) => twine80Taps.includes(nibble),
      draw(loop) {
        loop.band(...twineKeyLines, constantText(loop.sheet, 'CON'));
        loop.wiring([19, 16, 17, 18, ...Array(16).keys()], 40);
        loop.row('key_next');
      },
    },
    round: (round) =>
      `Round ${round}: each odd nibble is XORed with S(its left neighbour ^ RK). ` +
      (round === rounds
        ? 'The last round has no shuffle, so the result’s wires will undo this one.'
        : 'Then the nibbles are shuffled.'),
    leaving: 'Wiring undoes the last shuffle',
    count: 'the LFSR of CON',
  });
}
