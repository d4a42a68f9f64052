import type { Point } from '../../../../ui/diagrams/geometry';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { cellRow, stateGrid } from './stateGrid';

const cellWidth = 27;
const taps = { lastRow: 9, keyByte: 12, otherRows: 13 };

/** aes_key_ring.sv, with the left of its sixteen bytes at `origin`. It meets the datapath at tags. */
export function aesKeyRing(sheet: Sheet, { x: left, y }: Point): void {
  const signal = (name: string): string => `u_key.${name}`;
  const layout = cellRow(16, 8, (_row, place) => place);
  const ring = stateGrid(sheet, { left, y }, 'key', signal('ring_q'), layout, {
    cellWidth,
    when: signal('moves_i'),
  });
  const across = (place: number): number => (place - 7.5) * cellWidth;
  const { right } = ring.box;

  const rotWord = sheet.mux(
    { left: right + 150, y: y - 30 },
    'key',
    ({ frame }) => Number(frame.number(signal('row_i')) !== 3),
    { caption: 'RotWord' },
  );
  const toSbox = sheet.tag({ left: rotWord.box.right + 34, y: rotWord.y }, 'key', 'to S-box');
  sheet.wire(ring.top(across(taps.lastRow)), rotWord.input(0));
  sheet.wire(ring.top(across(taps.otherRows)), rotWord.input(1));
  sheet.wire(rotWord.right(), toSbox.left(), { value: 'key_to_sbox' });

  const keyByte = ring.bottom(across(taps.keyByte));
  const tag = sheet.tag({ right: keyByte.x - 20, y: y + 28 }, 'key', 'key byte');
  const term = sheet.mux({ left: keyByte.x + 50, y: y + 44 }, 'key', 'key_has_sbox');
  const fromSbox = sheet.tag({ left: left + 4, y: term.y + 10 }, 'key', 'from S-box');
  const addRcon = sheet.gate({ x: left + 190, y: fromSbox.y }, 'key', 'xor');
  const constant = sheet.value(signal('constant'), 'key', 'Rcon ');
  const rcon = sheet.box({ right: addRcon.x - 14, y: y + 28 }, 'key', constant);
  sheet.wire(keyByte, tag.right(), { value: 'key_byte', label: false });
  sheet.wire(keyByte, term.input(0), { value: 'key_byte' });
  sheet.wire(fromSbox.right(), addRcon.left(), { value: 'substituted', along: 0.1 });
  sheet.wire(rcon.right(), addRcon.top(), { value: signal('constant'), label: false });
  sheet.wire(addRcon.right(), term.input(1), { value: signal('with_constant'), along: 0.05 });

  const addOldest = sheet.gate({ x: term.box.right + 60, y: term.y }, 'key', 'xor');
  sheet.wire(term.right(), addOldest.left(), { value: signal('term') });
  sheet.wire(ring.left(), addOldest.bottom(), {
    value: signal('oldest'),
    label: false,
    via: [{ x: left - 12 }, { y: y + 74 }],
  });

  const load = sheet.mux(
    { left: right + 34, y: y + 10 },
    'key',
    ({ frame }) => 1 - frame.number('loads'),
    {
      facing: 'left',
    },
  );
  const port = sheet.input({ left: load.box.right + 18, y }, 'key', 'key_i');
  sheet.wire(port.left(), load.input(0));
  sheet.wire(addOldest.right(), load.input(1), {
    name: 'new byte',
    value: signal('fresh'),
    via: [{ x: right + 128 }],
    label: 0,
  });
  sheet.wire(load.left(), ring.right(), {
    value: signal('entering'),
    label: false,
    via: [{ x: right + 18 }],
  });
}
