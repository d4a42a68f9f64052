import type { Mnemonic } from '../../designs/firmware/instructions';
import type { Tailoring } from '../../designs/firmware/tailoring';
import type { SignalTable } from '../../engine/signals';
import { range } from '../../lib/arrays';
import type { Diagram, Live } from '../../ui/diagrams/model';
import type { Node } from '../../ui/diagrams/node';
import { boxAt, live, Sheet, textAt } from '../../ui/diagrams/sheet';
import { stateMachine } from '../../ui/diagrams/stateMachine';
import { hasStack, hexByte, mnemonicAt } from './processor';

const does =
  (...mnemonics: Mnemonic[]): Live<boolean> =>
  ({ frame }) =>
    mnemonics.some((each) => each === mnemonicAt(frame));

const usesTable = does('TRF');
const usesBuffer = does('PRR', 'PRP', 'PRS');
const usesStack = does('STR', 'LSR', 'JSR', 'RET');
const hasOneOperand = does('INC', 'DEC', 'NOT', 'GF4');
const ignoresDestination = does('MOV', 'GF2', 'GF3');

/** Program counter, program ROM and decoder. Gives back the decoder. */
function fetchRow(sheet: Sheet): Node {
  const y = 20;
  const next = sheet.box({ left: 0, y }, 'control', ['next_pc', sheet.value('next_pc', 'data')]);
  const pc = sheet.memory({ left: 78, y }, 'control', ['pc_q', sheet.value('pc', 'data')], 'run');
  const rom = sheet.box({ left: 146, y }, 'control', ['program_rom', sheet.value('fetched')]);
  const decoder = sheet.box({ x: 305, y }, 'control', [
    'decode',
    { length: 3, text: ({ frame }) => mnemonicAt(frame) ?? '–' },
  ]);
  decoder.part.takes = live('run');
  sheet.wire(next.right(), pc.left());
  sheet.wire(pc.right(), rom.left());
  sheet.wire(pc.top(), next.top(), { via: [{ y: -9 }] });
  sheet.wire(rom.right(), decoder.left());
  sheet.wire(rom.right(), sheet.tag({ x: 254, y: 56 }, 'data', 'rom').top());
  sheet.wire(sheet.tag({ x: next.x, y: 66 }, 'control', 'flags').top(), next.bottom(), {
    when: does('BCX', 'BNX', 'BZX', 'BCI', 'BNI', 'BZI'),
  });
  return decoder;
}

/** The four registers, and what they can take: the ALU's result unless another source applies. */
function registerFile(sheet: Sheet, y: number, { tableBytes, kept }: Tailoring): Node {
  const sources = Object.entries({
    alu: () => false,
    rom: does('MVI'),
    ram: live('u_cpu.loads'),
    ...(tableBytes.length && { table: usesTable }),
    ...(kept.includes('PRW') && { buffer: usesBuffer }),
  });
  const select: Live<number> = (moment) =>
    Math.max(
      0,
      sources.findIndex(([, applies]) => applies(moment)),
    );
  const mux = sheet.mux({ x: 80, y }, 'data', select, { inputs: sources.length });
  sources.forEach(([name], index) => {
    const input = mux.input(index);
    sheet.wire(sheet.tag({ right: 56, y: input.y }, 'data', name).right(), input);
  });

  const file = sheet.add({
    shape: { kind: 'register' },
    box: boxAt({ left: 124, y }, 66, 76),
    role: 'data',
    texts: range(4).map((r) =>
      textAt({ x: 157, y: y - 24 + 16 * r }, sheet.value(`u_cpu.r_q[${r}]`, 'data', `r${r} `)),
    ),
    takes: live('u_cpu.writes_register'),
  });
  sheet.wire(mux.right(), file.left(), { value: 'u_cpu.result' });
  return file;
}

function arithmetic(sheet: Sheet, file: Node, decoder: Node): void {
  const { y } = file;
  const alu = sheet.box({ x: decoder.x, y }, 'data', 'ALU', { width: 48, height: 64 });
  sheet.wire(decoder.bottom(), alu.top());
  sheet.wire(file.right(-18), alu.left(-18), {
    value: 'u_cpu.a',
    name: 'a',
    along: 0.9,
    when: (moment) => !ignoresDestination(moment),
  });
  sheet.wire(file.right(18), alu.left(18), {
    value: 'u_cpu.b',
    name: 'b',
    along: 0.9,
    when: (moment) => !hasOneOperand(moment),
  });
  sheet.wire(file.right(-18), sheet.tag({ x: 214, y: y - 42 }, 'data', 'a').bottom());
  sheet.wire(file.right(18), sheet.tag({ x: 214, y: y + 42 }, 'data', 'b').top());
  sheet.wire(alu.right(-18), sheet.tag({ left: 352, y: y - 18 }, 'data', 'alu').left());

  const bits: Live<string> = ({ frame }) =>
    ['carry', 'negative', 'zero'].map((flag) => frame.number(`u_cpu.${flag}_q`)).join('');
  const flags = sheet.memory(
    { left: 352, y: y + 18 },
    'control',
    ['CNZ', { length: 3, text: bits }],
    ({ frame }) => frame.high('last') && frame.high('u_cpu.arithmetic'),
  );
  sheet.wire(alu.right(18), flags.left());
  sheet.wire(flags.bottom(), sheet.tag({ x: flags.x, y: y + 62 }, 'control', 'flags').top());
}

/** The data RAM, which the processor shares with the loader. */
function dataMemory(sheet: Sheet, y: number, core: Tailoring): void {
  const inUse: Live<boolean> = ({ frame }) =>
    ['write', 'u_cpu.teach_reads', 'result_valid_o'].some((signal) => frame.high(signal));
  const lines = ['ram_q', sheet.value('loaded')];
  const ram = sheet.memory({ left: 150, y }, 'data', lines, inUse, { height: 88 });

  const storedBy: Live<number> = (moment) =>
    moment.frame.high('run') ? 2 : Number(!moment.frame.high('key_ready_o'));
  const stored = sheet.mux({ x: 80, y: y - 34 }, 'data', storedBy, { inputs: 3 });
  const addressedBy: Live<number> = (moment) =>
    usesStack(moment) ? 2 : moment.frame.number('run');
  const address = sheet.mux({ x: 80, y: y + 34 }, 'data', addressedBy, {
    inputs: hasStack(core) ? 3 : 2,
  });

  const beside = (mux: Node, index: number): { right: number; y: number } => ({
    right: 56,
    y: mux.input(index).y,
  });
  sheet.wire(sheet.input(beside(stored, 0), 'key', 'key_i').right(), stored.input(0));
  sheet.wire(sheet.input(beside(stored, 1), 'data', 'data_i').right(), stored.input(1));
  sheet.wire(sheet.tag(beside(stored, 2), 'data', 'a').right(), stored.input(2), {
    when: does('STS', 'STL'),
  });
  sheet.wire(sheet.tag(beside(address, 0), 'control', 'loader').right(), address.input(0));
  sheet.wire(sheet.tag(beside(address, 1), 'data', 'b').right(), address.input(1));
  if (hasStack(core)) {
    sheet.wire(sheet.tag(beside(address, 2), 'control', 'stack').right(), address.input(2));
  }
  sheet.wire(stored.right(), ram.left(-34), { value: 'stored', when: 'write' });
  const text: Live<string> = ({ frame }) => `at ${hexByte(frame.number('address'))}`;
  sheet.wire(address.right(), ram.left(34), { value: 'address', label: false });
  sheet.note({ x: 118, y: y + 23 }, { length: 5, text }, { tone: 'data' });
  sheet.wire(ram.right(-20), sheet.tag({ left: 222, y: y - 20 }, 'data', 'ram').left());
  sheet.wire(ram.right(20), sheet.output({ left: 222, y: y + 20 }).left(), {
    when: 'result_valid_o',
  });
}

/** The tables and the extension's buffer, in the cores that have them. */
function sideUnits(sheet: Sheet, y: number, { tableBytes, kept }: Tailoring): void {
  function join(operand: string, unit: Node, name: string): void {
    const from = sheet.tag({ right: unit.box.left - 16, y: unit.y }, 'data', operand);
    const to = sheet.tag({ left: unit.box.right + 16, y: unit.y }, 'data', name);
    sheet.wire(from.right(), unit.left());
    sheet.wire(unit.right(), to.left());
  }
  if (tableBytes.length) {
    join('a', sheet.box({ left: 340, y }, 'data', ['table_rom', sheet.value('entry')]), 'table');
  }
  if (kept.includes('PRW')) {
    const lines = ['buffer_q', sheet.value('u_cpu.buffered')];
    const writes = does('PRW', 'PRR', 'PRS');
    const takes: Live<boolean> = (moment) => moment.frame.high('last') && writes(moment);
    const buffer = sheet.memory({ left: 340, y: y + 42 }, 'data', lines, takes);
    // It shows the byte that the instruction works out from it.
    buffer.part.given = false;
    join('b', buffer, 'buffer');
  }
}

export function drawProcessor(signals: SignalTable, core: Tailoring): Diagram {
  const sheet = new Sheet(signals);
  const decoder = fetchRow(sheet);
  arithmetic(sheet, registerFile(sheet, 136, core), decoder);
  dataMemory(sheet, 264, core);
  sideUnits(sheet, 270, core);
  stateMachine(sheet, { left: 406, top: -14 }, 'teach_step', [
    ['KEY', 'BLOCK', 'all in'],
    ['BLOCK', 'FIRST', 'all in'],
    ['FIRST', 'SECOND', 'long'],
    ['SECOND', 'FIRST'],
    ['FIRST', 'RESULT'],
    ['SECOND', 'RESULT', 'end'],
    ['RESULT', 'KEY'],
  ]);
  return sheet.finish(`The 8-bit processor, tailored for ${core.cipher.family}`);
}
