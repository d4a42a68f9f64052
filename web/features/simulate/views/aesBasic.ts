import { range } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import type { Content } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { constantText, layeredView, resultFrom } from './fragments/basicLayers';
import type { LayerLoop } from './fragments/layerLoop';
import { cellRow } from './fragments/stateGrid';

/** The bytes are in columns of four, and row r moves r columns left. */
const shiftRows = range(16).map((byte) => (byte - 4 * (byte & 3)) & 15);

const forwards: Live<boolean> = ({ frame }) => !frame.high('backward');

const byDirection = (forward: string, backward: string): Content => ({
  length: Math.max(forward.length, backward.length),
  text: (moment) => (forwards(moment) ? forward : backward),
});

function round(loop: LayerLoop): void {
  loop.boxes(16, 'S');
  loop.row('substituted', 'after SubBytes');
  loop.wiring(shiftRows, 44);
  const shifted = loop.row('shifted', 'after ShiftRows');
  loop.boxes(4, 'MixColumns');
  loop.row('mixed', 'mixed');
  loop.bypass(shifted, ({ frame }) => frame.high('last_round'), 'last_round');
  loop.load('data_i', 'busy');
  loop.xor('round key');
}

function twoWayRound(loop: LayerLoop): void {
  loop.band(byDirection('SubBytes: 16 S-boxes', 'InvSubBytes: the same 16 S-boxes, inverted'));
  loop.band(byDirection('ShiftRows', 'InvShiftRows'));
  const shifted = loop.row('shifted', 'shifted');
  loop.load('data_i', 'busy');
  loop.xor('round key');
  const keyed = loop.row('keyed', 'keyed');
  loop.band('Premix, which turns MixColumns into its inverse');
  loop.bypass(shifted, forwards, 'backward');
  loop.band('MixColumns');
  const gate = loop.xor('round key', undefined, { when: forwards });
  loop.sheet.note({ left: gate.box.right + 8, y: gate.y }, 'unless backward');
  loop.bypass(keyed, ({ frame }) => !frame.high('mixes'), 'mixes', 24);
  loop.row('state_d', 'next state');
}

function keyStep(loop: LayerLoop, decrypts: boolean): void {
  const { sheet, register } = loop;
  const word = (name: string): Content => sheet.value(`u_key_step.${name}`, 'key');
  const source = (last: string): string => `t = SubWord(RotWord(${last}))`;
  loop.band(
    decrypts ? byDirection(source('w3'), source('w3 ^ w2')) : source('w3'),
    word('substituted'),
  );
  loop.band(constantText(sheet, 't ^= Rcon, with Rcon', 'rcon'), word('term'));
  const others = (age: string): string => `w1, w2, w3 ^= the ${age} word before`;
  const chain = loop.band(
    'w0 ^= t',
    decrypts ? byDirection(others('new'), others('old')) : others('new'),
  );
  sheet.wire(register.right(), chain.right(), { via: [{ x: register.box.right + 12 }] });
}

function roundSentence(round: number, { decrypt }: Moment, rounds: number): string {
  const made = `round key ${decrypt ? rounds - round : round}, which is made in this same cycle`;
  const start = decrypt ? 'InvSubBytes and InvShiftRows' : 'SubBytes and ShiftRows';
  if (round === rounds) return `Round ${round} does not mix: ${start}, and then XOR with ${made}.`;
  return decrypt
    ? `Round ${round}: ${start}, then XOR with ${made}. Premix and MixColumns together are InvMixColumns.`
    : `Round ${round}: SubBytes, ShiftRows and MixColumns, and then XOR with ${made}.`;
}

export default function aesBasic(context: ViewContext): View {
  const { decrypts, cipher } = context.design;
  return layeredView(context, {
    state: {
      layout: cellRow(16, 8, (_row, byte) => byte),
      cellWidth: 28,
      draw(loop) {
        resultFrom(loop.sheet, loop.register);
        (decrypts ? twoWayRound : round)(loop);
      },
    },
    key: {
      layout: cellRow(4, 32, (_row, word) => word),
      draw: (loop) => keyStep(loop, decrypts),
    },
    round: (number, moment) => roundSentence(number, moment, cipher.rounds),
    firstKey: 'XORed with the key',
  });
}
