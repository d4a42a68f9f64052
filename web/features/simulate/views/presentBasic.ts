import { inverseOf } from '../../../ciphers/layers';
import { presentTarget } from '../../../ciphers/present';
import { range } from '../../../lib/arrays';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { layeredView, nibbles, resultFrom } from './fragments/basicLayers';
import type { LayerLoop, Layers } from './fragments/layerLoop';
import { cellRow } from './fragments/stateGrid';

const targets = range(64).map(presentTarget);

function round(loop: LayerLoop): void {
  loop.boxes(16, 'S');
  loop.row('substituted', 'after sBoxLayer');
  loop.wiring(targets, 70, { name: 'bold wires: ones', bits: 'substituted' });
  loop.row('permuted', 'after pLayer');
}

function forward(branch: Layers): void {
  branch.band('sBoxLayer: 16 S-boxes');
  branch.row('substituted');
  branch.wiring(targets, 56, { name: 'pLayer', bits: 'substituted' });
  branch.row('permuted');
}

function inverse(branch: Layers): void {
  const place = { left: branch.lane.x + 8, y: branch.last.box.bottom + 10 };
  branch.sheet.note(place, 'inverse pLayer', { size: 'small', tone: 'data' });
  branch.wiring(inverseOf(targets), 48, { bits: 'keyed' });
  branch.row('unpermuted');
  branch.band('inverse sBoxLayer');
  branch.row('unsubstituted');
}

function keyStep(loop: LayerLoop, keyBits: number): void {
  const [boxes, counted] =
    keyBits === 80 ? ['S-box on 79–76', '19–15'] : ['S-boxes on 127–120', '66–62'];
  loop.band('<<<61');
  loop.row('u_key_step.rotated');
  loop.band(`${boxes}; bits ${counted} ^= i`, loop.sheet.value('count', 'control', 'i = '));
  loop.row('key_next');
}

function twoWayKeyStep(loop: LayerLoop): void {
  const steps =
    (...lines: string[]) =>
    (branch: Layers): void =>
      lines.forEach((line) => branch.band(line));
  loop.either(
    'backward',
    27,
    steps('<<<61', 'S-box on 79–76', '19–15 ^= count'),
    steps('19–15 ^= count', 'inverse S-box', '>>>61'),
  );
  loop.row('key_next');
}

export default function presentBasic(context: ViewContext): View {
  const { decrypts, cipher } = context.design;
  return layeredView(context, {
    state: {
      layout: nibbles('right'),
      cellWidth: decrypts ? 31 : 28,
      draw(loop) {
        loop.xor('round key', 'round_key');
        resultFrom(loop.sheet, loop.row('keyed', decrypts ? 'keyed' : 'after the key'));
        if (decrypts) loop.either('backward', 15, forward, inverse);
        else round(loop);
        loop.load('data_i', 'busy');
      },
    },
    key: {
      layout: cellRow(cipher.keyBits / 16, 16),
      isRoundKey: (word) => word < 4,
      draw: (loop) => (decrypts ? twoWayKeyStep(loop) : keyStep(loop, cipher.keyBits)),
    },
    round: (number, { decrypt }) =>
      decrypt
        ? `Round ${number}: the state is XORed with K${cipher.rounds + 2 - number}, has its bits permuted back, and passes 16 inverse S-boxes. The key schedule steps back.`
        : `Round ${number}: the state is XORed with the round key, passes 16 S-boxes, and has its bits permuted.`,
    leaving: 'The round’s XOR gates add the final key',
  });
}
