import { twine80Taps, twineTargets } from '../../../ciphers/twine';
import { range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { reader } from '../../../ui/diagrams/bindings';
import type { Pin } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { keyLoop, NibbleStack } from './fragments/axisLoops';
import { axisNarration } from './fragments/axisNarration';
import { axisRows, axisShell, type CipherPins, stepsOrLoads } from './fragments/axisStreams';
import { permutation } from './fragments/permutation';
import { cellRow, stateGrid } from './fragments/stateGrid';

const cellWidth = 40;
const wiringHeight = 52;
/** From the state down to the round key's nibbles, their gates, the S-boxes and the odd nibbles' gates. */
const drop = { key: 15, addKey: 43, sbox: 78, mix: 104, mixed: 122 };

function keySchedule(sheet: Sheet): Pin {
  const constant: Content = {
    length: 'CON = 00'.length,
    text: ({ frame }) => `CON = ${toHex(frame.value('constant'), 6)}`,
  };
  const { register: key, load } = keyLoop(
    sheet,
    (place) =>
      stateGrid(
        sheet,
        place,
        'key',
        'key_q',
        cellRow(20, 4, (_row, nibble) => nibble),
        { when: stepsOrLoads, marked: () => (_row, nibble) => twine80Taps.includes(nibble) },
      ),
    [
      { lines: ['WK1 ^= S(WK0), WK4 ^= S(WK16)', 'WK7, WK19 ^= halves of CON', constant] },
      { lines: ['rotate'] },
    ],
  );
  sheet.note({ x: key.x, y: key.box.bottom + 12 }, 'WK0 to WK19. The marked nibbles are RK.');
  return load;
}

/** One of the eight Feistel pairs: the even nibble passes, and its S-box goes into the odd one. */
function pair(sheet: Sheet, stack: NibbleStack, mixed: Node, index: number): void {
  const { state } = stack;
  const [even, odd] = [stack.across(2 * index), stack.across(2 * index + 1)];
  const [x, top] = [stack.x + (even + odd) / 2, state.box.bottom];
  const nibble = (signal: string): Content => {
    const read = reader({ signal, offset: 28 - 4 * index, bits: 4 });
    return { length: 1, text: (moment) => toHex(read(moment), 4) };
  };

  const key = sheet.box({ x, y: top + drop.key }, 'key', nibble('round_key'));
  const addKey = sheet.gate({ x, y: top + drop.addKey }, 'data', 'xor');
  const sbox = sheet.box({ x, y: top + drop.sbox }, 'data', ['S', nibble('f')]);
  const mix = sheet.gate({ x: stack.x + odd, y: top + drop.mix }, 'data', 'xor');
  sheet.wire(state.bottom(even), mixed.top(even));
  sheet.wire(state.bottom(even), addKey.left());
  sheet.wire(key.bottom(), addKey.top(), { value: 'round_key', label: false });
  sheet.wire(addKey.bottom(), sbox.top());
  sheet.wire(sbox.bottom(), mix.left(), { value: 'f', label: false });
  sheet.wire(state.bottom(odd), mix.top());
  sheet.wire(mix.bottom(), mixed.top(odd), { value: 'mixed', label: false });
}

function datapath(sheet: Sheet): Omit<CipherPins, 'key'> {
  const stack = new NibbleStack(sheet, cellWidth, (_row, nibble) => nibble);
  const { bottom } = stack.state.box;
  const mixed = stack.row(bottom + drop.mixed, 'mixed', 'after F');
  range(8).forEach((index) => pair(sheet, stack, mixed, index));
  stack.name(bottom + drop.key, 'RK', 'key');

  const centre = { x: stack.x, y: mixed.box.bottom + wiringHeight / 2 };
  const wiring = permutation(sheet, centre, 'data', twineTargets, {
    width: 16 * cellWidth,
    height: wiringHeight,
    facing: 'bottom',
  });
  const shuffled = stack.row(wiring.box.bottom, 'shuffled', 'shuffled');
  stack.touch(mixed, wiring, shuffled);
  stack.feedBack(shuffled.bottom());
  return { block: [stack.load], finished: mixed.left() };
}

export default function twineAxis({ design, signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  const [key] = sheet.group('Key schedule', 'key', () => keySchedule(sheet));
  const [pins] = sheet.group('Datapath', 'data', () => datapath(sheet));
  axisShell(sheet, design, { key: [key], ...pins });

  const words: SignalRow[] = [
    { label: 'X', signal: 'state_q', role: 'data' },
    { label: 'WK', signal: 'key_q', role: 'key' },
  ];
  return {
    diagram: sheet.finish('Stream buffers, key schedule and one round of TWINE'),
    narrate: axisNarration(design, {
      running: ({ frame }) =>
        `Round ${frame.number('round')}: each odd nibble is XORed with S(its left neighbour ^ RK); then the nibbles are shuffled.`,
      last: ({ frame }) => `Round ${frame.number('round')} has no shuffle`,
    }),
    ...axisRows(words, ['round']),
  };
}
