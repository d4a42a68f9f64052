import { range } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { aesKeyRing } from './fragments/aesKeyRing';
import { aesLayers, inFirstKey, readsState } from './fragments/aesLayers';
import { handshakeNotes } from './fragments/axisStreams';
import { controlRows } from './fragments/rows';
import { type GridLayout, stateGrid } from './fragments/stateGrid';
import { stateMachine } from '../../../ui/diagrams/stateMachine';
import { inputName, resultName } from '../../../ui/diagrams/terms';

const advancing =
  (condition: Live<boolean>): Live<boolean> =>
  (moment) =>
    moment.frame.high('advance') && condition(moment);

const byteColumn = (rows: number): GridLayout => ({
  rows,
  columns: 1,
  cellBits: 8,
  offsetOf: (row) => 8 * (rows - 1 - row),
});

/** The two banks, with the bank and the byte at each port. */
function stateRam(sheet: Sheet, left: number, y: number): Node {
  const port = (verb: string, place: string, flip: number, used: Live<boolean>): Content => ({
    length: `${verb} byte 15, bank 0`.length,
    text: (moment) => {
      const bank = (moment.frame.number('round_q') + flip) % 2;
      return used(moment)
        ? `${verb} byte ${moment.frame.number(place)}, bank ${bank}`
        : `no ${verb}`;
    },
  });
  const writes = advancing(({ frame }) => frame.high('u_teach.writes_i'));
  const lines = [
    port('write', 'write_place', 0, writes),
    port('read', 'read_place', 1, readsState),
  ];
  const ram = sheet.memory({ left, y }, 'data', [...lines, 'State RAM'], writes);
  sheet.note({ x: ram.x, y: y + 34 }, 'read in the order');
  sheet.note({ x: ram.x, y: y + 46 }, 'of ShiftRows');
  return ram;
}

function datapath(sheet: Sheet, y: number): void {
  const data = sheet.input({ left: 0, y: y + 6 }, 'data', 'data_i', 'data_i');
  const key = sheet.input({ left: 0, y: y + 42 }, 'key', 'key_i');
  const whiten = sheet.gate({ x: 79, y: y + 10 }, 'data', 'xor');
  const load = sheet.mux({ left: 116, y }, 'data', 'loads', { caption: 'loads' });
  const ram = stateRam(sheet, 146, y);
  sheet.wire(data.right(4), whiten.left());
  sheet.wire(key.right(), whiten.bottom());
  sheet.wire(whiten.right(), load.input(1), { value: 'whitened', label: false });
  sheet.wire(load.right(), ram.left(), { value: 'written', label: false });

  const share = sheet.mux({ left: ram.box.right + 34, y: y + 10 }, 'data', 'key_has_sbox');
  const toSbox = sheet.tag({ left: ram.box.right + 26, y: y + 46 }, 'key', 'to S-box');
  const sbox = sheet.box({ left: share.box.right + 16, y: share.y }, 'data', 'S-box');
  const fromSbox = sheet.tag({ right: sbox.box.right - 2, y: y - 24 }, 'key', 'from S-box');
  sheet.wire(ram.right(), share.input(0), { value: 'read' });
  sheet.wire(toSbox.left(), share.input(1), { via: [{ x: ram.box.right + 14 }] });
  sheet.wire(share.right(), sbox.left(), { value: 'sbox_input', label: false });

  const [fork, substituted] = [
    sbox.box.right + 12,
    { value: 'substituted', label: false } as const,
  ];
  const gathers = advancing(readsState);
  const gather = stateGrid(
    sheet,
    { left: fork + 30, y: y - 6 },
    'data',
    'gather_q',
    byteColumn(3),
    {
      when: gathers,
    },
  );
  const columnPlace = { left: gather.box.right + 18, y: y + 2 };
  const column = stateGrid(sheet, columnPlace, 'data', 'column_q', byteColumn(4), {
    when: (moment) => gathers(moment) && moment.frame.high('column_ends'),
  });
  sheet.wire(sbox.right(), gather.left(16), { value: 'substituted', along: 0.8 });
  sheet.wire(sbox.right(), column.left(24), { ...substituted, via: [{ x: fork }] });
  sheet.wire(sbox.right(), fromSbox.right(), { ...substituted, role: 'key', via: [{ x: fork }] });
  sheet.wire(gather.right(), column.left(-8));
  sheet.note({ x: column.x - 8, y: y + 46 }, 'a column gathers, then rotates');

  const mix = sheet.box({ left: column.box.right + 16, y: y + 10 }, 'data', 'MixColumns');
  const skip = sheet.mux(
    { left: mix.box.right + 34, y },
    'data',
    ({ frame }) => 1 - frame.number('last_round'),
    { caption: 'last_round' },
  );
  sheet.wire(column.right(8), mix.left());
  sheet.wire(column.right(-24), skip.input(0), { via: [{ x: skip.box.left - 40 }] });
  sheet.wire(mix.right(), skip.input(1), { value: 'mixed' });

  const addKey = sheet.gate({ x: skip.box.right + 44, y }, 'data', 'xor');
  const keyByte = sheet.tag({ x: addKey.x, y: y + 46 }, 'key', 'key byte');
  const output = sheet.output({ left: addKey.x + 32, y }, 'result_o');
  sheet.wire(skip.right(), addKey.left(), { value: 'unkeyed' });
  sheet.wire(keyByte.top(), addKey.bottom(), { value: 'key_byte' });
  sheet.wire(addKey.right(), output.left(), { value: 'result_o', label: false });
  sheet.wire(addKey.right(), load.input(0), {
    value: 'result_o',
    along: 0.9,
    via: [{ x: addKey.x + 19 }, { y: y - 40 }, { x: 102 }],
  });
}

function narrateLoad(moment: Moment): string {
  const { frame } = moment;
  const byte = frame.number('byte_q');
  if (frame.high('advance')) {
    return `Load: byte ${byte} of the ${inputName(moment)} is XORed with byte ${byte} of the key and goes to the RAM. The key byte also enters the ring.`;
  }
  const missing = ['data', 'key'].filter((stream) => !frame.high(`${stream}_valid_i`));
  if (missing.length === 2 && !byte) return 'The core waits: no byte is on offer.';
  return `Stall: a byte of data and a byte of key move together, and the sender holds back byte ${byte} of the ${missing.join(' and the ')}.`;
}

function narrate(moment: Moment): string {
  const { frame } = moment;
  if (frame.high('loads')) return narrateLoad(moment);
  const [round, byte, written] = ['round_q', 'byte_q', 'write_place'].map((name) =>
    frame.number(name),
  );
  if (!frame.high('advance')) {
    return `Stall: the receiver refuses byte ${written} of the ${resultName(moment)}, so the whole core holds.`;
  }
  const keyWork = `the key schedule has the S-box, for byte ${byte} of the next round key`;
  if (inFirstKey(moment)) return `Before round 1, ${keyWork}.`;

  const last = frame.high('last_round');
  const write = last
    ? `byte ${written} skips MixColumns, is XORed with its key byte and leaves on result_o as ${resultName(moment)}`
    : `MixColumns and the key give byte ${written}, which goes back to the RAM`;
  if (!readsState(moment)) return `Round ${round}: ${write}${last ? '' : `; ${keyWork}`}.`;
  const read = `byte ${frame.number('read_place')} passes the S-box and shifts to place ${byte}`;
  return `Round ${round}: ${read}; ${frame.high('writes') ? write : 'MixColumns waits for a whole column'}.`;
}

export default function aesAxis({ signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  const [, keys] = sheet.group('Key schedule: a ring of 16 bytes that move left', 'key', () =>
    aesKeyRing(sheet, { x: 12, y: 0 }),
  );
  const [, data] = sheet.group('Datapath', 'data', () => datapath(sheet, keys.bottom + 70));
  aesLayers(sheet, data.left, data.bottom + 6);

  const left = keys.left - 160;
  const control = stateMachine(
    sheet,
    { left, top: keys.top },
    'phase_q',
    [
      ['Load', 'Prepare', '16 bytes'],
      ['Prepare', 'Fill', '4 cycles'],
      ['Fill', 'Stream', '4 cycles'],
      ['Stream', 'Drain', '12 cycles'],
      ['Drain', 'Fill'],
      ['Drain', 'Load'],
    ],
    ['round_q', 'byte_q'],
  );
  sheet.group('AXI-Stream ports', 'data', () =>
    (['key', 'data', 'result'] as const).forEach((stream, line) =>
      handshakeNotes(sheet, { left: left + 10, y: control.bottom + 46 + 36 * line }, stream),
    ),
  );

  const counters = controlRows('phase_q', 'round_q', 'byte_q', 'advance');
  const stores: SignalRow[] = [
    { label: 'gather', signal: 'gather_q', role: 'data' },
    { label: 'column', signal: 'column_q', role: 'data' },
    { label: 'key ring', signal: 'u_key.ring_q', role: 'key' },
  ];
  const readBank = range(4).map((column): SignalRow => {
    return { label: `c${column}`, signal: `u_teach.g_column[${column}].teach_word`, role: 'data' };
  });
  const bytes = ['read', 'substituted', 'written'].map((signal): SignalRow => {
    return { label: signal, signal, role: 'data' };
  });
  return {
    diagram: sheet.finish('Key ring, 8-bit datapath and state of AES'),
    narrate,
    registers: [...readBank, ...stores, ...counters],
    waves: [...counters, ...bytes, ...stores],
  };
}
