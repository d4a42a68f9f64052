// The ports, buffers and control of axis_shell.sv, in a column that ends at x = 0.
import type { Design } from '../../../../designs/design';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Content, Sheet, WireOptions } from '../../../../ui/diagrams/sheet';
import type { SignalRow, View } from '../../../../ui/diagrams/view';
import type { Role } from '../../../../ui/roles';
import { takes } from '../../../../ui/diagrams/narration';
import { controlRows } from './rows';
import { cellRow, type GridOptions, stateGrid } from './stateGrid';
import { stateMachine } from '../../../../ui/diagrams/stateMachine';

type StreamName = 'key' | 'data' | 'result';

interface ShellPins {
  newKey: Pin;
  newBlock: Pin;
  finished: Pin;
}

/** Where a cipher takes a new key and a new block, and where it gives its result. */
export interface CipherPins {
  key: Pin[];
  block: Pin[];
  finished: Pin;
}

/** The heights of the three buffers. */
export const [keyLevel, blockLevel, resultLevel] = [54, 128, 202];

/** The cycles in which the cipher's registers take something that matters. */
export const stepsOrLoads: Live<boolean> = ({ frame }) =>
  frame.high('running') || frame.high('u_shell.start');

const bufferRows: SignalRow[] = [
  { label: 'key buffer', signal: 'u_shell.key_q', role: 'key' },
  { label: 'in buffer', signal: 'u_shell.u_in.buffer_q', role: 'data' },
  { label: 'out buffer', signal: 'u_shell.u_out.buffer_q', role: 'data' },
];

/** A cipher's own registers and counters, with those of the shell. */
export function axisRows(
  words: SignalRow[],
  counters: string[],
): Pick<View, 'registers' | 'waves'> {
  const control = controlRows('u_shell.control_q', ...counters);
  return { registers: [...words, ...control], waves: [...control, ...words, ...bufferRows] };
}

/** Two lines on a stream: what it does in this cycle, and its handshake. */
export function handshakeNotes(
  sheet: Sheet,
  { left, y }: { left: number; y: number },
  stream: StreamName,
): void {
  const [valid, ready] =
    stream === 'result'
      ? ['result_valid_o', 'result_ready_i']
      : [`${stream}_valid_i`, `${stream}_ready_o`];
  const doing: Content = {
    length: `${stream} moves`.length,
    text: ({ frame }) =>
      `${stream} ${!frame.high(valid) ? 'idle' : frame.high(ready) ? 'moves' : 'waits'}`,
  };
  const levels: Content = {
    length: 'valid 1 ready 1'.length,
    text: ({ frame }) => `valid ${frame.number(valid)} ready ${frame.number(ready)}`,
  };
  sheet.note({ left, y: y - 7 }, doing, { tone: 'ink' });
  sheet.note({ left, y: y + 7 }, levels, { size: 'small', tone: 'control' });
}

function portsAndBuffers(sheet: Sheet, { ports }: Design): ShellPins {
  const { width, offsets } = ports.data;
  const [keyWords, words] = [ports.key.offsets.length, offsets.length];
  const left = -Math.max(180, keyWords * (sheet.widthOf('key_i') + 7));

  const buffer = (y: number, role: Role, name: string, count: number, how: GridOptions): Node =>
    stateGrid(sheet, { right: 0, y }, role, `u_shell.${name}`, cellRow(count, width), how);
  const topOf = (node: Node, port: Node): Pin => node.top(port.x - node.x);

  const keyPort = sheet.input({ right: 0, y: 17 }, 'key', 'key_i', 'key_i');
  const key = buffer(keyLevel, 'key', 'key_q', keyWords, {
    when: (moment) => takes('key', moment),
  });
  sheet.wire(keyPort.bottom(), topOf(key, keyPort));

  const dataPort = sheet.input({ right: 0, y: 91 }, 'data', 'data_i', 'data_i');
  const block = buffer(blockLevel, 'data', 'u_in.buffer_q', words - 1, {
    when: (moment) => takes('data', moment) && !moment.frame.high('u_shell.u_in.full'),
    marked:
      ({ frame }) =>
      (_row, word) =>
        word >= words - 1 - frame.number('u_shell.u_in.count_q'),
  });
  // The last word is not stored: it joins the others straight from the port.
  const whole = sheet.joint({ x: 10, y: block.y }, 'data');
  sheet.wire(dataPort.bottom(), topOf(block, dataPort));
  sheet.wire(dataPort.right(), whole);
  sheet.wire(block.right(), whole, { via: [{ x: whole.x }] });

  const resultPort = sheet.output({ right: 0, y: 165 }, 'result_o');
  const result = buffer(resultLevel, 'data', 'u_out.buffer_q', words, {
    when: 'u_shell.finish',
    marked:
      ({ frame }) =>
      (_row, word) =>
        frame.high('result_valid_o') && word === words - 1 - frame.number('u_shell.u_out.word_q'),
  });
  sheet.wire(topOf(result, resultPort), resultPort.bottom());

  handshakeNotes(sheet, { left, y: keyPort.y }, 'key');
  handshakeNotes(sheet, { left, y: dataPort.y }, 'data');
  handshakeNotes(sheet, { left, y: resultPort.y }, 'result');
  return { newKey: key.right(), newBlock: whole, finished: result.right() };
}

/** Wires to the cipher run up or down at x = `lane`. */
export function axisShell(sheet: Sheet, design: Design, cipher: CipherPins, lane = 38): void {
  const [shell, frame] = sheet.group('AXI-Stream ports and buffers', 'data', () =>
    portsAndBuffers(sheet, design),
  );
  const bus = (value: string, x: number): WireOptions => ({ value, label: false, via: [{ x }] });
  for (const pin of cipher.key) sheet.wire(shell.newKey, pin, bus('new_key', lane));
  for (const pin of cipher.block) sheet.wire(shell.newBlock, pin, bus('new_block', lane));
  sheet.wire(cipher.finished, shell.finished, bus('u_shell.finished_i', 29));

  stateMachine(sheet, { left: frame.left, top: frame.bottom + 8 }, 'u_shell.control_q', [
    ['Idle', 'Run', 'a whole input is in'],
    ['Run', 'Last', 'one cycle is left'],
    ['Last', 'Run'],
    ['Last', 'Idle'],
  ]);
}
