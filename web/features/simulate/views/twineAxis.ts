import { twine80Taps, twineTargets } from '../../../ciphers/twine';
import { toHex } from '../../../lib/bits';
import type { Pin } from '../../../ui/diagrams/model';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { keyLoop, NibbleStack } from './fragments/axisLoops';
import { axisNarration } from './fragments/axisNarration';
import { axisRows, axisShell, type CipherPins, stepsOrLoads } from './fragments/axisStreams';
import { permutation } from './fragments/permutation';
import { cellRow, stateGrid } from './fragments/stateGrid';
import { feistelDrop, feistelPairs, twineKeyLines } from './fragments/twineLayers';

const cellWidth = 40;
const wiringHeight = 52;

function keySchedule(sheet: Sheet): Pin {
  const constant: Content = {
    length: 'CON = 00'.length,
    text: ({ frame }) => `CON = ${toHex(frame.value('constant'), 6)}`,
    given: true,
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
    [{ lines: [...twineKeyLines, constant] }, { lines: ['rotate'] }],
  );
  sheet.note({ x: key.x, y: key.box.bottom + 12 }, 'WK0 to WK19. The marked nibbles are RK.');
  return load;
}

function datapath(sheet: Sheet): Omit<CipherPins, 'key'> {
  const stack = new NibbleStack(sheet, cellWidth, (_row, nibble) => nibble);
  const { bottom } = stack.state.box;
  const mixed = stack.row(bottom + feistelDrop.mixed, 'mixed', 'after F');
  feistelPairs(sheet, stack.state, mixed);
  stack.name(bottom + feistelDrop.key, 'RK', 'key');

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
