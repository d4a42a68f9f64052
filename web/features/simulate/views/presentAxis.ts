import { presentTarget } from '../../../ciphers/present';
import { range } from '../../../lib/arrays';
import { bitOf } from '../../../lib/bits';
import type { Pin } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { keyLoop, NibbleStack } from './fragments/axisLoops';
import { axisNarration } from './fragments/axisNarration';
import { axisRows, axisShell, type CipherPins, stepsOrLoads } from './fragments/axisStreams';
import { permutation } from './fragments/permutation';

const cellWidth = 36;
const wiringHeight = 70;

function keySchedule(sheet: Sheet): Pin {
  const { register: key, load } = keyLoop(
    sheet,
    (place) => sheet.register(place, 'key', 'K', 'key_q', stepsOrLoads),
    [
      { lines: ['<<<61'], gives: 'rotated' },
      {
        lines: ['S-box on bits 79–76', 'bits 19–15 ^= i', sheet.value('round', 'control', 'i = ')],
      },
    ],
  );
  const tag = sheet.tag({ left: key.x + 110, y: key.y + 32 }, 'key', 'round key');
  sheet.wire(key.bottom(), tag.left(), { value: 'round_key', label: false });
  sheet.note({ left: tag.box.right + 6, y: tag.y }, 'bits 79–16 of K');
  return load;
}

function datapath(sheet: Sheet): Omit<CipherPins, 'key'> {
  const stack = new NibbleStack(sheet, cellWidth, (_row, nibble) => 15 - nibble);
  const { x, state } = stack;

  const addKey = sheet.gate({ x, y: state.box.bottom + 21 }, 'data', 'xor');
  const key = sheet.tag({ right: x - 150, y: addKey.y }, 'key', 'round key');
  const keyed = stack.row(addKey.box.bottom + 12, 'keyed', 'after addRoundKey');
  sheet.wire(key.right(), addKey.left(), { value: 'round_key' });
  stack.touch(state, addKey, keyed);

  const substituted = stack.row(keyed.box.bottom + 40, 'substituted', 'after sBoxLayer');
  for (const across of range(16).map(stack.across)) {
    const place = { x: x + across, y: keyed.box.bottom + 20 };
    const sbox = sheet.box(place, 'data', 'S', { width: cellWidth - 6 });
    sheet.wire(keyed.bottom(across), sbox.top());
    sheet.wire(sbox.bottom(), substituted.top(across), { value: 'substituted', label: false });
  }

  const centre = { x, y: substituted.box.bottom + wiringHeight / 2 };
  const wiring = permutation(sheet, centre, 'data', range(64).map(presentTarget), {
    width: 16 * cellWidth,
    height: wiringHeight,
    facing: 'bottom',
    lit: ({ frame }) => {
      const bits = frame.value('substituted');
      return range(64).map((place) => bitOf(bits, 63 - place) === 1);
    },
  });
  stack.name(wiring.y, 'bold wires: ones');
  const permuted = stack.row(wiring.box.bottom, 'permuted', 'after pLayer');
  stack.touch(substituted, wiring, permuted);
  stack.feedBack(permuted.bottom());
  return { block: [stack.load], finished: keyed.left() };
}

export default function presentAxis({ design, signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  const [key] = sheet.group('Key schedule', 'key', () => keySchedule(sheet));
  const [pins] = sheet.group('Datapath', 'data', () => datapath(sheet));
  axisShell(sheet, design, { key: [key], ...pins });

  const words: SignalRow[] = [
    { label: 'state', signal: 'state_q', role: 'data' },
    { label: 'K', signal: 'key_q', role: 'key' },
  ];
  return {
    diagram: sheet.finish('Stream buffers, key schedule and one round of PRESENT'),
    narrate: axisNarration(design, {
      running: ({ frame }) =>
        `Round ${frame.number('round')}: the state is XORed with the round key, passes 16 S-boxes, and has its bits permuted.`,
      last: () => 'The round’s XOR gates add the final key',
    }),
    ...axisRows(words, ['round']),
  };
}
